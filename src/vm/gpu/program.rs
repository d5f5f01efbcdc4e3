//! A routine's GPU program: `kernels/vm/compute.cl`, around the function as traced.

use super::GROUP_SIZE;
use super::compute::{GpuJob, GpuOutcome};
use crate::catalog::{self, FixedPower};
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

fn exponent_label(power: &FixedPower) -> String {
    let sign = if power.exponent < 0.0 { "minus_" } else { "" };
    let size = power.exponent.abs();
    let denominator = (1..=4).map(f64::from).find(|denominator| (size * denominator).fract() == 0.0);
    match denominator.expect("a fixed exponent is a simple fraction") {
        1.0 => format!("_to_{sign}{size}"),
        denominator => format!("_to_{sign}{}_over_{denominator}", size * denominator),
    }
}

/// Calls `body` with the program of a routine that exists. Modes that share code share a program, whose kernel has a
/// name such as `invar_compute_dExp_HA`, or with a fixed `power` `invar_compute_dPowx_to_minus_2_HA`.
pub fn with_program<R>(routine: Routine, power: Option<&FixedPower>, body: impl FnOnce(Program) -> R) -> R {
    let variant = catalog::variant(routine, power);
    let signature = routine.function.signature();
    let defines = [
        // The kernel does not read the first three. They tell its traced functions from those of other programs.
        ("FUNCTION_CODE", routine.function as i64),
        ("MODE", variant.accuracy as i64),
        ("FIXED_EXPONENT_BITS", power.map_or(-1, |power| power.exponent.to_bits() as i64 >> 32)),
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
        let exponent = power.map_or(String::new(), exponent_label);
        format!("{}{}{exponent}_{}{widened}{flush}", routine.dtype.letter(), signature.name, variant.accuracy.name())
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
    use invar_vm_elementary::fixed_power::FIXED_POWERS;
    use std::collections::HashMap;

    /// Every routine on its own, and each real `Powx` with each fixed power.
    fn routines_and_powers() -> impl Iterator<Item = (Routine, Option<&'static FixedPower>)> {
        Routine::all().flat_map(|routine| {
            let has_powers = routine.function == Function::Powx && !routine.dtype.is_complex();
            let powers = FIXED_POWERS.iter().filter(move |_| has_powers).map(Some);
            powers.chain([None]).map(move |power| (routine, power))
        })
    }

    #[test]
    fn every_routine_has_a_source_and_single_precision_ones_name_no_double() {
        for (routine, power) in routines_and_powers() {
            let variant = catalog::variant(routine, power);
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
        for (routine, power) in routines_and_powers() {
            for flush in [false, true] {
                with_program(Routine { flush, ..routine }, power, |program| {
                    let known = defines_by_label.entry((program.label)()).or_insert_with(|| program.defines.to_vec());
                    assert_eq!(known, program.defines, "{routine:?}");
                });
            }
        }
        assert!(defines_by_label.contains_key("sPowx_to_minus_1_over_2_HA"));
        assert!(defines_by_label.contains_key("dExp_HA"));
    }

    fn compile_functions(wanted: impl Fn(Function, Option<&FixedPower>) -> bool) {
        for_each_target(|capabilities, compile| {
            for (routine, power) in routines_and_powers() {
                let is_wanted = routine.accuracy == Accuracy::High && wanted(routine.function, power);
                if is_wanted && (capabilities.fp64 || !catalog::variant(routine, power).computes_in_double) {
                    with_program(Routine { flush: routine.function == Function::Abs, ..routine }, power, compile);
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
        let sample = [Fma, Abs, LinearFrac, Fmod, Powx, SinCos, CIS, Erf, LGamma];
        compile_functions(|function, power| {
            sample.contains(&function) && power.is_none_or(|power| power.exponent == -3.0)
        });
    }

    #[test]
    #[ignore = "needs the kernel compilers, and minutes"]
    fn every_vm_function_builds() {
        compile_functions(|_, _| true);
    }
}
