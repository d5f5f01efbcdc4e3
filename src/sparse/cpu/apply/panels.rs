//! Products of CSR with several columns at once.
//!
//! The kernel takes row-major operands, and keeps a panel of each row of Y in registers while it goes through that
//! row's entries. A column-major X is repacked a panel at a time, and Y's rows pass through a small tile.

use super::lanes::Baseline;
use super::scaling::Scaling;
use crate::cpu::arrays::{Array, Index};
use crate::cpu::compiled_for;
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::cpu::shares::for_each_share;
use crate::cpu::sums::{Summed, sum_terms};
use crate::problem::{Application, IndexType, Operator, Source};
use invar_base::{Addr, Result, Scalar};
use invar_host::memory::HostBlock;
use invar_host::number::{Element, Real};
use invar_host::simd::Simd;
#[cfg(target_arch = "x86_64")]
use invar_host::simd::avx2::Ymm;
#[cfg(target_arch = "x86_64")]
use invar_host::simd::avx512::Zmm;
use invar_host::simd::register::{Cover, One, Register, Two, Whole, offset, sign_mask};
use invar_host::{by_isa, isa};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ops::Range;

/// The width of a repacked panel.
const PACKED_BYTES: usize = 128;
/// Rows take all their panels this many at a time, so that their entries stay in cache.
const STRIP: i64 = 64;

/// Row-major operands, from the first column of a panel.
#[derive(Clone, Copy)]
struct Panel<V> {
    x: Array<V>,
    ldx: i64,
    y: Array<V>,
    ldy: i64,
    alpha: Scalar,
    beta: Scalar,
}

/// Computes the widest panel that it can of at most so many bytes, and returns how many it took.
type Kernel<V> = unsafe fn(&Operator, Range<i64>, &Panel<V>, usize) -> usize;

/// # Safety
/// The matrix is valid. The operator's rows are the stored ones.
pub unsafe fn multiply<V: Element>(csr: &Operator, job: &Application) -> Result<()> {
    let isa = isa::selected()?;
    let kernel: Kernel<V> = by_isa!(isa, { avx512: on_avx512::<V>, avx2: on_avx2::<V>, portable: on_baseline::<V> });
    let x = Array::new(job.x.values);
    let y = Array::new(job.y.values);
    let scaling = Scaling::new(job.alpha, job.beta);
    let whole = Panel::<V> { x, ldx: job.x.ld as i64, y, ldy: job.y.ld as i64, alpha: job.alpha, beta: job.beta };
    let strips = |rows: Range<i64>| {
        (rows.start..rows.end).step_by(STRIP as usize).map(move |row| row..rows.end.min(row + STRIP))
    };
    let weight = |columns: usize| (columns * size_of::<V>()).div_ceil(32);
    // SAFETY: the matrix's columns are rows of X. Each task writes its own rows of Y, or of the packed panel.
    unsafe {
        if job.x.row_major {
            return for_each_rows(&csr.stored, weight(job.columns), &|rows| {
                strips(rows).for_each(|strip| across(kernel, csr, strip, whole, job.columns));
            });
        }
        let room = HostBlock::new(
            csr.stored.cols.saturating_mul(PACKED_BYTES.min(job.columns.next_power_of_two() * size_of::<V>())),
        )?;
        let packed = Array::<V>::new(room.addr());
        let most = PACKED_BYTES / size_of::<V>();
        for first in (0..job.columns).step_by(most) {
            let width = most.min(job.columns - first);
            let columns = first as i64..(first + width) as i64;
            let pitch = width.next_power_of_two() as i64;
            for_each_share(csr.stored.cols, csr.stored.cols * width / 2, &|rows| {
                for strip in strips(rows) {
                    for (lane, column) in (0..).zip(columns.clone()) {
                        strip.clone().for_each(|row| packed.set(row * pitch + lane, x.get(column * whole.ldx + row)));
                    }
                }
            })?;
            for_each_rows(&csr.stored, weight(width), &|rows| {
                let mut tile = MaybeUninit::<[[u128; PACKED_BYTES / 16]; STRIP as usize]>::uninit();
                for strip in strips(rows) {
                    let tile = Array::<V>::new(Addr::of(tile.as_mut_ptr())).numbered_from(strip.start * pitch);
                    let panel =
                        Panel { x: packed, ldx: pitch, y: tile, ldy: pitch, alpha: Scalar::ONE, beta: Scalar::ZERO };
                    across(kernel, csr, strip.clone(), panel, width);
                    compiled_for(
                        isa,
                        #[inline(always)]
                        || {
                            for (lane, column) in (0..).zip(columns.clone()) {
                                for row in strip.clone() {
                                    scaling.store(y.at(column * whole.ldy + row), tile.get(row * pitch + lane));
                                }
                            }
                        },
                    );
                }
            })?;
        }
    }
    Ok(())
}

