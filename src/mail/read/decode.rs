//! A part's bytes to text, whatever its labels claim.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use encoding_rs::{Encoding, WINDOWS_1252};
use mailparse::ParsedContentType;
use mailparse::body::Body;

use super::mime::MimePart;

pub fn text(part: &MimePart<'_>, content_type: &ParsedContentType) -> String {
    let bytes = match part.headers.keyword("Content-Transfer-Encoding").as_str() {
        "base64" => Cow::Owned(base64(part.content)),
        "quoted-printable" => Cow::Owned(quoted_printable(part.content)),
        _ => Cow::Borrowed(part.content),
    };
    let label = content_type.charset.to_ascii_lowercase();
    // These write other scripts in bytes that also pass for UTF-8.
    let looks_like_ascii = ["2022", "utf-7", "utf-16"].iter().any(|family| label.contains(family));
    // Other text is hardly ever valid UTF-8 by chance, while labels are often missing or wrong.
    match str::from_utf8(&bytes) {
        Ok(text) if !looks_like_ascii => text.to_owned(),
        Err(_) if matches!(label.as_str(), "utf-8" | "utf8") => mend_utf8(&bytes),
        _ => in_charset(&bytes, &label),
    }
}

/// Reads as far as it can: the part may be cut, or have a gateway's footer after its padding.
fn base64(content: &[u8]) -> Vec<u8> {
    const LENIENT: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new()
            .with_decode_allow_trailing_bits(true)
            .with_decode_padding_mode(base64::engine::DecodePaddingMode::Indifferent),
    );
    let mut digits: Vec<u8> = (content.iter().copied())
        .filter(|byte| !byte.is_ascii_whitespace())
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte))
        .collect();
    if digits.len() % 4 == 1 {
        digits.pop();
    }
    LENIENT.decode(digits).unwrap_or_default()
}

/// Unlike the decoder in `mailparse`, this keeps raw 8-bit text, and the trailing space that marks
/// a flowed line.
fn quoted_printable(mut rest: &[u8]) -> Vec<u8> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::with_capacity(rest.len());
    while let Some(at) = memchr::memchr(b'=', rest) {
        bytes.extend(&rest[..at]);
        rest = &rest[at + 1..];
        let padding = rest.iter().take_while(|byte| b" \t\r".contains(byte)).count();
        if let Some((high, low)) = rest.first().and_then(digit).zip(rest.get(1).and_then(digit)) {
            bytes.push((high * 16 + low) as u8);
            rest = &rest[2..];
        } else if matches!(rest.get(padding), Some(b'\n') | None) {
            rest = rest.get(padding + 1..).unwrap_or_default();
        } else {
            bytes.push(b'=');
        }
    }
    bytes.extend(rest);
    bytes
}

/// Stray bytes in UTF-8 are mostly a Western gateway's.
fn mend_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

fn in_charset(bytes: &[u8], label: &str) -> String {
    // `encoding_rs` has no UTF-7, which old Exchange servers send.
    let utf7 = ParsedContentType { charset: "utf-7".into(), ..ParsedContentType::default() };
    if let (true, Body::SevenBit(body)) = (label.ends_with("utf-7"), Body::new(bytes, &utf7, &None))
    {
        return body.get_as_string().unwrap_or_default();
    }
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    encoding.unwrap_or(WINDOWS_1252).decode(bytes).0.into_owned()
}
