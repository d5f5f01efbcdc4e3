//! Batched BLAS. A routine is one list of parameters, from which its C and Fortran forms follow.

use super::{Header, Symbol, Type};

pub const C_HEADER: Header =
    Header { file: "mkl_cblas.h", summary: "oneMKL's C names for batched BLAS.", includes: "mkl_types.h" };
pub const FORTRAN_HEADER: Header =
    Header { file: "mkl_blas.h", summary: "oneMKL's Fortran names for batched BLAS.", includes: "mkl_types.h" };

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// C only.
    Layout,
    Transpose,
    /// An integer for each group.
    Size,
    /// One integer for the whole call.
    Count,
    Scalar,
    Input,
    Output,
}

use Kind::{Count, Input, Layout, Output, Scalar, Size, Transpose};

struct Routine {
    /// Without its type's letter. The function of `compat::blas` has the same name.
    name: &'static str,
    /// Named as in the native interface, which is how an error finds its position.
    parameters: &'static [(&'static str, Kind)],
}

#[rustfmt::skip]
const ROUTINES: &[Routine] = &[
    Routine {
        name: "gemm_batch",
        parameters: &[
            ("layout", Layout), ("transa", Transpose), ("transb", Transpose), ("m", Size), ("n", Size), ("k", Size),
            ("alpha", Scalar), ("a", Input), ("lda", Size), ("b", Input), ("ldb", Size),
            ("beta", Scalar), ("c", Output), ("ldc", Size), ("group_count", Count), ("group_size", Size),
        ],
    },
    Routine {
        name: "gemm_batch_strided",
        parameters: &[
            ("layout", Layout), ("transa", Transpose), ("transb", Transpose), ("m", Size), ("n", Size), ("k", Size),
            ("alpha", Scalar), ("a", Input), ("lda", Size), ("stride_a", Size), ("b", Input), ("ldb", Size),
            ("stride_b", Size), ("beta", Scalar), ("c", Output), ("ldc", Size), ("stride_c", Size), ("batch_size", Count),
        ],
    },
];

struct Element {
    letter: char,
    dtype: &'static str,
    fortran: &'static str,
    /// CBLAS passes real scalars by value, as this Rust type, and everything complex through `void *`.
    real: Option<&'static str>,
}

const ELEMENTS: [Element; 4] = [
    Element { letter: 's', dtype: "F32", fortran: "float", real: Some("f32") },
    Element { letter: 'd', dtype: "F64", fortran: "double", real: Some("f64") },
    Element { letter: 'c', dtype: "C32", fortran: "MKL_Complex8", real: None },
    Element { letter: 'z', dtype: "C64", fortran: "MKL_Complex16", real: None },
];

/// One routine, for one type, language and integer width.
struct Variant<'a> {
    routine: &'a Routine,
    element: &'a Element,
    fortran: bool,
    wide: bool,
}

impl Variant<'_> {
    /// A parameter's type, and the expression that passes it on.
    fn parameter(&self, name: &str, kind: Kind) -> (Type, String) {
        let grouped = !self.routine.name.ends_with("_strided");
        let by_reference = self.fortran || grouped && kind != Count;
        let integer = if self.wide { "MKL_INT64" } else { "MKL_INT" };
        let element = if self.fortran || self.element.real.is_some() { self.element.fortran } else { "void" };
        let matrices = if grouped { format!("{element} *") } else { element.into() };
        match (kind, self.element.real) {
            (Layout, _) => (Type::new("CBLAS_LAYOUT", "i32"), name.into()),
            (Transpose, _) if self.fortran => (Type::pointer("const char"), format!("Letters({name})")),
            (Transpose, _) if by_reference => (Type::pointer("const CBLAS_TRANSPOSE"), format!("I32({name})")),
            (Transpose, _) => (Type::new("CBLAS_TRANSPOSE", "i32"), format!("Value({name}.into())")),
            (Size | Count, _) if by_reference => {
                (Type::pointer(format!("const {integer}")), format!("ENTRY.array({name})"))
            }
            (Size | Count, _) => (Type::new(integer, "i64"), format!("ENTRY.value({name})")),
            (Scalar, Some(real)) if !by_reference => (Type::new(element, real), format!("Addr::of(&raw const {name})")),
            (Scalar, _) => (Type::pointer(format!("const {element}")), name.into()),
            (Input, _) => (Type::pointer(format!("const {matrices}")), name.into()),
            (Output, _) => (Type::pointer(matrices), name.into()),
        }
    }

    fn symbols(&self) -> Vec<Symbol> {
        let (mut names, mut parameters, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        for &(name, kind) in self.routine.parameters {
            if kind == Layout && self.fortran {
                arguments.push("COLUMN_MAJOR".into());
            } else {
                let (kind, argument) = self.parameter(name, kind);
                names.push(name);
                parameters.push((name, kind));
                arguments.push(argument);
            }
        }
        let plain = format!("{}{}{}", self.element.letter, self.routine.name, if self.wide { "_64" } else { "" });
        let spellings = if self.fortran {
            let declared = Some(FORTRAN_HEADER.file);
            vec![(plain.to_ascii_uppercase(), declared), (format!("{plain}_"), None), (plain, declared)]
        } else {
            vec![(format!("cblas_{plain}"), Some(C_HEADER.file))]
        };
        let entry = format!(
            "blas::Entry {{ name: {:?}, parameters: &{names:?}, dtype: DataType::{}, wide: {} }}",
            spellings[0].0, self.element.dtype, self.wide
        );
        let call = format!(
            "const ENTRY: blas::Entry = {entry}; blas::{}(&ENTRY, {})",
            self.routine.name,
            arguments.join(", ")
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
    for routine in ROUTINES {
        for element in &ELEMENTS {
            for (fortran, wide) in [(false, false), (false, true), (true, false), (true, true)] {
                symbols.extend(Variant { routine, element, fortran, wide }.symbols());
            }
        }
    }
    symbols
}
