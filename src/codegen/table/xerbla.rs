//! The default error handlers. With none exported, the linker would leave out an application's own.

use super::{Symbol, Type};

pub fn symbols() -> Vec<Symbol> {
    let fortran = ["xerbla", "xerbla_", "XERBLA"].map(|name| Symbol {
        name: name.into(),
        parameters: vec![
            ("name", Type::pointer("const char")),
            ("info", Type::pointer("const int")),
            ("len", Type::new("int", "i32")),
        ],
        returns: Type::void(),
        call: format!("xerbla::default_handler(c\"{name}\", name, info, len)"),
        header: (name != "xerbla_").then_some("mkl_blas.h"),
    });
    let cblas = Symbol {
        name: "cblas_xerbla".into(),
        parameters: vec![("name", Type::pointer("const char")), ("info", Type::new("int", "i32"))],
        returns: Type::void(),
        call: "xerbla::default_cblas_handler(name, info)".into(),
        header: None,
    };
    fortran.into_iter().chain([cblas]).collect()
}
