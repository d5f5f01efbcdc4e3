//! Algorithms in which each work-item moves or makes a few elements: the uses of `moves.cl`.

use super::elementwise::GROUP_SIZE;
use super::variant::{Template, Variant};
use super::{Arguments, Array, ArrayMut, fitting, grid};
use crate::problem::{Element, Function, Layout, Type, bad_index};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Channel, FaultKind};

static MOVES: Template =
    Template { name: "moves", structs: String::new, files: &[include_str!("../../../kernels/algo/moves.cl")] };

/// The code is the index's position in the map, plus one.
static BAD_INDEX: FaultKind = FaultKind { describe: |code| bad_index(code as usize - 1) };

/// What a work-item has on its way at once, and the most elements.
const MOVED_BYTES: usize = 32;
const MOST_ITEMS: usize = 16;

/// The kernel's `MOVE`.
#[derive(Clone, Copy)]
pub enum Move {
    Iota = 0,
    Gather = 1,
    Scatter = 2,
    Sample = 3,
    Reverse = 4,
    Replace = 5,
    Difference = 6,
}

/// The kernel's arguments. Whatever a move does not use is null.
#[derive(Default)]
struct Moved {
    x: Addr,
    map: Addr,
    out: Addr,
    /// The items to do.
    items: usize,
    /// The length of the array that they reach by other indices than their own.
    length: usize,
    fault: Addr,
}

pub struct MovePlan<'a> {
    pub variant: Variant<'a>,
    tile: usize,
}

impl<'a> MovePlan<'a> {
    pub fn new(kind: Move, element: Type, function: Option<Function<'a>>) -> Self {
        let items = fitting(MOVED_BYTES, element.size(), MOST_ITEMS);
        let mut variant = Variant::new(&MOVES);
        variant.label_with(["iota", "gather", "scatter", "sample", "reverse", "replace", "difference"][kind as usize]);
        variant.define("MOVE", kind as usize);
        variant.define("GROUP_SIZE", GROUP_SIZE);
        variant.define("ITEMS", items);
        variant.add_type("X", element);
        match function {
            Some(function) => variant.add_function("apply", function),
            None => variant.label_with_type(element),
        }
        Self { variant, tile: GROUP_SIZE * items }
    }

    /// Elements that are only moved share their kernels with all others of their layout.
    fn of_layout(kind: Move, layout: Layout) -> Self {
        Self::new(kind, Type::Struct(layout), None)
    }

    /// # Safety
    /// The arrays that the move uses are the call's memory, and hold the elements that `moves.cl` gives them.
    unsafe fn run(&self, channel: &mut Channel, moved: Moved, value: Option<&Element>) -> Result<()> {
        let Moved { x, map, out, items, length, fault } = moved;
        let kernel = self.variant.kernel(channel.gpu(), "move_all");
        let arguments: Arguments = &[&x, &map, &out, &items, &length, &fault, &self.variant.constants(value)];
        // SAFETY: the kernel keeps to those elements, and follows no index that it has not checked.
        unsafe { channel.launch(&kernel, grid(items.div_ceil(self.tile), GROUP_SIZE, 0)?, arguments) }
    }
}

/// `out[i] = plus(i, first)`.
pub fn iota(channel: &mut Channel, plus: Function, first: &Element, out: ArrayMut) -> Result<()> {
    let moved = Moved { out: out.checked(out.len(), plus.result().layout()), items: out.len(), ..Moved::default() };
    // SAFETY: the view holds an element for each item.
    unsafe { MovePlan::new(Move::Iota, plus.result(), Some(plus)).run(channel, moved, Some(first)) }
}

/// A [`Move::Gather`] or a [`Move::Scatter`].
pub fn by_map(channel: &mut Channel, kind: Move, map: Array, x: Array, out: ArrayMut) -> Result<()> {
    let (in_order, mapped) = if matches!(kind, Move::Gather) { (*out, x) } else { (x, *out) };
    assert!(in_order.len() == map.len() && x.layout() == out.layout());
    let index = if map.layout() == Layout::INDEX { Type::I64 } else { Type::I32 };
    let mut plan = MovePlan::of_layout(kind, x.layout());
    plan.variant.add_type("Index", index);
    // This may wait, so it comes before any step is planned.
    let fault = channel.fault_slot(&BAD_INDEX)?;
    let (items, length) = (map.len(), mapped.len());
    let moved = Moved { x: x.addr(), map: map.checked(items, index.layout()), out: out.addr(), items, length, fault };
    // SAFETY: one array and the map hold an element for each item, and the other array has this length.
    unsafe { plan.run(channel, moved, None) }
}

/// Fills `sample`, which is no longer than `x`, with one element from each of as many equal stretches.
pub fn sample(channel: &mut Channel, x: Array, sample: ArrayMut) -> Result<()> {
    assert!(sample.len() <= x.len() && x.layout() == sample.layout());
    let moved = Moved { x: x.addr(), out: sample.addr(), items: sample.len(), length: x.len(), ..Moved::default() };
    // SAFETY: the sample holds an element for each item, and `x` has this length.
    unsafe { MovePlan::of_layout(Move::Sample, x.layout()).run(channel, moved, None) }
}

/// The arguments of a move from `x` to as many outputs.
fn one_for_each(x: Array, out: ArrayMut, layout: Layout) -> Moved {
    let n = x.len();
    Moved { x: x.checked(n, layout), out: out.checked(n, layout), items: n, length: n, ..Moved::default() }
}

/// Writes the elements in the opposite order. `out` may be `x`.
pub fn reverse(channel: &mut Channel, x: Array, out: ArrayMut) -> Result<()> {
    let moved = Moved { items: x.len().div_ceil(2), ..one_for_each(x, out, x.layout()) };
    // SAFETY: both views have this length, and each item takes one element from each end.
    unsafe { MovePlan::of_layout(Move::Reverse, x.layout()).run(channel, moved, None) }
}

/// `out[i] = predicate(x[i]) ? value : x[i]`. `out` may be `x`.
pub fn replace(channel: &mut Channel, predicate: Function, value: &Element, x: Array, out: ArrayMut) -> Result<()> {
    let moved = one_for_each(x, out, predicate.a().layout());
    // SAFETY: both views hold an element for each item.
    unsafe { MovePlan::new(Move::Replace, predicate.a(), Some(predicate)).run(channel, moved, Some(value)) }
}

/// `out[i] = function(x[i], x[i - 1])`, and `out[0] = x[0]`.
pub fn adjacent_difference(channel: &mut Channel, function: Function, x: Array, out: ArrayMut) -> Result<()> {
    let moved = one_for_each(x, out, function.a().layout());
    // SAFETY: both views hold an element for each item.
    unsafe { MovePlan::new(Move::Difference, function.a(), Some(function)).run(channel, moved, None) }
}
