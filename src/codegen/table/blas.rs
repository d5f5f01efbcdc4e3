//! oneMKL's names for batched BLAS and for matrix copies: each routine's row, in every form, type, language, integer width and spelling.

use super::batched::row::{Choice, Kind, Parameter};
use super::batched::{Call, Family, calls, plain_call};
use super::{Element, Header, Symbol, Type};

pub const C_HEADER: Header =
    Header { file: "mkl_cblas.h", summary: "oneMKL's C names for BLAS.", includes: "mkl_types.h" };
pub const FORTRAN_HEADER: Header =
    Header { file: "mkl_blas.h", summary: "oneMKL's Fortran names for BLAS.", includes: "mkl_types.h" };
pub const MATCOPY_HEADER: Header =
    Header { file: "mkl_trans.h", summary: "oneMKL's C names for matrix copies.", includes: "mkl_trans_names.h" };

/// These routines have names that start with `mkl_`, and none that ends in `_64`. In C they take letters for options,
/// `size_t` for sizes and complex numbers by value. In Fortran they take a layout.
const MATCOPY_ROUTINES: [&str; 4] = ["omatcopy", "omatcopy2", "imatcopy", "omatadd"];

/// How a name takes its arguments.
#[derive(Clone, Copy, PartialEq)]
enum Convention {
    Cblas,
    MatcopyInC,
    Fortran,
}

/// One form of a routine, for one type, convention and integer width.
struct Variant {
    call: Call,
    element: &'static Element,
    convention: Convention,
    /// Whether its name ends in `_64`.
    is_wide: bool,
}

/// A parameter's type, and the Rust expression that makes an `Argument` of it.
struct Passing {
    declared: Type,
    argument: String,
}

fn is_matcopy(call: Call) -> bool {
    MATCOPY_ROUTINES.contains(&call.routine.name)
}

pub fn cblas_enumeration(kind: Kind) -> &'static str {
    match kind {
        Kind::Choice(Choice::Transpose | Choice::PlainTranspose | Choice::CopyTranspose) => "CBLAS_TRANSPOSE",
        Kind::Choice(Choice::Side) => "CBLAS_SIDE",
        Kind::Choice(Choice::Uplo) => "CBLAS_UPLO",
        Kind::Choice(Choice::Diag) => "CBLAS_DIAG",
        _ => "CBLAS_LAYOUT",
    }
}

impl Variant {
    /// Fortran's BLAS is always column major.
    fn omits(&self, parameter: Parameter) -> bool {
        parameter.kind == Kind::Layout && self.convention == Convention::Fortran && !is_matcopy(self.call)
    }

    fn passing(&self, parameter: Parameter) -> Passing {
        let Parameter { name, kind } = parameter;
        let is_cblas = self.convention == Convention::Cblas;
        let by_reference = self.convention == Convention::Fortran || self.call.is_array(parameter);
        let integer = if self.is_wide { "MKL_INT64" } else { "MKL_INT" };
        // CBLAS passes real scalars by value, and everything complex through `void *`.
        let element = if is_cblas && !self.element.is_real() { "void" } else { self.element.c };
        let value = |c: &str, rust, argument| Passing { declared: Type::new(c, rust), argument };
        let pointer = |target: &str, wrapper: &str| Passing {
            declared: Type { scalar: !self.call.is_array(parameter), ..Type::pointer(format!("const {target}")) },
            argument: format!("{wrapper}({name})"),
        };
        match kind {
            Kind::Layout | Kind::Choice(_) => match (is_cblas, by_reference) {
                (true, true) => pointer(cblas_enumeration(kind), "Argument::i32s"),
                (true, false) => value(cblas_enumeration(kind), "i32", format!("Argument::value({name}.into())")),
                (false, true) => pointer("char", "Argument::letters"),
                (false, false) => value("char", "u32", format!("Argument::letter({name} as u8)")),
            },
            Kind::Size | Kind::Length | Kind::Step | Kind::Stride => match (self.convention, by_reference) {
                (Convention::MatcopyInC, true) => pointer("size_t", "Argument::i64s"),
                (Convention::MatcopyInC, false) => value("size_t", "i64", format!("Argument::value({name})")),
                (_, true) => pointer(integer, "width.array"),
                (_, false) => value(integer, "i64", format!("width.value({name})")),
            },
            Kind::RealScalar => unreachable!("no batched routine of oneMKL's has one"),
            Kind::Scalar if by_reference || element == "void" => pointer(element, "Argument::address"),
            Kind::Scalar => {
                value(element, self.element.rust, format!("Argument::address(Addr::of(&raw const {name}))"))
            }
            Kind::Data => {
                let constant = if self.call.writes(parameter) { "" } else { "const " };
                let table = if self.call.is_strided { "" } else { " *" };
                Passing {
                    declared: Type::pointer(format!("{constant}{element}{table}")),
                    argument: format!("Argument::address({name})"),
                }
            }
        }
    }

