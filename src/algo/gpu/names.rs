//! Keeps users' names apart from the kernels'. Both are at the top level of one program, where a user's `ROWS` or
//! `publish` would otherwise clash on a GPU and not on the CPU.

use std::collections::HashSet;

/// The names that a program declares for itself.
pub struct Taken<'a>(HashSet<&'a str>);

impl<'a> Taken<'a> {
    /// Those in `names`, and those that `files` declare. What is there for users to call is not among them.
    pub fn new(files: impl Iterator<Item = &'a str>, names: impl Iterator<Item = &'a str>) -> Self {
        let is_for_users = |name: &str| name.ends_with("_t") || name.to_lowercase().starts_with("invar_");
        Self(files.flat_map(str::lines).filter_map(declared).chain(names).filter(|name| !is_for_users(name)).collect())
    }

    /// A user's source, with `own_` before each name that is taken.
    pub fn avoided_in(&self, source: &str) -> String {
        let is_taken = |piece: &str| self.0.contains(piece.trim_end_matches(ends_name));
        source.split_inclusive(ends_name).flat_map(|piece| [if is_taken(piece) { "own_" } else { "" }, piece]).collect()
    }
}

fn ends_name(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

/// The macro, type or function that a line of a kernel file declares. The files indent only what is inside one.
fn declared(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once([' ', '('])?;
    let head = match first {
        "#define" => rest.split(ends_name).next()?,
        "typedef" | "}" => rest.strip_suffix(';')?,
        "FUNCTION" | "void" => rest.split_once('(')?.0,
        "KERNEL" => rest.split_once(')')?.1.split_once('(')?.0,
        _ => return None,
    };
    head.rsplit(ends_name).next()
}

#[cfg(test)]
mod tests {
    use super::Taken;

    #[test]
    fn only_the_kernels_own_names_are_changed() {
        let file = "#define A(x) x\n#define int8_t i8\ntypedef u64 B;\ntypedef struct {\n    u32 x;\n} C;\n\
                    FUNCTION GLOBAL u64* d(u32 x) {\n}\nKERNEL(A) void e(u32 x) {\nKERNEL(A)\nvoid f(u32 x,\n// void x(\n";
        let taken = Taken::new([file].into_iter(), ["G"].into_iter());
        assert_eq!(
            taken.avoided_in("int8_t A(B x,C*d){e.f;AB;u64 d2}G"),
            "int8_t own_A(own_B x,own_C*own_d){own_e.own_f;AB;u64 d2}own_G"
        );
    }
}
