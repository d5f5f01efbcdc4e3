//! Vector math. Fortran ignores case, so `invar_vm_exp` would be the code `INVAR_VM_EXP`. The generic is `invar_vexp`.

use super::Number;
use super::queued::{QueuedCall, READ, WRITTEN};
use crate::table::vm::{Function, Signature, elements};

fn typed_call(signature: &Signature, number: Number) -> QueuedCall {
    let generic = format!("invar_v{}", signature.name.to_ascii_lowercase());
    let mut made = QueuedCall::new(&generic, "invar_vm_compute", vec![number.tag]);
    made.constant("code", format!("INVAR_VM_{}", signature.name.to_ascii_uppercase()));
    let input_number = if signature.real_inputs { number.real_part() } else { number };
    let output_number = if signature.real_outputs { number.real_part() } else { number };
    let n = format!("length({})", signature.outputs[0]);

    for (place, name) in (1..).zip(signature.inputs) {
        made.take(&format!("{}, {READ}", input_number.declared), &format!("{name}(..)"));
        made.check("describe_vector", name, &format!("{n}, .true., inputs({place})%data, inputs({place})%stride"));
    }
    for name in signature.scalars {
        made.take(&format!("{}, intent(in)", number.declared), name);
    }
    for (place, name) in (1..).zip(signature.outputs) {
        made.take(&format!("{}, {WRITTEN}", output_number.declared), &format!("{name}(..)"));
        made.check("describe_vector", name, &format!("{n}, .false., outputs({place})%data, outputs({place})%stride"));
    }
    made.take("type(invar_vm_options), intent(in), optional", "options");
    made.local("type(invar_vm_input)", &format!("inputs({})", signature.inputs.len()));
    made.local("type(invar_vm_output)", &format!("outputs({})", signature.outputs.len()));
    let mut scalars = "c_null_ptr";
    if !signature.scalars.is_empty() {
        made.local(&format!("{}, target", number.declared), &format!("scalars({})", signature.scalars.len()));
        made.statement(format!("scalars = [{}]", signature.scalars.join(", ")));
        scalars = "c_loc(scalars)";
    }

    made.pass(format!("code, {}, {n}", number.code));
    for (array, items) in [("inputs", signature.inputs), (scalars, signature.scalars), ("outputs", signature.outputs)] {
        made.pass(format!("{array}, {}_c_int64_t", items.len()));
    }
    made.pass("options");
    made
}

pub fn calls_of_each_type() -> Vec<QueuedCall> {
    let signatures = Function::ALL.iter().map(|function| function.signature());
    signatures
        .flat_map(|signature| elements(signature).map(|element| typed_call(signature, Number::of(element.letter))))
        .collect()
}
