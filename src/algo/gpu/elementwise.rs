//! Transforms and searches, and the shape in which kernels read their inputs.

use super::source::Variant;
use super::{fitting, grid};
use crate::problem::{Arrays, Function, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;

pub const INPUT: &str = include_str!("../../../kernels/algo/input.cl");
pub const GROUP_SIZE: usize = 256;

/// How `input.cl` deals elements to a work-item.
#[derive(Clone, Copy)]
pub struct Rows {
    pub vector: usize,
    pub rows: usize,
    pub group_size: usize,
}

impl Rows {
    /// Vectors of up to 16 bytes in the `widest` array, and as many rows as give `budget` bytes of `held` items.
    pub fn new(widest: usize, held: usize, budget: usize) -> Self {
        let vector = fitting(16, widest, fitting(budget, held, 16));
        Self { vector, rows: fitting(budget, held * vector, 32 / vector), group_size: GROUP_SIZE }
    }

    pub fn of(transform: &Function, written: usize, budget: usize) -> Self {
        let (x, y) = (transform.a.size(), transform.b.map_or(0, Type::size));
        Self::new(x.max(y).max(written), x + y, budget)
    }

    pub fn tile(self) -> usize {
        self.group_size * self.vector * self.rows
    }

    pub fn shape<'a>(self, variant: Variant<'a>, x: Type, y: Option<Type>) -> Variant<'a> {
        variant
            .define("GROUP_SIZE", self.group_size)
            .define("VECTOR", self.vector)
            .define("ROWS", self.rows)
            .define("BINARY", y.is_some())
            .with_type("X", x)
            .with_type("Y", y.unwrap_or(x))
    }

    /// Adds the function `transform`, last.
    pub fn transforming<'a>(self, variant: Variant<'a>, transform: Function<'a>) -> Variant<'a> {
        self.shape(variant.define("TRANSFORMS", true), transform.a, transform.b)
            .with_type("Acc", transform.result)
            .with_function("transform", transform)
    }
}

/// The kernels' `aligned`.
pub fn aligned(arrays: &[Addr]) -> u32 {
    arrays.iter().all(|addr| addr.0.is_multiple_of(16)).into()
}

pub fn transform_variant(function: Function) -> (Variant, Rows) {
    const FILES: &[&str] = &[INPUT, include_str!("../../../kernels/algo/transform.cl")];
    let rows = Rows::of(&function, function.result.size(), 32);
    (rows.transforming(Variant::new("transform", FILES), function), rows)
}

pub fn transform(channel: &mut Channel, n: usize, function: Function, Arrays { x, y, out, .. }: Arrays) -> Result<()> {
    let (variant, rows) = transform_variant(function);
    let kernel = variant.kernel(channel.gpu(), "transform_all");
    let grid = grid(n.div_ceil(rows.tile()), GROUP_SIZE, 0)?;
    unsafe { channel.launch(&kernel, grid, &[&x, &y, &out, &n, &aligned(&[x, y, out]), &variant.constants(None)]) }
}

pub fn search_variant(order: Function) -> Variant {
    Variant::new("search", &[include_str!("../../../kernels/algo/search.cl")])
        .define("GROUP_SIZE", GROUP_SIZE)
        .with_type("Key", order.a)
        .with_function("less", order)
}

/// Searches the `n` keys at `marks`, of which there may be none, for the `count` at `x`.
pub fn lower_bound(channel: &mut Channel, n: usize, count: usize, order: Function, arrays: Arrays) -> Result<()> {
    let variant = search_variant(order);
    let kernel = variant.kernel(channel.gpu(), "lower_bound");
    let grid = grid(count.div_ceil(GROUP_SIZE), GROUP_SIZE, 0)?;
    unsafe {
        channel.launch(&kernel, grid, &[&arrays.marks, &n, &arrays.x, &count, &arrays.out, &variant.constants(None)])
    }
}
