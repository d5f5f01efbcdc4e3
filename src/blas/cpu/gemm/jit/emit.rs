//! Writes the machine code for one shape of product: a loop over the entries, in which all else is unrolled.
//!
//! A column of C is covered by *pieces*, each in one register. The last piece may overlap the one before it, so all of a
//! tile is read before any of it is written. A tile is a panel of pieces in several columns, and its sums stay in
//! registers, rounded as [`crate::problem::GemmGroup`]'s module says.

use super::x86::{Address, Arithmetic, Assembler, General, Lanes, Mask, Source};
use super::{Arguments, Finish, Form, Signature, Walk};
use crate::problem::{A, B, C};
use invar_host::hints::CACHE_LINE;
use invar_host::shares::boundary;
use smallvec::SmallVec;
use std::mem::offset_of;
use std::ops::Range;

/// The current matrix of each operand, and its table or its stride.
const MATRIX: [General; 3] = [General::Rax, General::Rcx, General::Rdx];
const WALK: [General; 3] = [General::R8, General::R9, General::R10];
const ARGUMENTS: General = General::Rdi;
const ENTRIES_LEFT: General = General::Rsi;
/// The matrix that is being fetched ahead.
const AHEAD: General = General::R11;

/// The registers that finishing a tile takes: alpha, beta or zero, and a piece of C.
const FINISHING_REGISTERS: usize = 3;
/// More columns than this would hide no more latency, and would delay the stores.
const WIDEST_TILE: usize = 16;
/// An instruction has at most this many bytes, and those outside the tiles have at most so many in all.
const INSTRUCTION_BYTES: usize = 11;
const OTHER_BYTES: usize = 512;
/// An entry of this many bytes fetches a later one, which is at least so far ahead.
const PREFETCH_FROM_AVX2: usize = 512;
const PREFETCH_FROM_AVX512: usize = 256;
const PREFETCH_DISTANCE: usize = 2 << 10;

/// Some neighbouring elements of a column.
#[derive(Clone, Copy)]
struct Piece {
    offset: usize,
    /// If they are fewer than the lanes have and there is no mask, the register holds copies of them. Lanes of zeros
    /// could raise a false exception.
    bytes: usize,
    lanes: Lanes,
}

impl Piece {
    fn new(offset: usize, bytes: usize) -> Self {
        let mask = if bytes.is_power_of_two() { Mask::None } else { Mask::First };
        Self { offset, bytes, lanes: Lanes { bytes: bytes.next_power_of_two().max(16), mask } }
    }

    fn is_masked(&self) -> bool {
        self.lanes.mask != Mask::None
    }

    fn has_copies(&self) -> bool {
        self.bytes < self.lanes.bytes && !self.is_masked()
    }
}

/// The pieces of a column of `bytes` bytes.
fn cover(bytes: usize, has_avx512: bool) -> SmallVec<[Piece; 8]> {
    let widest = if has_avx512 { 64 } else { 32 };
    if has_avx512 && bytes < widest {
        return [Piece::new(0, bytes)].into_iter().collect();
    }
    let width = widest.min(1 << bytes.ilog2());
    let mut pieces: SmallVec<_> = (0..bytes / width).map(|nth| Piece::new(nth * width, width)).collect();
    if !bytes.is_multiple_of(width) {
        let last = (bytes % width).next_power_of_two();
        pieces.push(Piece::new(bytes - last, last));
    }
    pieces
}

/// The fewest parts of `0..total` that have at most `limit` items, as equal as they can be. The last is one of the longest.
fn even_parts(total: usize, limit: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = total.div_ceil(limit);
    (0..parts).map(move |part| boundary(total, part, parts)..boundary(total, part + 1, parts))
}

/// A line that an entry asks the cache for.
#[derive(Clone, Copy)]
struct Prefetch {
    operand: usize,
    offset: usize,
}

struct Emitter<'a> {
    signature: &'a Signature,
    assembler: Assembler,
    prefetches: Vec<Prefetch>,
    /// The entries between the current one and the one that is fetched.
    distance: usize,
    /// The steps of `k` in all the tiles of an entry, and those so far.
    steps: usize,
    steps_done: usize,
}

