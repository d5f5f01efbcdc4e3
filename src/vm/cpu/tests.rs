use super::buffer::write;
use super::*;
use crate::problem::Function;
use invar_base::{Addr, DataType};
use invar_host::isa;

const N: usize = 77;

/// Components that are mostly ordinary, with some of any bits.
fn arguments(seed: &mut u64, dtype: DataType) -> Vec<Scalar> {
    let mut values = vec![Scalar::default(); N];
    for i in 0..2 * N {
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let value = if i % 11 == 0 { f64::from_bits(*seed) } else { (*seed as i64) as f64 / (1u64 << 61) as f64 };
        // SAFETY: the vector has room for `2 * N` components of either size.
        unsafe { write(Addr::of(values.as_mut_ptr()).plus(i * dtype.real().size()), dtype.real(), value.into()) };
    }
    values
}

/// The bits of each component, with one pattern for every NaN, and the faults.
fn results(routine: Routine, scalar: f64, isa: Isa) -> (Vec<u64>, Outcome) {
    let mut seed = routine.function as u64;
    let mut arrays: [_; 5] = std::array::from_fn(|_| arguments(&mut seed, routine.dtype));
    let [a, b, c, y, z] = arrays.each_mut().map(|array| Array { first: Addr::of(array.as_mut_ptr()), stride: 1 });
    let scalars = [Scalar::new(scalar, 0.5); MAX_SCALARS];
    let work = Computation { inputs: [a, b, c], outputs: [y, z], scalars, ..Computation::new(routine, N) };
    // SAFETY: each array has room for `N` elements of any type.
    let outcome = unsafe { Job::new(&work, 0, isa) }.run(&mut None).unwrap();
    let mut bits = Vec::new();
    for array in [y, z] {
        for i in 0..2 * N {
            // SAFETY: that room is for `2 * N` components.
            let value = unsafe { routine.dtype.real().read(array.first, i) }.re;
            bits.push(if value.is_nan() { u64::MAX } else { value.to_bits() });
        }
    }
    (bits, outcome)
}

#[test]
fn every_instruction_set_gives_the_portable_bits() {
    let portable = isa::available().last().unwrap();
    for routine in Routine::all() {
        // Some of a power's exponents have code of their own.
        let halves = if routine.function == Function::Powx { -10..=20 } else { 6..=6 };
        for scalar in halves.map(|halves| f64::from(halves) / 2.0) {
            for isa in isa::available().filter(|&isa| isa != portable) {
                let is_same = results(routine, scalar, isa) == results(routine, scalar, portable);
                assert!(is_same, "{routine:?} with {scalar} on {}", isa.name());
            }
        }
    }
}