unsafe fn across<V: Element>(
    kernel: Kernel<V>,
    csr: &Operator,
    rows: Range<i64>,
    mut panel: Panel<V>,
    mut left: usize,
) {
    while left > 0 {
        // SAFETY: the panel has `left` more columns, and the kernel takes no more.
        let width = unsafe { kernel(csr, rows.clone(), &panel, left * size_of::<V>()) } / size_of::<V>();
        [panel.x, panel.y] = [panel.x, panel.y].map(|array| array.numbered_from(-(width as i64)));
        left -= width;
    }
}

#[cfg(target_arch = "x86_64")]
unsafe fn on_avx512<V: Element>(csr: &Operator, rows: Range<i64>, panel: &Panel<V>, bytes: usize) -> usize {
    let kernel: Kernel<V> = if bytes >= Zmm::BYTES { whole::<Zmm, V> } else { on_avx2::<V> };
    // SAFETY: the kernel suits a panel of this width, and the CPU has its registers.
    unsafe { kernel(csr, rows, panel, bytes) }
}

#[cfg(target_arch = "x86_64")]
unsafe fn on_avx2<V: Element>(csr: &Operator, rows: Range<i64>, panel: &Panel<V>, bytes: usize) -> usize {
    let kernel: Kernel<V> = match bytes {
        32.. => whole::<Ymm, V>,
        16.. => sum_panel::<Two<Ymm, 16>, V, 1>,
        _ => part::<Ymm, V>,
    };
    // SAFETY: the kernel suits a panel of this width, and the CPU has its registers.
    unsafe { kernel(csr, rows, panel, bytes) }
}

unsafe fn on_baseline<V: Element>(csr: &Operator, rows: Range<i64>, panel: &Panel<V>, bytes: usize) -> usize {
    let kernel: Kernel<V> = if bytes >= Baseline::BYTES { whole::<Baseline, V> } else { part::<Baseline, V> };
    // SAFETY: the kernel suits a panel of this width.
    unsafe { kernel(csr, rows, panel, bytes) }
}

/// For at least a register. The last of a panel may overlap the one before it.
unsafe fn whole<R: Register, V: Element>(csr: &Operator, rows: Range<i64>, panel: &Panel<V>, bytes: usize) -> usize {
    let (kernel, registers): (Kernel<V>, usize) = match bytes.div_ceil(R::BYTES) {
        8.. if const { !V::COMPLEX && R::BYTES == 32 } => (sum_panel::<Whole<R>, V, 8>, 8),
        4.. => (sum_panel::<Whole<R>, V, 4>, 4),
        3 => (sum_panel::<Whole<R>, V, 3>, 3),
        2 => (sum_panel::<Whole<R>, V, 2>, 2),
        _ => (sum_panel::<Whole<R>, V, 1>, 1),
    };
    // SAFETY: so many registers cover these bytes, which the panel has.
    unsafe { kernel(csr, rows, panel, bytes.min(registers * R::BYTES)) }
}

/// For less than 16 bytes.
unsafe fn part<R: Register, V: Element>(csr: &Operator, rows: Range<i64>, panel: &Panel<V>, bytes: usize) -> usize {
    let kernel: Kernel<V> = match bytes {
        4 if const { size_of::<V>() == 4 } => sum_panel::<One<R, 4>, V, 1>,
        _ if const { size_of::<V>() <= 8 } => sum_panel::<Two<R, 8>, V, 1>,
        _ => unreachable!("a panel has a column"),
    };
    // SAFETY: the pieces cover these bytes, which the panel has.
    unsafe { kernel(csr, rows, panel, bytes) }
}

/// Covers `bytes` of each row with `N` registers, and returns `bytes`.
unsafe fn sum_panel<C: Cover, V: Element, const N: usize>(
    csr: &Operator,
    rows: Range<i64>,
    panel: &Panel<V>,
    bytes: usize,
) -> usize {
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        // SAFETY: this is the matrix's index type, and the last piece ends with the panel.
        || unsafe {
            match csr.stored.index_type {
                IndexType::I32 => sum_rows::<C, i32, V, N>(csr, rows, *panel, bytes - C::PIECE),
                IndexType::I64 => sum_rows::<C, i64, V, N>(csr, rows, *panel, bytes - C::PIECE),
            }
        },
    );
    bytes
}

/// The sums of one row's panel, whose parts have the type `T`.
#[derive(Clone, Copy)]
pub(super) struct Registers<R, T, const N: usize>(pub [R; N], PhantomData<T>);

