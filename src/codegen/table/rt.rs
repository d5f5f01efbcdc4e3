//! What `libinvar_rt` asks of the library. `src/shims/rt.h` declares these, and they are no part of the interface.

use super::{Symbol, Type};

pub fn symbols() -> Vec<Symbol> {
    let int = Type::new("int", "i32");
    let threads = Symbol {
        name: "invar_rt_threads".into(),
        parameters: vec![("wanted", int.clone()), ("dynamic", int.clone())],
        returns: int,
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
    vec![threads, undisturbed]
}
