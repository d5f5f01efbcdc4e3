use super::*;
use proptest::prelude::*;

const LIMITS: Limits = Limits { dimension: i32::MAX as usize, magnitude: f64::MAX, entries: 100 };
const CLEAN: &str = "%%MatrixMarket matrix coordinate real general\n% note\n2 3 3\n2 1 0.5\n1 3 -100\n1 1 1\n";

/// Reads through a tiny buffer, so that line ends straddle refills.
fn entries(text: impl AsRef<[u8]>) -> Result<Vec<(usize, usize, f64, f64)>> {
    let matrix = read(std::io::BufReader::with_capacity(3, text.as_ref()), LIMITS)?;
    Ok(matrix.entries.iter().map(|entry| (entry.row, entry.column, entry.value.re, entry.value.im)).collect())
}

#[test]
fn spellings_read_like_the_clean_file() {
    let variants = [
        CLEAN.to_owned(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \n\n\t"),
        CLEAN.replace(' ', "\t "),
        CLEAN.to_uppercase(),
        CLEAN.trim_end().to_owned(),
        format!("\u{feff}{CLEAN}% the end"),
        format!("\n% saved by a tool\n{CLEAN}"),
        CLEAN.replace("0.5", "+.5 % a half").replace("-100", "-1D+02"),
        CLEAN.replace("0.5", "5E-1").replace("-100", "-1.0+002"),
        CLEAN.replace("2 1 ", "2.000e+00 +01 "),
    ];
    for text in variants {
        assert_eq!(entries(&text).unwrap(), [(0, 0, 1.0, 0.0), (0, 2, -100.0, 0.0), (1, 0, 0.5, 0.0)], "{text:?}");
    }
    assert_eq!(entries(CLEAN.replace("-100", "-Infinity")).unwrap()[1].2, f64::NEG_INFINITY);
}

#[test]
fn symmetries_expand_and_repeats_sum() {
    let file =
        |kind: &str, body: &str| entries(format!("%%MatrixMarket matrix coordinate {kind}\n2 2 {body}")).unwrap();
    assert_eq!(file("pattern symmetric", "1\n1 2"), [(0, 1, 1.0, 0.0), (1, 0, 1.0, 0.0)]);
    assert_eq!(file("integer skew-symmetric", "1\n2 1 3"), [(0, 1, -3.0, 0.0), (1, 0, 3.0, 0.0)]);
    assert_eq!(file("complex hermitian", "1\n2 1 3 4"), [(0, 1, 3.0, -4.0), (1, 0, 3.0, 4.0)]);
    assert_eq!(file("real symmetric", "2\n2 2 3\n2 2 -3"), [(1, 1, 0.0, 0.0)]);
}

#[test]
fn faults_name_their_line_and_cause() {
    let symmetric = "%%MatrixMarket matrix coordinate real symmetric\r\n2 2 2\r\n2 1 1\r\n1 2 1\r\n";
    let cases = [
        (String::new(), "line 1: the file has no banner"),
        ("1 1 1\n".to_owned(), "line 1: expected a banner"),
        ("BZh91AY".to_owned(), "compressed with bzip2"),
        (CLEAN.replace("coordinate", "array"), "line 3: expected 2 numbers"),
        (
            format!("%%MatrixMarket matrix array real general\n101 1\n{}", "1\n".repeat(101)),
            "line 103: there is no memory",
        ),
        (CLEAN.replace("general", "symmetric"), "line 3: a matrix with a symmetry must be square"),
        (CLEAN.replace("2 3 3", "2 3 999999999999999"), "line 6: the file ends after 3 entries, but line 3 promises"),
        (CLEAN.replace("2 3 3", "2 3 2"), "line 6: the file goes on"),
        (CLEAN.replace("2 3 3", "3000000000 3 3"), "line 3: a 3000000000 x 3 matrix is too large"),
        (CLEAN.replace("2 1 0.5", "0 1 0.5"), "line 4: the row is 0"),
        (CLEAN.replace("2 1 0.5", "2 4 0.5"), "line 4: the column is 4, but the matrix has 3"),
        (CLEAN.replace("2 1 0.5", "1.5 1 0.5"), "line 4: the row \"1.5\" is not a whole number"),
        (CLEAN.replace("0.5", "0,5"), "line 4: the value \"0,5\" is not a number: use a decimal point"),
        (CLEAN.replace("0.5", "1e999"), "line 4: the value \"1e999\" is too large"),
        (CLEAN.replace("1 1 1\n", "1 1"), "line 6: expected 3 numbers"),
        (symmetric.to_owned(), "line 4: the entry mirrors the one on line 3"),
    ];
    for (text, expected) in cases {
        let message = entries(&text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message:?} lacks {expected:?}");
    }
}

proptest! {
    #![proptest_config(invar_base::seeded(256))]

    #[test]
    fn a_damaged_file_is_refused_or_well_formed(edits in prop::collection::vec((0..CLEAN.len(), 9..127u8), 1..3)) {
        let mut text = CLEAN.as_bytes().to_vec();
        for (at, byte) in edits {
            text[at] = byte;
        }
        match read(&text[..], LIMITS) {
            Ok(matrix) => {
                prop_assert!(matrix.entries.iter().all(|entry| entry.row < matrix.rows && entry.column < matrix.cols));
                prop_assert!(matrix.entries.is_sorted_by(|x, y| (x.row, x.column) < (y.row, y.column)));
            }
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}
