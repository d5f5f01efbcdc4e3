//! Kernels that are generated at run time, for small real products on x86-64.
//!
//! A tile kernel spends much of a small product on its loop, its strides and its choice of update. A generated one has none
//! of those. It gives the same bits, so the tile kernels serve until a shape has been used enough to repay generating its
//! code, and wherever that is not possible.

mod cache;
mod emit;
mod x86;

use super::pack::Packing;
use super::plan::{CHUNK_PANELS_BYTES, Plan};
use super::{Operand, Products};
use crate::cpu::operand::{MAX_CHUNK, progression, table_of};
use crate::cpu::schedule::Workspace;
use crate::problem::{A, B, C, GemmGroup, GemmShape, Matrices};
use invar_base::{Addr, Scalar, Transpose};
use invar_host::by_isa;
use std::mem::MaybeUninit;
use std::ops::Range;

/// Beside other groups, fewer entries would not repay bringing a kernel's code into the cache.
pub const FEWEST_ENTRIES: usize = 8;
const LONGEST_SIDE: usize = 64;
/// With more multiplications of registers in a product, a tile kernel is as quick.
const MOST_STEPS_AVX2: usize = 800;
const MOST_STEPS_AVX512: usize = 1200;
/// An entry costs about this many steps besides.
const STEPS_OF_ENTRY: usize = 16;
/// A call of more steps than this may repay threads.
const MOST_STEPS_ALONE: usize = 30_000;
/// A kernel gathers the columns of a transposed A that has no more rows than this. A taller one is packed first.
const MOST_GATHERED_ROWS: usize = 4;
/// It keeps every offset within 32 bits.
const LONGEST_LD: usize = 1 << 20;

/// How a kernel goes from one matrix of an operand to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Table,
    Strided,
    /// By a stride, through matrices that are already in the cache.
    Cached,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Finish {
    /// C = alpha sum
    Overwrite,
    /// C += sum
    AddSum,
    /// C += alpha sum
    Add,
    /// C = alpha sum + beta C
    Scale,
}

/// All that a kernel's code depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Signature {
    lds: [u32; 3],
    m: u8,
    n: u8,
    k: u8,
    /// Of an element, in bytes.
    size: u8,
    forms: [Form; 3],
    finish: Finish,
    /// For A and B.
    transposes: [bool; 2],
    has_avx512: bool,
}

impl Signature {
    /// The rows and columns of an operand, after any transpose.
    fn sides(&self, operand: usize) -> (usize, usize) {
        let rows = if operand == B { self.k } else { self.m };
        let columns = if operand == A { self.k } else { self.n };
        (rows.into(), columns.into())
    }

    /// The bytes before an element of an operand, after any transpose.
    fn offset(&self, operand: usize, row: usize, column: usize) -> usize {
        let (index, line) = if operand != C && self.transposes[operand] { (column, row) } else { (row, column) };
        (line * self.lds[operand] as usize + index) * usize::from(self.size)
    }

    #[inline]
    fn digest(&self) -> usize {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let Self { lds: [lda, ldb, ldc], m, n, k, size, forms, finish, transposes, .. } = *self;
        let [a, b, c] = forms.map(|form| form as u8);
        let turns = u8::from(transposes[A]) << 1 | u8::from(transposes[B]);
        let word = u64::from_le_bytes([m, n, k, size + turns, a, b, c, finish as u8]);
        let lds = u64::from(lda) << 40 ^ u64::from(ldb) << 20 ^ u64::from(ldc);
        ((word.wrapping_mul(MIXER).rotate_left(32) ^ lds).wrapping_mul(MIXER) >> 48) as usize
    }
}

/// An operand's first matrix and the bytes to the next, or else its table.
#[derive(Clone, Copy)]
#[repr(C)]
struct Walk {
    start: Addr,
    stride: usize,
}

impl Walk {
    /// From entry `first` on, for elements of this size.
    #[inline]
    fn new(matrices: Matrices, first: usize, size: usize) -> Self {
        match matrices.skip(first, size) {
            Matrices::Table(start) => Self { start, stride: 0 },
            Matrices::Strided { base, stride } => Self { start: base, stride: stride.wrapping_mul(size) },
        }
    }
}

/// What a kernel reads at run time.
#[repr(C)]
struct Arguments {
    count: usize,
    walks: [Walk; 3],
    /// The bits of an element.
    alpha: u64,
    beta: u64,
}

impl Arguments {
    #[inline(always)]
    fn new(group: &GemmGroup, size: usize, entries: Range<usize>) -> Self {
        let bits = |real: f64| if size == size_of::<f64>() { real.to_bits() } else { (real as f32).to_bits().into() };
        let walk = |matrices| Walk::new(matrices, entries.start, size);
        Self {
            count: entries.len(),
            walks: [walk(group.a), walk(group.b), walk(group.c)],
            alpha: bits(group.shape.alpha.re),
            beta: bits(group.shape.beta.re),
        }
    }
}

/// Whether the kernel for this shape reads a packed copy of A.
#[inline(always)]
fn packs_a(shape: &GemmShape) -> bool {
    shape.transa != Transpose::None && shape.m > MOST_GATHERED_ROWS
}

