//! oneMKL's compact routines, whose other spellings are the C functions too.

use super::{ELEMENTS, Element, Header, Symbol, Type};

pub const HEADER: Header =
    Header { file: "mkl_compact.h", summary: "oneMKL's routines for the compact format.", includes: "mkl_types.h" };

struct Row {
    name: &'static str,
    has_wide_twin: bool,
    /// An array that is only read has a `&` before its name.
    parameters: &'static str,
    /// The method of `mkl::compact::Entry` that serves it.
    call: &'static str,
}

const fn row(name: &'static str, has_wide_twin: bool, parameters: &'static str, call: &'static str) -> Row {
    Row { name, has_wide_twin, parameters, call }
}

#[rustfmt::skip]
const ROWS: [Row; 9] = [
    row("get_size", true, "ld sd format nm", "get_size(ld, sd, format, nm)"),
    row("gepack", true, "layout rows columns &a lda ap ldap format nm",
        "convert(common, [rows, columns], (a, lda), (ap, ldap), true)"),
    row("geunpack", true, "layout rows columns a lda &ap ldap format nm",
        "convert(common, [rows, columns], (a, lda), (ap, ldap), false)"),
    row("gemm", true, "layout transa transb m n k alpha &a ldap &b ldbp beta c ldcp format nm",
        "gemm(common, [transa, transb], [m, n, k], [ALPHA, BETA], [(a, ldap), (b, ldbp), (c, ldcp)])"),
    row("trsm", true, "layout side uplo transa diag m n alpha &a ldap b ldbp format nm",
        "trsm(common, [side, uplo, transa, diag], [m, n], ALPHA, [(a, ldap), (b, ldbp)])"),
    row("getrfnp", false, "layout m n ap ldap info format nm", "getrfnp(common, m, n, (ap, ldap), info)"),
    row("getrinp", false, "layout n ap ldap work lwork info format nm", "getrinp(common, n, (ap, ldap), (work, lwork), info)"),
    row("potrf", false, "layout uplo n ap ldap info format nm", "potrf(common, uplo, n, (ap, ldap), info)"),
    row("geqrf", false, "layout m n ap ldap taup work lwork info format nm",
        "geqrf(common, [m, n], (ap, ldap), taup, (work, lwork), info)"),
];

fn parameter(row: &Row, element: &Element, integer: &str, word: &'static str) -> (&'static str, Type) {
    let name = word.trim_start_matches('&');
    let constant = if word.starts_with('&') { "const " } else { "" };
    let real = if "sc".contains(element.letter) { "float" } else { "double" };
    let whole = if element.is_real() { real.to_owned() } else { format!("mkl_compact_complex_{real}") };
    let kind = match name {
        "layout" | "side" | "uplo" | "diag" => Type::new(format!("MKL_{}", name.to_ascii_uppercase()), "i32"),
        "transa" | "transb" => Type::new("MKL_TRANSPOSE", "i32"),
        "format" => Type::new("MKL_COMPACT_PACK", "i32"),
        "alpha" | "beta" if element.is_real() => Type::new(real, element.rust),
        "alpha" | "beta" => Type::pointer(format!("const {whole}")),
        "a" if row.name.ends_with("pack") => Type::pointer(format!("{constant}{whole} *const")),
        "a" | "b" | "c" | "ap" | "taup" | "work" => Type::pointer(format!("{constant}{real}")),
        "info" => Type::pointer(integer),
        _ => Type::new(integer, "i64"),
    };
    (name, kind)
}

fn symbol(row: &Row, element: &Element, is_wide: bool) -> Symbol {
    let name = format!("mkl_{}{}_compact{}", element.letter, row.name, if is_wide { "_64" } else { "" });
    let integer = if is_wide { "MKL_INT64" } else { "MKL_INT" };
    let parameters: Vec<_> = row.parameters.split(' ').map(|word| parameter(row, element, integer, word)).collect();
    let names: Vec<_> = parameters.iter().map(|(name, _)| name).collect();
    let scalar = |name: &str| if element.is_real() { format!("Addr::of(&raw const {name})") } else { name.into() };
    let method = row.call.replace("ALPHA", &scalar("alpha")).replace("BETA", &scalar("beta"));
    let call = format!(
        "compact::Entry {{ name: {name:?}, parameters: &{names:?}, dtype: DataType::{}, width: blas::Width::of({is_wide}) }}.{}",
        element.dtype,
        method.replace("common", "compact::Common { layout, format, nm }"),
    );
    let returns = if row.name == "get_size" { Type::new(integer, "i64") } else { Type::void() };
    Symbol { name, parameters, returns, call, header: Some(HEADER.file) }
}

pub fn symbols() -> Vec<Symbol> {
    let mut symbols = vec![Symbol {
        name: "mkl_get_format_compact".into(),
        parameters: Vec::new(),
        returns: Type::new("MKL_COMPACT_PACK", "i32"),
        call: "compact::best_format()".into(),
        header: Some(HEADER.file),
    }];
    for row in &ROWS {
        for element in &ELEMENTS {
            symbols.push(symbol(row, element, false));
            symbols.extend(row.has_wide_twin.then(|| symbol(row, element, true)));
        }
    }
    let spellings = |symbol: Symbol| {
        let alias = |name| Symbol { name, header: None, ..symbol.clone() };
        [alias(symbol.name.to_ascii_uppercase()), alias(format!("{}_", symbol.name)), symbol]
    };
    symbols.into_iter().flat_map(spellings).collect()
}