/// The code, or `None` if there is no memory for it.
pub fn emit(signature: &Signature) -> Option<Vec<u8>> {
    let Signature { m, n, k, size, has_avx512, .. } = *signature;
    let (m, n, k, size) = (usize::from(m), usize::from(n), usize::from(k), usize::from(size));
    let pieces = cover(m * size, has_avx512);
    // The instruction that gathers has no form for the later registers.
    let (registers, tallest) = if has_avx512 && !signature.transposes[A] { (32, 4) } else { (16, 3) };
    let mut tiles = Vec::new();
    for panel in even_parts(pieces.len(), tallest) {
        // Beside its sums, a tile holds a column of A and an element of B.
        let for_sums = registers - FINISHING_REGISTERS.max(panel.len() + 1);
        let widest = (for_sums / panel.len()).min(WIDEST_TILE);
        tiles.extend(even_parts(n, widest).map(|columns| (&pieces[panel.clone()], columns)));
    }

    let prefetches = prefetches(signature);
    let for_sums = (2 * pieces.len() + pieces.len().div_ceil(tallest)) * n * (k + 3);
    let for_gathering = if signature.transposes[A] { 4 * m * k * tiles.len() } else { 0 };
    let most_instructions = for_sums + for_gathering + prefetches.len();
    let code = invar_base::try_vec(most_instructions * INSTRUCTION_BYTES + OTHER_BYTES).ok()?;
    let mut emitter = Emitter {
        signature,
        assembler: Assembler::new(code, has_avx512, size == size_of::<f64>()),
        distance: PREFETCH_DISTANCE.div_ceil((prefetches.len() * CACHE_LINE).max(1)),
        prefetches,
        steps: tiles.len() * k,
        steps_done: 0,
    };
    emitter.assembler.begin_function();
    if pieces[0].is_masked() {
        let lanes = pieces[0].lanes.bytes / size;
        emitter.assembler.set_mask(Mask::First, 0..m);
        emitter.assembler.set_mask(Mask::Last, lanes - m..lanes);
    }
    emitter.read_arguments();
    let start = emitter.assembler.begin_loop();
    emitter.find_matrices();
    for (panel, columns) in tiles {
        emitter.sum(panel, columns.clone());
        emitter.finish(panel, columns);
    }
    emitter.advance();
    emitter.assembler.end_loop(ENTRIES_LEFT, start);
    emitter.assembler.end_function();
    Some(emitter.assembler.code)
}

/// The lines of the operands that change from entry to entry and have only small gaps.
fn prefetches(signature: &Signature) -> Vec<Prefetch> {
    let mut lines = Vec::new();
    for operand in [A, B, C] {
        let (rows, columns) = signature.sides(operand);
        let span = signature.offset(operand, rows - 1, columns - 1) + usize::from(signature.size);
        if signature.forms[operand] != Form::Cached && span <= 2 * rows * columns * usize::from(signature.size) {
            lines.extend((0..span).step_by(CACHE_LINE).map(|offset| Prefetch { operand, offset }));
        }
    }
    let fewest_bytes = if signature.has_avx512 { PREFETCH_FROM_AVX512 } else { PREFETCH_FROM_AVX2 };
    if lines.len() * CACHE_LINE < fewest_bytes {
        lines.clear();
    }
    lines
}

fn at(base: General, offset: usize) -> Address {
    Address { base, offset: i32::try_from(offset).expect("a signature's matrices are small") }
}

