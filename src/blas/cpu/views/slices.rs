//! Shares out a group that has few sums, but long ones. Each slice of an entry's terms is a product of its own, whose
//! bare sums go to the heap. The calling thread then joins them and updates C. [`crate::problem::sums`] says why
//! that changes no bit.

use super::{Operand, ThinProducts, Views};
use crate::cpu::operand::table_of;
use crate::cpu::schedule::{Runner, Schedule};
use crate::problem::{A, ACROSS, B, C, DOWN, Matrices, Thin, View};
use invar_base::{Addr, DataType, Result};
use invar_host::isa::Isa;
use invar_host::memory::Scratch;
use std::mem::MaybeUninit;

/// From this many bytes of C for each thread, the threads do as well to share out C.
const OUTPUT_BYTES_PER_THREAD: usize = 8 << 10;
const SLICES_PER_THREAD: usize = 4;
/// A slice has at least this many terms for each thread, so that joining takes a small part of the time.
const TERMS_PER_THREAD: usize = 32;

/// The threads that a group repays, and the units that its C has for them.
#[derive(Clone, Copy)]
pub struct Sharing {
    threads: usize,
    units: usize,
}

impl Sharing {
    pub fn of<R: Runner>(runner: &R, group: &R::Group, threads: usize) -> Self {
        let half_a_share = runner.cost_of(group) / (2 * threads) as f64;
        Self { threads, units: runner.units_of(group, half_a_share) }
    }
}

/// A product whose operands the host can access, and the length of its slices.
pub struct Slices {
    kernels: Views,
    product: Thin,
    slice_terms: usize,
}

impl Slices {
    /// `None` unless slices suit the product, whose sums have blocks of `block_terms`.
    ///
    /// # Safety
    /// As for [`Schedule::new`].
    pub unsafe fn new(isa: Isa, dtype: DataType, product: Thin, block_terms: usize, sharing: Sharing) -> Option<Self> {
        let Sharing { threads, units } = sharing;
        let Thin { m, n, k, count, .. } = product;
        let leaves_threads_idle = units < threads;
        let has_large_c = m.saturating_mul(n).saturating_mul(count) > threads * OUTPUT_BYTES_PER_THREAD / dtype.size();
        if has_large_c && !leaves_threads_idle {
            return None;
        }
        let wanted_slices = (threads * SLICES_PER_THREAD).div_ceil(count);
        let least_terms = block_terms.max(threads * TERMS_PER_THREAD);
        // Rounding up at most doubles the length, so there are still as many slices as were wanted.
        let slice_terms = (k / wanted_slices / 2).max(least_terms).next_power_of_two();
        let has_few_entries = wanted_slices > 2;
        let occupies_threads = count * k.div_ceil(slice_terms) >= threads;
        let repays = has_few_entries && (occupies_threads || leaves_threads_idle) && k >= 2 * slice_terms;
        repays.then(|| Self { kernels: Views::new(isa, dtype), product, slice_terms })
    }

    /// Computes the product, which is thin.
    pub fn run_thin(&self, threads: usize) -> Result<()> {
        // SAFETY: the groups are the slices themselves, and this runner writes their bare sums.
        unsafe { self.run(ThinProducts { kernels: self.kernels, bare_sums: true }, |slices| slices, threads) }
    }

    /// Computes the product. If it fails, nothing has been written.
    ///
    /// # Safety
    /// `group` turns some slices into a group with the same operands, and `runner` writes its bare sums to its C.
    pub unsafe fn run<R: Runner<Group: Copy>>(
        &self,
        runner: R,
        group: impl Fn(Thin) -> R::Group,
        threads: usize,
    ) -> Result<()> {
        let Thin { m, n, k, count, .. } = self.product;
        let whole_slices = k / self.slice_terms;
        let last_terms = k % self.slice_terms;
        let slice_bytes = m * n * self.kernels.size;
        let entry_bytes = k.div_ceil(self.slice_terms) * slice_bytes;
        let mut room = Scratch::<f64>::with_capacity((count * entry_bytes).div_ceil(size_of::<f64>()))?;
        let room = room.addr();

        let mut groups = Scratch::<R::Group>::with_capacity(2 * count)?;
        for entry in 0..count {
            let sums = room.plus(entry * entry_bytes);
            groups.push(group(Thin { k: self.slice_terms, count: whole_slices, ..self.slices_from(entry, 0, sums) }));
            if last_terms > 0 {
                let last = self.slices_from(entry, k - last_terms, sums.plus(whole_slices * slice_bytes));
                groups.push(group(Thin { k: last_terms, count: 1, ..last }));
            }
        }
        // SAFETY: the slices read parts of the product's A and B, and each has its own place in the room.
        unsafe { Schedule::new(runner, &groups) }.run(threads)?;
        for entry in 0..count {
            // SAFETY: the sums of all the entry's slices have just been written there.
            unsafe { self.finish(entry, room.plus(entry * entry_bytes)) };
        }
        Ok(())
    }

    /// The address of element (0, 0) of one of an entry's views.
    fn corner(&self, view: usize, entry: usize) -> Addr {
        assert!(entry < self.product.count);
        let view = &self.product.views[view];
        let size = self.kernels.size;
        let mut room = [MaybeUninit::uninit()];
        // SAFETY: `new` was given tables that the host can read, and they have this entry.
        let matrix = unsafe { table_of(view.matrices, size, entry, &mut room).read_unaligned() };
        matrix.plus((view.first as usize).wrapping_mul(size))
    }

    /// The product whose entries are the slices of this one's `entry`, from `first_term` on. Its `k` and `count` are
    /// yet to be set.
    fn slices_from(&self, entry: usize, first_term: usize, sums: Addr) -> Thin {
        let Thin { m, n, views, .. } = self.product;
        let in_slices = |view: usize, term_axis: usize| {
            let terms = |count: usize| count.wrapping_mul(views[view].steps[term_axis] as usize);
            let base = self.corner(view, entry).plus(terms(first_term).wrapping_mul(self.kernels.size));
            View { matrices: Matrices::Strided { base, stride: terms(self.slice_terms) }, first: 0, ..views[view] }
        };
        let views = [in_slices(A, ACROSS), in_slices(B, DOWN), View::dense(sums, m, n)];
        Thin { views, triangle: None, ..self.product }
    }

    /// Joins an entry's slices, and updates its C.
    ///
    /// # Safety
    /// The sums of all its slices are at `sums`.
    unsafe fn finish(&self, entry: usize, sums: Addr) {
        let Thin { m, n, k, views: [_, _, c], .. } = self.product;
        let size = self.kernels.size;
        let slices = k.div_ceil(self.slice_terms);
        let bytes = m * n * size;
        // SAFETY: the joins stay within those sums, and `new` was given an accessible C.
        unsafe {
            let mut apart = 1;
            while apart < slices {
                for slice in (0..slices - apart).step_by(2 * apart) {
                    (self.kernels.kernels.join)(sums.plus(slice * bytes), sums.plus((slice + apart) * bytes), bytes);
                }
                apart *= 2;
            }
            let corner = self.corner(C, entry);
            let [row_step, column_step] = c.steps.map(|step| (step as usize).wrapping_mul(size));
            let c = Operand { table: &corner, offset: 0, row_step, column_step };
            let sums = Operand { table: &sums, offset: 0, row_step: size, column_step: m * size };
            self.kernels.update_products(&self.product, 1, 0..m, sums, c);
        }
    }
}
