//! A function's kernel source: `kernels/vm/compute.cl`, around the function as traced.

use crate::math;
use crate::math::trace;
use crate::math::trace::{Traced, line};
use crate::math::{Backend, Function, Mode, Real, V};
use crate::problem::{Accuracy, Routine};
use invar_runtime::gpu::Program;

const MARKER: &str = "// The traced functions.\n";
pub const GROUP_SIZE: usize = 256;

/// One variant of a function, ready to be traced.
pub struct Source {
    /// Whether it computes in double precision, as some single-precision functions do.
    pub double: bool,
    /// The mode whose code it is.
    accuracy: Accuracy,
    trace: fn(),
}

struct Tracer;

impl Backend for Tracer {
    type Output = Source;

    #[inline(always)]
    fn build<F: Function<I, O>, T: Real, R: Real, M: Mode, const I: usize, const O: usize>(self) -> Source {
        Source { double: R::DOUBLE, accuracy: M::ACCURACY, trace: F::trace::<T, R, M> }
    }
}

/// As methods of the function's type, these are compiled with its module.
trait Paths<const I: usize, const O: usize>: Function<I, O> + Sized {
    fn trace<T: Real, R: Real, M: Mode>() {
        let (y, holds) = math::main::<Self, T, Traced<R>, M, I, O>(open("FUNCTION Results main_path"));
        close(&y, format_args!("0, !{}", holds.0));
        Self::trace_rare::<T, R>();
    }

    #[inline(never)]
    fn trace_rare<T: Real, R: Real>() {
        let x = open("COLD_FUNCTION Results rare_path");
        let y = Self::rare::<Traced<R>>(x).map(|y| V(Traced::new(format_args!("(stored){}", y.0))));
        close(&y, format_args!("(u32){}, false", math::fault::<Self, T, _, I, O>(x, y).0));
    }
}

impl<F: Function<I, O>, const I: usize, const O: usize> Paths<I, O> for F {}

#[inline(never)]
fn open<R: Real, const I: usize>(declaration: &str) -> [V<Traced<R>>; I] {
    line(format_args!("{declaration}(Arguments arguments) {{"));
    std::array::from_fn(|i| V(Traced::new(format_args!("arguments.x[{i}]"))))
}

#[inline(never)]
fn close<R: Real>(y: &[V<Traced<R>>], fault_and_rare: std::fmt::Arguments) {
    let y: Vec<_> = y.iter().map(|y| format!("(stored){}", y.0)).collect();
    line(format_args!("const Results results = {{{{{}}}, {fault_and_rare}}};\nreturn results;\n}}", y.join(", ")));
}

/// The elements that a work-item takes: 16 bytes of the narrower type.
pub fn per_item(routine: Routine) -> usize {
    16 / routine.input_type().size().min(routine.output_type().size())
}

impl Source {
    /// The routine has been checked.
    pub fn of(routine: Routine) -> Self {
        math::choose(routine, Tracer).expect("the function exists for the type")
    }

    pub fn with_program<R>(&self, routine: Routine, body: impl FnOnce(Program) -> R) -> R {
        let signature = routine.function.signature();
        let defines = [
            ("FUNCTION_CODE", routine.function as i64),
            ("MODE", self.accuracy as i64),
            ("STORED_BITS", 8 * routine.dtype.real().size() as i64),
            ("REAL_BITS", if self.double { 64 } else { 32 }),
            ("INPUTS", signature.inputs.len() as i64),
            ("SCALARS", signature.scalars.len() as i64),
            ("OUTPUTS", signature.outputs.len() as i64),
            ("INPUT_PARTS", 1 + i64::from(routine.input_type().is_complex())),
            ("OUTPUT_PARTS", 1 + i64::from(routine.output_type().is_complex())),
            ("FLUSH", routine.flush.into()),
            ("PER_ITEM", per_item(routine) as i64),
            ("GROUP_SIZE", GROUP_SIZE as i64),
        ];
        let text = || include_str!("../../../kernels/vm/compute.cl").replacen(MARKER, &trace::record(self.trace), 1);
        body(Program { name: "vm", defines: &defines, label: &String::new, text: &text })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Function;
    use invar_base::DataType;
    use invar_runtime::gpu::compile_check::for_each_target;

    fn routines(accuracy: Accuracy) -> impl Iterator<Item = Routine> {
        let all = Function::ALL.iter().flat_map(move |&function| {
            [DataType::F32, DataType::F64, DataType::C32, DataType::C64].map(|dtype| Routine {
                function,
                dtype,
                accuracy,
                flush: false,
            })
        });
        all.filter(|routine| routine.exists())
    }

    #[test]
    fn every_routine_has_a_source_and_single_precision_ones_name_no_double() {
        for routine in [Accuracy::High, Accuracy::Low, Accuracy::Enhanced].into_iter().flat_map(routines) {
            let source = Source::of(routine);
            let text = trace::record(source.trace);
            assert!(text.contains("main_path") && text.contains("rare_path"), "{routine:?}");
            let single_tables =
                text.lines().filter(|line| line.starts_with("TABLE")).all(|line| line.ends_with("f,};"));
            assert!(source.double || single_tables && !text.contains("double"), "{routine:?}");
        }
    }

    fn compile_functions(wanted: impl Fn(Function) -> bool) {
        for_each_target(|capabilities, compile| {
            for routine in routines(Accuracy::High).filter(|routine| wanted(routine.function)) {
                let source = Source::of(routine);
                if capabilities.fp64 || !source.double {
                    source.with_program(Routine { flush: routine.function == Function::Abs, ..routine }, compile);
                }
            }
            compile(super::super::PACK);
        });
    }

    /// Traced code is all of one kind, so a sample has every shape of call and every lanes operation.
    #[test]
    #[ignore = "needs the kernel compilers"]
    fn vm_compiles() {
        use Function::*;
        compile_functions(|function| [Fma, Abs, LinearFrac, Fmod, Powx, SinCos, CIS, Erf, LGamma].contains(&function));
    }

    #[test]
    #[ignore = "needs the kernel compilers, and minutes"]
    fn every_vm_function_builds() {
        compile_functions(|_| true);
    }
}
