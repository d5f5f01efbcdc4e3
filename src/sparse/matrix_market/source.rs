//! The text of a file or a pipe, which may be compressed with gzip.

use flate2::bufread::MultiGzDecoder;
use invar_base::{Error, Result, Status};
use std::io::{self, BufReader, Cursor, ErrorKind, Read};

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b";
const BUFFER_BYTES: usize = 1 << 16;

/// The contents decide whether it is decompressed, since a pipe has no name to go by.
pub fn text_of<'a>(mut input: impl Read + 'a) -> Result<BufReader<Box<dyn Read + 'a>>> {
    let mut start = Vec::new();
    input.by_ref().take(GZIP_SIGNATURE.len() as u64).read_to_end(&mut start).map_err(read_error)?;
    let is_compressed = start == GZIP_SIGNATURE;
    let whole = Cursor::new(start).chain(input);
    let text: Box<dyn Read> = if is_compressed {
        Box::new(MultiGzDecoder::new(BufReader::with_capacity(BUFFER_BYTES, whole)))
    } else {
        Box::new(whole)
    };
    Ok(BufReader::with_capacity(BUFFER_BYTES, text))
}

/// Tells the decoder's errors, which are faults in the file, from the system's.
pub(super) fn read_error(error: io::Error) -> Error {
    match error.kind() {
        _ if error.raw_os_error().is_some() => Error::new(Status::Io, error),
        ErrorKind::OutOfMemory => Error::out_of_memory(),
        _ => Error::new(Status::InvalidData, format_args!("the gzip data is damaged or cut short: {error}")),
    }
}
