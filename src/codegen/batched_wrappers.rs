//! Emits the typed wrappers of the batched routines for C, and those that C++ and SYCL share. Each passes its arguments on
//! to one function.

use super::batched_exports::option_type;
use super::table::Element;
use super::table::batched::row::{self, Kind, Parameter};
use super::table::batched::{Call, Family, calls};
use super::text::{code, comment, joined};

pub fn generated(family: Family) -> String {
    format!("Generated from the tables in src/{} by src/codegen; do not edit.", family.name())
}

const ABOUT_BLAS: &str = "\
Typed names for BLAS: invar_blas_ddot, invar_blas_dgemm_batch, invar_blas_dtrsm_batch_strided and so on, for s, d, c and z. \
They take the arguments of the untyped call in invar.h, without the types. As in CBLAS, a plain or strided call takes real \
scalars by value, and complex data is passed as void, so that any complex type will do. A position has 64 bits.";

const ABOUT_LAPACK: &str = "\
Typed names for batched LAPACK: invar_lapack_dgetrf_batch, invar_lapack_dgesv_batch_strided and so on, for s, d, c and z. \
They take the arguments of the untyped call in invar.h, without the two types. Their pivots and `info` have 32 bits, and \
complex data is passed as void, so that any complex type will do.";

/// A parameter's declaration in the typed C wrapper, and the argument that the untyped call receives.
fn in_c(call: Call, element: &Element, parameter: Parameter) -> (String, String) {
    let Parameter { name, kind } = parameter;
    let number = match call.element(parameter) {
        row::Element::Integer if call.family == Family::Lapack => "int32_t",
        row::Element::Integer => "int64_t",
        row::Element::Double => "double",
        row::Element::Data if !element.is_real() => "void",
        row::Element::Data | row::Element::Real => element.real().c,
    };
    let constant = if kind == Kind::Data && call.writes(parameter) { "" } else { "const " };
    let integer = option_type(kind).unwrap_or("int64_t");
    match kind {
        Kind::Data if call.is_table(parameter) => {
            (format!("{constant}{number} *const *{name}"), format!("({constant}void *const *){name}"))
        }
        Kind::Scalar | Kind::RealScalar if call.is_strided && number != "void" => {
            (format!("{number} {name}"), format!("&{name}"))
        }
        Kind::Data | Kind::Scalar | Kind::RealScalar => (format!("{constant}{number} *{name}"), name.into()),
        _ if call.is_array(parameter) => (format!("const {integer} *{name}"), name.into()),
        _ => (format!("{integer} {name}"), name.into()),
    }
}

