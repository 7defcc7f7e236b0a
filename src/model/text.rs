//! Files that people write by hand.

/// UTF-8, UTF-16 with its mark, or else Latin-1 as Windows has it; with any line ends.
pub fn decode_text(bytes: &[u8]) -> String {
    let encoding =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
