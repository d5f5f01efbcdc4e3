//! Emits `invar/vm.h`: the function codes, and a typed wrapper for each function and type.

use super::table::vm::{Element, Function, Signature, elements, stride_of};
use std::fmt::Write;

const OPENING: &str = r#"/* The codes and typed names of vector math. Generated from src/vm/problem/function.rs; do not edit.
 *
 * invar_vm_dexp is invar_vm_compute for INVAR_VM_EXP and INVAR_F64 on contiguous arrays, and invar_vm_dexp_strided
 * takes a stride after each array. The letters are s, d, c and z. Real scalars are passed by value. Complex data is
 * passed as void, so that any complex type will do. */
#ifndef INVAR_VM_H
#define INVAR_VM_H

#include "../invar.h"

#define INVAR_VM_LAST_PARAMETERS_ \
    const invar_vm_options *options, invar_event *const *deps, int64_t n_deps, invar_event **event_out
#define INVAR_VM_LAST_ARGUMENTS_ options, deps, n_deps, event_out
"#;

fn code(signature: &Signature) -> String {
    format!("INVAR_VM_{}", signature.name.to_ascii_uppercase())
}

fn wrappers(signature: &Signature, element: &Element) -> String {
    let name = format!("invar_vm_{}{}", element.letter, signature.name.to_ascii_lowercase());
    let kind = |real: bool| if element.is_complex() && !real { "void" } else { element.real };
    let list = |names: &[&str], each: &dyn Fn(&str) -> String| names.iter().map(|name| each(name)).collect::<String>();
    let parameters = |stride: &dyn Fn(&str) -> String| {
        let scalar = if element.is_complex() { "const void *".into() } else { format!("{} ", element.real) };
        list(signature.inputs, &|name| format!("const {} *{name}, {}", kind(signature.real_inputs), stride(name)))
            + &list(signature.scalars, &|name| format!("{scalar}{name}, "))
            + &list(signature.outputs, &|name| format!("{} *{name}, {}", kind(signature.real_outputs), stride(name)))
    };
    let opening = |suffix: &str, parameters: String| {
        format!(
            "static inline invar_status {name}{suffix}(\n    invar_queue *queue, int64_t n, {parameters}INVAR_VM_LAST_PARAMETERS_) {{\n"
        )
    };
    let arrays =
        |names| list(names, &|name| format!("{{{name}, {}}}, ", stride_of(name))).trim_end_matches(", ").to_owned();

    let mut text = opening("_strided", parameters(&|name| format!("int64_t {}, ", stride_of(name))));
    writeln!(text, "    const invar_vm_input inputs[] = {{{}}};", arrays(signature.inputs)).unwrap();
    writeln!(text, "    const invar_vm_output outputs[] = {{{}}};", arrays(signature.outputs)).unwrap();
    let scalars = match signature.scalars {
        [] => "NULL",
        [only] if element.is_complex() => only,
        names => {
            writeln!(text, "    const {} scalars[] = {{{}}};", element.real, names.join(", ")).unwrap();
            "scalars"
        }
    };
    let [inputs, count, outputs] = [signature.inputs, signature.scalars, signature.outputs].map(<[_]>::len);
    let dtype = element.dtype.replace('C', "COMPLEX_F");
    writeln!(text, "    return invar_vm_compute(queue, {}, INVAR_{dtype}, n, inputs, {inputs}, {scalars}, {count}, outputs, {outputs},\n        INVAR_VM_LAST_ARGUMENTS_);\n}}", code(signature)).unwrap();

    let contiguous = |names| list(names, &|name| format!("{name}, 1, "));
    let arguments = contiguous(signature.inputs)
        + &list(signature.scalars, &|name| format!("{name}, "))
        + &contiguous(signature.outputs);
    text + &opening("", parameters(&|_| String::new()))
        + &format!("    return {name}_strided(queue, n, {arguments}INVAR_VM_LAST_ARGUMENTS_);\n}}\n")
}

pub fn header() -> String {
    let mut text =
        format!("{OPENING}\n/* Each code, with its inputs and scalars, its outputs and its types. */\nenum {{\n");
    for (number, signature) in (1..).zip(Function::ALL.iter().map(|function| function.signature())) {
        let arguments = [signature.inputs, signature.scalars].concat().join(", ");
        let letters: String = elements(signature).map(|element| element.letter).collect();
        let comma = if number == Function::ALL.len() { "" } else { "," };
        writeln!(
            text,
            "    {} = {number}{comma} /* {arguments} -> {}; {letters} */",
            code(signature),
            signature.outputs.join(", ")
        )
        .unwrap();
    }
    text += "};\n";
    for signature in Function::ALL.iter().map(|function| function.signature()) {
        elements(signature).for_each(|element| text += &format!("\n{}", wrappers(signature, element)));
    }
    text + "\n#endif\n"
}
