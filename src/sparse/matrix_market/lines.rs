//! Lines and numbers, as people's tools write them.

use super::source::read_error;
use invar_base::{Error, Result, Status, try_vec};
use std::fmt::Display;
use std::io::{BufRead, ErrorKind};

/// A longer line means that the file is not a matrix, and that we should not hold it in memory to find out.
const MAX_LINE: usize = 1 << 20;

/// The most characters of a file that a message quotes.
const MAX_QUOTE: usize = 40;

/// A fault in the file, at a line counted from 1.
pub fn fault(line: usize, complaint: impl Display) -> Error {
    Error::new(Status::InvalidData, format_args!("line {line}: {complaint}"))
}

/// Text from the file, fit for a message.
pub fn quoted(text: &[u8]) -> String {
    let shown = String::from_utf8_lossy(&text[..text.len().min(MAX_QUOTE)]);
    format!("\"{}{}\"", shown.escape_debug(), if text.len() > MAX_QUOTE { "..." } else { "" })
}

/// Splits a stream at LF, CRLF or CR. Lines are bytes, since comments come in any encoding.
pub struct Lines<R> {
    input: R,
    after_cr: bool,
    /// The current line, without its end.
    pub text: Vec<u8>,
    /// The current line's number, from 1.
    pub number: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, after_cr: false, text: Vec::new(), number: 0 }
    }

    /// Moves to the next line; false at the end of the file.
    pub fn advance(&mut self) -> Result<bool> {
        self.text.clear();
        loop {
            let bytes = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                other => other.map_err(read_error)?,
            };
            if bytes.is_empty() {
                self.number += usize::from(!self.text.is_empty());
                return Ok(!self.text.is_empty());
            }
            if std::mem::take(&mut self.after_cr) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = bytes.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let len = end.unwrap_or(bytes.len());
            self.text.try_reserve(len)?;
            self.text.extend_from_slice(&bytes[..len]);
            self.after_cr = bytes.get(len) == Some(&b'\r');
            self.input.consume(len + usize::from(end.is_some()));
            if self.text.len() > MAX_LINE {
                return Err(fault(self.number + 1, "is longer than 1 MiB, so this is not a Matrix Market file"));
            }
            if end.is_some() {
                self.number += 1;
                return Ok(true);
            }
        }
    }

    /// Moves to the next line that is neither blank nor a comment; false at the end of the file.
    pub fn advance_to_data(&mut self) -> Result<bool> {
        while self.advance()? {
            if self.words().next().is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The words of the current line, up to a comment.
    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        let data = self.text.split(|&byte| byte == b'%').next().unwrap_or_default();
        data.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
    }

    /// The current line's words, which must be as many as `layout` names (at most four).
    pub fn fields(&self, layout: &[&str]) -> Result<[&[u8]; 4]> {
        let mut fields = [&[][..]; 4];
        let mut count = 0;
        for word in self.words() {
            fields[count.min(3)] = word;
            count += 1;
        }
        if count != layout.len() {
            let expected = layout.join(", ");
            let found = quoted(self.text.trim_ascii());
            let numbers = if layout.len() == 1 { "number" } else { "numbers between blanks" };
            return Err(self.fault(format_args!("expected {} {numbers} ({expected}), but found {found}", layout.len())));
        }
        Ok(fields)
    }

    pub fn fault(&self, complaint: impl Display) -> Error {
        fault(self.number, complaint)
    }

    /// A real number in C's or Fortran's spelling.
    pub fn real(&self, what: &str, word: &[u8]) -> Result<f64> {
        let parse = |word: &[u8]| str::from_utf8(word).ok()?.parse::<f64>().ok();
        let parsed = match parse(word) {
            None => parse(&with_c_exponent(word)?),
            parsed => parsed,
        };
        let complaint = match parsed {
            Some(value) if value.is_infinite() && word.iter().any(u8::is_ascii_digit) => "is too large for a double",
            Some(value) => return Ok(value),
            None if word.contains(&b',') => "is not a number: use a decimal point, and no commas",
            None => "is not a number",
        };
        Err(self.fault(format_args!("the {what} {} {complaint}", quoted(word))))
    }

    /// A count or an index. Tools that print every column alike spell it as a real number.
    pub fn whole(&self, what: &str, word: &[u8]) -> Result<usize> {
        /// From here on a double no longer holds every integer.
        const INEXACT: f64 = (1u64 << 53) as f64;
        if let Some(value) = str::from_utf8(word).ok().and_then(|text| text.parse().ok()) {
            return Ok(value);
        }
        let complaint = match self.real(what, word)? {
            value if value < 0.0 => "is negative",
            value if value >= INEXACT => "is too large",
            value if value.fract() == 0.0 => return Ok(value as usize),
            _ => "is not a whole number",
        };
        Err(self.fault(format_args!("the {what} {} {complaint}", quoted(word))))
    }
}

/// Fortran marks an exponent with D, and drops the letter before one of three digits (`1.5-100`).
fn with_c_exponent(word: &[u8]) -> Result<Vec<u8>> {
    let mut text = try_vec(word.len() + 1)?;
    match word {
        [mantissa @ .., sign @ (b'+' | b'-'), x, y, z] if mantissa.contains(&b'.') && word[word.len() - 5] <= b'9' => {
            text.extend(mantissa.iter().chain([&b'e', sign, x, y, z]));
        }
        _ => text.extend(word.iter().map(|&byte| if matches!(byte, b'd' | b'D') { b'e' } else { byte })),
    }
    Ok(text)
}
