//! The built-in operators that round, which are sums and products of floating-point numbers, as compiled loops.

use super::batches::totals_of_leading_alike;
use super::numbers::Pure;
use super::ordered::{self, Arithmetic, Join, OCTET, Sweep};
use super::segments::Batch;
use crate::problem::{Builtin, Output, Type, order::run_length};
use invar_base::{Addr, Result};
use invar_host::number::Number;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use invar_host::{by_isa, isa};
use num_complex::{Complex32, Complex64};
use std::marker::PhantomData;

/// The operator F on numbers of type T, one at a time.
#[derive(Clone, Copy)]
pub struct Scalar<T, F>(pub PhantomData<(T, F)>);

/// The node of eight values.
#[inline(always)]
pub fn node_of<T: Copy>(x: [T; OCTET], join: impl Fn(T, T) -> T) -> T {
    join(join(join(x[0], x[1]), join(x[2], x[3])), join(join(x[4], x[5]), join(x[6], x[7])))
}

impl<T: Number, F: Pure<T, T>> Join for Scalar<T, F> {
    #[inline(always)]
    fn size(self) -> usize {
        size_of::<T>()
    }

    #[inline(always)]
    unsafe fn join(self, a: Addr, b: Addr, out: Addr) {
        // SAFETY: each holds one T.
        unsafe { out.as_ptr::<T>().write(F::of(*a.as_ptr(), *b.as_ptr())) };
    }
}

impl<T: Number, F: Pure<T, T>> Arithmetic for Scalar<T, F> {
    type Room = T;

    #[inline(always)]
    unsafe fn chain(self, n: usize, x: Addr, total: Addr) {
        let x = x.as_ptr::<T>();
        // SAFETY: there are n values, and at least one.
        unsafe {
            let mut sum = *x;
            for i in 1..n {
                sum = F::of(sum, *x.add(i));
            }
            total.as_ptr::<T>().write(sum);
        }
    }

    #[inline(always)]
    unsafe fn scan(self, n: usize, x: Addr, carry: Option<Addr>, out: Addr, total: Addr) {
        let (x, out) = (x.as_ptr::<T>(), out.as_ptr::<T>());
        // SAFETY: there are n values and outputs, and at least one.
        unsafe {
            if let Some(carry) = carry {
                return total.as_ptr::<T>().write(super::folds::scan_from::<T, F>(n, x, *carry.as_ptr(), out));
            }
            let mut sum = *x;
            *out = sum;
            for i in 1..n {
                sum = F::of(sum, *x.add(i));
                *out.add(i) = sum;
            }
            total.as_ptr::<T>().write(sum);
        }
    }

    #[inline(always)]
    unsafe fn octets(self, count: usize, x: Addr, nodes: Addr) {
        for octet in 0..count {
            // SAFETY: there are so many octets and nodes.
            unsafe { *nodes.as_ptr::<T>().add(octet) = node_of(*x.as_ptr::<[T; OCTET]>().add(octet), F::of) };
        }
    }
}

/// The functions of `ordered` for one operator, which are safe to call as those are.
#[derive(Clone, Copy)]
pub struct RoundedLoops {
    pub root: unsafe fn(n: usize, x: Addr, root: Addr),
    pub sweep: unsafe fn(&Sweep, result: Addr),
    /// It is given these same loops.
    pub fold_batch: unsafe fn(&RoundedLoops, &Batch, x: Addr, init: Option<Addr>, Output, out: Addr),
}

unsafe fn root<S: Simd, A: Arithmetic + Default>(n: usize, x: Addr, root: Addr) {
    S::outline(
        #[inline(always)]
        // SAFETY: the contract is the same.
        || unsafe { ordered::root(A::default(), n, x, root) },
    );
}

unsafe fn sweep<S: Simd, A: Arithmetic + Default>(sweep: &Sweep, result: Addr) {
    S::outline(
        #[inline(always)]
        // SAFETY: the contract is the same.
        || unsafe { ordered::sweep(A::default(), sweep, result) },
    );
}

unsafe fn fold_batch<T: Number, F: Pure<T, T>>(
    loops: &RoundedLoops,
    batch: &Batch,
    x: Addr,
    init: Option<Addr>,
    output: Output,
    out: Addr,
) {
    let operator = Scalar::<T, F>::default();
    // SAFETY: the contract is the same. Segments that have been taken have the first values and the first totals.
    unsafe {
        let sweep_long = |sweep: &Sweep, result: Addr| (loops.sweep)(sweep, result);
        // A copy of the initial value can stay in a register.
        let held = init.map(|init| *init.as_ptr::<T>());
        let init = held.as_ref().map(|held| Addr::of(held));
        match (output, init) {
            (Output::Totals, _) => {
                let are_within_runs = batch.has_first_length_within_runs(run_length(size_of::<T>()));
                let (rest, x, out) = if are_within_runs {
                    totals_of_leading_alike::<T, F>(batch, x, held, out)
                } else {
                    (*batch, x, out)
                };
                ordered::fold_batch(operator, &rest, x, init, Output::Totals, out, sweep_long);
            }
            (Output::Inclusive, None) => {
                ordered::fold_batch(operator, batch, x, None, Output::Inclusive, out, sweep_long)
            }
            (_, init) => ordered::fold_batch(operator, batch, x, init, output, out, sweep_long),
        }
    }
}

impl<T, F> Default for Scalar<T, F> {
    #[inline(always)]
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl RoundedLoops {
    fn scalar<T: Number, F: Pure<T, T>>(_: F) -> Self {
        Self {
            root: root::<Portable, Scalar<T, F>>,
            sweep: sweep::<Portable, Scalar<T, F>>,
            fold_batch: fold_batch::<T, F>,
        }
    }

    /// The same with the loops of A for long sums.
    #[cfg(target_arch = "x86_64")]
    fn in_vectors<A: Arithmetic + Default>(self) -> Self {
        use invar_host::simd::avx2::Avx2;
        Self { root: root::<Avx2, A>, sweep: sweep::<Avx2, A>, ..self }
    }

    /// Those of `Plus` or `Multiplies` on a floating-point type, for this CPU.
    pub fn new(builtin: Builtin, values: Type) -> Result<Self> {
        fn of<T: Number>(builtin: Builtin) -> RoundedLoops {
            if builtin == Builtin::Plus { RoundedLoops::scalar(T::plus) } else { RoundedLoops::scalar(T::times) }
        }
        let loops = match values {
            Type::F32 => of::<f32>(builtin),
            Type::F64 => of::<f64>(builtin),
            Type::ComplexF32 => of::<Complex32>(builtin),
            Type::ComplexF64 => of::<Complex64>(builtin),
            _ => unreachable!("only floating-point numbers are rounded"),
        };
        // These loops wait for memory, so wider vectors than AVX2's would gain little.
        Ok(by_isa!(isa::selected()?, {
            avx2: match (builtin, values) {
                (Builtin::Plus, Type::F32) => loops.in_vectors::<super::vector_sums::VectorSums<f32>>(),
                (Builtin::Plus, Type::F64) => loops.in_vectors::<super::vector_sums::VectorSums<f64>>(),
                _ => loops,
            },
            portable: loops,
        }))
    }
}
