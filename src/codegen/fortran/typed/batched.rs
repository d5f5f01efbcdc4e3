//! BLAS and batched LAPACK: each row, in each form, for each type and for integers of either kind.

use super::queued::{QueuedCall, READ, WRITTEN};
use super::{INTEGERS, Number};
use crate::table::batched::row::{Element, Form, Kind, Parameter};
use crate::table::batched::{Call, Family, calls};

const OPTION: &str = "integer(c_int32_t)";

/// A parameter of a strided call, or the layout or the `info` of any.
fn single(made: &mut QueuedCall, call: Call, parameter: Parameter, number: Number, integer: Number) {
    let Parameter { name, kind } = parameter;
    match kind {
        Kind::Layout | Kind::Choice(_) => made.take(&format!("{OPTION}, intent(in)"), name),
        Kind::Size | Kind::Length | Kind::Step | Kind::Stride => made.take_integer(integer, name),
        Kind::Scalar | Kind::RealScalar => made.take_untyped(number.declared, READ, name),
        Kind::Data => {
            made.take_untyped(
                number.declared,
                if call.writes(parameter) { WRITTEN } else { READ },
                &format!("{name}(..)"),
            );
            let entries = match (call.is_plain, call.is_strided) {
                (true, _) => "1_c_int64_t",
                (false, true) => "batch_size",
                (false, false) => "entries",
            };
            let has_one_for_each = matches!(call.routine.operand(name).form, Form::OneForEachEntry);
            made.check("need_array", name, if has_one_for_each { entries } else { "none" });
        }
    }
    made.pass(if matches!(kind, Kind::Scalar | Kind::RealScalar | Kind::Data) {
        format!("address({name})")
    } else {
        name.into()
    });
}

/// An array of a call with groups.
fn array(made: &mut QueuedCall, parameter: Parameter, number: Number, integer: Number) {
    let Parameter { name, kind } = parameter;
    let (declared, argument) = match kind {
        Kind::Layout | Kind::Choice(_) => (OPTION.into(), format!("codes_in({name})")),
        Kind::Size | Kind::Length | Kind::Step | Kind::Stride => {
            (integer.declared.into(), format!("integers_in({name}, integer_bytes)"))
        }
        Kind::Scalar | Kind::RealScalar => (number.declared.into(), format!("address({name})")),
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
    if call.has_integers() {
        made.constant("index_type", integer.index_code());
        made.pass("index_type");
    }
    if !call.is_strided {
        made.constant("integer_bytes", format!("{}_c_int32_t", integer.bytes));
        made.local("integer(c_int64_t)", "entries");
        made.check("count_entries", "group_size", "integer_bytes, entries");
    }
    for parameter in call.parameters() {
        let is_data = parameter.kind == Kind::Data;
        let element = match call.element(parameter) {
            Element::Data => number,
            Element::Real => number.real_part(),
            Element::Double => Number::of('d'),
            Element::Integer => integer,
        };
        let is_array = if is_data { call.is_table(parameter) } else { call.is_array(parameter) };
        if parameter.name == "group_count" {
            made.pass("length(group_size)");
        } else if is_array {
            array(&mut made, parameter, element, integer);
        } else {
            single(&mut made, call, parameter, element, integer);
        }
    }
    made
}

pub fn calls_of_each_type() -> Vec<QueuedCall> {
    let mut made = Vec::new();
    // Every program compiles the module, and the rarer batches would double its size. They have only their C interfaces.
    let is_rare = |call: &Call| !call.is_plain && call.routine.has_plain_form && !call.routine.has_classic_names;
    for call in calls(Family::Blas).chain(calls(Family::Lapack)).filter(|call| !is_rare(call)) {
        // Only the kind of its integers tells two procedures of one type apart.
        let kinds = if call.parameters().all(|parameter| parameter.kind == Kind::Data) { 1 } else { INTEGERS.len() };
        for element in call.elements() {
            made.extend(INTEGERS[..kinds].iter().map(|&integer| typed_call(call, Number::of(element.letter), integer)));
        }
    }
    made
}
