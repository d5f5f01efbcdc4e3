//! Writes a call's types and operators in the kernels' C subset, and puts them before a kernel's files.

use super::names::Taken;
use crate::problem::{Builtin, Element, Function, MAX_ELEMENT_BYTES, MAX_STATE_BYTES, Type, User};
use invar_runtime::gpu::{Gpu, Kernel, KernelArg, Program};
use smallvec::SmallVec;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

const BASE: &str = include_str!("../../../include/invar/group/base.h");
const COMMON: &str = include_str!("../../../kernels/algo/common.cl");
const HEADERS: [(&str, &str); 2] = [
    ("#include \"invar/group/reduce.h\"", include_str!("../../../include/invar/group/reduce.h")),
    ("#include \"invar/group/sort.h\"", include_str!("../../../include/invar/group/sort.h")),
];

/// The kernels' `Constants`.
#[repr(C)]
pub struct Constants {
    states: [[u8; MAX_STATE_BYTES]; 2],
    init: [u8; MAX_ELEMENT_BYTES],
    _aligned: [u64; 0],
}

impl KernelArg for Constants {}

/// One variant of some kernel files.
pub struct Variant<'a> {
    name: &'static str,
    files: &'static [&'static str],
    defines: SmallVec<[(&'static str, i64); 16]>,
    types: SmallVec<[(&'static str, Type); 4]>,
    /// Each has the state of the same position.
    functions: SmallVec<[(&'static str, Function<'a>); 3]>,
}

impl<'a> Variant<'a> {
    pub fn new(name: &'static str, files: &'static [&'static str]) -> Self {
        Self { name, files, defines: SmallVec::new(), types: SmallVec::new(), functions: SmallVec::new() }
    }

    pub fn define(mut self, name: &'static str, value: impl Into<usize>) -> Self {
        self.defines.push((name, value.into() as i64));
        self
    }

    pub fn with_type(mut self, name: &'static str, element: Type) -> Self {
        self.types.push((name, element));
        self
    }

    /// Only the first two may have a state.
    pub fn with_function(mut self, name: &'static str, function: Function<'a>) -> Self {
        self.functions.push((name, function));
        self
    }

    pub fn constants(&self, init: Option<&Element>) -> Constants {
        let state = |slot: usize| {
            let state = self.functions.get(slot).map_or(&Element::ZERO, |(_, function)| &function.operator.state);
            *state.0.first_chunk().expect("an element holds a state")
        };
        Constants { states: [state(0), state(1)], init: init.unwrap_or(&Element::ZERO).0, _aligned: [] }
    }

    pub fn with_program<R>(&self, run: impl FnOnce(Program) -> R) -> R {
        let mut hasher = DefaultHasher::new();
        self.types.iter().for_each(|(_, element)| element.hash(&mut hasher));
        self.functions.iter().for_each(|(_, function)| function.hash(&mut hasher));
        let mut defines = self.defines.clone();
        defines.push(("VARIANT", hasher.finish() as i64));
        run(Program { name: self.name, defines: &defines, label: &String::new, text: &|| self.text() })
    }

    pub fn kernel(&self, gpu: &Gpu, entry: &'static str) -> Kernel {
        self.with_program(|program| gpu.kernel(program, entry))
    }

    fn text(&self) -> String {
        let mut text = [BASE, COMMON].concat();
        let names = self.defines.iter().map(|define| define.0).chain(["VARIANT"]);
        let names =
            names.chain(self.types.iter().map(|named| named.0)).chain(self.functions.iter().map(|named| named.0));
        let taken = Taken::new(self.files.iter().copied().chain([COMMON]), names);
        let functions = self.functions.iter().map(|(_, function)| function);
        let operands =
            functions.clone().flat_map(|function| [function.a, function.b.unwrap_or(function.a), function.result]);
        let mut declared = Vec::new();
        let types = self.types.iter().map(|&(_, element)| element).chain(operands).map(declaration);
        let sources = functions.filter_map(|function| function.user()?.source.as_ref());
        for declaration in types.chain(sources.map(|source| taken.avoided_in(&source.declarations) + "\n")) {
            if !declared.contains(&declaration) {
                text += &declaration;
                declared.push(declaration);
            }
        }
        for (slot, (name, function)) in self.functions.iter().enumerate() {
            text += &definition(name, function, slot, &taken);
        }
        for (name, element) in &self.types {
            let _ = writeln!(text, "typedef invar_{element} {name};");
        }
        text + &HEADERS.iter().fold(self.files.concat(), |files, (line, header)| files.replace(line, header))
    }
}

/// Declares the type `invar_{element}`.
fn declaration(element: Type) -> String {
    let real = |size: usize| if size == 4 { "float" } else { "double" };
    let meaning = match element {
        Type::Signed(_) | Type::Unsigned(_) if element.size() == 8 => return String::new(),
        Type::Signed(_) | Type::Unsigned(_) => element.to_string(),
        Type::Real(_) => real(element.size()).into(),
        Type::Complex(_) => format!("struct {{ {} re, im; }}", real(element.align())),
        Type::Struct { .. } => {
            let (align, word) = (element.align(), element.align().min(8));
            format!("struct ALIGNED({align}) {{ u{} word[{}]; }}", 8 * word, element.size() / word)
        }
    };
    format!("typedef {meaning} invar_{element};\n")
}

/// A statement that declares `name` as the bytes of `from`, seen as another type.
fn reinterpreted(name: &str, to: &str, from: &str, from_type: &str) -> String {
    format!("    union {{ {from_type} raw; {to} typed; }} {name};\n    {name}.raw = {from};\n")
}

fn definition(name: &str, function: &Function, slot: usize, taken: &Taken) -> String {
    let (a, b, result) = (function.a, function.b.unwrap_or(function.a), function.result);
    let state = format!("constants->state[{slot}]");
    let (before, body) = match (function.builtin(), function.user()) {
        (Some(builtin), _) => (String::new(), builtin_body(builtin, function, &state)),
        (None, user) => user_parts(name, user.expect("it is not built in"), function, &state, taken),
    };
    let head = format!("invar_{result} {name}(invar_{a} a, invar_{b} b, const Constants* constants)");
    format!("{before}FUNCTION {head} {{\n{body}}}\n")
}

/// The user's own function, and the body of one that calls it.
fn user_parts(name: &str, user: &User, function: &Function, state: &str, taken: &Taken) -> (String, String) {
    let source = user.source.as_ref().expect("only operators with source come to a GPU");
    let types = source.types.each_ref().map(|name| taken.avoided_in(name));
    let [result, a, b, state_type] = &types;
    let mut before = format!(
        "FUNCTION {result} users_{name}({a} a, {b} b, {state_type} state) {{\n{}\n}}\n",
        taken.avoided_in(&source.body)
    );
    let sizes = [user.result_size, user.a_size, user.b_size, user.state_size];
    for (position, (element, size)) in types.iter().zip(sizes).enumerate().skip(function.is_test.into()) {
        let _ = writeln!(
            before,
            "typedef char {name}_size_{position}_differs_on_the_gpu[sizeof({element}) == {size} ? 1 : -1];"
        );
    }
    let mut body = reinterpreted("first", a, "a", &format!("invar_{}", function.a));
    body += &reinterpreted("second", b, "b", &format!("invar_{}", function.b.unwrap_or(function.a)));
    body += &reinterpreted("state", state_type, state, "invar_state");
    let call = format!("users_{name}(first.typed, second.typed, state.typed)");
    if function.is_test {
        let _ = writeln!(body, "    return {call} != 0;");
    } else {
        body += &reinterpreted("result", &format!("invar_{}", function.result), &call, result);
        body += "    return result.typed;\n";
    }
    (before, body)
}

fn builtin_body(builtin: Builtin, function: &Function, state: &str) -> String {
    let to = function.works_in();
    let converted = |name: &str, operand: &str, from: Type| {
        let part = if to.align() == 4 { "float" } else { "double" };
        let value = match (from, to) {
            _ if from == to => operand.into(),
            (Type::Complex(_), _) => format!("{{({part}){operand}.re, ({part}){operand}.im}}"),
            (_, Type::Complex(_)) => format!("{{({part}){operand}, 0}}"),
            _ => format!("(invar_{to}){operand}"),
        };
        format!("    const invar_{to} {name} = {value};\n")
    };
    let mut body = converted("p", "a", function.a);
    if function.is_bound() {
        body += &reinterpreted("bound", &format!("invar_{to}"), state, "invar_state");
        body += &converted("q", "bound.typed", to);
    } else {
        body += &converted("q", "b", function.b.unwrap_or(function.a));
    }
    let value = expression(builtin, to, function.is_order).replace('W', if to.size() == 8 { "(u64)" } else { "(u32)" });
    format!("{body}    const invar_{} result = {value};\n    return result;\n", function.result)
}

/// In terms of p and q. W makes an integer unsigned, so that it wraps.
fn expression(builtin: Builtin, operands: Type, is_order: bool) -> &'static str {
    use Builtin::*;
    use Type::{Complex, Real, Signed};
    match (builtin, operands) {
        (Negate, Complex(_)) => "{-p.re, -p.im}",
        (Square, Complex(_)) => "{p.re * p.re - p.im * p.im, p.re * p.im + p.im * p.re}",
        (Plus, Complex(_)) => "{p.re + q.re, p.im + q.im}",
        (Minus, Complex(_)) => "{p.re - q.re, p.im - q.im}",
        (Multiplies, Complex(_)) => "{p.re * q.re - p.im * q.im, p.re * q.im + p.im * q.re}",
        (EqualTo, Complex(_)) => "p.re == q.re && p.im == q.im",
        (NotEqualTo, Complex(_)) => "p.re != q.re || p.im != q.im",
        (Negate, Real(_)) => "-p",
        (Abs, Real(_)) => "fabs(p)",
        (Square, Real(_)) => "p * p",
        (Plus, Real(_)) => "p + q",
        (Minus, Real(_)) => "p - q",
        (Multiplies, Real(_)) => "p * q",
        (Min, Real(_)) => "q < p || p != p ? q : p",
        (Max, Real(_)) => "q > p || p != p ? q : p",
        (Less, Real(_)) if is_order => "p == p && !(p >= q)",
        (Greater, Real(_)) if is_order => "p == p && !(p <= q)",
        (Abs, Signed(_)) => "p < 0 ? 0 - Wp : Wp",
        (Identity | Abs, _) => "p",
        (Negate, _) => "0 - Wp",
        (Square, _) => "Wp * Wp",
        (Plus, _) => "Wp + Wq",
        (Minus, _) => "Wp - Wq",
        (Multiplies, _) => "Wp * Wq",
        (Min, _) => "q < p ? q : p",
        (Max, _) => "q > p ? q : p",
        (BitAnd, _) => "p & q",
        (BitOr, _) => "p | q",
        (BitXor, _) => "p ^ q",
        (LogicalAnd, _) => "p && q",
        (LogicalOr, _) => "p || q",
        (Less, _) => "p < q",
        (Greater, _) => "p > q",
        (LessEqual, _) => "p <= q",
        (GreaterEqual, _) => "p >= q",
        (EqualTo, _) => "p == q",
        (NotEqualTo, _) => "p != q",
    }
}
