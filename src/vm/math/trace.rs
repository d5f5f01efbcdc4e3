//! Lanes that compute nothing, but write down each operation as a statement of GPU source.
//!
//! The source is C that compiles as CUDA and as OpenCL C, given the names that `kernels/vm/compute.cl` defines.

use super::{Lanes, Real, Table};
use std::cell::RefCell;
use std::fmt::{self, Arguments, Display, Write};
use std::marker::PhantomData;

/// A variable in the source.
#[derive(Clone, Copy)]
pub struct Variable(u32);

impl Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{}", self.0)
    }
}

#[derive(Clone, Copy)]
pub struct Traced<T>(Variable, PhantomData<T>);

#[derive(Default)]
struct Source {
    tables: String,
    /// The tables defined so far, by their contents.
    table_contents: Vec<String>,
    functions: String,
    variables: u32,
}

thread_local! {
    static SOURCE: RefCell<Source> = RefCell::default();
}

/// Runs `trace` and returns the source that it wrote.
pub fn record(trace: impl FnOnce()) -> String {
    SOURCE.take();
    trace();
    let source = SOURCE.take();
    source.tables + &source.functions
}

/// Writes a line of source as it is.
pub fn line(text: Arguments) {
    // Writing to a string cannot fail.
    let _ = SOURCE.with_borrow_mut(|source| writeln!(source.functions, "{text}"));
}

fn define(kind: &str, value: Arguments) -> Variable {
    let variable = SOURCE.with_borrow_mut(|source| {
        source.variables += 1;
        Variable(source.variables)
    });
    line(format_args!("{kind} {variable} = {value};"));
    variable
}

/// The table's number in the source. Columns are contiguous, so that a sub-group's reads share cache lines.
fn define_table<T: Real>(table: &Table<T>) -> usize {
    let suffix = if T::DOUBLE { "" } else { "f" };
    let values: String = table.by_column.iter().map(|&value| format!("{:e}{suffix},", value.into())).collect();
    SOURCE.with_borrow_mut(|source| {
        source.table_contents.iter().position(|known| *known == values).unwrap_or_else(|| {
            let number = source.table_contents.len();
            source.tables += &format!("TABLE real table{number}[] = {{{values}}};\n");
            source.table_contents.push(values);
            number
        })
    })
}

impl<T: Real> Traced<T> {
    /// A new variable that holds a C expression.
    #[inline(never)]
    pub fn new(value: Arguments) -> Self {
        Self(define("real", value), PhantomData)
    }

    #[inline(never)]
    fn infix(a: Self, operator: &str, b: Self) -> Self {
        Self::new(format_args!("{a} {operator} {b}"))
    }

    #[inline(never)]
    fn on_bits(a: Self, operator: &str, b: Self) -> Self {
        Self::new(format_args!("AS_REAL(AS_WORD({a}) {operator} AS_WORD({b}))"))
    }

    #[inline(never)]
    fn call(function: &str, a: Self) -> Self {
        Self::new(format_args!("{function}({a})"))
    }

    fn copies<const N: usize>(values: [Self; N]) -> [Self; N] {
        values.map(|value| Self::new(format_args!("{value}")))
    }

    fn assign<const N: usize>(variables: [Self; N], values: [Self; N]) {
        for (variable, value) in variables.into_iter().zip(Self::copies(values)) {
            line(format_args!("{variable} = {value};"));
        }
    }
}

impl<T> Display for Traced<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[inline(never)]
fn test(a: Variable, operator: &str, b: Variable) -> Variable {
    define("bool", format_args!("{a} {operator} {b}"))
}

/// Defines each method out of line, so that tracing a function costs one call an operation.
macro_rules! methods {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(never)]
        fn $name($($argument: $kind),*) -> $output {
            $body
        }
    )*};
}

impl<T: Real> Lanes for Traced<T> {
    type Real = T;
    type Mask = Variable;
    type Row = Variable;

