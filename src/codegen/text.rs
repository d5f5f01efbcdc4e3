//! Lays generated C and Rust out in lines of a readable length.

const WIDTH: usize = 120;

/// Breaks `text` into lines after each `separator` that needs it. The first line starts with `first`, and the others with
/// `later`.
fn wrapped(first: &str, later: &str, text: &str, separator: &str) -> String {
    let mut done = String::new();
    let mut line = first.to_owned();
    for piece in text.split_inclusive(separator) {
        if line.len() + piece.trim_end().len() > WIDTH {
            done += line.trim_end();
            done += "\n";
            line = later.to_owned();
        }
        line += piece;
    }
    done + &line + "\n"
}

/// A comment whose lines start with `marker`.
pub fn comment(marker: &str, text: &str) -> String {
    wrapped(marker, marker, text, " ")
}

/// A statement or a function's head, indented by so many levels, and broken after commas.
pub fn code(level: usize, text: &str) -> String {
    wrapped(&"    ".repeat(level), &"    ".repeat(level + 2), text, ", ")
}

pub fn joined(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    items.into_iter().map(|item| item.as_ref().to_owned()).collect::<Vec<_>>().join(", ")
}
