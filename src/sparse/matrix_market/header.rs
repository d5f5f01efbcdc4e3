//! The banner and the size line.

use super::lines::{Lines, fault, quoted};
use invar_base::{Error, Result, Status};
use std::io::BufRead;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Integer files too.
    Real,
    Complex,
    /// No values: each entry reads as 1.
    Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    General,
    Symmetric,
    Skew,
    Hermitian,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each line has an entry's row, column and value.
    Coordinate,
    /// Each line has the value of the next element, down each column in turn.
    Array,
}

impl Symmetry {
    /// The first row of a column that an array file stores.
    pub fn first_row(self, column: usize) -> usize {
        match self {
            Self::General => 0,
            Self::Symmetric | Self::Hermitian => column,
            Self::Skew => column + 1,
        }
    }

    /// The elements that an array file stores, or `None` if no file could have so many.
    fn elements(self, rows: usize, cols: usize) -> Option<usize> {
        let all = rows.checked_mul(cols)?;
        Some(match self {
            Self::General => all,
            Self::Symmetric | Self::Hermitian => (all - rows) / 2 + rows,
            Self::Skew => (all - rows) / 2,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub layout: Layout,
    pub field: Field,
    pub symmetry: Symmetry,
    pub rows: usize,
    pub cols: usize,
    /// The lines of data, as the file claims. No room is made for them on its word.
    pub entries: usize,
}

/// No more of a line than this is looked at for a banner.
const MAX_BANNER: usize = 2048;

/// SuiteSparse's downloads are archives, which have their signature at this byte.
const TAR_SIGNATURE_AT: usize = 257;

const EXAMPLE: &str = "\"%%MatrixMarket matrix coordinate real general\"";

/// How files that are given by mistake begin, and what to tell their owner.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\x1f\x8b", "is compressed with gzip twice: unpack it first"),
    (b"\xfd7zXZ", "is compressed with xz: unpack it first"),
    (b"BZh", "is compressed with bzip2: unpack it first"),
    (b"\x28\xb5\x2f\xfd", "is compressed with zstd: unpack it first"),
    (b"PK\x03\x04", "is compressed with zip: unpack it first"),
    (b"\xff\xfe", "is UTF-16 text: save it as UTF-8 or ASCII"),
    (b"\xfe\xff", "is UTF-16 text: save it as UTF-8 or ASCII"),
];

/// Reads up to and including the size line.
pub fn read(lines: &mut Lines<impl BufRead>) -> Result<Header> {
    let (layout, field, symmetry) = banner(lines)?;
    if !lines.advance_to_data()? {
        return Err(lines.fault("the file ends before the line with the matrix's size"));
    }
    let [rows, cols, entries, _] = lines.fields(match layout {
        Layout::Coordinate => &["rows", "columns", "entries"],
        Layout::Array => &["rows", "columns"],
    })?;
    let rows = lines.whole("row count", rows)?;
    let cols = lines.whole("column count", cols)?;
    if symmetry != Symmetry::General && rows != cols {
        return Err(lines.fault(format_args!("a matrix with a symmetry must be square, but this is {rows} x {cols}")));
    }
    let too_many = || lines.fault(format_args!("no file can hold an array of {rows} x {cols}"));
    let entries = match layout {
        Layout::Coordinate => lines.whole("entry count", entries)?,
        Layout::Array => symmetry.elements(rows, cols).ok_or_else(too_many)?,
    };
    Ok(Header { layout, field, symmetry, rows, cols, entries })
}

fn banner(lines: &mut Lines<impl BufRead>) -> Result<(Layout, Field, Symmetry)> {
    let text = loop {
        if !lines.advance()? {
            return Err(fault(lines.number.max(1), format_args!("the file has no banner such as {EXAMPLE}")));
        }
        if let Some((_, complaint)) = SIGNATURES.iter().find(|(start, _)| lines.text.starts_with(start)) {
            return Err(Error::new(Status::Unsupported, format_args!("the file {complaint}")));
        }
        if lines.text.get(TAR_SIGNATURE_AT..).is_some_and(|rest| rest.starts_with(b"ustar")) && lines.text.contains(&0)
        {
            return Err(Error::new(Status::Unsupported, "the file is a tar archive: take the matrix out of it first"));
        }
        let line = String::from_utf8_lossy(&lines.text[..lines.text.len().min(MAX_BANNER)]).to_ascii_lowercase();
        let line = line.trim_start_matches('\u{feff}').trim();
        if let Some(rest) = line.trim_start_matches('%').trim_start().strip_prefix("matrixmarket") {
            break rest.to_owned();
        }
        if !line.is_empty() && !line.starts_with('%') {
            let found = quoted(&lines.text);
            return Err(lines.fault(format_args!("expected a banner such as {EXAMPLE}, but found {found}")));
        }
    };
    let unknown = |what: &str, word: &str, known: &str| {
        lines.fault(format_args!("the banner's {what} is {}, but must be {known}", quoted(word.as_bytes())))
    };
    let [object, format, field, symmetry] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(lines.fault(format_args!("the banner must have five words, as in {EXAMPLE}")));
    };
    if object != "matrix" {
        return Err(unknown("object", object, "matrix"));
    }
    let layout = match format {
        "coordinate" => Layout::Coordinate,
        "array" => Layout::Array,
        other => return Err(unknown("format", other, "coordinate or array")),
    };
    let field = match field {
        "real" | "double" | "integer" | "unsigned-integer" => Field::Real,
        "complex" => Field::Complex,
        "pattern" if layout == Layout::Array => return Err(lines.fault("an array file cannot be a pattern")),
        "pattern" => Field::Pattern,
        other => return Err(unknown("field", other, "real, integer, complex or pattern")),
    };
    let symmetry = match symmetry {
        "general" => Symmetry::General,
        "symmetric" => Symmetry::Symmetric,
        "skew-symmetric" => Symmetry::Skew,
        "hermitian" => Symmetry::Hermitian,
        other => return Err(unknown("symmetry", other, "general, symmetric, skew-symmetric or hermitian")),
    };
    Ok((layout, field, symmetry))
}