    methods! {
        constant(bits: u64) -> Self = Self::new(format_args!("AS_REAL((word){bits:#x}UL)"));
        add(a: Self, b: Self) -> Self = Self::infix(a, "+", b);
        sub(a: Self, b: Self) -> Self = Self::infix(a, "-", b);
        mul(a: Self, b: Self) -> Self = Self::infix(a, "*", b);
        div(a: Self, b: Self) -> Self = Self::infix(a, "/", b);
        fma(a: Self, b: Self, c: Self) -> Self = Self::new(format_args!("fma({a}, {b}, {c})"));
        sqrt(a: Self) -> Self = Self::call("sqrt", a);
        min(a: Self, b: Self) -> Self = Self::select(Self::less(a, b), a, b);
        max(a: Self, b: Self) -> Self = Self::select(Self::less(b, a), a, b);
        rint(a: Self) -> Self = Self::call("rint", a);
        floor(a: Self) -> Self = Self::call("floor", a);
        trunc(a: Self) -> Self = Self::call("trunc", a);
        and(a: Self, b: Self) -> Self = Self::on_bits(a, "&", b);
        or(a: Self, b: Self) -> Self = Self::on_bits(a, "|", b);
        xor(a: Self, b: Self) -> Self = Self::on_bits(a, "^", b);
        int_add(a: Self, b: Self) -> Self = Self::on_bits(a, "+", b);
        int_sub(a: Self, b: Self) -> Self = Self::on_bits(a, "-", b);
        shift_left(a: Self, count: u32) -> Self = Self::new(format_args!("AS_REAL(AS_WORD({a}) << {count})"));
        shift_right(a: Self, count: u32) -> Self = Self::new(format_args!("AS_REAL(AS_WORD({a}) >> {count})"));
        exponent(a: Self) -> Self = Self::new(format_args!("(real)(int)(AS_SIGNED({a}) >> {})", T::FRACTION));
        less(a: Self, b: Self) -> Variable = test(a.0, "<", b.0);
        less_equal(a: Self, b: Self) -> Variable = test(a.0, "<=", b.0);
        equal(a: Self, b: Self) -> Variable = test(a.0, "==", b.0);
        int_less(a: Self, b: Self) -> Variable = define("bool", format_args!("AS_SIGNED({a}) < AS_SIGNED({b})"));
        both(a: Variable, b: Variable) -> Variable = test(a, "&&", b);
        either(a: Variable, b: Variable) -> Variable = test(a, "||", b);
        not(a: Variable) -> Variable = define("bool", format_args!("!{a}"));
        always() -> Variable = define("bool", format_args!("true"));
        any(_mask: Variable) -> bool = true;
        select(mask: Variable, yes: Self, no: Self) -> Self = Self::new(format_args!("{mask} ? {yes} : {no}"));
    }

    #[inline(never)]
    fn row(table: &'static Table<T>, index: Self, shift: u32) -> Variable {
        define("int", format_args!("(int)(AS_WORD({index}) >> {shift}) & {}", table.rows - 1))
    }

    #[inline(never)]
    fn columns(table: &'static Table<T>, row: Variable, first: usize) -> [Self; 4] {
        let number = define_table(table);
        std::array::from_fn(|column| {
            Self::new(format_args!("table{number}[{} + {row}]", (first + column) * table.rows))
        })
    }

    fn when<const N: usize>(mask: Variable, yes: impl FnOnce() -> [Self; N], no: [Self; N]) -> [Self; N] {
        let results = Self::copies(no);
        line(format_args!("if ({mask}) {{"));
        Self::assign(results, yes());
        line(format_args!("}}"));
        results
    }

    fn repeat<const N: usize>(
        state: [Self; N],
        go_on: impl Fn([Self; N]) -> Variable,
        step: impl Fn([Self; N]) -> [Self; N],
    ) -> [Self; N] {
        let state = Self::copies(state);
        line(format_args!("for (;;) {{"));
        line(format_args!("if (!{}) break;", go_on(state)));
        Self::assign(state, step(state));
        line(format_args!("}}"));
        state
    }
}
