//! What servers call their folders, and how they spell it.

use base64::Engine;
use base64::alphabet::IMAP_MUTF7;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

/// For servers that do not mark the folder as RFC 6154 says. The first that exists counts.
pub const JUNK: &[&str] = &[
    "junk",
    "spam",
    "junk email",
    "junk e-mail",
    "junk mail",
    "bulk mail",
    "bulk",
    // German
    "junk-e-mail",
    "spamverdacht",
    "unerwünscht",
    // Dutch
    "ongewenst",
    "ongewenste e-mail",
    "ongewenste mail",
    "ongewenste berichten",
    // French
    "courrier indésirable",
    "courriers indésirables",
    "indésirables",
    "indésirable",
    "pourriel",
    "pourriels",
    // Spanish
    "correo no deseado",
    "correo electrónico no deseado",
    "correo basura",
    "no deseado",
    // Italian
    "posta indesiderata",
    "indesiderata",
    // Portuguese, Swedish, Danish, Norwegian, Finnish, Polish, Czech and Russian
    "lixo eletrônico",
    "lixo eletrónico",
    "skräppost",
    "uønsket mail",
    "uønsket post",
    "søppelpost",
    "roskaposti",
    "wiadomości-śmieci",
    "nevyžádaná pošta",
    "спам",
    "нежелательная почта",
];

const BASE64: GeneralPurpose = GeneralPurpose::new(&IMAP_MUTF7, NO_PAD);

/// Into modified UTF-7 (RFC 3501, section 5.1.3).
pub fn encoded(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let spell = |run: &[char]| {
        let text = String::from_iter(run);
        if text.is_ascii() {
            return text.replace('&', "&-");
        }
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        format!("&{}-", BASE64.encode(bytes))
    };
    letters.chunk_by(|a, b| a.is_ascii() == b.is_ascii()).map(spell).collect()
}

/// A name that is not modified UTF-7 stays as it is.
pub fn decoded(name: &str) -> String {
    let mut pieces = name.split('&');
    let start = pieces.next().unwrap_or_default().to_owned();
    let add = |text: String, piece: &str| {
        let (code, plain) = piece.split_once('-')?;
        let bytes = BASE64.decode(code).ok()?;
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(u16::from_be_bytes).collect();
        let letters = if code.is_empty() { "&".into() } else { String::from_utf16(&units).ok()? };
        Some(text + &letters + plain)
    };
    pieces.try_fold(start, add).unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_spelt_as_the_rfc_shows() {
        for (name, spelt) in
            [("~peter/mail/台北/日本語", "~peter/mail/&U,BTFw-/&ZeVnLIqe-"), ("R&D", "R&-D")]
        {
            assert_eq!((encoded(name), decoded(spelt)), (spelt.into(), name.into()));
        }
        assert_eq!(decoded("R&D"), "R&D");
    }
}
