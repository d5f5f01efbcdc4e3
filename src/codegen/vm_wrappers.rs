//! Emits the typed wrappers of vector math: `invar/vm.h` for C, and the list that those of C++ are made from.

use super::table::vm::{Element, Function, Signature, elements, stride_of};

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

const CPP_OPENING: &str = "\
// The vector math functions, in the order of their codes. Generated from src/vm/problem/function.rs; do not edit.
//
// The includer defines a macro for each shape, which is given the name, the code, the test of the first argument's type
// and, for one input and one output, the result's type.
";

fn signatures() -> impl Iterator<Item = &'static Signature> {
    Function::ALL.iter().map(|function| function.signature())
}

fn code(signature: &Signature) -> String {
    format!("INVAR_VM_{}", signature.name.to_ascii_uppercase())
}

/// The two C wrappers of one function and type.
struct Wrappers<'a> {
    signature: &'a Signature,
    element: &'a Element,
}

impl Wrappers<'_> {
    fn name(&self) -> String {
        format!("invar_vm_{}{}", self.element.letter, self.signature.name.to_ascii_lowercase())
    }

    /// The first lines of a wrapper, whose arrays are followed by their strides if `suffix` is not empty.
    fn opening(&self, suffix: &str) -> String {
        let Self { signature, element } = self;
        let array = |name: &str, qualifier: &str, is_real: bool| {
            let target = if element.is_complex() && !is_real { "void" } else { element.real };
            let stride = if suffix.is_empty() { String::new() } else { format!("int64_t {}, ", stride_of(name)) };
            format!("{qualifier}{target} *{name}, {stride}")
        };
        let scalar = if element.is_complex() { "const void *".into() } else { format!("{} ", element.real) };
        let mut parameters = String::new();
        parameters.extend(signature.inputs.iter().map(|name| array(name, "const ", signature.real_inputs)));
        parameters.extend(signature.scalars.iter().map(|name| format!("{scalar}{name}, ")));
        parameters.extend(signature.outputs.iter().map(|name| array(name, "", signature.real_outputs)));
        let name = self.name() + suffix;
        format!(
            "static inline invar_status {name}(\n    invar_queue *queue, int64_t n, {parameters}INVAR_VM_LAST_PARAMETERS_) {{\n"
        )
    }

    /// The wrapper that takes strides, and calls `invar_vm_compute`.
    fn strided(&self) -> String {
        let Self { signature, element } = self;
        let arrays = |names: &[&str]| {
            let items: Vec<_> = names.iter().map(|name| format!("{{{name}, {}}}", stride_of(name))).collect();
            items.join(", ")
        };
        let mut text = self.opening("_strided");
        text += &format!("    const invar_vm_input inputs[] = {{{}}};\n", arrays(signature.inputs));
        text += &format!("    const invar_vm_output outputs[] = {{{}}};\n", arrays(signature.outputs));
        let scalars = match signature.scalars {
            [] => "NULL",
            [only] if element.is_complex() => only,
            names => {
                text += &format!("    const {} scalars[] = {{{}}};\n", element.real, names.join(", "));
                "scalars"
            }
        };
        let [n_inputs, n_scalars, n_outputs] = [signature.inputs, signature.scalars, signature.outputs].map(<[_]>::len);
        let lists = format!("inputs, {n_inputs}, {scalars}, {n_scalars}, outputs, {n_outputs}");
        let dtype = element.dtype.replace('C', "COMPLEX_F");
        text += &format!("    return invar_vm_compute(queue, {}, INVAR_{dtype}, n, {lists},\n", code(signature));
        text + "        INVAR_VM_LAST_ARGUMENTS_);\n}\n"
    }

    /// The wrapper that calls that one with strides of 1.
    fn contiguous(&self) -> String {
        let mut arguments = String::new();
        arguments.extend(self.signature.inputs.iter().map(|name| format!("{name}, 1, ")));
        arguments.extend(self.signature.scalars.iter().map(|name| format!("{name}, ")));
        arguments.extend(self.signature.outputs.iter().map(|name| format!("{name}, 1, ")));
        let name = self.name();
        self.opening("") + &format!("    return {name}_strided(queue, n, {arguments}INVAR_VM_LAST_ARGUMENTS_);\n}}\n")
    }
}

pub fn header() -> String {
    let mut text =
        format!("{OPENING}\n/* Each code, with its inputs and scalars, its outputs and its types. */\nenum {{\n");
    for (number, signature) in (1..).zip(signatures()) {
        let arguments = [signature.inputs, signature.scalars].concat().join(", ");
        let results = signature.outputs.join(", ");
        let letters: String = elements(signature).map(|element| element.letter).collect();
        let comma = if number == Function::ALL.len() { "" } else { "," };
        text += &format!("    {} = {number}{comma} /* {arguments} -> {results}; {letters} */\n", code(signature));
    }
    text += "};\n";
    for signature in signatures() {
        for element in elements(signature) {
            let wrappers = Wrappers { signature, element };
            text += &format!("\n{}{}", wrappers.strided(), wrappers.contiguous());
        }
    }
    text + "\n#endif\n"
}

/// A function's line in `vm_list.inc`, which calls one of the macros of `vm_functions.inc`.
fn cpp_line(signature: &Signature) -> String {
    let shape = match (signature.inputs.len(), signature.scalars.len(), signature.outputs.len()) {
        (1, 0, 1) => "UNARY",
        (2, 0, 1) => "BINARY",
        (3, 0, 1) => "TERNARY",
        (1, 0, 2) => "PAIR",
        (1, 1, 1) => "WITH_SCALAR",
        (2, 4, 1) => "FRACTION",
        _ => panic!("vm_functions.inc has no macro for the shape of {}", signature.name),
    };
    let takes = if signature.real_inputs || !signature.takes_complex {
        "is_real"
    } else if signature.takes_real {
        "is_floating"
    } else {
        "is_complex"
    };
    let result = match shape {
        "UNARY" if signature.real_inputs => ", std::complex",
        "UNARY" if signature.real_outputs => ", real_of",
        "UNARY" => ", as_is",
        _ => "",
    };
    format!("INVAR_VM_{shape}_({}, {}, {takes}{result})\n", signature.name.to_ascii_lowercase(), code(signature))
}

pub fn cpp_list() -> String {
    CPP_OPENING.to_owned() + &signatures().map(cpp_line).collect::<String>()
}
