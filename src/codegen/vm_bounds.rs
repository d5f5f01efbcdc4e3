//! Emits `c_tests/vm/bounds.inc`, the error bounds that the tests enforce, from the comments beside each function.
//!
//! `src/vm/math/core/lib.rs` gives the forms of those comments. They must cover every routine once, promise no less
//! than its mode does, and quote the largest errors that `docs/vm-table.md` has.

use super::in_repository;
use super::table::vm::{Function, elements};
use std::collections::BTreeMap;
use std::fs;

const CRATES: [&str; 4] = ["elementary", "trig", "special", "complex"];

/// What a comment says of a routine. Each array is for HA, LA and EP.
struct Claim {
    /// In ulps, as C expressions.
    bounds: [String; 3],
    /// The largest errors found, as the table prints them.
    found: [String; 3],
}

impl Claim {
    /// Parses what follows the routine's name and its colon.
    fn parse(routine: &str, text: &str) -> Self {
        let in_every_mode = |bound: &str, found: &str| Self {
            bounds: [bound; 3].map(String::from),
            found: [found; 3].map(String::from),
        };
        let words: Vec<_> = text.split([' ', '(', ')', ',']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["exact."] => in_every_mode("EXACT", "0.00"),
            ["correctly", "rounded."] => in_every_mode("ROUNDED", "0.50"),
            ["HA", "<", ha, "ulp", ha_found, "found", "LA", "<", la, la_found, "EP", "<", ep, ep_found, "."] => {
                let half_the_bits = if routine.starts_with(['s', 'c']) { 12 } else { 26 };
                let promised = [1.0, 4.0, 2f64.powi(half_the_bits)];
                let bounds = [ha, la, ep].map(number);
                assert!(
                    bounds.iter().zip(promised).all(|(&bound, most)| bound <= most),
                    "{routine} breaks a mode's bound"
                );
                Self {
                    bounds: bounds.map(|bound| bound.to_string()),
                    found: [ha_found, la_found, ep_found].map(String::from),
                }
            }
            _ => panic!("cannot read the error bound of {routine}: {text}"),
        }
    }
}

/// Reads a number such as `4` or `2^12`.
fn number(text: &str) -> f64 {
    match text.strip_prefix("2^") {
        Some(exponent) => 2f64.powi(exponent.parse().unwrap()),
        None => text.parse().unwrap(),
    }
}

/// Every claim in the functions' source, by routine.
fn claims() -> BTreeMap<String, Claim> {
    let mut claims = BTreeMap::new();
    let files = CRATES.iter().flat_map(|name| fs::read_dir(in_repository("src/vm/math").join(name)).unwrap());
    for path in files.map(|file| file.unwrap().path()).filter(|path| path.is_file()) {
        for line in fs::read_to_string(path).unwrap().lines() {
            let item = line.trim_start().strip_prefix("/// - `");
            let Some((routines, text)) = item.and_then(|item| item.split_once("`: ")) else { continue };
            for routine in routines.split("`, `") {
                let earlier = claims.insert(routine.to_owned(), Claim::parse(routine, text));
                assert!(earlier.is_none(), "{routine} has two error bounds");
            }
        }
    }
    claims
}

pub fn list() -> String {
    let table = fs::read_to_string(in_repository("docs/vm-table.md")).unwrap();
    let mut claims = claims();
    let mut text =
        String::from("/* Generated from the comments beside each function in src/vm/math; do not edit. */\n");
    for signature in Function::ALL.iter().map(|function| function.signature()) {
        for element in elements(signature) {
            let routine = format!("{}{}", element.letter, signature.name);
            let claim =
                claims.remove(&routine).unwrap_or_else(|| panic!("{routine} has no error bound beside its code"));
            let row = format!("| {} | {} | {} |", signature.name, element.letter, claim.found.join(" / "));
            assert!(table.contains(&row), "the errors beside {routine} are not those of docs/vm-table.md");
            text += &format!("{{\"{routine}\", {{{}}}}},\n", claim.bounds.join(", "));
        }
    }
    assert!(claims.is_empty(), "these have error bounds, but do not exist: {:?}", claims.keys());
    text
}