impl<R: Register, T: Real, const N: usize> Summed for Registers<R, T, N> {
    #[inline(always)]
    fn zero() -> Self {
        Self([R::splat(T::from_f64(0.0)); N], PhantomData)
    }

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        for nth in 0..N {
            self.0[nth] = self.0[nth].add::<T>(other.0[nth]);
        }
        self
    }
}

/// `last` is where the last piece of a row starts.
#[inline(always)]
unsafe fn sum_rows<C: Cover, I: Index, V: Element, const N: usize>(
    csr: &Operator,
    rows: Range<i64>,
    panel: Panel<V>,
    last: usize,
) {
    let pattern = Pattern::new(&csr.stored);
    let values = Array::<V>::new(csr.stored.values);
    let Panel { x, ldx, y, ldy, alpha, beta } = panel;
    let columns = Array::<I>::new(csr.stored.columns);
    let x = x.numbered_from(csr.stored.base as i64 * ldx);
    let pitch = ldx as isize * size_of::<V>() as isize;
    let offset = |nth| offset::<C, N>(nth, last);
    let turn = sign_mask::<C::Register, V::Real>(csr.form.how.diagonal != Source::Conjugate);
    let scaling = LineScaling::<C::Register, V>::new(alpha, beta);
    for row in rows {
        // SAFETY: each column of the matrix is a row of X, and these rows of Y are this thread's.
        unsafe {
            let Registers(mut results, _) = sum_terms(
                pattern.row(row),
                #[inline(always)]
                |at, Registers(sums, _): &mut Registers<C::Register, V::Real, N>| {
                    let line = x.at(0).cast::<u8>().wrapping_offset(columns.get(at).get() as isize * pitch);
                    for (nth, sum) in sums.iter_mut().enumerate() {
                        *sum = madd::<_, V>(C::load(line.add(offset(nth)), last), values.at(at).cast(), turn, *sum);
                    }
                },
            );
            let line = y.at(row * ldy).cast::<u8>();
            for (nth, result) in results.iter_mut().enumerate() {
                *result = scaling.finished::<C>(*result, line.add(offset(nth)), last);
            }
            for (nth, &result) in results.iter().enumerate() {
                C::store(result, line.add(offset(nth)), last);
            }
        }
    }
}

/// [`Scaling`], for a register of elements.
pub(super) struct LineScaling<R, V: Element> {
    alpha: [V::Real; 2],
    beta: [V::Real; 2],
    reads_y: bool,
    skips_alpha: bool,
    skips_beta: bool,
    times_i: R,
}

impl<R: Register, V: Element> LineScaling<R, V> {
    #[inline(always)]
    pub fn new(alpha: Scalar, beta: Scalar) -> Self {
        let parts = |scalar: Scalar| [scalar.re, scalar.im].map(V::Real::from_f64);
        Self {
            alpha: parts(alpha),
            beta: parts(beta),
            reads_y: beta != Scalar::ZERO,
            skips_alpha: V::COMPLEX && alpha == Scalar::ONE,
            skips_beta: V::COMPLEX && beta == Scalar::ONE,
            times_i: sign_mask::<R, V::Real>(true),
        }
    }

    /// The new elements of Y.
    ///
    /// # Safety
    /// The cover's pieces can be read at `y`.
    #[inline(always)]
    pub unsafe fn finished<C: Cover<Register = R>>(&self, sum: R, y: *const u8, last: usize) -> R {
        let zero = R::splat(V::Real::from_f64(0.0));
        let mut product = if V::COMPLEX { sum.add::<V::Real>(zero) } else { sum };
        // SAFETY: each scalar has two parts, and Y has the pieces.
        unsafe {
            if !(V::COMPLEX && self.skips_alpha) {
                product = madd::<_, V>(product, self.alpha.as_ptr(), self.times_i, zero);
            }
            match self.reads_y {
                false => product,
                true if V::COMPLEX && self.skips_beta => C::load(y, last).add::<V::Real>(product),
                true => madd::<_, V>(C::load(y, last), self.beta.as_ptr(), self.times_i, product),
            }
        }
    }
}

/// `lanes * factor + addend`. `turn` multiplies by i, or by -i to conjugate the factor.
///
/// # Safety
/// The factor has the parts of a `V`.
#[inline(always)]
pub(super) unsafe fn madd<R: Register, V: Element>(lanes: R, factor: *const V::Real, turn: R, addend: R) -> R {
    // SAFETY: only a complex factor has its second part read.
    let [re, im] = unsafe { [factor.read(), factor.add(usize::from(V::COMPLEX)).read()] };
    let partial = lanes.mul_add::<V::Real>(R::splat(re), addend);
    if V::COMPLEX { lanes.rotate::<V::Real>(turn).mul_add::<V::Real>(R::splat(im), partial) } else { partial }
}
