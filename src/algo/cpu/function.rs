//! A function with the conversions around it, applied to blocks; and `transform`, which does only that.

use super::numbers::{Conversion, conversion};
use super::operation::Operation;
use super::room::{STACK_ROOM_BYTES, with_buffer};
use super::tasks::{pieces, share_pieces};
use super::{BLOCK_BYTES, TASK_BLOCKS};
use crate::problem::order::is_exact;
use crate::problem::{Element, Fold, Function, Layout, MAX_ELEMENT_BYTES, Type};
use crate::view::{Array, ArrayMut, FoldInputs, Room};
use invar_base::Result;
use std::mem::MaybeUninit;
use std::ops::Range;

/// What is converted on the way to or from a function goes through buffers of this size, a *strip* of a block at a
/// time.
const STRIP_BYTES: usize = 3072;
/// The size of the types that conversions go through.
const WIDEST_BYTES: usize = size_of::<u64>();

type Strip = MaybeUninit<[Element; STRIP_BYTES / MAX_ELEMENT_BYTES]>;

/// The most elements that `function` is applied to at once.
#[inline(always)]
pub fn block_length(function: &Function) -> usize {
    let working = function.works_in();
    let converts =
        function.builtin().is_some() && (function.a() != working || function.b().is_some_and(|b| b != working));
    let widest = function.a().size().max(function.b_layout().size()).max(function.result().size());
    BLOCK_BYTES / if converts { widest.max(WIDEST_BYTES) } else { widest }
}

pub struct BlockFunction<'a> {
    operation: Operation<'a>,
    /// The fixed second operand, if there is one.
    bound: Option<&'a Element>,
    /// From each operand to the type that a built-in works in.
    convert_a: Option<Conversion>,
    convert_b: Option<Conversion>,
    working: Layout,
    is_binary: bool,
}

/// It is not inlined, so that a function which converts nothing does not take room for a third strip.
#[inline(never)]
fn convert(conversion: Conversion, from: Array, to: ArrayMut) {
    let Some(widen) = conversion.widen else { return conversion.finish.apply(from, from, to) };
    let mut strip = Strip::uninit();
    let widened = Room::of_uninit(&mut strip).cast(from.len(), Layout::of::<u64>());
    widen.apply(from, from, widened);
    conversion.finish.apply(*widened, *widened, to);
}

/// Fills `copies`, of which there is at least one, with `value`.
fn repeat(value: Array, copies: ArrayMut) {
    copies.at(0).copy_from(value);
    let mut filled = 1;
    while filled < copies.len() {
        let more = filled.min(copies.len() - filled);
        copies.part(filled..filled + more).copy_from(*copies.part(0..more));
        filled += more;
    }
}

impl<'a> BlockFunction<'a> {
    /// The function is not a test.
    pub fn new(function: &Function<'a>) -> Self {
        let working = function.works_in();
        let to_working =
            |from: Type| (from != working && function.builtin().is_some()).then(|| conversion(from, working));
        Self {
            operation: Operation::new(function),
            bound: function.is_bound().then(|| function.state()),
            convert_a: to_working(function.a()),
            convert_b: function.b().and_then(to_working),
            working: working.layout(),
            is_binary: function.b().is_some(),
        }
    }

    /// Whether it converts its operand and does nothing else.
    fn only_converts(&self) -> bool {
        matches!(self.operation, Operation::Identity)
    }

    /// The most elements that go through the strips at once, if any do.
    fn strip_length(&self) -> Option<usize> {
        let widens = |conversion: Option<Conversion>| conversion.is_some_and(|conversion| conversion.widen.is_some());
        let buffers_a = self.convert_a.is_some() && !self.only_converts();
        let buffers_b = self.convert_b.is_some() || self.bound.is_some();
        if widens(self.convert_a) || widens(self.convert_b) {
            Some(STRIP_BYTES / self.working.size().max(WIDEST_BYTES))
        } else {
            (buffers_a || buffers_b).then(|| STRIP_BYTES / self.working.size())
        }
    }

