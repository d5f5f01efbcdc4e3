//! The service calls that free idle memory. They are the library's, so that they reach it beside a real oneMKL too.

use super::{Symbol, Type};

pub fn symbols() -> Vec<Symbol> {
    let spellings = |c_name: &str| {
        let lower = c_name.to_ascii_lowercase();
        [c_name.to_owned(), c_name.to_ascii_uppercase(), format!("{lower}_"), lower]
    };
    let symbol = |name: String| Symbol {
        call: format!("buffers::free(c\"{name}\")"),
        name,
        parameters: Vec::new(),
        returns: Type::void(),
        header: None,
    };
    ["MKL_Free_Buffers", "MKL_Thread_Free_Buffers", "MKL_Finalize"]
        .into_iter()
        .flat_map(spellings)
        .map(symbol)
        .collect()
}
