//! Matrix Market files.
//!
//! The result is the whole matrix: symmetric storage is expanded, entries are sorted by row and column, repeated
//! entries are summed in file order, and a coordinate file's explicit zeros stay. The reader's memory grows with the
//! entries that the file holds, never with what its header claims. Every fault in the text names its line.

mod header;
mod lines;
mod source;
#[cfg(test)]
mod tests;

pub use source::text_of;

use header::{Field, Header, Layout, Symmetry};
use invar_base::{Error, Result, Scalar, Status};
use lines::{Lines, fault};
use std::io::BufRead;

/// What the caller can store.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most rows or columns.
    pub dimension: usize,
    /// The largest finite magnitude of a real or imaginary part.
    pub magnitude: f64,
    /// The most entries that there is memory for.
    pub entries: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// From 0.
    pub row: usize,
    /// From 0.
    pub column: usize,
    pub value: Scalar,
    /// Twice the line that gave the entry, plus one if it is a mirror image. One word keeps entries small.
    origin: usize,
}

impl Entry {
    fn line(&self) -> usize {
        self.origin / 2
    }

    fn is_mirror_image(&self) -> bool {
        self.origin % 2 == 1
    }
}

#[derive(Debug)]
pub struct Triplets {
    pub rows: usize,
    pub cols: usize,
    pub complex: bool,
    pub entries: Vec<Entry>,
}

pub fn read(input: impl BufRead, limits: Limits) -> Result<Triplets> {
    let mut lines = Lines::new(input);
    let header = header::read(&mut lines)?;
    let Header { rows, cols, entries: promised, .. } = header;
    let size_line = lines.number;
    if rows.max(cols) > limits.dimension {
        let message = format_args!("line {size_line}: a {rows} x {cols} matrix is too large for the index type");
        return Err(Error::new(Status::Overflow, message));
    }
    let mut entries = Vec::new();
    let mut places =
        (0..cols).flat_map(|column| (header.symmetry.first_row(column)..rows).map(move |row| (row, column)));
    for seen in 0..promised {
        if !lines.advance_to_data()? {
            let complaint =
                format_args!("the file ends after {seen} entries, but line {size_line} promises {promised}");
            return Err(lines.fault(complaint));
        }
        let entry = match header.layout {
            Layout::Coordinate => listed_entry(&lines, &header, limits)?,
            Layout::Array => element(&lines, header.field, places.next().expect("one for each promised"), limits)?,
        };
        if header.layout == Layout::Array && entry.value == Scalar::ZERO {
            continue;
        }
        if entries.len() >= limits.entries {
            let message = format_args!("line {}: there is no memory for more than {seen} entries", lines.number);
            return Err(Error::new(Status::OutOfMemory, message));
        }
        entries.try_reserve(2)?;
        entries.push(entry);
        entries.extend(mirror(entry, header.symmetry));
    }
    if lines.advance_to_data()? {
        return Err(
            lines.fault(format_args!("the file goes on, but line {size_line} promises only {promised} entries"))
        );
    }
    sort_and_sum(&mut entries)?;
    Ok(Triplets { rows, cols, complex: header.field == Field::Complex, entries })
}

/// Reads a line of a coordinate file.
fn listed_entry(lines: &Lines<impl BufRead>, header: &Header, limits: Limits) -> Result<Entry> {
    let [row, column, re, im] = lines.fields(match header.field {
        // Some patterns in the SuiteSparse collection have a number on each line, which means nothing.
        Field::Pattern if lines.words().count() == 3 => &["row", "column", "value"],
        Field::Pattern => &["row", "column"],
        Field::Real => &["row", "column", "value"],
        Field::Complex => &["row", "column", "real part", "imaginary part"],
    })?;
    let index = |what, word, count| match lines.whole(what, word)? {
        0 => Err(lines.fault(format_args!("the {what} is 0, but Matrix Market counts from 1"))),
        index if index > count => Err(lines.fault(format_args!("the {what} is {index}, but the matrix has {count}"))),
        index => Ok(index - 1),
    };
    let row = index("row", row, header.rows)?;
    let column = index("column", column, header.cols)?;
    let value = value(lines, header.field, [re, im], limits)?;
    if header.symmetry == Symmetry::Skew && row == column && value != Scalar::ZERO {
        return Err(lines.fault("a skew-symmetric matrix cannot have a non-zero on its diagonal"));
    }
    Ok(Entry { row, column, value, origin: 2 * lines.number })
}

/// Reads a line of an array file.
fn element(lines: &Lines<impl BufRead>, field: Field, (row, column): (usize, usize), limits: Limits) -> Result<Entry> {
    let [re, im, ..] =
        lines.fields(if field == Field::Complex { &["real part", "imaginary part"] } else { &["value"] })?;
    Ok(Entry { row, column, value: value(lines, field, [re, im], limits)?, origin: 2 * lines.number })
}

fn value(lines: &Lines<impl BufRead>, field: Field, [re, im]: [&[u8]; 2], limits: Limits) -> Result<Scalar> {
    let part = |word| match lines.real("value", word)? {
        value if value.is_finite() && value.abs() > limits.magnitude => {
            Err(lines.fault(format_args!("the value {value:e} is too large for the value type")))
        }
        value => Ok(value),
    };
    match field {
        Field::Pattern if re.is_empty() => Ok(Scalar::ONE),
        Field::Pattern => lines.real("value", re).map(|_| Scalar::ONE),
        Field::Real => Ok(part(re)?.into()),
        Field::Complex => Ok(Scalar::new(part(re)?, part(im)?)),
    }
}

fn mirror(entry: Entry, symmetry: Symmetry) -> Option<Entry> {
    let value = match symmetry {
        Symmetry::General => return None,
        Symmetry::Symmetric => entry.value,
        Symmetry::Skew => -entry.value,
        Symmetry::Hermitian => entry.value.conj(),
    };
    (entry.row != entry.column).then_some(Entry {
        row: entry.column,
        column: entry.row,
        value,
        origin: entry.origin + 1,
    })
}

/// Refuses an entry that meets a mirror image: summing them would double a full matrix that is labelled symmetric.
fn sort_and_sum(entries: &mut Vec<Entry>) -> Result<()> {
    entries.sort_unstable_by_key(|entry| (entry.row, entry.column, entry.origin));
    let mut clash = None;
    entries.dedup_by(|next, kept| {
        let repeated = (next.row, next.column) == (kept.row, kept.column);
        if repeated {
            kept.value += next.value;
            if next.is_mirror_image() != kept.is_mirror_image() {
                clash.get_or_insert((next.line(), kept.line()));
            }
        }
        repeated
    });
    clash.map_or(Ok(()), |(line, first)| {
        let fix = "store one triangle, or call the matrix general";
        Err(fault(line, format_args!("the entry mirrors the one on line {first}, which the symmetry implies: {fix}")))
    })
}
