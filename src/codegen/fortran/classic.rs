//! oneMKL's Fortran interfaces. As in Intel's, plain names take default integers, and pointer arrays hold addresses as
//! integers.

use super::{Interface, constants};
use crate::dense;
use crate::table::{Symbol, Type, lapack, spblas, vm};
use std::fmt::Write;

/// The Fortran type for what a C type is, or points to.
fn fortran_type(kind: &Type) -> &'static str {
    let words = kind.c.split([' ', '*']).filter(|word| !["", "const", "struct", "unsigned"].contains(word));
    match words.collect::<String>().as_str() {
        "sparse_matrix_t" => "type(sparse_matrix_t)",
        "matrix_descr" => "type(matrix_descr)",
        _ if kind.c.matches('*').count() > 1 => "integer(8)",
        enumeration if enumeration.starts_with("sparse_") => "integer(4)",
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
        match shapes.iter_mut().find(|(known, _)| *known == shape) {
            Some((_, names)) => names.push(name),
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

/// The interfaces of the routines that are `wanted`.
fn interfaces(symbols: &[Symbol], wanted: impl Fn(&Symbol) -> bool) -> String {
    let mut text = "interface\n".to_owned();
    for (name, symbol) in called(symbols).filter(|(_, symbol)| wanted(symbol)) {
        text += &interface(symbol, |_, kind| !kind.scalar).text(name, "");
    }
    text + "end interface\n"
}

pub fn matcopy(symbols: &[Symbol]) -> String {
    interfaces(symbols, |symbol| ["matcopy", "matadd"].iter().any(|routine| symbol.name.contains(routine)))
}

fn is_lapack(symbol: &Symbol) -> bool {
    symbol.header == Some(lapack::HEADER.file)
}

pub fn lapack(symbols: &[Symbol]) -> String {
    interfaces(symbols, is_lapack)
}

/// Dense functions get their types, without which a program cannot call them.
pub fn blas(symbols: &[Symbol]) -> String {
    let is_batched = |symbol: &Symbol| symbol.name.contains("_batch") && !symbol.name.starts_with("mkl_");
    let mut text = interfaces(symbols, |symbol| is_batched(symbol) && !is_lapack(symbol));
    for (name, returns) in dense::fortran_functions() {
        writeln!(text, "{}, external :: {name}", fortran_type(&Type::new(returns, ""))).unwrap();
    }
    text + "real(4), external :: sdoti\nreal(8), external :: ddoti\n\
            complex(4), external :: cdotc, cdotu, cdotci, cdotui\ncomplex(8), external :: zdotc, zdotu, zdotci, zdotui\n"
}

const SPARSE_TYPES: &str = "\
type, bind(c) :: sparse_matrix_t
  integer(c_intptr_t) :: ptr
end type
type, bind(c) :: matrix_descr
  integer(c_int) :: type, mode, diag
end type
";

/// The Fortran forms of the routines that `header` declares for C. What C takes by value is a scalar.
fn sparse_interfaces(symbols: &[Symbol], header: &str) -> String {
    let mut text = "interface\n".to_owned();
    for symbol in symbols.iter().filter(|symbol| symbol.header == Some(header)) {
        let exports = symbol.name.contains("_export_");
        let is_array = |_: &str, kind: &Type| !exports && kind.c.ends_with('*') && kind.c != "sparse_matrix_t *";
        let mut interface = interface(symbol, is_array);
        for ((name, kind), declaration) in symbol.parameters.iter().zip(&mut interface.declarations) {
            if kind.c.ends_with("**") {
                *declaration = format!("type(c_ptr) :: {name}");
            }
        }
        text += &interface.text(&symbol.name, &format!(" bind(c, name='{}')", symbol.name.to_ascii_uppercase()));
    }
    text + "end interface\n"
}

pub fn sparse(symbols: &[Symbol], types_header: &str) -> String {
    let mut text = "module mkl_spblas\nuse, intrinsic :: iso_c_binding, only: c_int, c_intptr_t, c_ptr\n".to_owned();
    text += "implicit none\nprivate :: c_ptr\n";
    for (name, value) in constants(types_header) {
        writeln!(text, "integer(c_int), parameter :: {name} = {value}").unwrap();
    }
    format!("{text}{SPARSE_TYPES}{}end module\n", sparse_interfaces(symbols, spblas::HEADER.file))
}

pub fn sparse_qr(symbols: &[Symbol]) -> String {
    let opening = "module mkl_sparse_qr\nuse mkl_spblas, only: matrix_descr, sparse_matrix_t, SPARSE_QR_WITH_PIVOTS\n";
    format!("{opening}implicit none\n{}end module\n", sparse_interfaces(symbols, spblas::QR_HEADER.file))
}
