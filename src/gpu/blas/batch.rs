//! A group of products as the kernels read it (`Batch` in `gemm_common.cl`), and launches over many of them.

use crate::base::{Addr, DataType, Error, Result, Scalar};
use crate::gpu::{Channel, Grid, Items, Kernel, KernelArg, MAX_GROUPS};
use crate::problem::blas::{GemmGroup, Matrices, Transpose};
use smallvec::SmallVec;

const POINTER_ARRAY: usize = usize::MAX;

/// Where the small kernel keeps a work-group's matrices.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Packing {
    pub entries: u16,
    pub pitch: [u16; 3],
    pub slot: [u16; 3],
}

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Batch {
    address: [Addr; 3],
    stride: [usize; 3],
    ld: [usize; 3],
    sizes: [usize; 3],
    count: usize,
    alpha: [u64; 2],
    beta: [u64; 2],
    first_group: u32,
    transpose: [u8; 2],
    packing: Packing,
}

impl KernelArg for Batch {}

pub fn transpose_code(transpose: Transpose) -> u8 {
    match transpose {
        Transpose::None => 0,
        Transpose::Transpose => 1,
        Transpose::Conjugate => 2,
    }
}

/// The reals in an element.
pub fn parts(dtype: DataType) -> usize {
    1 + usize::from(dtype.is_complex())
}

