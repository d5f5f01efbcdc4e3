//! Reduce, scan, sort and the rest. The C prototypes name their parameters alike, so each name has one translation.
//!
//! A call's elements, sums and results share one type. Its keys, and its offsets or its map, each have their own.

use super::queued::{QueuedCall, READ, READ_IF_PRESENT, WRITTEN};
use super::{FLOATING, INTEGERS, Number, all_numbers};
use crate::fortran::native::{Declaration, Prototype};

/// The types of one specific procedure, where it has such arrays.
#[derive(Clone, Copy)]
struct Types {
    key: Option<Number>,
    element: Option<Number>,
    offset: Option<Number>,
}

/// Every combination that a function is given.
fn combinations(prototype: &Prototype) -> Vec<Types> {
    let choices = |is_there: bool, numbers: &[Number]| -> Vec<Option<Number>> {
        if is_there { numbers.iter().copied().map(Some).collect() } else { vec![None] }
    };
    let ordered = [&FLOATING[..2], &INTEGERS].concat();
    let numbers = if prototype.result.name == "invar_iota" { ordered.clone() } else { all_numbers() };
    let mut elements = choices(prototype.has("x") || prototype.has("values"), &numbers);
    if prototype.result.name == "invar_segmented_sort" {
        // Its values may be left out.
        elements.push(None);
    }
    let mut combinations = Vec::new();
    for key in choices(prototype.has("keys"), &ordered) {
        for &element in &elements {
            combinations.extend(
                choices(prototype.has("offsets") || prototype.has("map"), &INTEGERS).into_iter().map(|offset| Types {
                    key,
                    element,
                    offset,
                }),
            );
        }
    }
    combinations
}

fn translate(made: &mut QueuedCall, prototype: &Prototype, parameter: &Declaration, types: Types) {
    let name = parameter.name;
    let counted = ["map", "x", "keys"].into_iter().find(|array| prototype.has(array)).unwrap();
    let n = &format!("length({counted})");
    let segments = "length(offsets) - 1";
    let element = || types.element.unwrap();
    let mut array = |number: Number, least: &str| {
        made.take_untyped(number.declared, if parameter.constant { READ } else { WRITTEN }, &format!("{name}(..)"));
        made.check("need_items", name, least);
        format!("address({name})")
    };
    let argument = match name {
        "n" => n.into(),
        "n_wanted" | "n_others" | "n_x" | "n_out" => format!("length({})", &name[2..]),
        "bins" => "length(counts)".into(),
        "segments" => segments.into(),
        "value_type" if types.element.is_none() => "0_c_int32_t".into(),
        "values" if types.element.is_none() => "c_null_ptr".into(),
        "x_type" | "accumulator_type" | "out_type" | "value_type" => "element_type".into(),
        "y_type" => "merge(element_type, 0_c_int32_t, present(y))".into(),
        "key_type" => name.into(),
        "offset_type" | "map_type" => "offset_type".into(),

        // Where a `count` is returned, the outputs need only hold that many.
        "out" | "rejected" if prototype.has("count") => array(element(), "none"),
        "x" | "out" if prototype.has(&format!("n_{name}")) => array(element(), "none"),
        "y" if !prototype.has("y_type") => array(element(), n),
        "keys_out" if !prototype.has("count") => array(types.key.unwrap(), "length(keys) + length(others)"),
        "boundaries" => array(types.key.unwrap(), "length(counts) + 1"),
        "counts" => format!("integer_at({})", array(INTEGERS[1], "none")),
        "map" => array(types.offset.unwrap(), "none"),
        "out" if prototype.result.name == "invar_segmented_reduce" => array(element(), segments),
        "x" | "out" | "values" => array(element(), n),
        "keys" => array(types.key.unwrap(), n),
        "keys_out" | "wanted" | "others" => array(types.key.unwrap(), "none"),
        "offsets" => array(types.offset.unwrap(), "1_c_int64_t"),
        "indices" => format!("integer_at({})", array(INTEGERS[1], "length(wanted)")),
        "index" if prototype.result.name == "invar_minmax_element" => {
            format!("integer_at({})", array(INTEGERS[1], "2_c_int64_t"))
        }
        "y" => {
            made.take_untyped(element().declared, READ_IF_PRESENT, "y(..)");
            made.check("need_array", name, n);
            "address(y)".into()
        }
        "result" => {
            made.take_untyped(element().declared, WRITTEN, name);
            "address(result)".into()
        }
        "found" => {
            made.take_untyped("logical(c_bool)", WRITTEN, "found(..)");
            made.check("need_items", name, "length(wanted)");
            "address(found)".into()
        }
        "value" | "low" | "high" => {
            made.take_untyped(types.key.or(types.element).unwrap().declared, READ, name);
            format!("address({name})")
        }
        "nth" | "middle" => {
            made.take("integer(c_int64_t), intent(in)", name);
            name.into()
        }
        "init" => {
            made.take_untyped(element().declared, READ_IF_PRESENT, name);
            "address(init)".into()
        }
        "count" | "index" | "answer" => {
            made.take("integer(c_int64_t), intent(inout), target", name);
            name.into()
        }
        "scratchpad" => {
            made.take("type(invar_scratchpad), intent(in), optional", name);
            name.into()
        }
        _ if parameter.base == "invar_op" => {
            made.take("type(c_ptr), intent(in), optional", name);
            format!("or_null({name})")
        }
        _ => panic!("the parameter {name} of {} has no typed form", prototype.result.name),
    };
    made.pass(argument);
}

fn typed_call(prototype: &Prototype, types: Types) -> QueuedCall {
    let name = prototype.result.name;
    let tags = [types.key, types.element, types.offset].iter().flatten().map(|number| number.tag).collect();
    let mut made = QueuedCall::new(name, name, tags);
    if let Some(key) = types.key {
        made.constant("key_type", key.code);
    }
    if let Some(element) = types.element {
        made.constant("element_type", element.code);
    }
    if let Some(offset) = types.offset {
        made.constant("offset_type", offset.index_code());
    }
    for parameter in &prototype.parameters {
        if !["queue", "deps", "n_deps", "event_out"].contains(&parameter.name) {
            translate(&mut made, prototype, parameter, types);
        }
    }
    made
}

pub fn calls_of_each_type(prototypes: &[Prototype]) -> Vec<QueuedCall> {
    let mut made = Vec::new();
    for prototype in prototypes {
        if prototype.has("queue") && (prototype.has("x_type") || prototype.has("key_type")) {
            made.extend(combinations(prototype).into_iter().map(|types| typed_call(prototype, types)));
        }
    }
    made
}
