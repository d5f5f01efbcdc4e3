//! The values of options. C gives them as CBLAS's codes, which the native interface shares, and Fortran as letters.

use crate::row::Choice;
use invar_base::{DataType, Error, Result, Transpose};

/// The value of an option of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    RowMajor,
    ColumnMajor,
    Plain,
    Transposed,
    ConjugateTransposed,
    Conjugated,
    Upper,
    Lower,
    NonUnit,
    Unit,
    Left,
    Right,
}

impl Setting {
    #[inline(always)]
    pub fn transposes(self) -> bool {
        matches!(self, Self::Transposed | Self::ConjugateTransposed)
    }

    /// A real matrix is never conjugated.
    #[inline(always)]
    pub fn conjugates(self, dtype: DataType) -> bool {
        matches!(self, Self::ConjugateTransposed | Self::Conjugated) && dtype.is_complex()
    }

    /// The op(X) of an option that cannot conjugate without transposing.
    #[inline(always)]
    pub fn as_transpose(self, dtype: DataType) -> Transpose {
        match self {
            Self::Plain => Transpose::None,
            _ if self.conjugates(dtype) => Transpose::Conjugate,
            _ => Transpose::Transpose,
        }
    }
}

/// The values that one kind of option takes. Their codes are consecutive.
pub(crate) struct Menu {
    first_code: i64,
    letters: &'static [u8],
    settings: &'static [Setting],
    codes_in_words: &'static str,
    letters_in_words: &'static str,
}

pub(crate) const LAYOUTS: Menu = Menu {
    first_code: 101,
    letters: b"RC",
    settings: &[Setting::RowMajor, Setting::ColumnMajor],
    codes_in_words: "row major (101) or column major (102)",
    letters_in_words: "R or C",
};
const COPY_TRANSPOSES: Menu = Menu {
    first_code: 111,
    letters: b"NTCR",
    settings: &[Setting::Plain, Setting::Transposed, Setting::ConjugateTransposed, Setting::Conjugated],
    codes_in_words: "a transpose code (111 to 114)",
    letters_in_words: "N, T, C or R",
};
const TRANSPOSES: Menu = Menu {
    letters: b"NTC",
    codes_in_words: "a transpose code (111 to 113)",
    letters_in_words: "N, T or C",
    ..COPY_TRANSPOSES
};
const PLAIN_TRANSPOSES: Menu = Menu {
    letters: b"NT",
    codes_in_words: "111 or 112, since a complex symmetric product does not conjugate",
    letters_in_words: "N or T",
    ..COPY_TRANSPOSES
};
const TRIANGLES: Menu = Menu {
    first_code: 121,
    letters: b"UL",
    settings: &[Setting::Upper, Setting::Lower],
    codes_in_words: "upper (121) or lower (122)",
    letters_in_words: "U or L",
};
const DIAGONALS: Menu = Menu {
    first_code: 131,
    letters: b"NU",
    settings: &[Setting::NonUnit, Setting::Unit],
    codes_in_words: "non-unit (131) or unit (132)",
    letters_in_words: "N or U",
};
const SIDES: Menu = Menu {
    first_code: 141,
    letters: b"LR",
    settings: &[Setting::Left, Setting::Right],
    codes_in_words: "left (141) or right (142)",
    letters_in_words: "L or R",
};

impl Menu {
    #[inline(always)]
    pub fn of(choice: Choice, dtype: DataType) -> &'static Self {
        match choice {
            Choice::PlainTranspose if dtype.is_complex() => &PLAIN_TRANSPOSES,
            Choice::Transpose | Choice::PlainTranspose => &TRANSPOSES,
            Choice::CopyTranspose => &COPY_TRANSPOSES,
            Choice::Uplo => &TRIANGLES,
            Choice::Diag => &DIAGONALS,
            Choice::Side => &SIDES,
        }
    }

    #[inline(always)]
    pub fn by_code(&self, name: &'static str, code: i64) -> Result<Setting> {
        let position = code.wrapping_sub(self.first_code) as usize;
        if position < self.letters.len() { Ok(self.settings[position]) } else { Err(self.bad_code(name, code)) }
    }

    /// The letter may be in either case.
    #[inline(always)]
    pub fn by_letter(&self, name: &'static str, letter: u8) -> Result<Setting> {
        let letter = letter.to_ascii_uppercase();
        match self.letters.iter().position(|&known| known == letter) {
            Some(position) => Ok(self.settings[position]),
            None => Err(self.bad_letter(name, letter)),
        }
    }

    #[cold]
    fn bad_code(&self, name: &'static str, code: i64) -> Error {
        Error::argument(name, format_args!("is {code}, but must be {}", self.codes_in_words))
    }

    #[cold]
    fn bad_letter(&self, name: &'static str, letter: u8) -> Error {
        Error::argument(name, format_args!("is '{}', but must be {}", letter.escape_ascii(), self.letters_in_words))
    }
}

/// Decodes a layout, for a routine that has no row.
pub fn layout_of(code: i64) -> Result<Setting> {
    LAYOUTS.by_code("layout", code)
}

/// The same for any other option.
pub fn setting_of(choice: Choice, dtype: DataType, name: &'static str, code: i64) -> Result<Setting> {
    Menu::of(choice, dtype).by_code(name, code)
}
