//! Vector math. Every form of a function follows from its signature.

#[path = "../../vm/problem/function.rs"]
mod function;

#[path = "../../mkl/vm/form.rs"]
mod form;

use super::{Header, Symbol, Type};
use form::{BY_INDICES, BY_MASK, FORTRAN, MODE, PACK, STRIDED, UNPACK, WIDE};
pub use function::{Function, Signature};

pub const HEADER: Header =
    Header { file: "mkl_vml.h", summary: "oneMKL's names for vector math.", includes: "mkl_vml_types.h" };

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

/// The expression by which a thunk says which name it is.
fn entry(function: Function, element: &Element, flags: u8) -> String {
    format!("vm::Entry {{ function: Function::{function:?}, dtype: DataType::{}, form: {flags} }}", element.dtype)
}

/// The names of one function, for one type and form.
fn computing(function: Function, element: &Element, flags: u8) -> Vec<Symbol> {
    let signature = function.signature();
    let arrays = |names: &[&'static str], qualifier: &str, real: bool| {
        let array = Type::pointer(format!("{qualifier}{}", if real { element.real } else { element.c }));
        let mut parameters = Vec::new();
        for &name in names {
            parameters.push((name, array.clone()));
            if flags & STRIDED != 0 {
                parameters.push((stride_of(name), integer(int_type(flags), flags)));
            }
        }
        parameters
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
    let prefix = if flags & MODE != 0 { "vm" } else { "v" };
    let suffix = if flags & STRIDED != 0 { "I" } else { "" };
    spellings(&format!("{prefix}{}{}{suffix}", element.letter, signature.name), flags, parameters, Type::void(), call)
}

/// The names that pack or unpack one type, by a stride, by indices or by a mask.
fn packing(element: &Element, flags: u8) -> Vec<Symbol> {
    let n = ("n", integer(int_type(flags), flags));
    let a = ("a", Type::pointer(format!("const {}", element.c)));
    let y = ("y", Type::pointer(element.c));
    let stride = ("inc", integer(int_type(flags), flags));
    let selector = ("selector", Type::pointer(format!("const {}", int_type(flags))));
    let (kind, choice) = match flags & (BY_INDICES | BY_MASK) {
        BY_INDICES => ('V', selector),
        BY_MASK => ('M', selector),
        _ => ('I', stride),
    };
    let (verb, parameters) =
        if flags & PACK != 0 { ("Pack", [n, a, choice, y]) } else { ("Unpack", [n, a, y, choice]) };
    let entry = entry(Function::Copy, element, flags);
    let call = match kind {
        'I' => format!("vm::compute({entry}, &[{}])", parameters.each_ref().map(|&(name, _)| name).join(", ")),
        _ => format!("vm::pack({entry}, n, a, y, selector)"),
    };
    spellings(&format!("v{}{verb}{kind}", element.letter), flags, parameters.into(), Type::void(), call)
}

/// The names that get and set a thread's mode, status and callback.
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
        let parameters = parameter.map(|kind| ("value", kind)).into_iter().collect();
        spellings(&format!("vml{name}"), flags, parameters, returns.clone(), call)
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
                for form in [0, MODE, STRIDED, MODE | STRIDED] {
                    symbols.extend(computing(function, element, language | form));
                }
            }
        }
        for element in &ELEMENTS {
            for direction in [PACK, UNPACK] {
                for choice in [0, BY_INDICES, BY_MASK] {
                    symbols.extend(packing(element, language | direction | choice));
                }
            }
        }
    }
    symbols
}
