//! Eight sums of products in registers, whose factors from x are fetched through indices.
//!
//! The fetches are plain loads. Gather instructions are no faster on any CPU measured, and far slower on some.

use crate::cpu::arrays::Array;
use invar_host::number::{Element, Real};
use invar_host::simd::register::Register;
use std::array::from_fn;
use std::marker::PhantomData;

pub const LANES: usize = 8;

/// The register that every CPU of this architecture has.
#[cfg(target_arch = "aarch64")]
pub type Baseline = invar_host::simd::neon::Quad;
#[cfg(not(target_arch = "aarch64"))]
pub type Baseline = invar_host::simd::portable::Plain;

/// Only as many registers as `LANES` values fill are used.
pub struct Sums<R, V> {
    /// Products part by part: for complex values, the two terms of the real part.
    straight: [R; LANES],
    /// For complex values, the two terms of the imaginary part.
    crossed: [R; LANES],
    values: PhantomData<V>,
}

impl<R: Register, V: Element> Sums<R, V> {
    const REGISTERS: usize = LANES * size_of::<V>() / R::BYTES;

    #[inline(always)]
    pub fn new() -> Self {
        let zeros = [R::splat(V::Real::from_f64(0.0)); LANES];
        Self { straight: zeros, crossed: zeros, values: PhantomData }
    }

    /// Takes so many steps, and moves past them. Each index stands for `WIDTH` adjacent elements of x.
    ///
    /// # Safety
    /// The indices, the values and those elements are there.
    #[inline(always)]
    pub unsafe fn add<const WIDTH: usize>(
        &mut self,
        columns: &mut *const u32,
        values: &mut *const V,
        steps: usize,
        x: Array<V>,
    ) {
        for _ in 0..steps {
            let mut fetched = [V::ZERO; LANES];
            // SAFETY: each step has its indices and values, and `LANES` values are a whole number of registers.
            unsafe {
                for (nth, piece) in fetched.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
                    // Loads are the scarcest thing, so one takes two indices.
                    let column = match WIDTH {
                        1 => (columns.cast::<u64>().add(nth / 2).read_unaligned() >> (nth % 2 * 32)) as u32,
                        _ => columns.add(nth).read(),
                    };
                    *piece = x.at(column.into()).cast::<[V; WIDTH]>().read();
                }
                for nth in 0..Self::REGISTERS {
                    let x = fetched.as_ptr().cast::<R>().add(nth).read_unaligned();
                    let value = values.cast::<R>().add(nth).read_unaligned();
                    self.straight[nth] = x.mul_add::<V::Real>(value, self.straight[nth]);
                    if V::COMPLEX {
                        self.crossed[nth] = x.swap_pairs::<V::Real>().mul_add::<V::Real>(value, self.crossed[nth]);
                    }
                }
                *columns = columns.add(LANES / WIDTH);
                *values = values.add(LANES);
            }
        }
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> V {
        // SAFETY: the registers hold `LANES` values.
        let [straight, crossed] =
            [&self.straight, &self.crossed].map(|sums| unsafe { sums.as_ptr().cast::<V>().add(lane).read() });
        straight.join(crossed)
    }

    #[inline(always)]
    pub fn lanes(&self) -> [V; LANES] {
        from_fn(
            #[inline(always)]
            |lane| self.lane(lane),
        )
    }

    #[inline(always)]
    pub fn total(mut self) -> V {
        let mut registers = Self::REGISTERS;
        while registers > 1 {
            registers /= 2;
            for nth in 0..registers {
                self.straight[nth] = self.straight[nth].add::<V::Real>(self.straight[nth + registers]);
                self.crossed[nth] = self.crossed[nth].add::<V::Real>(self.crossed[nth + registers]);
            }
        }
        let mut sums = self.lanes();
        let mut left = LANES / Self::REGISTERS;
        while left > 1 {
            left /= 2;
            (0..left).for_each(|lane| sums[lane] = sums[lane] + sums[lane + left]);
        }
        sums[0]
    }
}
