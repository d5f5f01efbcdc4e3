//! oneMKL's names for batched LAPACK. They are all in Fortran's convention, and take `info` last.

use super::batched::row::{Kind, Parameter, parameter};
use super::batched::{Call, Family, calls};
use super::{Element, Header, Symbol, Type};

pub const HEADER: Header =
    Header { file: "mkl_lapack_batch.h", summary: "oneMKL's names for batched LAPACK.", includes: "mkl_types.h" };

/// Only these have the form with groups.
const WITH_GROUPS: [&str; 3] = ["getrf", "getrfnp", "getri_oop"];
/// These take `work` and `lwork`, which Invar does not need.
const WITH_WORKSPACE: [&str; 2] = ["getri", "geqrf"];

fn declared(call: Call, element: &Element, integer: &str, own: Parameter) -> Type {
    let shaped = |target: String| Type { scalar: !call.is_array(own), ..Type::pointer(target) };
    match own.kind {
        Kind::Choice(_) => shaped("const char".into()),
        Kind::Data if own.name == "work" => Type::pointer(element.c),
        Kind::Data => {
            // getri in place does not write its pivots, but does not say so.
            let constant = if call.writes(own) || call.routine.name == "getri" { "" } else { "const " };
            let item = if call.holds_integers(own) { integer } else { element.c };
            Type::pointer(format!("{constant}{item}{}", if call.is_table(own) { " *" } else { "" }))
        }
        _ => shaped(format!("const {integer}")),
    }
}

fn argument(Parameter { name, kind }: Parameter) -> String {
    match kind {
        Kind::Layout => "blas::COLUMN_MAJOR".into(),
        Kind::Choice(_) => format!("Argument::letters({name})"),
        Kind::Data => format!("Argument::address({name})"),
        _ => format!("width.array({name})"),
    }
}

fn spellings(call: Call, element: &Element, is_wide: bool) -> [Symbol; 3] {
    let routine = call.routine.name;
    let has_workspace = WITH_WORKSPACE.contains(&routine);
    let mut given: Vec<_> = call.parameters().filter(|own| own.kind != Kind::Layout && own.name != "info").collect();
    if has_workspace {
        let before_count = given.len() - 1;
        given.splice(before_count..before_count, [parameter("work", Kind::Data), parameter("lwork", Kind::Size)]);
    }
    given.push(parameter("info", Kind::Data));
    let integer = if is_wide { "MKL_INT64" } else { "MKL_INT" };
    let parameters: Vec<_> = given.iter().map(|&own| (own.name, declared(call, element, integer, own))).collect();

    let plain = format!("{}{}{}", element.letter, call.stem(), if is_wide { "_64" } else { "" });
    let names: Vec<_> = given.iter().map(|own| own.name).collect();
    let (entries, list) = call.arguments(argument);
    let answer = if has_workspace { "if lapack::answers_query(&ENTRY, width, work, lwork) { return; }" } else { "" };
    let body = format!(
        "const ENTRY: blas::Entry = blas::Entry {{ name: {:?}, parameters: &{names:?}, \
         row: &invar_lapack::table::{}, run: invar_lapack::{routine}, dtype: DataType::{} }}; \
         let width = blas::Width::of({is_wide}); {answer} lapack::call(&ENTRY, width, {entries}, &mut [{}], info)",
        plain.to_ascii_uppercase(),
        routine.to_ascii_uppercase(),
        element.dtype,
        list.join(", "),
    );
    [plain.to_ascii_uppercase(), format!("{plain}_"), plain].map(|name| Symbol {
        name,
        parameters: parameters.clone(),
        returns: Type::void(),
        call: body.clone(),
        header: Some(HEADER.file),
    })
}

pub fn symbols() -> Vec<Symbol> {
    let is_classic =
        |call: &Call| call.routine.has_classic_names && (call.is_strided || WITH_GROUPS.contains(&call.routine.name));
    let mut symbols = Vec::new();
    for call in calls(Family::Lapack).filter(is_classic) {
        for element in call.elements() {
            symbols.extend([false, true].into_iter().flat_map(|is_wide| spellings(call, element, is_wide)));
        }
    }
    symbols
}
