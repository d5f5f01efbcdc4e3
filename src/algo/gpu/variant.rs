//! Variants of the kernels: their files, specialised by a call's numbers, types and functions.
//!
//! A variant's text is, in order: the group headers' base, `common.cl`, the structs that the host shares, the call's
//! types and functions, and the files.

use super::functions::{declare_type, define_function};
use super::names::TakenNames;
use crate::problem::{Element, Function, Kind, MAX_ELEMENT_BYTES, MAX_STATE_BYTES, Type};
use invar_runtime::gpu::{Gpu, Kernel, Program};
use invar_runtime::kernel_struct;
use smallvec::SmallVec;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

const BASE: &str = include_str!("../../../include/invar/group/base.h");
const COMMON: &str = include_str!("../../../kernels/algo/common.cl");
/// A run-time compiler has no files, so each of these lines is replaced by its file, in this order.
const INCLUDES: [(&str, &str); 6] = [
    ("#include \"counts.cl\"", include_str!("../../../kernels/algo/counts.cl")),
    ("#include \"cuts.cl\"", include_str!("../../../kernels/algo/cuts.cl")),
    ("#include \"outcome.cl\"", include_str!("../../../kernels/algo/outcome.cl")),
    ("#include \"tiles.cl\"", include_str!("../../../kernels/algo/tiles.cl")),
    ("#include \"invar/group/reduce.h\"", include_str!("../../../include/invar/group/reduce.h")),
    ("#include \"invar/group/sort.h\"", include_str!("../../../include/invar/group/sort.h")),
];

/// The functions of one variant that may have a state.
const STATES: usize = 2;
const WORD_BYTES: usize = size_of::<u64>();

kernel_struct! {
    struct RawState {
        word: [u64; MAX_STATE_BYTES / WORD_BYTES],
    }

    struct RawElement {
        word: [u64; MAX_ELEMENT_BYTES / WORD_BYTES],
    }

    /// What may change from call to call with no new compilation.
    pub struct Constants {
        state: [RawState; STATES],
        init: RawElement,
    }
}

fn first_words<const WORDS: usize>(element: &Element) -> [u64; WORDS] {
    let (words, _) = element.bytes.as_chunks();
    std::array::from_fn(|index| u64::from_ne_bytes(words[index]))
}

/// The source of some kernels.
pub struct Template {
    pub name: &'static str,
    /// Declares the structs, besides `Constants`, that the kernels share with the host.
    pub structs: fn() -> String,
    pub files: &'static [&'static str],
}

