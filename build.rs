//! Emits the thunks behind oneMKL's names, and sets the library's link options.

#[path = "src/codegen/table/mod.rs"]
#[allow(dead_code, reason = "the headers' part of the table is read by the tests")]
mod table;
#[path = "src/codegen/thunks.rs"]
mod thunks;

use std::path::PathBuf;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=src/codegen");
    println!("cargo::rerun-if-changed=src/batch/row.rs");
    println!("cargo::rerun-if-changed=src/blas/problem/table.rs");
    println!("cargo::rerun-if-changed=src/blas/tasks/problem/table.rs");
    println!("cargo::rerun-if-changed=src/lapack/problem/table.rs");
    println!("cargo::rerun-if-changed=src/vm/problem/function.rs");
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libinvar.so.{}", env!("CARGO_PKG_VERSION_MAJOR"));
    // Pool threads and thread-local destructors run the library's code after a dlclose.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("set by cargo"));
    std::fs::write(folder.join("thunks.rs"), thunks::emit(&table::symbols()))
}
