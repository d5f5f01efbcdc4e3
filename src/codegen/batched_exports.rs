//! Emits the native exports of the batched routines. cbindgen then makes their declarations in `invar.h`.

use super::table::batched::row::{Choice, Kind, Parameter};
use super::table::batched::{Call, Family, calls};
use super::text::{code, comment, joined};

const IMPORTS: &str = "\
use super::Export;
use super::options::*;
use crate::capi::event::invar_event;
use crate::capi::handles::Events;
use crate::capi::queue::invar_queue;
use crate::capi::sparse::matrix::invar_index_type;
use crate::capi::status::invar_status;
use crate::capi::types::{invar_data_type, invar_layout, invar_transpose};
use invar_base::Addr;
use invar_batch::{Argument, Entries};
use std::ffi::c_void;
";

const ABOUT_GROUPS: &str = "The batch is `group_count` groups. Each operand is an array with one pointer for each entry, \
    group after group, and every other array has one item for each group. Each array, and each matrix, may be in its own \
    kind of memory. One bad group means that nothing is computed.";
const ABOUT_STRIDES: &str = "The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its \
    stride after its pointer, in elements. An input's stride may be 0. Each scalar is a pointer to one element.";
/// The summary of a routine with two levels of batch says where its entries are.
const ABOUT_LEVELS: &str = "Strides are in elements, and an input's may be 0. Each scalar is a pointer to one element.";

const ABOUT_PLAIN: &str = "This is the plain form, for one entry.";
const ABOUT_LATE_SCALARS: &str =
    "A scalar is a pointer to one number. One that is not on the heap is read in queue order.";
const ABOUT_POSITIONS: &str = "A result is an integer of the `index_type`.";
const ABOUT_INTEGERS: &str =
    "`info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.";

/// The native type of an option, in Rust and in C.
pub fn option_type(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Layout => Some("invar_layout"),
        Kind::Choice(Choice::Transpose | Choice::PlainTranspose | Choice::CopyTranspose) => Some("invar_transpose"),
        Kind::Choice(Choice::Uplo) => Some("invar_uplo"),
        Kind::Choice(Choice::Diag) => Some("invar_diag"),
        Kind::Choice(Choice::Side) => Some("invar_side"),
        Kind::Size | Kind::Length | Kind::Scalar | Kind::RealScalar | Kind::Data | Kind::Step | Kind::Stride => None,
    }
}

fn declaration(call: Call, parameter: Parameter) -> String {
    let item = match parameter.kind {
        Kind::Scalar | Kind::RealScalar => return format!("{}: *const c_void", parameter.name),
        Kind::Data if call.writes(parameter) => "*mut c_void",
        Kind::Data => "*const c_void",
        kind => option_type(kind).unwrap_or("i64"),
    };
    let is_array = if parameter.kind == Kind::Data { call.is_table(parameter) } else { call.is_array(parameter) };
    format!("{}: {}{item}", parameter.name, if is_array { "*const " } else { "" })
}

fn argument(call: Call, parameter: Parameter) -> String {
    let Parameter { name, kind } = parameter;
    match (option_type(kind), call.is_array(parameter)) {
        _ if matches!(kind, Kind::Scalar | Kind::RealScalar | Kind::Data) => {
            format!("Argument::address(Addr::of({name}))")
        }
        (Some(_), true) => format!("Argument::i32s(Addr::of({name}))"),
        (Some(_), false) => format!("Argument::value({name}.into())"),
        (None, true) => format!("Argument::i64s(Addr::of({name}))"),
        (None, false) => format!("Argument::value({name})"),
    }
}

fn export(call: Call) -> String {
    let (name, routine) = (call.native_name(""), call.routine);
    let parameters = joined(call.parameters().map(|parameter| declaration(call, parameter)));
    let (entries, list) = call.arguments(|parameter| argument(call, parameter));
    let (index_type, integers) =
        if call.has_integers() { ("index_type: invar_index_type, ", "Some(index_type)") } else { ("", "None") };
    let head = format!(
        "pub unsafe extern \"C\" fn {name}(queue: *mut invar_queue, dtype: invar_data_type, {index_type}{parameters}, \
         deps: *const *mut invar_event, n_deps: i64, event_out: *mut *mut invar_event) -> invar_status {{"
    );
    let (row, run) = call.row_and_entry_point();
    let awaits_scalars = !call.is_strided || routine.awaits_scalars && !call.is_plain;
    let fields = format!("name: {name:?}, row: {row}, run: {run}, awaits_scalars: {awaits_scalars}");
    let method = if call.has_shortcut() {
        format!("call_after(invar_blas_tasks::short::{}, ", routine.name)
    } else {
        "call(".into()
    };
    let has_scalars = routine.parameters.iter().any(|own| matches!(own.kind, Kind::Scalar | Kind::RealScalar));
    let has_levels = routine.parameters.iter().any(|parameter| parameter.name == "inner_size");
    let about_batch = match call.is_strided {
        true if call.is_plain => ABOUT_PLAIN,
        true if has_levels => ABOUT_LEVELS,
        true => ABOUT_STRIDES,
        false => ABOUT_GROUPS,
    };
    [
        "\n".into(),
        comment("/// ", routine.summary),
        "///\n".into(),
        comment("/// ", about_batch),
        if call.family == Family::Lapack { comment("/// ", ABOUT_INTEGERS) } else { String::new() },
        if call.family == Family::Blas && call.has_integers() { comment("/// ", ABOUT_POSITIONS) } else { String::new() },
        if awaits_scalars || !has_scalars { String::new() } else { comment("/// ", ABOUT_LATE_SCALARS) },
        "#[unsafe(no_mangle)]\n".into(),
        code(0, &head),
        code(1, &format!("let export = &Export {{ {fields} }};")),
        code(1, &format!("let entries = {entries};")),
        code(1, &format!("let list = &mut [{}];", joined(list))),
        code(1, "// SAFETY: the list follows the row, and the header demands valid handles and memory."),
        code(1, &format!("unsafe {{ export.{method}queue, dtype, {integers}, entries, list, Events {{ deps, n_deps, event_out }}) }}")),
        "}\n".into(),
    ]
    .concat()
}

pub fn source(family: Family) -> String {
    let name = family.name();
    let exports: String = calls(family).map(export).collect();
    format!(
        "//! Generated from the tables in src/{name} by src/codegen/batched_exports.rs; do not edit.\n\n{IMPORTS}{exports}"
    )
}
