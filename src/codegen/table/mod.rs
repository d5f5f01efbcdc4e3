//! Every name of oneMKL's that the library exports, with its signature and the function of `src/mkl` that serves it.

pub mod batched;
pub mod blas;
mod buffers;
mod compact;
mod indexed;
pub mod lapack;
mod rt;
pub mod spblas;
pub mod vm;
mod xerbla;

/// A type, as C declares it and as the thunk receives it.
#[derive(Clone)]
pub struct Type {
    pub c: String,
    pub rust: &'static str,
    /// Whether it is known to point to one value, and not to an array.
    pub scalar: bool,
}

impl Type {
    pub fn new(c: impl Into<String>, rust: &'static str) -> Self {
        Self { c: c.into(), rust, scalar: false }
    }

    pub fn void() -> Self {
        Self::new("void", "()")
    }

    /// A pointer to the C type `target`.
    pub fn pointer(target: impl std::fmt::Display) -> Self {
        Self::new(format!("{target} *").replace("* *", "**"), "Addr")
    }

    /// A value of the C type `target`, as Fortran passes it.
    pub fn reference(target: impl std::fmt::Display) -> Self {
        Self { scalar: true, ..Self::pointer(target) }
    }
}

/// An element type of BLAS: its letter, its `DataType`, and its names in C and in Rust.
pub struct Element {
    pub letter: char,
    pub dtype: &'static str,
    pub c: &'static str,
    rust: &'static str,
}

pub const ELEMENTS: [Element; 4] = [
    Element { letter: 's', dtype: "F32", c: "float", rust: "f32" },
    Element { letter: 'd', dtype: "F64", c: "double", rust: "f64" },
    Element { letter: 'c', dtype: "C32", c: "MKL_Complex8", rust: "Complex32" },
    Element { letter: 'z', dtype: "C64", c: "MKL_Complex16", rust: "Complex64" },
];

impl Element {
    pub fn is_real(&self) -> bool {
        "sd".contains(self.letter)
    }

    /// The type of its parts.
    pub fn real(&self) -> &'static Element {
        &ELEMENTS[usize::from("dz".contains(self.letter))]
    }

    /// Its code in the native interface.
    pub fn code(&self) -> String {
        format!("INVAR_{}", self.dtype.replace('C', "COMPLEX_F"))
    }
}

#[derive(Clone)]
pub struct Symbol {
    pub name: String,
    pub parameters: Vec<(&'static str, Type)>,
    pub returns: Type,
    /// The thunk's body: one call, in the scope of `mkl::thunks`.
    pub call: String,
    /// The header that declares it, if any does.
    pub header: Option<&'static str>,
}

/// A generated header in `include/invar/mkl`.
pub struct Header {
    pub file: &'static str,
    pub summary: &'static str,
    /// The hand-written header that has its types.
    pub includes: &'static str,
}

pub const HEADERS: &[Header] = &[
    blas::C_HEADER,
    blas::FORTRAN_HEADER,
    blas::MATCOPY_HEADER,
    compact::HEADER,
    lapack::HEADER,
    spblas::HEADER,
    spblas::QR_HEADER,
    spblas::EIGEN_HEADER,
    vm::HEADER,
];

pub fn symbols() -> Vec<Symbol> {
    [
        blas::symbols(),
        buffers::symbols(),
        compact::symbols(),
        indexed::symbols(),
        lapack::symbols(),
        spblas::symbols(),
        vm::symbols(),
        xerbla::symbols(),
        rt::symbols(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
