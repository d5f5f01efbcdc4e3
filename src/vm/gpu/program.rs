//! A routine's GPU program: `kernels/vm/compute.cl`, around the function as traced.

use super::GROUP_SIZE;
use super::compute::{GpuJob, GpuOutcome};
use crate::catalog;
use crate::problem::{FAULT_BITS, Routine};
use invar_base::DataType;
use invar_runtime::gpu::Program;

/// The line of the kernel's file that the traced functions replace.
const MARKER: &str = "// The traced functions.\n";
/// The bytes that a work-item moves at once.
pub const RUN_BYTES: usize = 16;

/// The elements that a work-item takes: one run of the narrower type.
pub fn per_item(routine: Routine) -> usize {
    RUN_BYTES / routine.input_type().size().min(routine.output_type().size())
}

/// The real numbers in one element.
pub fn components(dtype: DataType) -> usize {
    if dtype.is_complex() { 2 } else { 1 }
}

/// Calls `body` with the program of a routine that exists. Modes that share code share a program, whose kernel has a
/// name such as `invar_compute_dExp_HA`.
pub fn with_program<R>(routine: Routine, body: impl FnOnce(Program) -> R) -> R {
    let variant = catalog::variant(routine);
    let signature = routine.function.signature();
    let defines = [
        // The kernel does not read these two. They tell its traced functions from those of other programs.
        ("FUNCTION_CODE", routine.function as i64),
        ("MODE", variant.accuracy as i64),
        ("STORED_BITS", 8 * routine.dtype.real().size() as i64),
        ("REAL_BITS", if variant.computes_in_double { 64 } else { 32 }),
        ("INPUTS", signature.inputs.len() as i64),
        ("SCALARS", signature.scalars.len() as i64),
        ("OUTPUTS", signature.outputs.len() as i64),
        ("INPUT_PARTS", components(routine.input_type()) as i64),
        ("OUTPUT_PARTS", components(routine.output_type()) as i64),
        ("FLUSH", routine.flush.into()),
        ("PER_ITEM", per_item(routine) as i64),
        ("GROUP_SIZE", GROUP_SIZE as i64),
        ("FAULT_BITS", FAULT_BITS.into()),
    ];
    let label = || {
        let is_widened = variant.computes_in_double && routine.dtype.real() == DataType::F32;
        let widened = if is_widened { "_widened" } else { "" };
        let flush = if routine.flush { "_flush" } else { "" };
        format!("{}{}_{}{widened}{flush}", routine.dtype.letter(), signature.name, variant.accuracy.name())
    };
    let text = || {
        let kernel = include_str!("../../../kernels/vm/compute.cl").replacen(MARKER, &variant.gpu_source(), 1);
        GpuOutcome::declaration() + &GpuJob::declaration() + &kernel
    };
    body(Program { name: "vm", defines: &defines, label: &label, text: &text })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{Accuracy, Function};
    use invar_runtime::gpu::compile_check::for_each_target;
    use std::collections::HashMap;

    #[test]
    fn every_routine_has_a_source_and_single_precision_ones_name_no_double() {
        for routine in Routine::all() {
            let variant = catalog::variant(routine);
            let text = variant.gpu_source();
            assert!(text.contains("main_path") && text.contains("rare_path"), "{routine:?}");
            let mut tables = text.lines().filter(|line| line.starts_with("TABLE"));
            let is_all_single = tables.all(|line| line.ends_with("f,};")) && !text.contains("double");
            assert!(variant.computes_in_double || is_all_single, "{routine:?}");
        }
    }

    #[test]
    fn programs_that_differ_have_different_labels() {
        let mut defines_by_label = HashMap::new();
        for routine in Routine::all().flat_map(|routine| [routine, Routine { flush: true, ..routine }]) {
            with_program(routine, |program| {
                let known = defines_by_label.entry((program.label)()).or_insert_with(|| program.defines.to_vec());
                assert_eq!(known, program.defines, "{routine:?}");
            });
        }
        assert!(defines_by_label.contains_key("dExp_HA"));
    }

    fn compile_functions(wanted: impl Fn(Function) -> bool) {
        for_each_target(|capabilities, compile| {
            for routine in
                Routine::all().filter(|routine| routine.accuracy == Accuracy::High && wanted(routine.function))
            {
                if capabilities.fp64 || !catalog::variant(routine).computes_in_double {
                    with_program(Routine { flush: routine.function == Function::Abs, ..routine }, compile);
                }
            }
            compile(crate::gpu::pack::PROGRAM);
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
