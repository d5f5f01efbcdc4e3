//! The emitters of all generated code. None of this is in the library: `build.rs` compiles `table` and `thunks`, and the tests here check
//! the generated files that are committed. `INVAR_REGENERATE=1 cargo test -p invar-codegen` rewrites those.

#![cfg(test)]

mod batched_exports;
mod batched_wrappers;
mod dense;
mod fortran;
mod headers;
mod sycl_lapack;
#[allow(dead_code, reason = "the thunks' part of the table is read by build.rs")]
mod table;
mod text;
mod vm_bounds;
mod vm_wrappers;

use std::path::{Path, PathBuf};
use table::batched::Family;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn assert_committed(path: &str, generated: &str) {
    if std::env::var_os("INVAR_REGENERATE").is_some() {
        // An unchanged file keeps its time, so that nothing is rebuilt for it.
        if std::fs::read_to_string(in_repository(path)).ok().as_deref() != Some(generated) {
            std::fs::write(in_repository(path), generated).unwrap();
        }
    }
    let committed = std::fs::read_to_string(in_repository(path)).unwrap();
    assert!(committed == generated, "{path} is out of date: run `INVAR_REGENERATE=1 cargo test -p invar-codegen`");
}

#[test]
fn generated_files_are_current() {
    // cbindgen reads these exports, so they come first.
    for family in [Family::Blas, Family::Lapack] {
        let name = family.name();
        assert_committed(&format!("src/capi/batched/{name}.rs"), &batched_exports::source(family));
        assert_committed(&format!("include/invar/{name}.h"), &batched_wrappers::c_header(family));
        assert_committed(&format!("include/invar/cpp/{name}_routines.inc"), &batched_wrappers::cpp_routines(family));
    }
    assert_committed("include/invar/sycl/oneapi/mkl/lapack_routines.inc", &sycl_lapack::routines());
    assert_committed("include/invar/cpp/blas_own.inc", &batched_wrappers::cpp_own_blas());
    assert_committed("include/invar/sycl/oneapi/mkl/blas_plain.inc", &batched_wrappers::sycl_plain_blas());
    assert_committed("include/invar/sycl/oneapi/mkl/blas_modes.inc", &batched_wrappers::sycl_modes());

    let native = headers::native(&in_repository("src/capi/mod.rs"));
    assert_committed("include/invar.h", &native);

    assert_committed("include/invar/vm.h", &vm_wrappers::header());
    assert_committed("include/invar/cpp/vm_list.inc", &vm_wrappers::cpp_list());
    assert_committed("c_tests/vm/bounds.inc", &vm_bounds::list());

    let symbols = table::symbols();
    for header in table::HEADERS {
        assert_committed(&format!("include/invar/mkl/{}", header.file), &headers::classic(header, &symbols));
    }

    assert_committed("src/shims/blas/names.c", &dense::source());
    assert_committed("src/shims/blas/exports.txt", &dense::exports());

    let header = |file: &str| std::fs::read_to_string(in_repository("include").join(file)).unwrap();
    for (file, text) in fortran::files(&symbols, header) {
        assert_committed(&format!("include/invar/fortran/{file}"), &text);
    }

    let classic = symbols.iter().map(|symbol| symbol.name.as_str());
    let mut exports: Vec<_> = headers::declared_functions(&native).chain(classic).collect();
    exports.sort_unstable();
    assert_committed("src/codegen/exports.txt", &(exports.join("\n") + "\n"));
}
