//! What `libinvar_rt` and `libinvar_blas` ask of the library. `src/shims/library.h` declares these, and they are no part of the interface.

use super::batched::{Family, calls};
use super::{Symbol, Type};

pub fn symbols() -> Vec<Symbol> {
    let int = Type::new("int", "i32");
    let threads = Symbol {
        name: "invar_rt_threads".into(),
        parameters: vec![("wanted", int.clone()), ("dynamic", int.clone())],
        returns: int.clone(),
        call: "services::threads_for_runtime(wanted, dynamic)".into(),
        header: None,
    };
    let undisturbed = Symbol {
        name: "invar_rt_run_undisturbed".into(),
        parameters: vec![("step", Type::pointer("void")), ("argument", Type::pointer("void"))],
        returns: Type::void(),
        call: "services::run_undisturbed(step, argument)".into(),
        header: None,
    };
    let question = |name: &str, call: &str| Symbol {
        name: name.into(),
        parameters: Vec::new(),
        returns: int.clone(),
        call: format!("{call}.into()"),
        header: None,
    };
    let plain_routine = |(row, run)| format!("plain::PlainRoutine {{ row: {row}, run: {run} }}");
    let routines: Vec<_> = calls(Family::Blas)
        .filter(|call| call.is_plain)
        .map(|call| plain_routine(call.row_and_entry_point()))
        .collect();
    let find = Symbol {
        name: "invar_rt_find_blas".into(),
        parameters: vec![("row", Type::pointer("const char"))],
        returns: Type::pointer("const void"),
        call: format!("plain::find(const {{ &[{}] }}, row)", routines.join(", ")),
        header: None,
    };
    let serve = Symbol {
        name: "invar_rt_serve_blas".into(),
        parameters: vec![("route", Type::pointer("const void")), ("words", Type::pointer("const void"))],
        returns: int.clone(),
        call: "plain::serve(route, words).into()".into(),
        header: None,
    };
    let keep = Symbol {
        name: "invar_rt_keep_library".into(),
        parameters: vec![("symbol", Type::pointer("const void"))],
        call: "plain::keep_library(symbol).into()".into(),
        returns: int.clone(),
        header: None,
    };
    vec![
        keep,
        threads,
        undisturbed,
        question("invar_rt_ilp64", "services::ilp64()"),
        question("invar_rt_is_quiet", "Queue::classic_is_plain()"),
        question("invar_rt_keeps_blas", "plain::keeps_every_call()"),
        find,
        serve,
    ]
}
