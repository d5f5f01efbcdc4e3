//! Transforms and searches, and the shape in which kernels read their inputs.

use super::variant::{Template, Variant};
use super::{Arguments, Array, ArrayMut, fitting, grid};
use crate::problem::{Bound, Function, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;

pub const INPUT: &str = include_str!("../../../kernels/algo/input.cl");
static TRANSFORM: Template = Template {
    name: "transform",
    structs: String::new,
    files: &[INPUT, include_str!("../../../kernels/algo/transform.cl")],
};
static SEARCH: Template =
    Template { name: "search", structs: String::new, files: &[include_str!("../../../kernels/algo/search.cl")] };

pub const GROUP_SIZE: usize = 256;
/// The widest load or store.
pub const VECTOR_BYTES: usize = 16;
/// The most elements of a work-item, which a scan marks in one word.
const MOST_ITEMS: usize = 32;
/// What a work-item of a transform loads at once.
const TRANSFORMED_BYTES: usize = 32;

/// How `input.cl` deals elements to work-items: each gets `vector` consecutive ones in each of `rows` rows.
#[derive(Clone, Copy)]
pub struct Rows {
    pub vector: usize,
    pub rows: usize,
    pub group_size: usize,
}

impl Rows {
    /// Vectors that are one load where elements have `widest_bytes`, and as many rows as fill `budget_bytes` if each
    /// element takes `held_bytes` of that.
    pub fn new(widest_bytes: usize, held_bytes: usize, budget_bytes: usize) -> Self {
        let most_in_budget = fitting(budget_bytes, held_bytes, VECTOR_BYTES);
        let vector = fitting(VECTOR_BYTES, widest_bytes, most_in_budget);
        Self { vector, rows: fitting(budget_bytes, held_bytes * vector, MOST_ITEMS / vector), group_size: GROUP_SIZE }
    }

    /// For a kernel that holds the operands of `transform`, and stores elements of `stored_bytes` in vectors.
    pub fn for_operands(transform: &Function, stored_bytes: usize, budget_bytes: usize) -> Self {
        let x_bytes = transform.a().size();
        let y_bytes = transform.b_layout().size();
        Self::new(x_bytes.max(y_bytes).max(stored_bytes), x_bytes + y_bytes, budget_bytes)
    }

    /// The elements that a work-group takes at a time.
    pub fn tile(self) -> usize {
        self.group_size * self.vector * self.rows
    }

    /// Gives `input.cl` what it needs to load these types.
    pub fn define_inputs(self, variant: &mut Variant, x: Type, y: Option<Type>) {
        variant.define("GROUP_SIZE", self.group_size);
        variant.define("VECTOR", self.vector);
        variant.define("ROWS", self.rows);
        variant.define("BINARY", y.is_some());
        variant.add_type("X", x);
        variant.add_type("Y", y.unwrap_or(x));
    }

    /// Gives `input.cl` what it needs to load the operands of `transform`, and to apply it.
    pub fn define_transform<'a>(self, variant: &mut Variant<'a>, transform: Function<'a>) {
        variant.define("TRANSFORMS", true);
        self.define_inputs(variant, transform.a(), transform.b());
        variant.add_type("Acc", transform.result());
        variant.add_function("transform", transform);
    }
}

/// The operands of a transform, as a kernel takes them.
#[derive(Clone, Copy, Default)]
pub struct Operands {
    pub x: Addr,
    pub y: Addr,
    pub n: usize,
}

impl Operands {
    pub fn new(transform: &Function, x: Array, y: Array) -> Self {
        let n = x.len();
        Self { x: x.checked(n, transform.a().layout()), y: y.checked(n, transform.b_layout()), n }
    }

    /// The kernels' argument `aligned`, which says that these and `out` may be moved in whole vectors.
    pub fn aligned_with(self, out: Addr) -> u32 {
        [self.x, self.y, out].iter().all(|addr| addr.0.is_multiple_of(VECTOR_BYTES)).into()
    }
}

pub fn transform_variant(function: Function) -> (Variant, Rows) {
    let rows = Rows::for_operands(&function, function.result().size(), TRANSFORMED_BYTES);
    let mut variant = Variant::new(&TRANSFORM);
    rows.define_transform(&mut variant, function);
    (variant, rows)
}

pub fn transform(channel: &mut Channel, function: Function, x: Array, y: Array, out: ArrayMut) -> Result<()> {
    let operands @ Operands { x, y, n } = Operands::new(&function, x, y);
    let out = out.checked(n, function.result().layout());
    let (variant, rows) = transform_variant(function);
    let kernel = variant.kernel(channel.gpu(), "transform_all");
    let grid = grid(n.div_ceil(rows.tile()), GROUP_SIZE, 0)?;
    let arguments: Arguments = &[&x, &y, &out, &n, &operands.aligned_with(out), &variant.constants(None)];
    // SAFETY: the kernel touches the first n elements of each array, which the views hold.
    unsafe { channel.launch(&kernel, grid, arguments) }
}

pub fn search_variant(order: Function, bound: Bound) -> Variant {
    let mut variant = Variant::new(&SEARCH);
    match bound {
        Bound::Lower => {}
        Bound::Upper => variant.label_with("upper"),
        Bound::IsPresent => variant.label_with("presence"),
    }
    variant.define("BOUND", bound as usize);
    variant.define("GROUP_SIZE", GROUP_SIZE);
    variant.add_type("Key", order.a());
    variant.add_function("less", order);
    variant
}

/// Writes each wanted key's `bound` among the sorted `keys`. There may be no `keys`.
pub fn search(
    channel: &mut Channel,
    order: Function,
    bound: Bound,
    keys: Array,
    wanted: Array,
    answers: ArrayMut,
) -> Result<()> {
    let n = keys.len();
    let count = wanted.len();
    let keys = keys.checked(n, order.a().layout());
    let wanted = wanted.checked(count, order.a().layout());
    let answers = answers.checked(count, bound.layout());
    let variant = search_variant(order, bound);
    let kernel = variant.kernel(channel.gpu(), "search_keys");
    let grid = grid(count.div_ceil(GROUP_SIZE), GROUP_SIZE, 0)?;
    // SAFETY: the views hold these many elements, and a search keeps below n whatever the comparison says.
    unsafe { channel.launch(&kernel, grid, &[&keys, &n, &wanted, &count, &answers, &variant.constants(None)]) }
}
