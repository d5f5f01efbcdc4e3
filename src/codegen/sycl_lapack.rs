//! Emits oneMKL's SYCL signatures for LAPACK. They are column major, have a scratchpad in place of `info`, and come in a third
//! form, for a single matrix.

use super::batched_exports::option_type;
use super::batched_wrappers::{cpp_name, generated};
use super::table::batched::row::{Kind, Parameter};
use super::table::batched::{Call, Family, calls};
use super::text::{code, comment, joined};

/// oneMKL has no such routines.
const ABSENT: [&str; 2] = ["getrinp", "posv"];
/// These can fail on their data, and so must wait to know whether to throw.
const FALLIBLE: [&str; 7] = ["getrf", "getrfnp", "getri", "getri_oop", "gesv", "potrf", "gels"];

fn declared(call: Call, parameter: Parameter) -> String {
    let option = option_type(parameter.kind).and_then(|native| native.strip_prefix("invar_"));
    match parameter.kind {
        Kind::Data => {
            let table = if call.is_table(parameter) { "const *" } else { "" };
            match (call.writes(parameter), call.holds_integers(parameter)) {
                (true, false) => format!("T *{table}"),
                (false, false) => format!("const as_is<T> *{table}"),
                (true, true) => format!("int64_t *{table}"),
                (false, true) => format!("const int64_t *{table}"),
            }
        }
        _ if call.is_array(parameter) => format!("const {} *", option.unwrap_or("int64_t")),
        _ => format!("{} ", option.unwrap_or("int64_t")),
    }
}

/// A routine and the query of its scratchpad. A single matrix is a strided call without the strides.
fn overloads(call: Call, is_single: bool) -> String {
    let routine = call.routine.name;
    let name = format!("{}{}", routine.trim_end_matches("_oop"), if is_single { "" } else { "_batch" });
    let own = || call.parameters().filter(|own| own.kind != Kind::Layout && own.name != "info");
    let is_given = |own: &Parameter| !is_single || own.kind != Kind::Stride && own.name != "batch_size";
    let is_count = |own: &Parameter| ["batch_size", "group_count", "group_size"].contains(&own.name);
    let declaration = |own: Parameter| declared(call, own) + cpp_name(own);

    let counts = if is_single { "1".into() } else { joined(own().filter(is_count).map(cpp_name)) };
    let ignored =
        |own: Parameter| if is_count(&own) { declaration(own) } else { declared(call, own).trim_end().into() };
    let queried = joined(own().filter(is_given).filter(|own| own.kind != Kind::Data).map(ignored));
    let query = format!("int64_t {name}_scratchpad_size(sycl::queue &queue, {queried}) {{");

    let head = format!(
        "sycl::event {name}(sycl::queue &queue, {}, as_is<T> *scratchpad, int64_t scratchpad_size, \
         const binding::events &deps = {{}}) {{",
        joined(own().filter(is_given).map(declaration))
    );
    let names = joined(own().filter(is_given).map(|own| format!("{:?}", own.name)));
    let kind = match FALLIBLE.contains(&routine) {
        false => "never",
        true if is_single => "alone",
        true => "in_batch",
    };
    let argument = |own: Parameter| if is_given(&own) { cpp_name(own) } else { "int64_t{0}" };
    let arguments = joined(own().filter(|own| !is_count(own)).map(argument));
    let form = if call.is_strided { "strided" } else { "grouped" };
    [
        "\n",
        &comment("// ", call.routine.summary.split(" `info`").next().unwrap()),
        "template <class T>\n",
        &code(0, &head),
        &code(1, &format!("const binding::call<T> call{{queue, deps, scratchpad, scratchpad_size, {name:?}, {{{names}}}, binding::fails::{kind}}};")),
        &code(1, &format!("return call.{form}({counts}, {}, {arguments});", call.native_name(""))),
        "}\n\ntemplate <class T>\n",
        &code(0, &query),
        &code(1, &format!("return binding::scratchpad_for<T>(binding::entries(queue, {counts}));")),
        "}\n",
    ]
    .concat()
}

pub fn routines() -> String {
    let mut text = format!("// The USM forms of oneapi::mkl::lapack.\n// {}\n", generated(Family::Lapack));
    for call in calls(Family::Lapack).filter(|call| !ABSENT.contains(&call.routine.name)) {
        text += &overloads(call, false);
        if call.is_strided && call.routine.name != "getri_oop" {
            text += &overloads(call, true);
        }
    }
    text
}
