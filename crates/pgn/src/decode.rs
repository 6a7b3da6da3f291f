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

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', ' ', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', ' ', 'Ž', ' ', //
    ' ', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', ' ', 'ž', 'Ÿ',
];

/// How much of a file's start is enough to tell what kind it is.
const SAMPLE: usize = 512;

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
///
/// It garbles every other encoding.
#[deprecated = "use `decode_text`"]
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::TooLarge);
    }
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    // Moves and tag names are ASCII, so in UTF-16 every other byte of them is zero.
    let zeros = |parity: usize| sample.iter().skip(parity).step_by(2).filter(|&&b| b == 0).count();
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > zeros(0) + sample.len() / 4 => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > zeros(1) + sample.len() / 4 => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_1252(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    };
    only_text(text)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Decides byte by byte, because collections are often joined from files of both kinds.
fn utf8_or_1252(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            let special = WINDOWS_1252.get(usize::from(byte & 0x7f));
            text.push(special.copied().unwrap_or(byte.into()));
        }
    }
    text
}
