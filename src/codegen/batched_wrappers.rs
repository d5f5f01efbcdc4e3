//! Emits the typed wrappers of the batched routines for C, and those that C++ and SYCL share. Each passes its arguments on
//! to one function.

use super::batched_exports::option_type;
use super::table::Element;
use super::table::batched::row::{Kind, Parameter};
use super::table::batched::{Call, calls};
use super::text::{code, comment, joined};

const GENERATED: &str = "Generated from src/blas/problem/table.rs by src/codegen/batched_wrappers.rs; do not edit.";

const C_OPENING: &str = r#" *
 * They take the arguments of the untyped call in invar.h, without the data type. As in CBLAS, a real strided call takes
 * its scalars by value, and complex data is passed as void, so that any complex type will do. */
#ifndef INVAR_BLAS_H
#define INVAR_BLAS_H

#include "../invar.h"
"#;

/// A parameter's declaration in the typed C wrapper, and the argument that the untyped call receives.
fn in_c(call: Call, element: &Element, parameter: Parameter) -> (String, String) {
    let Parameter { name, kind } = parameter;
    let number = if element.is_real() { element.c } else { "void" };
    let constant = if kind == Kind::Data && call.writes(parameter) { "" } else { "const " };
    let integer = option_type(kind).unwrap_or("int64_t");
    match kind {
        Kind::Data if !call.is_strided => {
            (format!("{constant}{number} *const *{name}"), format!("({constant}void *const *){name}"))
        }
        Kind::Scalar if call.is_strided && element.is_real() => (format!("{number} {name}"), format!("&{name}")),
        Kind::Data | Kind::Scalar => (format!("{constant}{number} *{name}"), name.into()),
        _ if call.is_array(parameter) => (format!("const {integer} *{name}"), name.into()),
        _ => (format!("{integer} {name}"), name.into()),
    }
}

pub fn c_header() -> String {
    let mut text = format!(
        "/* Typed names for batched BLAS: invar_blas_dgemm_batch, invar_blas_dtrsm_batch_strided and so on, for s, d, c and z.\n \
         * {GENERATED}\n{C_OPENING}"
    );
    for call in calls() {
        for element in call.elements() {
            let (parameters, arguments): (Vec<_>, Vec<_>) =
                call.parameters().map(|parameter| in_c(call, element, parameter)).unzip();
            let head = format!(
                "static inline invar_status {}(invar_queue *queue, {}, invar_event *const *deps, int64_t n_deps, \
                 invar_event **event_out) {{",
                call.native_name(&element.letter.to_string()),
                joined(parameters)
            );
            let body = format!(
                "return {}(queue, {}, {}, deps, n_deps, event_out);",
                call.native_name(""),
                element.code(),
                joined(arguments)
            );
            text += &format!("\n{}{}}}\n", code(0, &head), code(1, &body));
        }
    }
    text + "\n#endif\n"
}

const CPP_OPENING: &str = "\
// This file is included once for each layout, by invar.hpp and by the SYCL headers. They supply `storage_`, the options'
// enums, and the namespace `binding`, which has the types of the queue and the events, and makes the call. docs/blas.md
// has the rules.

using invar::detail::floating_type;
using invar::detail::as_is;
using std::int64_t;
";

/// A parameter must not hide the enumeration of its own name, so these have oneMKL's names.
fn cpp_name(parameter: Parameter) -> &'static str {
    match parameter.name {
        "layout" => "storage_",
        "side" => "left_right",
        "uplo" => "upper_lower",
        "diag" => "unit_diag",
        name => name,
    }
}

/// The type `T` is deduced from the outputs alone, so that the other arguments may be converted.
fn cpp_declaration(call: Call, parameter: Parameter) -> String {
    let name = cpp_name(parameter);
    let option = option_type(parameter.kind).and_then(|native| native.strip_prefix("invar_"));
    let table = if call.is_strided { "" } else { "const *" };
    match parameter.kind {
        Kind::Data if call.writes(parameter) => format!("T *{table}{name}"),
        Kind::Data => format!("const as_is<T> *{table}{name}"),
        Kind::Scalar if call.is_strided => format!("value_or_pointer<as_is<T>> {name}"),
        Kind::Scalar => format!("const as_is<T> *{name}"),
        _ if call.is_array(parameter) => format!("const {} *{name}", option.unwrap_or("Int")),
        _ => format!("{} {name}", option.unwrap_or("int64_t")),
    }
}

/// In C++ the namespace gives the layout.
fn cpp_parameters(call: Call) -> impl Iterator<Item = Parameter> {
    call.parameters().filter(|parameter| parameter.kind != Kind::Layout)
}

/// `extra` declares what comes before the dependencies.
fn cpp_head(call: Call, extra: &str) -> String {
    let template = if call.is_strided { "template <class T>\n" } else { "template <class T, class Int>\n" };
    let parameters = joined(cpp_parameters(call).map(|parameter| cpp_declaration(call, parameter)));
    let head = format!(
        "binding::event {}_batch(binding::queue &queue, {parameters}, {extra}const binding::events &deps = {{}}) {{",
        call.routine.name
    );
    template.to_owned() + &code(0, &head)
}

pub fn cpp_routines() -> String {
    let mut text = format!("// The batched BLAS routines.\n// {GENERATED}\n//\n{CPP_OPENING}");
    // As in oneMKL's SYCL interface, gemm3m has no name of its own.
    for call in calls().filter(|call| call.routine.name != "gemm3m") {
        let binding = if call.is_strided {
            "strided(queue, deps, batch_size"
        } else {
            "grouped(queue, deps, group_count, group_size"
        };
        let own = call.routine.parameters.iter().filter(|own| call.is_strided || own.kind != Kind::Stride);
        let arguments = joined(own.map(|&parameter| cpp_name(parameter)));
        let body = format!("return binding::{binding}, {}, floating_type<T>(), {arguments});", call.native_name(""));
        text += &format!("\n{}{}{}}}\n", comment("// ", call.routine.summary), cpp_head(call, ""), code(1, &body));
    }
    text
}

/// The routines of level 3 also take oneMKL's `compute_mode`.
pub fn sycl_modes() -> String {
    let mut text = format!(
        "// The overloads that take a compute_mode, for one layout. Each mode only permits less accuracy, which is never used.\n\
         // {GENERATED}\n"
    );
    for call in calls().filter(|call| ["gemm", "trsm", "syrk"].contains(&call.routine.name)) {
        let arguments = joined(cpp_parameters(call).map(cpp_name));
        let body = format!("return {}_batch(queue, {arguments}, deps);", call.routine.name);
        text +=
            &format!("\n{}    binding::accept(mode);\n{}}}\n", cpp_head(call, "compute_mode mode, "), code(1, &body));
    }
    text
}