pub fn c_header(family: Family) -> String {
    let (about, index_type) = match family {
        Family::Blas => (ABOUT_BLAS, "INVAR_INDEX_64, "),
        Family::Lapack => (ABOUT_LAPACK, "INVAR_INDEX_32, "),
    };
    let guard = format!("INVAR_{}_H", family.name().to_ascii_uppercase());
    let mut text = format!("/*\n{} * {}\n */\n", comment(" * ", about), generated(family));
    text += &format!("#ifndef {guard}\n#define {guard}\n\n#include \"../invar.h\"\n");
    // A routine that has one type has no other name.
    for call in calls(family).filter(|call| call.routine.types.len() > 1) {
        let index_type = if call.has_integers() { index_type } else { "" };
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
using invar::detail::real_of;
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

/// `T` is deduced from the outputs alone if it can be, so that the other arguments may be converted.
fn cpp_declaration(call: Call, parameter: Parameter) -> String {
    let name = cpp_name(parameter);
    let option = option_type(parameter.kind).and_then(|native| native.strip_prefix("invar_"));
    let is_typed_output = |own: &row::Operand| own.element == row::Element::Data && call.routine.writes(own.data.text);
    let is_deduced = match parameter.kind {
        Kind::Data => call.writes(parameter) || !call.routine.operands.iter().any(is_typed_output),
        _ => false,
    };
    let item = match call.element(parameter) {
        row::Element::Data if is_deduced => "T",
        row::Element::Data => "as_is<T>",
        row::Element::Integer if is_deduced => "Index",
        row::Element::Integer => "as_is<Index>",
        row::Element::Real => "real_of<T>",
        row::Element::Double => "double",
    };
    match parameter.kind {
        Kind::Data if call.is_plain && name == "y1" => format!("value_or_pointer<{item}> {name}"),
        Kind::Data => {
            let table = if call.is_table(parameter) { "const *" } else { "" };
            format!("{}{item} *{table}{name}", if call.writes(parameter) { "" } else { "const " })
        }
        Kind::Scalar | Kind::RealScalar if call.is_strided => format!("value_or_pointer<{item}> {name}"),
        Kind::Scalar | Kind::RealScalar => format!("const {item} *{name}"),
        _ if call.is_array(parameter) => format!("const {} *{name}", option.unwrap_or("Int")),
        _ => format!("{} {name}", option.unwrap_or("int64_t")),
    }
}

/// In C++ the namespace gives the layout.
fn cpp_parameters(call: Call) -> impl Iterator<Item = Parameter> {
    call.parameters().filter(|parameter| parameter.kind != Kind::Layout)
}

fn cpp_function(call: Call) -> String {
    format!("{}{}", call.routine.name, if call.is_plain { "" } else { "_batch" })
}

/// `extra` declares what comes before the dependencies.
fn cpp_head(call: Call, extra: &str) -> String {
    let index = if call.has_integers() { ", class Index" } else { "" };
    let template = format!("template <class T{index}{}>\n", if call.is_strided { "" } else { ", class Int" });
    let parameters = joined(cpp_parameters(call).map(|parameter| cpp_declaration(call, parameter)));
    let head = format!(
        "binding::event {}(binding::queue &queue, {parameters}, {extra}const binding::events &deps = {{}}) {{",
        cpp_function(call)
    );
    template + &code(0, &head)
}

/// The function for `call`, which passes its arguments on to the native form `callee`. Strides that it lacks are 0.
fn cpp_wrapper(call: Call, callee: Call) -> String {
    let binding = match (callee.is_plain, callee.is_strided) {
        (true, _) => "plain(queue, deps",
        (false, true) if call.is_plain => "strided(queue, deps, 1",
        (false, true) => "strided(queue, deps, batch_size",
        (false, false) => "grouped(queue, deps, group_count, group_size",
    };
    let index_type = if call.has_integers() { "invar::detail::index_type<Index>(), " } else { "" };
    let argument =
        |own: Parameter| if own.kind == Kind::Stride && call.is_plain { "int64_t{0}" } else { cpp_name(own) };
    let arguments = joined(callee.own_parameters().map(argument));
    let body =
        format!("return binding::{binding}, {}, floating_type<T>(), {index_type}{arguments});", callee.native_name(""));
    format!("\n{}{}{}}}\n", comment("// ", call.routine.summary), cpp_head(call, ""), code(1, &body))
}

/// As in oneMKL's SYCL interface, gemm3m has no name of its own.
fn cpp_calls(family: Family) -> impl Iterator<Item = Call> {
    calls(family).filter(|call| call.routine.name != "gemm3m")
}

/// Whether SYCL has the same signature.
fn is_shared(call: &Call) -> bool {
    call.family == Family::Lapack || call.routine.has_classic_names && !call.is_plain
}

pub fn cpp_routines(family: Family) -> String {
    let title = family.name().to_ascii_uppercase();
    let opening = format!("// The batched {title} routines.\n// {}\n//\n{CPP_OPENING}", generated(family));
    cpp_calls(family).filter(is_shared).fold(opening, |text, call| text + &cpp_wrapper(call, call))
}

pub fn cpp_own_blas() -> String {
    let opening = format!(
        "// The plain BLAS routines, and the batched ones that oneMKL lacks. It follows blas_routines.inc.\n// {}\n",
        generated(Family::Blas)
    );
    cpp_calls(Family::Blas).filter(|call| !is_shared(call)).fold(opening, |text, call| text + &cpp_wrapper(call, call))
}

/// A plain routine is a batch of one, since a batch of none is how its arguments are checked ahead of its dependencies.
pub fn sycl_plain_blas() -> String {
    let opening = format!("// The plain BLAS routines, for one layout.\n// {}\n", generated(Family::Blas));
    let plain = cpp_calls(Family::Blas).filter(|call| call.is_plain);
    plain.fold(opening, |text, call| text + &cpp_wrapper(call, Call { is_plain: false, ..call }))
}

/// The routines of level 3 also take oneMKL's `compute_mode`.
pub fn sycl_modes() -> String {
    const LEVEL_THREE: [&str; 10] = ["gemm", "gemmt", "symm", "hemm", "syrk", "herk", "syr2k", "her2k", "trmm", "trsm"];
    let mut text = format!(
        "// The overloads that take a compute_mode, for one layout. Each mode only permits less accuracy, which is never used.\n\
         // {}\n",
        generated(Family::Blas)
    );
    let in_sycl = calls(Family::Blas).filter(|call| call.is_plain || is_shared(call));
    for call in in_sycl.filter(|call| LEVEL_THREE.contains(&call.routine.name)) {
        let arguments = joined(cpp_parameters(call).map(cpp_name));
        let body = format!("return {}(queue, {arguments}, deps);", cpp_function(call));
        text +=
            &format!("\n{}    binding::accept(mode);\n{}}}\n", cpp_head(call, "compute_mode mode, "), code(1, &body));
    }
    text
}