/// The defines of `element.cl` and `gemm_common.cl`.
pub fn common_defines(dtype: DataType, many: bool) -> SmallVec<[(&'static str, i64); 24]> {
    SmallVec::from_slice(&[
        ("REAL_BYTES", dtype.real().size() as i64),
        ("PARTS", parts(dtype) as i64),
        ("MANY_BATCHES", many.into()),
    ])
}

/// The text of a kernel, behind those two.
pub fn with_common_text(kernel: &str) -> String {
    [include_str!("../../../kernels/blas/element.cl"), include_str!("../../../kernels/blas/gemm_common.cl"), kernel]
        .concat()
}

impl Batch {
    #[inline(always)]
    pub fn new(dtype: DataType, group: &GemmGroup, packing: Packing) -> Self {
        let shape = &group.shape;
        let bits = |value: Scalar| {
            [value.re, value.im]
                .map(|part| if dtype.real() == DataType::F64 { part.to_bits() } else { (part as f32).to_bits().into() })
        };
        let places = [group.a, group.b, group.c].map(|matrices| match matrices {
            Matrices::Strided { base, stride } => (base, stride.wrapping_mul(dtype.size())),
            Matrices::Table(table) => (table, POINTER_ARRAY),
        });
        Self {
            address: places.map(|(address, _)| address),
            stride: places.map(|(_, stride)| stride),
            ld: [shape.lda, shape.ldb, shape.ldc].map(|ld| ld.wrapping_mul(parts(dtype))),
            sizes: [shape.m, shape.n, shape.k],
            count: group.count,
            alpha: bits(shape.alpha),
            beta: bits(shape.beta),
            first_group: 0,
            transpose: [shape.transa, shape.transb].map(transpose_code),
            packing,
        }
    }

    /// Removes the first `count` entries, and returns them.
    fn split_off_front(&mut self, count: usize) -> Self {
        let front = Self { count, ..*self };
        for (address, stride) in self.address.iter_mut().zip(self.stride) {
            *address =
                address.plus(count.wrapping_mul(if stride == POINTER_ARRAY { size_of::<Addr>() } else { stride }));
        }
        self.count -= count;
        front
    }
}

/// How a kernel spreads a batch: `groups` work-groups for every `entries` entries.
#[derive(Clone, Copy)]
pub struct Spread {
    pub entries: usize,
    pub groups: usize,
}

/// The batches of one kernel, cut into launches of at most `MAX_GROUPS` work-groups.
#[derive(Default)]
pub struct Launches {
    batches: SmallVec<[Batch; 1]>,
    /// Each batch's `first_group` again, close together for the kernels' search.
    first_groups: SmallVec<[u32; 1]>,
    /// The end of each launch among the batches, and its work-groups.
    launches: SmallVec<[(usize, usize); 1]>,
}

impl Launches {
    /// With room for `batches`.
    pub fn new(batches: usize) -> Result<Self> {
        let mut made = Self::default();
        let reserved = made.batches.try_reserve_exact(batches).and(made.first_groups.try_reserve_exact(batches));
        reserved.map(|()| made).map_err(|_| Error::out_of_memory())
    }

    #[inline(always)]
    pub fn push(&mut self, mut batch: Batch, spread: Spread) {
        loop {
            let groups = batch.count.div_ceil(spread.entries).saturating_mul(spread.groups);
            if groups <= MAX_GROUPS {
                return self.append(batch, groups);
            }
            let steps = (MAX_GROUPS / spread.groups).max(1);
            self.append(batch.split_off_front(steps * spread.entries), steps * spread.groups);
        }
    }

    #[inline(always)]
    fn append(&mut self, batch: Batch, groups: usize) {
        if self.launches.last().is_none_or(|&(_, so_far)| so_far + groups > MAX_GROUPS) {
            self.launches.push((0, 0));
        }
        let (end, so_far) = self.launches.last_mut().expect("just made sure of");
        self.first_groups.push(*so_far as u32);
        self.batches.push(Batch { first_group: *so_far as u32, ..batch });
        (*end, *so_far) = (self.batches.len(), *so_far + groups);
    }

    /// Whether the kernel must be built with `MANY_BATCHES`.
    pub fn has_many(&self) -> bool {
        self.batches.len() > 1
    }
}

/// Launches and their compiled kernel. `grid` has all but the number of groups.
pub struct Prepared {
    pub launches: Launches,
    pub kernel: Kernel,
    pub grid: Grid,
}

/// Sends the batches of all these in one copy, and launches them.
pub fn launch_all(channel: &mut Channel, all: &[Prepared]) -> Result<()> {
    let many = || all.iter().map(|prepared| &prepared.launches).filter(|launches| launches.has_many());
    let batches = many().map(|launches| Items::of(&launches.batches));
    let arrays: Vec<_> = batches.chain(many().map(|launches| Items::of(&launches.first_groups))).collect();
    let mut batches = if arrays.is_empty() { Addr::NULL } else { channel.upload_joined(&arrays)? };
    let mut first_groups = batches.plus(many().map(|launches| size_of_val(&*launches.batches)).sum());

    for Prepared { launches, kernel, grid } in all {
        let mut start = 0;
        for &(end, groups) in &launches.launches {
            let (grid, count) = (Grid { groups, ..*grid }, end - start);
            if launches.has_many() {
                channel.launch(kernel, grid, &[&batches, &first_groups, &(count as u32)])?;
                batches = batches.plus(count * size_of::<Batch>());
                first_groups = first_groups.plus(count * size_of::<u32>());
            } else {
                channel.launch(kernel, grid, &[&launches.batches[0]])?;
            }
            start = end;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::blas::GemmShape;

    #[test]
    fn a_batch_past_the_largest_grid_is_cut_without_loss() {
        let (none, one) = (Transpose::None, Scalar::ONE);
        let shape =
            GemmShape { transa: none, transb: none, m: 1, n: 1, k: 1, lda: 1, ldb: 1, ldc: 1, alpha: one, beta: one };
        let (strided, table) = (Matrices::Strided { base: Addr(64), stride: 3 }, Matrices::Table(Addr(64)));
        let group = GemmGroup { shape, count: 5_000_000_001, a: strided, b: table, c: strided };
        let mut launches = Launches::default();
        launches.push(Batch::new(DataType::F32, &group, Packing::default()), Spread { entries: 2, groups: 3 });

        let mut done = 0;
        assert_eq!(launches.launches.len(), launches.batches.len());
        for (batch, &(_, groups)) in launches.batches.iter().zip(&launches.launches) {
            assert!(groups <= MAX_GROUPS);
            assert_eq!((batch.first_group, groups), (0, batch.count.div_ceil(2) * 3));
            assert_eq!(batch.address, [Addr(64 + 12 * done), Addr(64 + 8 * done), Addr(64 + 12 * done)]);
            done += batch.count;
        }
        assert_eq!(done, group.count);
    }
}
