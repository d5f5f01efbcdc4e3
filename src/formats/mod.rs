//! File formats. Parsers take a stream of bytes and use nothing but `base`.

pub mod matrix_market;
