//! The generic procedures of the native module, which take arrays where the C interface takes addresses and type codes.
//!
//! A call checks its arrays with the routines in `helpers.f90`, and makes one C call. The arrays are of assumed rank, so
//! the compiler passes a section as it is, and does not copy it to a temporary.

mod algorithms;
mod batched;
mod queued;
mod vm;

use super::native::Prototype;
use queued::QUEUED;
use std::fmt::Write;

/// A type of array element.
#[derive(Clone, Copy)]
struct Number {
    /// What ends the names of its specific procedures.
    tag: &'static str,
    declared: &'static str,
    code: &'static str,
    bytes: usize,
}

const FLOATING: [Number; 4] = [
    Number { tag: "s", declared: "real(c_float)", code: "INVAR_F32", bytes: 4 },
    Number { tag: "d", declared: "real(c_double)", code: "INVAR_F64", bytes: 8 },
    Number { tag: "c", declared: "complex(c_float)", code: "INVAR_COMPLEX_F32", bytes: 8 },
    Number { tag: "z", declared: "complex(c_double)", code: "INVAR_COMPLEX_F64", bytes: 16 },
];
const INTEGERS: [Number; 2] = [
    Number { tag: "i32", declared: "integer(c_int32_t)", code: "INVAR_I32", bytes: 4 },
    Number { tag: "i64", declared: "integer(c_int64_t)", code: "INVAR_I64", bytes: 8 },
];

fn all_numbers() -> Vec<Number> {
    [&FLOATING[..], &INTEGERS].concat()
}

impl Number {
    /// The floating type with this letter of BLAS.
    fn of(letter: char) -> Self {
        FLOATING.into_iter().find(|number| number.tag.starts_with(letter)).unwrap()
    }

    fn real_part(self) -> Self {
        Self::of(if "sc".contains(self.tag) { 's' } else { 'd' })
    }

    fn index_code(self) -> String {
        format!("INVAR_INDEX_{}", 8 * self.bytes)
    }
}

/// One procedure of a generic name.
struct Specific {
    generic: String,
    name: String,
    text: String,
}

/// The names of the procedures that some Fortran text defines.
fn defined_names(text: &str) -> impl Iterator<Item = &str> {
    let heads = text.lines().filter_map(|line| line.strip_prefix("function ").or(line.strip_prefix("subroutine ")));
    heads.map(|head| head.split('(').next().unwrap())
}

/// Expands each procedure of `templates.f90` and `sparse.f90` for each of its types.
fn from_templates() -> Vec<Specific> {
    let mut specifics = Vec::new();
    let files = [include_str!("templates.f90"), include_str!("sparse.f90")];
    for template in files.into_iter().flat_map(|file| file.split("\n!@ ").skip(1)) {
        let (directive, body) = template.split_once('\n').unwrap();
        let (generic, types) = directive.split_once(' ').unwrap();
        let numbers = match types {
            "ALL" => all_numbers(),
            "INTEGERS" => INTEGERS.into(),
            _ => FLOATING.into(),
        };
        let indices = if body.contains("@INDEX@") { &INTEGERS[..] } else { &INTEGERS[..1] };
        for number in numbers {
            for index in indices {
                let placeholders = [
                    ("@QUEUED@", QUEUED),
                    ("@TYPE@", number.declared),
                    ("@TAG@", number.tag),
                    ("@CODE@", number.code),
                    ("@BYTES@", &format!("{}_c_int64_t", number.bytes)),
                    ("@INDEX@", index.declared),
                    ("@INDEX_TAG@", index.tag),
                    ("@INDEX_CODE@", &index.index_code()),
                    ("@INDEX_BYTES@", &format!("{}_c_int64_t", index.bytes)),
                ];
                let body = body.trim_end().to_owned() + "\n";
                let text =
                    placeholders.iter().fold(body, |text, (placeholder, value)| text.replace(placeholder, value));
                let name = defined_names(&text).next().unwrap().to_owned();
                specifics.push(Specific { generic: generic.into(), name, text });
            }
        }
    }
    specifics
}

/// What the module declares for its typed procedures, and the procedures themselves.
pub struct Typed {
    pub declarations: String,
    pub procedures: String,
}

pub fn typed(prototypes: &[Prototype]) -> Typed {
    let calls = [batched::calls_of_each_type(), vm::calls_of_each_type(), algorithms::calls_of_each_type(prototypes)];
    let (queued, bodies) = queued::specifics_and_bodies(calls.into_iter().flatten());
    let specifics: Vec<_> = from_templates().into_iter().chain(queued).collect();
    let helpers = include_str!("helpers.f90").to_owned() + &bodies;

    let mut text = "integer(c_int64_t), parameter, private :: none = 0\n".to_owned();
    writeln!(text, "private :: {}", defined_names(&helpers).collect::<Vec<_>>().join(", ")).unwrap();
    for Number { tag, .. } in all_numbers() {
        writeln!(text, "type, bind(c) :: invar_pointer_{tag}\n  type(c_ptr) :: address = c_null_ptr\nend type")
            .unwrap();
    }
    let mut generics: Vec<&str> = specifics.iter().map(|specific| specific.generic.as_str()).collect();
    generics.sort_unstable();
    generics.dedup();
    for generic in generics {
        let members = specifics.iter().filter(|specific| specific.generic == generic);
        let names = members.map(|specific| specific.name.as_str()).collect::<Vec<_>>().join(", ");
        // A generic name that is also a C function's keeps that function as one of its procedures.
        let is_in_c = prototypes.iter().any(|prototype| prototype.result.name == generic);
        let in_c = if is_in_c { format!("  procedure {generic}\n") } else { String::new() };
        let hidden = if generic.starts_with("invar_") { names.clone() } else { format!("{generic}, {names}") };
        writeln!(text, "interface {generic}\n{in_c}  module procedure {names}\nend interface\nprivate :: {hidden}")
            .unwrap();
    }
    let procedures = specifics.iter().fold(helpers, |text, specific| text + &specific.text);
    Typed { declarations: text, procedures }
}