    /// The name that the error handler is told, and each spelling with the header that declares it.
    fn spellings(&self) -> (String, Vec<(String, Option<&'static str>)>) {
        let letter = self.element.letter;
        let stem = format!("{}{}", self.call.stem(), if self.is_wide { "_64" } else { "" });
        let in_fortran = |plain: &str, header| {
            vec![(plain.to_ascii_uppercase(), header), (format!("{plain}_"), None), (plain.into(), header)]
        };
        match self.convention {
            Convention::Cblas => {
                let name = format!("cblas_{letter}{stem}");
                (name.clone(), vec![(name, Some(C_HEADER.file))])
            }
            Convention::MatcopyInC => {
                let name = format!("MKL_{}{stem}", letter.to_ascii_uppercase());
                (format!("mkl_{letter}{stem}"), vec![(name, Some(MATCOPY_HEADER.file))])
            }
            Convention::Fortran if is_matcopy(self.call) => {
                let name = format!("mkl_{letter}{stem}");
                (name.clone(), in_fortran(&name, None))
            }
            Convention::Fortran => {
                let name = format!("{letter}{stem}");
                (name.to_ascii_uppercase(), in_fortran(&name, Some(FORTRAN_HEADER.file)))
            }
        }
    }

    fn symbols(&self) -> Vec<Symbol> {
        let given = self.call.parameters().filter(|&parameter| !self.omits(parameter));
        let parameters: Vec<_> = given.map(|parameter| (parameter.name, self.passing(parameter).declared)).collect();
        let names: Vec<_> = parameters.iter().map(|(name, _)| name).collect();
        let (reported, spellings) = self.spellings();
        let ((row, run), dtype) = (self.call.row_and_entry_point(), self.element.dtype);
        let (entries, list) = self.call.arguments(|parameter| {
            if self.omits(parameter) { "blas::COLUMN_MAJOR".into() } else { self.passing(parameter).argument }
        });
        let call = format!(
            "const ENTRY: blas::Entry = blas::Entry {{ name: {reported:?}, parameters: &{names:?}, \
             row: {row}, run: {run}, dtype: DataType::{dtype} }}; \
             let width = blas::Width::of({}); ENTRY.call(width, {entries}, &mut [{}])",
            self.is_wide,
            list.join(", "),
        );
        let symbol = |(name, header)| Symbol {
            name,
            parameters: parameters.clone(),
            returns: Type::void(),
            call: call.clone(),
            header,
        };
        spellings.into_iter().map(symbol).collect()
    }
}

pub fn symbols() -> Vec<Symbol> {
    let mut symbols = Vec::new();
    // BLAS's own plain names are in libinvar_blas.
    let batches = calls(Family::Blas).filter(|call| call.routine.has_classic_names && !call.is_plain);
    for call in batches.chain(MATCOPY_ROUTINES.map(plain_call)) {
        let in_c = if is_matcopy(call) { Convention::MatcopyInC } else { Convention::Cblas };
        let widths: &[bool] = if is_matcopy(call) { &[false] } else { &[false, true] };
        for element in call.elements() {
            for convention in [in_c, Convention::Fortran] {
                for &is_wide in widths {
                    symbols.extend(Variant { call, element, convention, is_wide }.symbols());
                }
            }
        }
    }
    symbols
}