    /// `out[i] = f(x[i], y[i])`, for at least one element. A unary function ignores `y`. `out` overlaps neither.
    #[inline(never)]
    pub fn apply(&self, x: Array, y: Array, out: ArrayMut) {
        let mut strips = [Strip::uninit(); 2];
        let [room_for_a, room_for_b] = strips.each_mut().map(Room::of_uninit);
        let length = self.strip_length().map_or(out.len(), |length| length.min(out.len()));
        if let Some(bound) = self.bound {
            repeat(Array::of_element(bound, self.working), room_for_b.cast(length, self.working));
        }
        for strip in pieces(0..out.len(), length) {
            let n = strip.len();
            let out = out.part(strip.clone());
            let mut a = x.part(strip.clone());
            if let Some(conversion) = self.convert_a {
                if self.only_converts() {
                    convert(conversion, a, out);
                    continue;
                }
                let converted = room_for_a.cast(n, self.working);
                convert(conversion, a, converted);
                a = *converted;
            }
            let mut b = if self.is_binary { y.part(strip) } else { a };
            if self.convert_b.is_some() || self.bound.is_some() {
                let buffered = room_for_b.cast(n, self.working);
                if let Some(conversion) = self.convert_b {
                    convert(conversion, b, buffered);
                }
                b = *buffered;
            }
            self.operation.apply(a, b, out);
        }
    }
}

/// The values that a fold combines, which are made a block at a time.
pub struct Values<'a> {
    /// `None` if the values are the elements of x themselves.
    transform: Option<BlockFunction<'a>>,
    pub x: Array<'a>,
    pub y: Array<'a>,
    pub layout: Layout,
    /// It is a power of two, unless the fold is exact.
    pub block_length: usize,
}

impl<'a> Values<'a> {
    #[inline(always)]
    pub fn new(fold: &Fold<'a>, inputs: &FoldInputs<'a>) -> Self {
        let transform = &fold.transform;
        let longest = block_length(transform);
        Self {
            transform: (!transform.is_identity()).then(|| BlockFunction::new(transform)),
            x: inputs.x,
            y: inputs.y,
            layout: transform.result().layout(),
            block_length: if is_exact(&fold.combine) { longest } else { 1 << longest.ilog2() },
        }
    }

    /// Whether they are the elements of x, and so need no buffer.
    pub fn are_given(&self) -> bool {
        self.transform.is_none()
    }

    pub fn task_length(&self) -> usize {
        TASK_BLOCKS * self.block_length
    }

    /// The size of the longest block of them.
    pub fn block_bytes(&self) -> usize {
        self.x.len().min(self.block_length) * self.layout.size()
    }

    /// Returns those in `range`. Unless they are given, they are at most a block, and are made in `buffer`.
    #[inline(always)]
    pub fn get<'v>(&'v self, range: Range<usize>, buffer: Room<'v>) -> Array<'v> {
        let Some(transform) = &self.transform else { return self.x.part(range) };
        let made = buffer.cast(range.len(), self.layout);
        if !range.is_empty() {
            transform.apply(self.x.part(range.clone()), self.y.part(range), made);
        }
        *made
    }
}

/// `out[i] = function(x[i], y[i])`. `out` may be one of the inputs.
pub fn transform(function: &Function, x: Array, y: Array, out: ArrayMut) -> Result<()> {
    assert!(out.is_same_or_apart(x) && out.is_same_or_apart(y));
    let block_function = BlockFunction::new(function);
    let block_length = block_length(function);
    let apply = |part: Range<usize>, to: ArrayMut| block_function.apply(x.part(part.clone()), y.part(part), to);
    let directly = |_, task| pieces(task, block_length).for_each(|block| apply(block.clone(), out.part(block)));
    // The loops are quick only if their output overlaps nothing.
    let through_buffer = |_, task| {
        with_buffer(STACK_ROOM_BYTES, |buffer| {
            for part in pieces(task, block_length.min(STACK_ROOM_BYTES / out.layout().size())) {
                let results = buffer.cast(part.len(), out.layout());
                apply(part.clone(), results);
                out.part(part).copy_from(*results);
            }
        });
    };
    let is_in_place = out.addr() == x.addr() || out.addr() == y.addr();
    // SAFETY: each task keeps to its own indices, which in `out` share no bytes with the inputs' other indices.
    unsafe {
        share_pieces(out.len(), TASK_BLOCKS * block_length, if is_in_place { &through_buffer } else { &directly })
    }
}
