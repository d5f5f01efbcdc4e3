//! Emits the C headers: the native one with cbindgen, and oneMKL's from the symbol table.

use super::dense;
use super::table::{Header, Symbol};
use cbindgen::{Config, DocumentationStyle, Language, Layout, Style};
use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

const NATIVE_OPENING: &str = "\
/* Invar's native interface. Generated from src/capi by cbindgen; do not edit. */";

const NATIVE_CLOSING: &str = "\
/* Typed names for each family, as inline wrappers. */
#include \"invar/typed.h\"";

/// The text of every file below `folder`.
fn sources(folder: &Path) -> String {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
}

pub fn native(module: &Path) -> String {
    let config = Config {
        language: Language::C,
        cpp_compat: true,
        header: Some(NATIVE_OPENING.into()),
        trailer: Some(NATIVE_CLOSING.into()),
        include_guard: Some("INVAR_H".into()),
        no_includes: true,
        sys_includes: vec!["stddef.h".into(), "stdint.h".into()],
        usize_is_size_t: true,
        line_length: 120,
        tab_width: 4,
        style: Style::Both,
        documentation_style: DocumentationStyle::C99,
        function: cbindgen::FunctionConfig { args: Layout::Auto, ..Default::default() },
        ..Config::default()
    };
    let mut text = Vec::new();
    let bindings = cbindgen::Builder::new().with_config(config).with_src(module).generate().unwrap();
    bindings.write(&mut text);
    let mut text = String::from_utf8(text).unwrap();

    // Each constant goes directly below its type, so going through them backwards keeps their order.
    let sources = sources(module.parent().unwrap());
    for constant in bindings.constants.iter().rev() {
        move_below_its_type(&mut text, &constant.export_name, &sources);
    }
    text
}

/// cbindgen lists the constants apart from their types. This moves one, with its comment, if its type is Invar's own.
fn move_below_its_type(text: &mut String, constant: &str, sources: &str) {
    let (_, declared) = sources.split_once(&format!("pub const {constant}: ")).unwrap();
    let (its_type, _) = declared.split_once(' ').unwrap();
    if !its_type.starts_with("invar_") {
        return;
    }
    let typedef = format!(" {its_type};\n");
    let define = text.find(&format!("#define {constant} ")).unwrap();
    let start = text[..define].rfind("\n\n").unwrap() + 1;
    let end = define + text[define..].find('\n').unwrap() + 1;
    let block: String = text.drain(start..end).skip(1).collect();
    text.insert_str(text.find(&typedef).unwrap() + typedef.len(), &block);
}

/// The functions that the native header declares.
pub fn declared_functions(header: &str) -> impl Iterator<Item = &str> {
    let declarations =
        header.lines().filter(|line| line.starts_with(char::is_alphabetic) && !line.starts_with("typedef"));
    declarations.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next())
}

/// The name that a program with 64-bit integers calls in place of this one, if it exists.
fn wide_twin(name: &str) -> Option<String> {
    // The twins of `vmlSetMode` and its like return a wider type, and the plain names serve either width.
    if name.to_ascii_lowercase().starts_with("vml") {
        return None;
    }
    Some(name.strip_suffix('_').map_or_else(|| format!("{name}_64"), |stem| format!("{stem}_64_")))
}

/// One of oneMKL's headers.
pub fn classic(header: &Header, symbols: &[Symbol]) -> String {
    let guard = format!("INVAR_{}", header.file.to_ascii_uppercase().replace('.', "_"));
    let mut text = format!("/* {} Generated from src/codegen/table; do not edit. */\n", header.summary);
    write!(text, "#ifndef {guard}\n#define {guard}\n\n#include \"{}\"\n\n", header.includes).unwrap();
    text += "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n";
    let names: HashSet<_> = symbols.iter().map(|symbol| symbol.name.as_str()).collect();
    for symbol in symbols.iter().filter(|symbol| symbol.header == Some(header.file)) {
        let parameters: Vec<_> =
            symbol.parameters.iter().map(|(name, kind)| format!("{} {name}", kind.c).replace("* ", "*")).collect();
        let parameters = if parameters.is_empty() { "void".into() } else { parameters.join(", ") };
        let twin = wide_twin(&symbol.name).filter(|twin| names.contains(twin.as_str()));
        let label = twin.map(|twin| format!(" INVAR_MKL_WIDE({twin})")).unwrap_or_default();
        writeln!(text, "{} {}({parameters}){label};", symbol.returns.c, symbol.name).unwrap();
    }
    text += &dense::declarations(header.file);
    text + "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n"
}
