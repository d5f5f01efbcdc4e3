//! Vector math. Every form of a function follows from its signature.

#[path = "../../vm/problem/function.rs"]
mod function;

use super::{Header, Symbol, Type};
pub use function::{Function, Signature};

pub const HEADER: Header =
    Header { file: "mkl_vml.h", summary: "oneMKL's names for vector math.", includes: "mkl_vml_types.h" };

/// The flags of `compat::vm::Entry`.
const FORTRAN: u8 = 1;
const WIDE: u8 = 2;
const STRIDED: u8 = 4;
const MODE: u8 = 8;
const PACK: u8 = 16;
const UNPACK: u8 = 32;
const BY_INDICES: u8 = 64;
const BY_MASK: u8 = 128;

pub struct Element {
    pub letter: char,
    pub dtype: &'static str,
    /// The C type of a component.
    pub real: &'static str,
    c: &'static str,
    rust: &'static str,
}

const ELEMENTS: [Element; 4] = [
    Element { letter: 's', dtype: "F32", real: "float", c: "float", rust: "f32" },
    Element { letter: 'd', dtype: "F64", real: "double", c: "double", rust: "f64" },
    Element { letter: 'c', dtype: "C32", real: "float", c: "MKL_Complex8", rust: "Complex32" },
    Element { letter: 'z', dtype: "C64", real: "double", c: "MKL_Complex16", rust: "Complex64" },
];

impl Element {
    pub fn is_complex(&self) -> bool {
        self.c != self.real
    }
}

/// The types that a function exists for.
pub fn elements(signature: &Signature) -> impl Iterator<Item = &'static Element> {
    ELEMENTS.iter().filter(|element| if element.is_complex() { signature.takes_complex } else { signature.takes_real })
}

/// The name of an array's stride.
pub fn stride_of(array: &str) -> &'static str {
    ["inca", "incb", "incc", "incy", "incz"].into_iter().find(|name| name.ends_with(array)).expect("a known array")
}

/// An integer, received as a word whether it is a value or, from Fortran, an address.
fn integer(c: &str, flags: u8) -> Type {
    if flags & FORTRAN != 0 { Type::reference(format!("const {c}")) } else { Type::new(c, "Addr") }
}

/// The C name, or the two Fortran ones.
fn spellings(name: &str, flags: u8, parameters: Vec<(&'static str, Type)>, returns: Type, call: String) -> Vec<Symbol> {
    let name = format!("{name}{}", if flags & WIDE != 0 { "_64" } else { "" });
    let names = match flags & FORTRAN {
        0 => vec![name],
        _ => vec![name.to_ascii_lowercase() + "_", name.to_ascii_uppercase() + "_"],
    };
    let symbol = |name| Symbol {
        name,
        parameters: parameters.clone(),
        returns: returns.clone(),
        call: call.clone(),
        header: Some(HEADER.file),
    };
    names.into_iter().map(symbol).collect()
}

fn int_type(flags: u8) -> &'static str {
    if flags & WIDE != 0 { "MKL_INT64" } else { "MKL_INT" }
}

fn entry(function: Function, element: &Element, flags: u8) -> String {
    format!("vm::Entry(Function::{function:?}, DataType::{}, {flags})", element.dtype)
}

fn computing(function: Function, element: &Element, flags: u8) -> Vec<Symbol> {
    let signature = function.signature();
    let arrays = |names: &[&'static str], qualifier: &str, real: bool| {
        let array = Type::pointer(format!("{qualifier}{}", if real { element.real } else { element.c }));
        let each =
            names.iter().flat_map(|&name| [(name, array.clone()), (stride_of(name), integer(int_type(flags), flags))]);
        each.step_by(if flags & STRIDED != 0 { 1 } else { 2 }).collect::<Vec<_>>()
    };
    let scalar = if flags & FORTRAN != 0 {
        Type::reference(format!("const {}", element.c))
    } else {
        Type::new(element.c, element.rust)
    };
    let mut parameters = vec![("n", integer(int_type(flags), flags))];
    parameters.extend(arrays(signature.inputs, "const ", signature.real_inputs));
    parameters.extend(signature.scalars.iter().map(|&name| (name, scalar.clone())));
    parameters.extend(arrays(signature.outputs, "", signature.real_outputs));
    let mode = if flags & FORTRAN != 0 { Type::reference("MKL_INT64") } else { integer("MKL_INT64", flags) };
    parameters.extend((flags & MODE != 0).then_some(("mode", mode)));

    let word = |(name, kind): &(&str, Type)| {
        if kind.rust == "Addr" { (*name).into() } else { format!("Addr::of(&raw const {name})") }
    };
    let words: Vec<String> = parameters.iter().map(word).collect();
    let entry = entry(function, element, flags);
    let arguments = signature.inputs.len() + signature.scalars.len();
    let call = if flags & (FORTRAN | STRIDED) == 0 && arguments <= 2 && signature.outputs.len() == 1 {
        let mode = if flags & MODE != 0 { "mode" } else { "Addr::NULL" };
        format!("vm::simple(n, a, {}, y, {mode}, {entry})", words[arguments])
    } else {
        format!("vm::compute({entry}, &[{}])", words.join(", "))
    };
    let (mode, strided) = (if flags & MODE != 0 { "m" } else { "" }, if flags & STRIDED != 0 { "I" } else { "" });
    spellings(&format!("v{mode}{}{}{strided}", element.letter, signature.name), flags, parameters, Type::void(), call)
}

