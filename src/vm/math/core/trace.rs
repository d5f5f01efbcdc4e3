//! Lanes that compute nothing, but write down each operation as a statement of GPU source.
//!
//! The source is C that compiles as CUDA and as OpenCL C, given the names that `kernels/vm/compute.cl` defines.

use crate::function::{fault_of, main_path};
use crate::prelude::*;
use crate::table::Table;
use std::cell::RefCell;
use std::fmt::{self, Arguments, Display, Write};

/// Writes a function's two paths as GPU source. As methods of the function's type, these are compiled with its module.
pub trait Traceable<const I: usize, const O: usize>: Function<I, O> + Sized {
    /// Elements are stored as `T` and computed as `R`.
    fn trace<T: Real, R: Real, M: Mode>() {
        let x = open_path("FUNCTION Results main_path");
        let (y, Mask(holds)) = main_path::<Self, T, Traced<R>, M, I, O>(x);
        close_path(&y, format_args!("0"), format_args!("!{holds}"));
        Self::trace_rare::<T, R>();
    }

    /// This is apart from `trace` so that the modes share it.
    #[inline(never)]
    fn trace_rare<T: Real, R: Real>() {
        let x = open_path("COLD_FUNCTION Results rare_path");
        let y = Self::rare::<Traced<R>>(x).map(|V(y)| V(Traced::new(format_args!("(stored){y}"))));
        let V(fault) = fault_of::<Self, T, _, I, O>(x, y);
        close_path(&y, format_args!("(u32){fault}"), format_args!("false"));
    }
}

impl<F: Function<I, O>, const I: usize, const O: usize> Traceable<I, O> for F {}

/// Starts a C function, and returns its arguments.
#[inline(never)]
fn open_path<R: Real, const I: usize>(declaration: &str) -> [V<Traced<R>>; I] {
    line(format_args!("{declaration}(Arguments arguments) {{"));
    std::array::from_fn(|i| V(Traced::new(format_args!("arguments.x[{i}]"))))
}

/// Ends a C function, which returns these fields of `Results`.
#[inline(never)]
fn close_path<R: Real>(y: &[V<Traced<R>>], fault: Arguments, rare: Arguments) {
    let y = y.iter().map(|V(y)| format!("(stored){y}")).collect::<Vec<_>>().join(", ");
    line(format_args!("const Results results = {{{{{y}}}, {fault}, {rare}}};"));
    line(format_args!("return results;\n}}"));
}

/// A variable in the source.
#[derive(Clone, Copy)]
struct Variable(u32);

impl Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "v{}", self.0)
    }
}

#[derive(Clone, Copy)]
struct Traced<T>(Variable, PhantomData<T>);

/// What this thread has traced so far.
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
fn line(text: Arguments) {
    // Writing to a string cannot fail.
    let _ = SOURCE.with_borrow_mut(|source| writeln!(source.functions, "{text}"));
}

/// Declares a new variable of the C type `kind`.
fn define(kind: &str, value: Arguments) -> Variable {
    let variable = SOURCE.with_borrow_mut(|source| {
        source.variables += 1;
        Variable(source.variables)
    });
    line(format_args!("{kind} {variable} = {value};"));
    variable
}

/// Defines a table, unless the source has it already, and returns its number. Columns are contiguous, so that a
/// sub-group's reads share cache lines.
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
    fn new(value: Arguments) -> Self {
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
fn condition(a: Variable, operator: &str, b: Variable) -> Variable {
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
        less(a: Self, b: Self) -> Variable = condition(a.0, "<", b.0);
        less_equal(a: Self, b: Self) -> Variable = condition(a.0, "<=", b.0);
        equal(a: Self, b: Self) -> Variable = condition(a.0, "==", b.0);
        int_less(a: Self, b: Self) -> Variable = define("bool", format_args!("AS_SIGNED({a}) < AS_SIGNED({b})"));
        both(a: Variable, b: Variable) -> Variable = condition(a, "&&", b);
        either(a: Variable, b: Variable) -> Variable = condition(a, "||", b);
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