impl Products {
    /// The signature of the group's products, and the steps of each, if a kernel can be generated for them.
    #[inline(always)]
    fn signature(&self, group: &GemmGroup) -> Option<(Signature, usize)> {
        let GemmShape { m, n, k, mut lda, ldb, ldc, transa, transb, alpha, beta, triangle } = group.shape;
        let has_avx512 = by_isa!(self.isa, { avx512: true, avx2: false, portable: return None });
        let size = self.kernels.size;
        let is_plain = !self.kernels.complex && !self.of_slices && triangle.is_none() && k > 0;
        if !is_plain || m.max(n).max(k) > LONGEST_SIDE || lda.max(ldb).max(ldc) > LONGEST_LD {
            return None;
        }
        let steps = (((m - 1) >> self.kernels.lanes_log()) + 1) * n * k;
        let form = |matrices| match matrices {
            Matrices::Table(_) => Form::Table,
            Matrices::Strided { stride: 0, .. } => Form::Cached,
            Matrices::Strided { .. } => Form::Strided,
        };
        let mut forms = [form(group.a), form(group.b), form(group.c)];
        let packs_a = packs_a(&group.shape);
        if packs_a {
            lda = self.kernels.panel_step(m * size) / size;
            forms[A] = Form::Cached;
        }
        let most_steps = if has_avx512 { MOST_STEPS_AVX512 } else { MOST_STEPS_AVX2 };
        if steps > most_steps || packs_a && m > self.kernels.panel_rows() {
            return None;
        }
        let finish = match beta {
            Scalar::ZERO => Finish::Overwrite,
            Scalar::ONE if alpha == Scalar::ONE => Finish::AddSum,
            Scalar::ONE => Finish::Add,
            _ => Finish::Scale,
        };
        let signature = Signature {
            lds: [lda as u32, ldb as u32, ldc as u32],
            m: m as u8,
            n: n as u8,
            k: k as u8,
            size: size as u8,
            forms,
            finish,
            transposes: [transa != Transpose::None && !packs_a, transb != Transpose::None],
            has_avx512,
        };
        Some((signature, steps + STEPS_OF_ENTRY))
    }

    /// Computes a call's only group, and returns true, if there is a generated kernel that needs no scratch for it. That
    /// takes a fraction of the time that planning a small call would.
    ///
    /// # Safety
    /// As for [`Schedule::new`](crate::cpu::schedule::Schedule::new).
    #[inline]
    pub(super) unsafe fn run_generated_alone(&self, group: &GemmGroup) -> bool {
        let Some((signature, steps)) = self.signature(group) else { return false };
        let steps = steps.saturating_mul(group.count);
        if steps > MOST_STEPS_ALONE || packs_a(&group.shape) || self.as_vectors(group).is_some() {
            return false;
        }
        let Some(kernel) = cache::kernel_for(&signature, steps) else { return false };
        // SAFETY: the kernel is for these products, which are accessible. A group has at least one.
        unsafe { kernel.run(&Arguments::new(group, self.kernels.size, 0..group.count)) };
        true
    }

    /// Computes these products of the group, and returns true, if there is a generated kernel for them.
    ///
    /// # Safety
    /// As for [`Plan::run`], with all of C as the block. The plan is the group's.
    #[inline(never)]
    pub(super) unsafe fn run_generated(
        &self,
        plan: &Plan,
        group: &GemmGroup,
        entries: Range<usize>,
        scratch: &mut Workspace,
    ) -> bool {
        let Some((signature, steps)) = self.signature(group) else { return false };
        let Some(kernel) = cache::kernel_for(&signature, steps.saturating_mul(entries.len())) else { return false };
        let GemmShape { m, k, lda, .. } = group.shape;
        let size = self.kernels.size;
        if !packs_a(&group.shape) {
            // SAFETY: the kernel is for these products, which are accessible.
            unsafe { kernel.run(&Arguments::new(group, size, entries)) };
            return true;
        }

        // A transposed A is packed, a chunk of entries at a time.
        let chunk = (scratch.len().min(CHUNK_PANELS_BYTES) / plan.panel_bytes).clamp(1, MAX_CHUNK);
        let panels = Walk { start: Addr::of(scratch.as_mut_ptr()), stride: plan.panel_bytes };
        let mut rooms = [[MaybeUninit::uninit(); MAX_CHUNK]; 2];
        let [a_room, panel_room] = &mut rooms;
        let table = progression(panels.start, panels.stride, &mut panel_room[..chunk]);
        let to = Operand { table, offset: 0, row_step: size, column_step: self.kernels.panel_step(m * size) };
        for first in entries.clone().step_by(chunk) {
            let count = chunk.min(entries.end - first);
            let table = table_of(group.a, size, first, &mut a_room[..count]);
            let from = Operand { table, offset: 0, row_step: lda * size, column_step: size };
            let mut arguments = Arguments::new(group, size, first..first + count);
            arguments.walks[A] = panels;
            // SAFETY: the scratch has room for the chunk's panels, which the kernel was generated to read.
            unsafe {
                self.kernels.packer(m)(&Packing::plain(count, (m, k), from, to));
                kernel.run(&arguments);
            }
        }
        true
    }
}
