//! axpy, axpby and scal of one short vector of adjacent elements, rounded as `invar_blas` rounds them.

use invar_base::{Addr, Scalar};
use invar_blas::kernel_parts::Factor;
use invar_host::number::Element;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, One, Register, Whole};

/// What y becomes.
pub enum Map {
    /// `madd(x, alpha, y)`
    Add(Scalar),
    /// `madd(x, alpha, times(y, beta))`
    Combine(Scalar, Scalar),
    /// `times(y, alpha)`
    Scale(Scalar),
}

/// The first and the last register may overlap the others, which are aligned, so they are computed first and stored last.
#[inline(always)]
unsafe fn map_all<E, R: Register>(x: *const u8, y: *mut u8, bytes: usize, map: impl Fn(R, R) -> R) {
    // SAFETY: each piece lies within both vectors.
    unsafe {
        if bytes < R::BYTES {
            for at in (0..bytes).step_by(size_of::<E>()) {
                match size_of::<E>() {
                    4 => map_one::<One<R, 4>>(x.add(at), y.add(at), &map),
                    8 => map_one::<One<R, 8>>(x.add(at), y.add(at), &map),
                    _ => map_one::<One<R, 16>>(x.add(at), y.add(at), &map),
                }
            }
            return;
        }
        let last = bytes - R::BYTES;
        let first_register = map(Whole::<R>::load(x, 0), Whole::<R>::load(y, 0));
        let last_register = map(Whole::<R>::load(x.add(last), 0), Whole::<R>::load(y.add(last), 0));
        let mut at = R::BYTES - y.addr() % R::BYTES / size_of::<E>() * size_of::<E>();
        while at + 3 * R::BYTES < last {
            for _ in 0..4 {
                map_one::<Whole<R>>(x.add(at), y.add(at), &map);
                at += R::BYTES;
            }
        }
        while at < last {
            map_one::<Whole<R>>(x.add(at), y.add(at), &map);
            at += R::BYTES;
        }
        Whole::<R>::store(first_register, y, 0);
        Whole::<R>::store(last_register, y.add(last), 0);
    }
}

#[inline(always)]
unsafe fn map_one<C: Cover>(x: *const u8, y: *mut u8, map: &impl Fn(C::Register, C::Register) -> C::Register) {
    // SAFETY: both have such a piece.
    unsafe { C::store(map(C::load(x, 0), C::load(y, 0)), y, 0) }
}

/// # Safety
/// The host can read `len` elements of x and write those of y, which are the same or do not overlap.
pub unsafe fn kernel<E: Element, R: Register>(map: &Map, x: Addr, y: Addr, len: usize) {
    let (x, y, bytes) = (x.as_ptr::<u8>().cast_const(), y.as_ptr::<u8>(), len * size_of::<E>());
    R::Simd::outline(
        #[inline(always)]
        // SAFETY: this function has the same contract.
        move || unsafe {
            match *map {
                Map::Add(alpha) => {
                    let alpha = Factor::<R>::new::<E>(alpha);
                    map_all::<E, R>(
                        x,
                        y,
                        bytes,
                        #[inline(always)]
                        |x, y| alpha.madd::<E>(x, y),
                    );
                }
                Map::Combine(alpha, beta) => {
                    let (alpha, beta) = (Factor::<R>::new::<E>(alpha), Factor::<R>::new::<E>(beta));
                    map_all::<E, R>(
                        x,
                        y,
                        bytes,
                        #[inline(always)]
                        |x, y| alpha.madd::<E>(x, beta.times::<E>(y)),
                    );
                }
                Map::Scale(alpha) => {
                    let alpha = Factor::<R>::new::<E>(alpha);
                    map_all::<E, R>(
                        x,
                        y,
                        bytes,
                        #[inline(always)]
                        |_, y| alpha.times::<E>(y),
                    );
                }
            }
        },
    );
}
