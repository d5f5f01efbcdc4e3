//! Emits one export for each symbol of the table, to be included by `mkl::thunks`.

use super::table::Symbol;

/// An error handler may throw through these, so they are `C-unwind`. Panics are stopped further in.
pub fn emit(symbols: &[Symbol]) -> String {
    let thunk = |Symbol { name, parameters, returns, call, .. }: &Symbol| {
        let parameters: Vec<_> = parameters.iter().map(|(name, kind)| format!("r#{name}: {}", kind.rust)).collect();
        let parameters = parameters.join(", ");
        let returns = if returns.rust == "()" { String::new() } else { format!(" -> {}", returns.rust) };
        format!(
            "#[unsafe(no_mangle)] pub unsafe extern \"C-unwind\" fn {name}({parameters}){returns} {{ unsafe {{ {call} }} }}\n"
        )
    };
    symbols.iter().map(thunk).collect()
}
