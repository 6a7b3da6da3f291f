//! Bytes to text.

use std::error::Error;
use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::MAX_BYTES;

/// Why a file cannot be read at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// It is larger than [`MAX_BYTES`].
    TooLarge,
    /// It is a picture, an archive, a database or the like.
    NotText,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            FileError::TooLarge => "the file is too large",
            FileError::NotText => "the file is not text",
        })
    }
}

impl Error for FileError {}

/// The detector is quick only up to the first byte that is not ASCII, so it gets this much more.
const EVIDENCE: usize = 256 << 10;
/// How much of a file's start is enough to tell whether it is text.
const SAMPLE: usize = 512;

/// Reads a file in the encoding that its byte order mark names, or else that a browser would guess.
///
/// Nothing else in this crate calls it, so a page can download its tables late.
pub fn decode_text(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + EVIDENCE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, _, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    only_text(text.into_owned())
}

fn only_text(text: String) -> Result<String, FileError> {
    // Old programs pad the end of a file, so only what comes before that counts.
    let control = text.bytes().take(SAMPLE).position(|byte| byte < b'\t');
    match control.is_some_and(|at| text.bytes().skip(at).any(|byte| byte > b' ')) {
        true => Err(FileError::NotText),
        false => Ok(text),
    }
}