impl Emitter<'_> {
    fn element(&self, operand: usize, row: usize, column: usize) -> Address {
        at(MATRIX[operand], self.signature.offset(operand, row, column))
    }

    /// A piece of a column of A or C.
    fn place(&self, operand: usize, piece: &Piece, column: usize) -> Address {
        at(MATRIX[operand], self.signature.offset(operand, 0, column) + piece.offset)
    }

    fn read_arguments(&mut self) {
        self.assembler.load_integer(ENTRIES_LEFT, at(ARGUMENTS, offset_of!(Arguments, count)));
        for operand in [A, B, C] {
            let walk = offset_of!(Arguments, walks) + operand * size_of::<Walk>();
            let start = at(ARGUMENTS, walk + offset_of!(Walk, start));
            if self.signature.forms[operand] == Form::Table {
                self.assembler.load_integer(WALK[operand], start);
            } else {
                self.assembler.load_integer(MATRIX[operand], start);
                self.assembler.load_integer(WALK[operand], at(ARGUMENTS, walk + offset_of!(Walk, stride)));
            }
        }
    }

    fn find_matrices(&mut self) {
        for operand in [A, B, C] {
            if self.signature.forms[operand] == Form::Table {
                self.assembler.load_integer(MATRIX[operand], at(WALK[operand], 0));
            }
        }
    }

    fn advance(&mut self) {
        for operand in [A, B, C] {
            match self.signature.forms[operand] {
                Form::Table => self.assembler.take_address(WALK[operand], at(WALK[operand], size_of::<usize>())),
                Form::Strided | Form::Cached => self.assembler.add(MATRIX[operand], WALK[operand]),
            }
        }
    }

    /// Points `AHEAD` at a later matrix of the operand. Near the end of a table, that is the current one.
    fn look_ahead(&mut self, operand: usize) {
        let distance = self.distance as i32;
        if self.signature.forms[operand] == Form::Table {
            self.assembler.take_address(AHEAD, at(WALK[operand], self.distance * size_of::<usize>()));
            self.assembler.copy_if_at_most(AHEAD, WALK[operand], ENTRIES_LEFT, distance);
            self.assembler.load_integer(AHEAD, at(AHEAD, 0));
        } else {
            self.assembler.multiply(AHEAD, WALK[operand], distance);
            self.assembler.add(AHEAD, MATRIX[operand]);
        }
    }

    /// Each step of `k` has an equal share of the prefetches.
    fn end_step(&mut self) {
        let share_start = |step| boundary(self.prefetches.len(), step, self.steps);
        for nth in share_start(self.steps_done)..share_start(self.steps_done + 1) {
            let Prefetch { operand, offset } = self.prefetches[nth];
            if offset == 0 {
                self.look_ahead(operand);
            }
            self.assembler.prefetch(at(AHEAD, offset));
        }
        self.steps_done += 1;
    }

    fn load(&mut self, piece: &Piece, target: u8, from: Address) {
        if piece.has_copies() {
            self.assembler.load_copies(piece.bytes, piece.lanes.bytes, target, from);
        } else {
            self.assembler.load(piece.lanes, target, from);
        }
    }

    /// Loads a piece of a column of a transposed A, an element at a time. Lanes beyond the piece get copies of it.
    fn gather(&mut self, piece: &Piece, target: u8, spare: u8, column: usize) {
        const LANE_BYTES: usize = 4;
        let size = usize::from(self.signature.size);
        let width = piece.lanes.bytes;
        for nth in 0..piece.bytes / size {
            let element = self.element(A, piece.offset / size + nth, column);
            self.assembler.load_copies(size, width, if nth == 0 { target } else { spare }, element);
            if nth > 0 {
                let lanes = (0..width / LANE_BYTES).filter(|lane| lane * LANE_BYTES % piece.bytes / size == nth);
                self.assembler.blend(width, target, spare, lanes.map(|lane| 1 << lane).sum());
            }
        }
    }

    /// Stores a masked piece from the end of its register. A later load would wait for a store whose register reached
    /// into it, even with those lanes masked off.
    fn store_backwards(&mut self, piece: &Piece, register: u8, to: Address) {
        let offset = to.offset - (piece.lanes.bytes - piece.bytes) as i32;
        self.assembler.rotate(piece.lanes.bytes, register, self.signature.m);
        self.assembler.store(Lanes { mask: Mask::Last, ..piece.lanes }, register, Address { offset, ..to });
    }

    /// Fills a register with one element, as wide as the panel's first piece, which is its widest.
    fn broadcast(&mut self, panel: &[Piece], target: u8, from: Address) {
        self.assembler.load_copies(self.signature.size.into(), panel[0].lanes.bytes, target, from);
    }

    /// Leaves the tile's sums in the first registers, column by column.
    fn sum(&mut self, panel: &[Piece], columns: Range<usize>) {
        let of_a = (panel.len() * columns.len()) as u8;
        let of_b = of_a + panel.len() as u8;
        (0..of_a).for_each(|sum| self.assembler.clear(sum));
        for step in 0..self.signature.k.into() {
            for (register, piece) in (of_a..).zip(panel) {
                if self.signature.transposes[A] {
                    self.gather(piece, register, of_b, step);
                } else {
                    self.load(piece, register, self.place(A, piece, step));
                }
            }
            let mut sum = 0;
            for column in columns.clone() {
                let mut factor = Source::Broadcast(self.element(B, step, column));
                if !self.signature.has_avx512 || panel.len() > 1 {
                    self.broadcast(panel, of_b, self.element(B, step, column));
                    factor = Source::Register(of_b);
                }
                for (register, piece) in (of_a..).zip(panel) {
                    self.assembler.compute(Arithmetic::AddProduct, piece.lanes, sum, register, factor);
                    sum += 1;
                }
            }
            self.end_step();
        }
    }

    /// Turns the sums into the tile of C, and stores that.
    fn finish(&mut self, panel: &[Piece], columns: Range<usize>) {
        let finish = self.signature.finish;
        let alpha = (panel.len() * columns.len()) as u8;
        let beta = alpha + 1;
        let old = alpha + 2;
        if finish != Finish::AddSum {
            self.broadcast(panel, alpha, at(ARGUMENTS, offset_of!(Arguments, alpha)));
        }
        match finish {
            Finish::Overwrite => self.assembler.clear(old),
            Finish::Scale => self.broadcast(panel, beta, at(ARGUMENTS, offset_of!(Arguments, beta))),
            Finish::AddSum | Finish::Add => {}
        }
        let sums = || (0..).zip(columns.clone().flat_map(|column| panel.iter().map(move |piece| (piece, column))));
        for (sum, (piece, column)) in sums() {
            let place = self.place(C, piece, column);
            let mut addend = Source::Register(old);
            match finish {
                Finish::Overwrite => {}
                _ if piece.has_copies() => self.load(piece, old, place),
                _ => addend = Source::Memory(place),
            }
            if finish == Finish::Scale {
                self.assembler.compute(Arithmetic::Multiply, piece.lanes, old, beta, addend);
                addend = Source::Register(old);
            }
            match finish {
                Finish::AddSum => self.assembler.compute(Arithmetic::Add, piece.lanes, sum, sum, addend),
                _ => self.assembler.compute(Arithmetic::ScaleAndAdd, piece.lanes, sum, alpha, addend),
            }
        }
        for (sum, (piece, column)) in sums() {
            let place = self.place(C, piece, column);
            if piece.has_copies() {
                self.assembler.store_first(piece.bytes, sum, place);
            } else if piece.is_masked() && column + 1 == columns.end {
                self.store_backwards(piece, sum, place);
            } else {
                self.assembler.store(piece.lanes, sum, place);
            }
        }
    }
}