fn packing(element: &Element, flags: u8) -> Vec<Symbol> {
    let (kind, third) = match flags & (BY_INDICES | BY_MASK) {
        0 => ('I', ("inc", integer(int_type(flags), flags))),
        by => {
            (if by == BY_MASK { 'M' } else { 'V' }, ("selector", Type::pointer(format!("const {}", int_type(flags)))))
        }
    };
    let (a, y) = (("a", Type::pointer(format!("const {}", element.c))), ("y", Type::pointer(element.c)));
    let (verb, rest) = if flags & PACK != 0 { ("Pack", [a, third, y]) } else { ("Unpack", [a, y, third]) };
    let entry = entry(Function::Copy, element, flags);
    let call = match kind {
        'I' => format!("vm::compute({entry}, &[n, {}, {}, {}])", rest[0].0, rest[1].0, rest[2].0),
        _ => format!("vm::pack({entry}, n, a, y, selector)"),
    };
    let parameters = [("n", integer(int_type(flags), flags))].into_iter().chain(rest).collect();
    spellings(&format!("v{}{verb}{kind}", element.letter), flags, parameters, Type::void(), call)
}

fn service(flags: u8) -> Vec<Symbol> {
    let wide = flags & WIDE != 0;
    let value = if flags & FORTRAN != 0 { "vm::referent(value)" } else { "value.0 as i32" };
    let mode = if wide { Type::new("MKL_UINT64", "u64") } else { Type::new("unsigned int", "u32") };
    let status = if wide { Type::new("MKL_INT64", "i64") } else { Type::new("int", "i32") };
    let callback = Type::new("VMLErrorCallBack", "Addr");
    let calls = [
        (
            "SetMode",
            Some(integer(if wide { "MKL_UINT64" } else { "MKL_UINT" }, flags)),
            &mode,
            format!("vm::set_mode({value} as u32)"),
        ),
        ("GetMode", None, &mode, "vm::set_mode(0)".into()),
        ("SetErrStatus", Some(integer(int_type(flags), flags)), &status, format!("vm::set_status({value})")),
        ("GetErrStatus", None, &status, "vm::status()".into()),
        ("ClearErrStatus", None, &status, "vm::set_status(0)".into()),
        ("SetErrorCallBack", Some(callback.clone()), &callback, "vm::set_callback(value)".into()),
        ("GetErrorCallBack", None, &callback, "vm::callback()".into()),
        ("ClearErrorCallBack", None, &callback, "vm::set_callback(Addr::NULL)".into()),
    ];
    let symbols = |(name, parameter, returns, call): (&str, Option<Type>, &Type, String)| {
        let call = if wide && returns.rust != "Addr" { call + ".into()" } else { call };
        spellings(
            &format!("vml{name}"),
            flags,
            parameter.map(|kind| ("value", kind)).into_iter().collect(),
            returns.clone(),
            call,
        )
    };
    calls.into_iter().flat_map(symbols).collect()
}

pub fn symbols() -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for language in [0, WIDE, FORTRAN, FORTRAN | WIDE] {
        symbols.extend(service(language));
        // These two are the native interface's own.
        for &function in Function::ALL.iter().filter(|function| !matches!(function, Function::Fma | Function::Copy)) {
            for element in elements(function.signature()) {
                symbols.extend(
                    [0, MODE, STRIDED, MODE | STRIDED]
                        .into_iter()
                        .flat_map(|form| computing(function, element, language | form)),
                );
            }
        }
        for (element, direction) in ELEMENTS.iter().flat_map(|element| [(element, PACK), (element, UNPACK)]) {
            symbols.extend(
                [0, BY_INDICES, BY_MASK].into_iter().flat_map(|by| packing(element, language | direction | by)),
            );
        }
    }
    symbols
}
