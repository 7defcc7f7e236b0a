//! Compressed files, in which collections of games are passed around.

/// How a file starts, its format, and a command that writes its contents to standard output.
const SIGNATURES: [(&[u8], &str, &str); 7] = [
    (b"\x1f\x8b", "gzip", "gzip -dc"),
    (b"PK\x03\x04", "zip", "unzip -p"),
    (b"BZh", "bzip2", "bzip2 -dc"),
    (b"\xfd7zXZ", "xz", "xz -dc"),
    (b"\x28\xb5\x2f\xfd", "Zstandard", "zstd -dc"),
    (b"7z\xbc\xaf", "7z", "7z x -so"),
    (b"Rar!", "RAR", "unrar p -inul"),
];

/// The format and the command for a file that starts with these bytes, if it is compressed.
pub fn packing(start: &[u8]) -> Option<(&'static str, &'static str)> {
    let &(_, format, command) = SIGNATURES.iter().find(|known| start.starts_with(known.0))?;
    Some((format, command))
}
