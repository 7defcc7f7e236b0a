//! A mail, or one part of it, and the parts within.
//!
//! `mailparse` reads only headers here: its own walk is all or nothing, and we must read the words
//! in front of a photo that we have cut in half.

use memchr::memmem;

use super::headers::Headers;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// The limit on size fell inside it.
    Cut,
}

pub struct MimePart<'a> {
    pub headers: Headers<'a>,
    pub content: &'a [u8],
    pub extent: Extent,
}

impl<'a> MimePart<'a> {
    pub fn whole_mail(raw: &'a [u8], most_bytes: usize) -> Option<Self> {
        let extent = if raw.len() > most_bytes { Extent::Cut } else { Extent::Whole };
        let raw = &raw[..raw.len().min(most_bytes)];
        let raw = raw.strip_prefix("\u{feff}".as_bytes()).unwrap_or(raw).trim_ascii_start();
        MimePart::parse(raw, extent).filter(|_| raw.contains(&b':'))
    }

    fn parse(raw: &'a [u8], extent: Extent) -> Option<Self> {
        Headers::parse(raw).map(|(headers, content)| MimePart { headers, content, extent })
    }

    pub fn is_attachment(&self) -> bool {
        let disposition =
            mailparse::parse_content_disposition(&self.headers.text("Content-Disposition"));
        self.headers.keyword("Content-Disposition") == "attachment"
            || disposition.params.contains_key("filename")
            || self.headers.content_type().params.contains_key("name")
    }

    /// At most `most` of the parts between the boundary lines.
    pub fn children(&self, boundary: &str, most: usize) -> Vec<MimePart<'a>> {
        let delimiter = format!("--{boundary}");
        let mut children = Vec::new();
        let mut start = None;
        for at in memmem::find_iter(self.content, &delimiter) {
            if at > 0 && self.content[at - 1] != b'\n' {
                continue;
            }
            let rest = &self.content[at + delimiter.len()..];
            let line_length = memchr::memchr(b'\n', rest).map_or(rest.len(), |end| end + 1);
            let ending = rest[..line_length].trim_ascii();
            if !matches!(ending, b"" | b"--") {
                continue;
            }
            let finished = start.and_then(|start| self.content.get(start..at));
            children.extend(finished.and_then(|raw| MimePart::parse(raw, Extent::Whole)));
            if ending == b"--" || children.len() >= most {
                return children;
            }
            start = Some(at + delimiter.len() + line_length);
        }
        children
            .extend(start.and_then(|start| MimePart::parse(&self.content[start..], self.extent)));
        children
    }
}