/// A part of a variant's label. Neither kind holds any of a user's text.
#[derive(Clone, Copy)]
enum Word {
    Text(&'static str),
    Type(Type),
}

pub struct Variant<'a> {
    template: &'static Template,
    defines: SmallVec<[(&'static str, i64); 20]>,
    types: SmallVec<[(&'static str, Type); 4]>,
    /// Each has the state of the same position in `Constants`.
    functions: SmallVec<[(&'static str, Function<'a>); 3]>,
    /// What the label says before it names the functions.
    words: SmallVec<[Word; 4]>,
}

impl<'a> Variant<'a> {
    pub fn new(template: &'static Template) -> Self {
        Self {
            template,
            defines: SmallVec::new(),
            types: SmallVec::new(),
            functions: SmallVec::new(),
            words: SmallVec::new(),
        }
    }

    pub fn define(&mut self, name: &'static str, value: impl Into<usize>) {
        self.defines.push((name, value.into() as i64));
    }

    pub fn add_type(&mut self, name: &'static str, element: Type) {
        self.types.push((name, element));
    }

    /// Only the first two functions may have a state.
    pub fn add_function(&mut self, name: &'static str, function: Function<'a>) {
        assert!(self.functions.len() < STATES || matches!(function.kind(), Kind::Builtin(_)));
        self.functions.push((name, function));
    }

    /// Adds a word of letters, digits and underscores to the label.
    pub fn label_with(&mut self, text: &'static str) {
        self.words.push(Word::Text(text));
    }

    pub fn label_with_type(&mut self, element: Type) {
        self.words.push(Word::Type(element));
    }

    pub fn constants(&self, init: Option<&Element>) -> Constants {
        let state = |slot: usize| {
            let state = self.functions.get(slot).map_or(&Element::ZERO, |(_, function)| function.state());
            RawState { word: first_words(state) }
        };
        Constants {
            state: std::array::from_fn(state),
            init: RawElement { word: first_words(init.unwrap_or(&Element::ZERO)) },
        }
    }

    pub fn with_program<R>(&self, run: impl FnOnce(Program) -> R) -> R {
        // A program is known by its defines, so one more of them stands for the types and the functions.
        let mut hasher = DefaultHasher::new();
        self.types.iter().for_each(|(_, element)| element.hash(&mut hasher));
        self.functions.iter().for_each(|(_, function)| function.hash(&mut hasher));
        let mut defines = self.defines.clone();
        defines.push(("VARIANT", hasher.finish() as i64));
        run(Program { name: self.template.name, defines: &defines, label: &|| self.label(), text: &|| self.text() })
    }

    pub fn kernel(&self, gpu: &Gpu, entry: &'static str) -> Kernel {
        self.with_program(|program| gpu.kernel(program, entry))
    }

    /// Such as `inclusive_plus_f32`. A function that does nothing is left out, unless it is the only one.
    fn label(&self) -> String {
        let words = self.words.iter().map(|word| match word {
            Word::Text(text) => text.to_string(),
            Word::Type(element) => element.to_string(),
        });
        let functions = self.functions.iter().map(|(_, function)| function);
        let functions = functions.filter(|function| !function.is_identity() || self.functions.len() == 1);
        words.chain(functions.map(function_label)).collect::<Vec<_>>().join("_")
    }

    fn text(&self) -> String {
        let structs =
            [RawState::declaration(), RawElement::declaration(), Constants::declaration(), (self.template.structs)()];
        let structs = structs.concat();
        let files = INCLUDES.iter().fold(self.template.files.concat(), |files, (line, file)| files.replace(line, file));
        let taken = self.taken_names(&structs, &files);
        let mut text = [BASE, COMMON, &structs, &self.declarations(&taken)].concat();
        for (slot, (name, function)) in self.functions.iter().enumerate() {
            text += &define_function(name, function, slot, &taken);
        }
        for (name, element) in &self.types {
            let _ = writeln!(text, "typedef invar_{element} {name};");
        }
        text + &files
    }

    fn taken_names<'t>(&self, structs: &'t str, files: &'t str) -> TakenNames<'t> {
        let defines = self.defines.iter().map(|&(name, _)| name);
        let types = self.types.iter().map(|&(name, _)| name);
        let functions = self.functions.iter().map(|&(name, _)| name);
        let names = defines.chain(types).chain(functions).chain(["VARIANT", "NAMED"]);
        TakenNames::new([COMMON, structs, files].into_iter(), names)
    }

    /// The call's types and the users' declarations, each once. Two operators may come with the same declarations.
    fn declarations(&self, taken: &TakenNames) -> String {
        let functions = || self.functions.iter().map(|(_, function)| function);
        let operands = functions().flat_map(|function| [Some(function.a()), function.b(), Some(function.result())]);
        let types = self.types.iter().map(|&(_, element)| element).chain(operands.flatten());
        let sources = functions().filter_map(|function| function.user()?.source.as_ref());
        let of_users = sources.map(|source| taken.avoided_in(&source.declarations) + "\n");
        let mut declarations = Vec::new();
        for declaration in types.map(declare_type).chain(of_users) {
            if !declarations.contains(&declaration) {
                declarations.push(declaration);
            }
        }
        declarations.concat()
    }
}

/// The operator and its types, as in `multiplies_f32_to_f64`. A user's operator is known by a hash of its source.
fn function_label(function: &Function) -> String {
    let mut label = match function.kind() {
        Kind::Builtin(builtin) => format!("{builtin:?}").to_lowercase(),
        Kind::Bound(builtin, _) => format!("bound_{builtin:?}").to_lowercase(),
        Kind::User(user) => format!("user_{:08x}", user.digest() as u32),
    };
    let _ = write!(label, "_{}", function.a());
    if let Some(b) = function.b().filter(|&b| b != function.a()) {
        let _ = write!(label, "_{b}");
    }
    if function.result() != function.a() && !function.is_test() {
        let _ = write!(label, "_to_{}", function.result());
    }
    label
}
