//! Keeps users' names apart from the kernels'. Both are at the top level of one program, where a user's `ROWS` or
//! `publish` would otherwise clash on a GPU and not on the CPU.

use std::collections::HashSet;

/// The names that a program declares for itself.
pub struct TakenNames<'a>(HashSet<&'a str>);

impl<'a> TakenNames<'a> {
    /// Those in `names`, and those that `files` declare. What is there for users to call is not among them.
    pub fn new(files: impl Iterator<Item = &'a str>, names: impl Iterator<Item = &'static str>) -> Self {
        let is_for_users = |name: &str| name.ends_with("_t") || name.to_lowercase().starts_with("invar_");
        let mut taken: HashSet<&str> = files.flat_map(str::lines).filter_map(declared).collect();
        names.for_each(|name| _ = taken.insert(name));
        taken.retain(|name| !is_for_users(name));
        Self(taken)
    }

    /// A user's source, with `own_` before each name that is taken.
    pub fn avoided_in(&self, source: &str) -> String {
        let mut avoided = String::new();
        for piece in source.split_inclusive(ends_name) {
            if self.0.contains(piece.trim_end_matches(ends_name)) {
                avoided += "own_";
            }
            avoided += piece;
        }
        avoided
    }
}

fn ends_name(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

/// The macro, type or function that a line of a kernel file declares. The files indent only what is inside one. Kernels
/// are left out, since their names all start with `invar_`.
fn declared(line: &str) -> Option<&str> {
    let (first_word, rest) = line.split_once(' ')?;
    let up_to_name = match first_word {
        "#define" => rest.split(ends_name).next()?,
        "typedef" | "}" => rest.strip_suffix(';')?,
        "FUNCTION" => rest.split_once('(')?.0,
        _ => return None,
    };
    up_to_name.rsplit(ends_name).next().filter(|name| !name.is_empty())
}

#[test]
fn only_the_kernels_own_names_are_changed() {
    let file = "#define A(x) x\n#define int8_t i8\ntypedef u64 B;\ntypedef struct {\n    u32 x;\n} C;\n\
                typedef char invar_size_of_C[sizeof(C) == 4 ? 1 : -1];\nFUNCTION GLOBAL u64* d(u32 x) {\n}\n\
                KERNEL(A) void NAMED(e)(u32 x) {\n// FUNCTION void x(\n";
    let taken = TakenNames::new([file].into_iter(), ["G"].into_iter());
    assert_eq!(
        taken.avoided_in("int8_t A(B x,C*d) {e;AB;u64 d2}G"),
        "int8_t own_A(own_B x,own_C*own_d) {e;AB;u64 d2}own_G"
    );
}
