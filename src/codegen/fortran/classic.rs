//! oneMKL's Fortran interfaces. As in Intel's, plain names take default integers, and pointer arrays hold addresses as
//! integers.

use super::super::dense;
use super::super::table::{Symbol, Type, vm};
use super::{Interface, constants};
use std::fmt::Write;

/// The Fortran type for what a C type is, or points to.
fn fortran_type(kind: &Type) -> &'static str {
    let words = kind.c.split([' ', '*']).filter(|word| !["", "const", "unsigned"].contains(word));
    match words.collect::<String>().as_str() {
        _ if kind.c.matches('*').count() > 1 => "integer(8)",
        "void" => "",
        "char" => "character",
        "int" => "integer(4)",
        "MKL_INT" | "MKL_UINT" => "integer",
        "MKL_INT64" | "MKL_UINT64" | "size_t" | "VMLErrorCallBack" => "integer(8)",
        "float" => "real(4)",
        "double" => "real(8)",
        "MKL_Complex8" => "complex(4)",
        "MKL_Complex16" => "complex(8)",
        other => panic!("{other} has no Fortran type"),
    }
}

fn interface(symbol: &Symbol, is_array: impl Fn(&str, &Type) -> bool) -> Interface {
    let declaration = |(name, kind): &(&str, Type)| match kind.c.as_str() {
        "VMLErrorCallBack" => format!("integer, external :: {name}"),
        _ => format!("{} :: {name}{}", fortran_type(kind), if is_array(name, kind) { "(*)" } else { "" }),
    };
    Interface {
        arguments: symbol.parameters.iter().map(|(name, _)| (*name).into()).collect(),
        declarations: symbol.parameters.iter().map(declaration).collect(),
        returns: fortran_type(&symbol.returns).into(),
    }
}

/// The symbols that gfortran calls, with the names that a program gives them.
fn called(symbols: &[Symbol]) -> impl Iterator<Item = (&str, &Symbol)> {
    let named = symbols.iter().filter_map(|symbol| Some((symbol.name.strip_suffix('_')?, symbol)));
    named.filter(|(name, _)| !name.contains(char::is_uppercase))
}

const ERROR_STRUCTURE: &str = "\
type error_structure
  sequence
  integer(4) :: icode, iindex
  real(8) :: dba1, dba2, dbr1, dbr2
  character(64) :: cfuncname
  integer(4) :: ifuncnamelen
  real(8) :: dba1im, dba2im, dbr1im, dbr2im
end type
";

/// Thousands of routines have a few hundred shapes, so each shape is written once.
pub fn vm(symbols: &[Symbol], types_header: &str) -> String {
    let mut text = String::new();
    for (name, value) in constants(types_header) {
        writeln!(text, "integer({}), parameter :: {name} = {value}", if name.ends_with("_64") { 8 } else { 4 })
            .unwrap();
    }
    let mut shapes: Vec<(String, Vec<&str>)> = Vec::new();
    for (name, symbol) in called(symbols).filter(|(_, symbol)| symbol.header == Some(vm::HEADER.file)) {
        let shape = interface(symbol, |_, kind| !kind.scalar).text("SHAPE", "");
        match shapes.iter_mut().find(|known| known.0 == shape) {
            Some(known) => known.1.push(name),
            None => shapes.push((shape, vec![name])),
        }
    }
    for (shape, names) in shapes {
        let like = format!("invar_like_{}", names[0]);
        write!(text, "abstract interface\n{}end interface\n", shape.replace("SHAPE", &like)).unwrap();
        writeln!(text, "procedure({like}) :: {}", names.join(", ")).unwrap();
    }
    text + ERROR_STRUCTURE
}

pub fn batch(symbols: &[Symbol]) -> String {
    let mut text = "interface\n".to_owned();
    for (name, symbol) in called(symbols).filter(|(name, _)| name.contains("_batch")) {
        let is_array = |parameter: &str, _: &Type| match name.contains("_strided") {
            true => ["a", "b", "c", "ab", "x", "y"].contains(&parameter),
            false => !["group_count", "layout", "ordering"].contains(&parameter),
        };
        text += &interface(symbol, is_array).text(name, "");
    }
    text += "end interface\n";
    for (name, returns) in dense::fortran_functions() {
        writeln!(text, "{}, external :: {name}", fortran_type(&Type::new(returns, ""))).unwrap();
    }
    text + "complex(4), external :: cdotc, cdotu\ncomplex(8), external :: zdotc, zdotu\n"
}
