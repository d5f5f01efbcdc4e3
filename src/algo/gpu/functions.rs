//! Writes a call's types and functions in the kernels' C subset.
//!
//! Each type is called `invar_` and its name. Each function is `R name(A a, B b, const Constants* constants)`, and a
//! unary one ignores b.

use super::names::TakenNames;
use crate::problem::{Builtin, Function, Kind, Type, User};
use std::fmt::Write;

/// The C type of a real number, or of each part of a complex one.
fn real_part(element: Type) -> &'static str {
    match element {
        Type::F32 | Type::ComplexF32 => "float",
        Type::F64 | Type::ComplexF64 => "double",
        _ => unreachable!("{element} is not floating-point"),
    }
}

pub fn declare_type(element: Type) -> String {
    let meaning = match element {
        // The group headers' base declares these.
        Type::I64 | Type::U64 => return String::new(),
        Type::I8 | Type::U8 | Type::I16 | Type::U16 | Type::I32 | Type::U32 => element.to_string(),
        Type::F32 | Type::F64 => real_part(element).into(),
        Type::ComplexF32 | Type::ComplexF64 => format!("struct {{ {} re, im; }}", real_part(element)),
        Type::Struct(layout) => {
            let word = Type::unsigned(layout.align().min(size_of::<u64>()));
            format!("struct ALIGNED({}) {{ {word} word[{}]; }}", layout.align(), layout.size() / word.size())
        }
    };
    format!("typedef {meaning} invar_{element};\n")
}

/// The type of the parameter b, which a unary function has too.
fn second_type(function: &Function) -> Type {
    function.b().unwrap_or(function.a())
}

/// Statements after which `name.typed` is the bytes of the expression `raw`, seen as another type.
fn reinterpret(name: &str, typed_type: &str, raw: &str, raw_type: &str) -> String {
    format!("    union {{ {raw_type} raw; {typed_type} typed; }} {name};\n    {name}.raw = {raw};\n")
}

/// Defines the function `name`, whose state is in this `slot` of the constants.
pub fn define_function(name: &str, function: &Function, slot: usize, taken: &TakenNames) -> String {
    let state = format!("constants->state[{slot}]");
    let mut text = String::new();
    let body = match function.kind() {
        &Kind::Builtin(builtin) | &Kind::Bound(builtin, _) => builtin_body(builtin, function, &state),
        Kind::User(user) => {
            let user = UserFunction::new(name, user, taken);
            text += &user.definition(function);
            user.call(function, &state)
        }
    };
    let parameters = format!("invar_{} a, invar_{} b, const Constants* constants", function.a(), second_type(function));
    let _ = writeln!(text, "FUNCTION invar_{} {name}({parameters}) {{\n{body}}}", function.result());
    text
}

/// A user's function, in terms of the user's own types.
struct UserFunction<'a> {
    /// That of the kernel's function which calls it.
    name: &'a str,
    user: &'a User,
    result_type: String,
    a_type: String,
    b_type: String,
    state_type: String,
    body: String,
}

impl<'a> UserFunction<'a> {
    fn new(name: &'a str, user: &'a User, taken: &TakenNames) -> Self {
        let source = user.source.as_ref().expect("only operators with source come to a GPU");
        Self {
            name,
            user,
            result_type: taken.avoided_in(&source.result_type),
            a_type: taken.avoided_in(&source.a_type),
            b_type: taken.avoided_in(&source.b_type),
            state_type: taken.avoided_in(&source.state_type),
            body: taken.avoided_in(&source.body),
        }
    }

    /// The function, and declarations that do not compile if one of its types has another size than on the host.
    fn definition(&self, function: &Function) -> String {
        let Self { name, user, result_type, a_type, b_type, state_type, body } = self;
        let mut text =
            format!("FUNCTION {result_type} users_{name}({a_type} a, {b_type} b, {state_type} state) {{\n{body}\n}}\n");
        let mut check_size = |role: &str, own_type: &str, size: usize| {
            let _ = writeln!(
                text,
                "typedef char {name}_size_of_{role}_differs_on_the_gpu[sizeof({own_type}) == {size} ? 1 : -1];"
            );
        };
        // A test's result is only compared with 0, and OpenCL's bool may have any size.
        if !function.is_test() {
            check_size("result", result_type, user.result_size);
        }
        check_size("a", a_type, user.a_size);
        check_size("b", b_type, user.b_size);
        check_size("state", state_type, user.state_size);
        text
    }

