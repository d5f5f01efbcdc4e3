//! Batched BLAS: each row, in both forms, for each type and for sizes of either kind.

use super::queued::{QueuedCall, READ, WRITTEN};
use super::{INTEGERS, Number};
use crate::table::batched::row::{Kind, Parameter};
use crate::table::batched::{Call, calls};

const OPTION: &str = "integer(c_int32_t)";

/// A parameter of a strided call, or the layout of any.
fn single(made: &mut QueuedCall, call: Call, parameter: Parameter, number: Number, integer: Number) {
    let Parameter { name, kind } = parameter;
    match kind {
        Kind::Layout | Kind::Choice(_) => made.take(&format!("{OPTION}, intent(in)"), name),
        Kind::Size | Kind::Length | Kind::Step | Kind::Stride => made.take_integer(integer, name),
        Kind::Scalar => made.take_untyped(number.declared, READ, name),
        Kind::Data => {
            made.take_untyped(
                number.declared,
                if call.writes(parameter) { WRITTEN } else { READ },
                &format!("{name}(..)"),
            );
            made.check("need_array", name, "none");
        }
    }
    made.pass(if matches!(kind, Kind::Scalar | Kind::Data) { format!("address({name})") } else { name.into() });
}

/// An array of a call with groups.
fn array(made: &mut QueuedCall, parameter: Parameter, number: Number, integer: Number) {
    let Parameter { name, kind } = parameter;
    let (declared, argument) = match kind {
        Kind::Layout | Kind::Choice(_) => (OPTION.into(), format!("codes_in({name})")),
        Kind::Size | Kind::Length | Kind::Step | Kind::Stride => {
            (integer.declared.into(), format!("integers_in({name}, integer_bytes)"))
        }
        Kind::Scalar => (number.declared.into(), format!("address({name})")),
        Kind::Data => (format!("type(invar_pointer_{})", number.tag), format!("pointers_in({name})")),
    };
    made.take_untyped(&declared, READ, &format!("{name}(..)"));
    made.check("need_items", name, if kind == Kind::Data { "entries" } else { "length(group_size)" });
    made.pass(argument);
}

fn typed_call(call: Call, number: Number, integer: Number) -> QueuedCall {
    let name = call.native_name("");
    let mut made = QueuedCall::new(&name, &name, vec![number.tag, integer.tag]);
    made.constant("dtype", number.code);
    made.pass("dtype");
    if !call.is_strided {
        made.constant("integer_bytes", format!("{}_c_int32_t", integer.bytes));
        made.local("integer(c_int64_t)", "entries");
        made.check("count_entries", "group_size", "integer_bytes, entries");
    }
    for parameter in call.parameters() {
        if parameter.name == "group_count" {
            made.pass("length(group_size)");
        } else if call.is_array(parameter) {
            array(&mut made, parameter, number, integer);
        } else {
            single(&mut made, call, parameter, number, integer);
        }
    }
    made
}

pub fn calls_of_each_type() -> Vec<QueuedCall> {
    let mut made = Vec::new();
    for call in calls() {
        for element in call.elements() {
            made.extend(INTEGERS.map(|integer| typed_call(call, Number::of(element.letter), integer)));
        }
    }
    made
}
