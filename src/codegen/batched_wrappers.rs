//! Emits the typed wrappers of the batched routines for C, and those that C++ and SYCL share. Each passes its arguments on
//! to one function.

use super::batched_exports::option_type;
use super::table::Element;
use super::table::batched::row::{Kind, Parameter};
use super::table::batched::{Call, Family, calls};
use super::text::{code, comment, joined};

pub fn generated(family: Family) -> String {
    format!("Generated from src/{}/problem/table.rs by src/codegen; do not edit.", family.name())
}

const ABOUT_BLAS: &str = "\
Typed names for batched BLAS: invar_blas_dgemm_batch, invar_blas_dtrsm_batch_strided and so on, for s, d, c and z. They \
take the arguments of the untyped call in invar.h, without the data type. As in CBLAS, a real strided call takes its \
scalars by value, and complex data is passed as void, so that any complex type will do.";

const ABOUT_LAPACK: &str = "\
Typed names for batched LAPACK: invar_lapack_dgetrf_batch, invar_lapack_dgesv_batch_strided and so on, for s, d, c and z. \
They take the arguments of the untyped call in invar.h, without the two types. Their pivots and `info` have 32 bits, and \
complex data is passed as void, so that any complex type will do.";

/// A parameter's declaration in the typed C wrapper, and the argument that the untyped call receives.
fn in_c(call: Call, element: &Element, parameter: Parameter) -> (String, String) {
    let Parameter { name, kind } = parameter;
    let number = match element.is_real() {
        _ if kind == Kind::Data && call.holds_integers(parameter) => "int32_t",
        true => element.c,
        false => "void",
    };
    let constant = if kind == Kind::Data && call.writes(parameter) { "" } else { "const " };
    let integer = option_type(kind).unwrap_or("int64_t");
    match kind {
        Kind::Data if call.is_table(parameter) => {
            (format!("{constant}{number} *const *{name}"), format!("({constant}void *const *){name}"))
        }
        Kind::Scalar if call.is_strided && element.is_real() => (format!("{number} {name}"), format!("&{name}")),
        Kind::Data | Kind::Scalar => (format!("{constant}{number} *{name}"), name.into()),
        _ if call.is_array(parameter) => (format!("const {integer} *{name}"), name.into()),
        _ => (format!("{integer} {name}"), name.into()),
    }
}

pub fn c_header(family: Family) -> String {
    let (about, index_type) = if family.has_integers() { (ABOUT_LAPACK, "INVAR_INDEX_32, ") } else { (ABOUT_BLAS, "") };
    let guard = format!("INVAR_{}_H", family.name().to_ascii_uppercase());
    let mut text = format!("/*\n{} * {}\n */\n", comment(" * ", about), generated(family));
    text += &format!("#ifndef {guard}\n#define {guard}\n\n#include \"../invar.h\"\n");
    for call in calls(family) {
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
                "return {}(queue, {}, {index_type}{}, deps, n_deps, event_out);",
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
// This file is included once for each layout. The header that does so supplies `storage_`, the options' enums, and the
// namespace `binding`, which has the types of the queue and the events, and makes the call.

using invar::detail::floating_type;
using invar::detail::as_is;
using std::int64_t;
";

/// A parameter must not hide the enumeration of its own name, so these have oneMKL's names.
pub fn cpp_name(parameter: Parameter) -> &'static str {
    match parameter.name {
        "layout" => "storage_",
        "side" => "left_right",
        "uplo" => "upper_lower",
        "diag" => "unit_diag",
        name => name,
    }
}

/// The types `T` and `Index` are deduced from the outputs alone, so that the other arguments may be converted.
fn cpp_declaration(call: Call, parameter: Parameter) -> String {
    let name = cpp_name(parameter);
    let option = option_type(parameter.kind).and_then(|native| native.strip_prefix("invar_"));
    match parameter.kind {
        Kind::Data => {
            let table = if call.is_table(parameter) { "const *" } else { "" };
            let item = if call.holds_integers(parameter) { "Index" } else { "T" };
            if call.writes(parameter) {
                format!("{item} *{table}{name}")
            } else {
                format!("const as_is<{item}> *{table}{name}")
            }
        }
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
    let index = if call.family.has_integers() { ", class Index" } else { "" };
    let template = format!("template <class T{index}{}>\n", if call.is_strided { "" } else { ", class Int" });
    let parameters = joined(cpp_parameters(call).map(|parameter| cpp_declaration(call, parameter)));
    let head = format!(
        "binding::event {}_batch(binding::queue &queue, {parameters}, {extra}const binding::events &deps = {{}}) {{",
        call.routine.name
    );
    template + &code(0, &head)
}

pub fn cpp_routines(family: Family) -> String {
    let title = family.name().to_ascii_uppercase();
    let index_type = if family.has_integers() { "invar::detail::index_type<Index>(), " } else { "" };
    let mut text = format!("// The batched {title} routines.\n// {}\n//\n{CPP_OPENING}", generated(family));
    // As in oneMKL's SYCL interface, gemm3m has no name of its own.
    for call in calls(family).filter(|call| call.routine.name != "gemm3m") {
        let binding = if call.is_strided {
            "strided(queue, deps, batch_size"
        } else {
            "grouped(queue, deps, group_count, group_size"
        };
        let own = call.routine.parameters.iter().filter(|own| call.is_strided || own.kind != Kind::Stride);
        let arguments = joined(own.map(|&parameter| cpp_name(parameter)));
        let body = format!(
            "return binding::{binding}, {}, floating_type<T>(), {index_type}{arguments});",
            call.native_name("")
        );
        text += &format!("\n{}{}{}}}\n", comment("// ", call.routine.summary), cpp_head(call, ""), code(1, &body));
    }
    text
}

/// The routines of level 3 also take oneMKL's `compute_mode`.
pub fn sycl_modes() -> String {
    let mut text = format!(
        "// The overloads that take a compute_mode, for one layout. Each mode only permits less accuracy, which is never used.\n\
         // {}\n",
        generated(Family::Blas)
    );
    for call in calls(Family::Blas).filter(|call| ["gemm", "trsm", "syrk"].contains(&call.routine.name)) {
        let arguments = joined(cpp_parameters(call).map(cpp_name));
        let body = format!("return {}_batch(queue, {arguments}, deps);", call.routine.name);
        text +=
            &format!("\n{}    binding::accept(mode);\n{}}}\n", cpp_head(call, "compute_mode mode, "), code(1, &body));
    }
    text
}