    /// The body of a function of the call's types that calls this one.
    fn call(&self, function: &Function, state: &str) -> String {
        let mut body = reinterpret("first", &self.a_type, "a", &format!("invar_{}", function.a()));
        body += &reinterpret("second", &self.b_type, "b", &format!("invar_{}", second_type(function)));
        body += &reinterpret("state", &self.state_type, state, "RawState");
        let call = format!("users_{}(first.typed, second.typed, state.typed)", self.name);
        if function.is_test() {
            return format!("{body}    return {call} != 0;\n");
        }
        body += &reinterpret("result", &format!("invar_{}", function.result()), &call, &self.result_type);
        body + "    return result.typed;\n"
    }
}

/// A statement that declares `name` as the value of `operand`, converted.
fn convert(name: &str, operand: &str, from: Type, to: Type) -> String {
    let value = if from == to {
        operand.into()
    } else if from.is_complex() {
        format!("{{({part}){operand}.re, ({part}){operand}.im}}", part = real_part(to))
    } else if to.is_complex() {
        format!("{{({}){operand}, 0}}", real_part(to))
    } else {
        format!("(invar_{to}){operand}")
    };
    format!("    const invar_{to} {name} = {value};\n")
}

fn builtin_body(builtin: Builtin, function: &Function, state: &str) -> String {
    let working = function.works_in();
    let mut body = convert("p", "a", function.a(), working);
    if function.is_bound() {
        body += &reinterpret("bound", &format!("invar_{working}"), state, "RawState");
        body += &convert("q", "bound.typed", working, working);
    } else {
        body += &convert("q", "b", second_type(function), working);
    }
    let wrapping_cast = if working.size() == size_of::<u64>() { "(u64)" } else { "(u32)" };
    let value = expression(builtin, working, function.is_order()).replace("(wrapping)", wrapping_cast);
    format!("{body}    const invar_{} result = {value};\n    return result;\n", function.result())
}

/// The built-in in terms of p and q. `(wrapping)` stands for a cast to an unsigned integer that C does not promote.
fn expression(builtin: Builtin, operands: Type, is_order: bool) -> &'static str {
    use Builtin::*;
    use Type::{ComplexF32, ComplexF64, F32, F64};
    match (builtin, operands) {
        (Negate, ComplexF32 | ComplexF64) => "{-p.re, -p.im}",
        (Square, ComplexF32 | ComplexF64) => "{p.re * p.re - p.im * p.im, p.re * p.im + p.im * p.re}",
        (Plus, ComplexF32 | ComplexF64) => "{p.re + q.re, p.im + q.im}",
        (Minus, ComplexF32 | ComplexF64) => "{p.re - q.re, p.im - q.im}",
        (Multiplies, ComplexF32 | ComplexF64) => "{p.re * q.re - p.im * q.im, p.re * q.im + p.im * q.re}",
        (EqualTo, ComplexF32 | ComplexF64) => "p.re == q.re && p.im == q.im",
        (NotEqualTo, ComplexF32 | ComplexF64) => "p.re != q.re || p.im != q.im",
        (Negate, F32 | F64) => "-p",
        (Abs, F32 | F64) => "fabs(p)",
        (Square, F32 | F64) => "p * p",
        (Plus, F32 | F64) => "p + q",
        (Minus, F32 | F64) => "p - q",
        (Multiplies, F32 | F64) => "p * q",
        (Min, F32 | F64) => "q < p || p != p ? q : p",
        (Max, F32 | F64) => "q > p || p != p ? q : p",
        (Less, F32 | F64) if is_order => "p == p && !(p >= q)",
        (Greater, F32 | F64) if is_order => "p == p && !(p <= q)",
        (Abs, _) if operands.is_signed_integer() => "p < 0 ? 0 - (wrapping)p : (wrapping)p",
        (Identity | Abs, _) => "p",
        (Negate, _) => "0 - (wrapping)p",
        (Square, _) => "(wrapping)p * (wrapping)p",
        (Plus, _) => "(wrapping)p + (wrapping)q",
        (Minus, _) => "(wrapping)p - (wrapping)q",
        (Multiplies, _) => "(wrapping)p * (wrapping)q",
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
