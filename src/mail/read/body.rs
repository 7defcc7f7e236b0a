//! Walks a mail's parts, within the limits, and gathers the text that a reader would be shown.

use mailparse::ParsedContentType;

use super::line::BodyLine;
use super::machine::{self, Machine};
use super::mime::{Extent, MimePart};
use super::settings::ReadLimits;
use super::{decode, html, plain};
use crate::model::Wrapping;

/// Which side of a `multipart/alternative` to take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavour {
    Plain,
    Html,
}

#[derive(Default)]
pub struct BodyLines {
    pub lines: Vec<BodyLine>,
    /// A limit ended the reading in the middle of text.
    pub text_is_cut: bool,
    /// A limit left parts unseen.
    pub parts_are_missing: bool,
    pub has_alternative: bool,
    pub report: Option<Machine>,
    pub wrapping: Option<Wrapping>,
}

impl BodyLines {
    pub fn of(mail: &MimePart<'_>, flavour: Flavour, limits: &ReadLimits) -> BodyLines {
        let body = BodyLines::walked(mail, flavour, limits, Names::MakeAttachments);
        // Some clients give a file name to the text itself.
        if body.lines.is_empty() {
            BodyLines::walked(mail, flavour, limits, Names::CountForNothing)
        } else {
            body
        }
    }

    fn walked(
        mail: &MimePart<'_>,
        flavour: Flavour,
        limits: &ReadLimits,
        names: Names,
    ) -> BodyLines {
        let body =
            BodyLines { parts_are_missing: mail.extent == Extent::Cut, ..BodyLines::default() };
        let mut walk = Walk { flavour, names, limits, parts_left: limits.mail_parts, body };
        walk.visit(mail, 0);
        walk.body
    }
}

/// What a file name says of a part that is marked as inline.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Names {
    MakeAttachments,
    CountForNothing,
}

struct Walk<'a> {
    names: Names,
    flavour: Flavour,
    limits: &'a ReadLimits,
    parts_left: usize,
    body: BodyLines,
}

impl Walk<'_> {
    fn visit(&mut self, part: &MimePart<'_>, depth: usize) {
        let content_type = part.headers.content_type();
        let mimetype = content_type.mimetype.as_str();
        self.note_kind(part, &content_type);
        let is_body = self.names == Names::CountForNothing
            && part.headers.keyword("Content-Disposition") == "inline";
        if self.body.text_is_cut || part.is_attachment() && !is_body {
            return;
        }
        match (mimetype, content_type.params.get("boundary")) {
            ("text/plain", _) => {
                let text = decode::text(part, &content_type);
                self.body.lines.extend(plain::lines(&text, &content_type));
                self.body.text_is_cut = part.extent == Extent::Cut;
            }
            ("text/html", _) => self.read_html(&decode::text(part, &content_type), part.extent),
            // Its parts are other people's mail, though they carry no type that says so.
            ("multipart/digest", _) => {}
            (_, Some(_)) if depth >= self.limits.mime_depth => self.body.parts_are_missing = true,
            (_, Some(boundary)) if mimetype.starts_with("multipart/") => {
                let children = self.count_in(part, boundary);
                // A reaction is an alternative that is never the one shown.
                for child in &children {
                    self.note_kind(child, &child.headers.content_type());
                }
                for child in self.shown(mimetype, &children) {
                    self.visit(child, depth + 1);
                }
            }
            _ => {}
        }
    }

    fn note_kind(&mut self, part: &MimePart<'_>, content_type: &ParsedContentType) {
        // RFC 9078.
        let reacts = part.headers.keyword("Content-Disposition") == "reaction";
        let machine = machine::by_content_type(&content_type.mimetype);
        self.body.report = self.body.report.or(machine).or(reacts.then_some(Machine::Reaction));
        self.body.wrapping = self.body.wrapping.or_else(|| wrapping(content_type));
    }

    fn read_html(&mut self, text: &str, extent: Extent) {
        let (mut lines, nesting) = html::lines(text, self.limits.html_depth);
        let is_cut_in_text = extent == Extent::Cut && !html::ends_inside_image(text);
        self.body.text_is_cut = nesting == Extent::Cut || is_cut_in_text;
        self.body.lines.append(&mut lines);
    }

    fn count_in<'p>(&mut self, part: &MimePart<'p>, boundary: &str) -> Vec<MimePart<'p>> {
        let mut children = part.children(boundary, self.parts_left.saturating_add(1));
        self.body.parts_are_missing |= children.len() > self.parts_left;
        children.truncate(self.parts_left);
        self.parts_left -= children.len();
        children
    }

    /// Apple Mail splits a text around each photo, so of a mixed part all children count.
    fn shown<'c, 'p>(
        &mut self,
        mimetype: &str,
        children: &'c [MimePart<'p>],
    ) -> &'c [MimePart<'p>] {
        if mimetype != "multipart/alternative" {
            return children;
        }
        self.body.has_alternative |= children.len() > 1;
        let fits = |child: &MimePart<'_>| {
            let mimetype = child.headers.content_type().mimetype;
            match self.flavour {
                Flavour::Plain => mimetype == "text/plain",
                Flavour::Html => mimetype == "text/html" || mimetype.starts_with("multipart/"),
            }
        };
        let chosen = children.iter().position(fits).unwrap_or(0);
        children.get(chosen..=chosen).unwrap_or_default()
    }
}

/// Gateways often leave only the name of the file.
fn wrapping(content_type: &ParsedContentType) -> Option<Wrapping> {
    let name = content_type.params.get("name").map(|name| name.to_ascii_lowercase());
    match (content_type.mimetype.as_str(), name.as_deref()) {
        ("application/pkcs7-mime" | "application/x-pkcs7-mime", _) | (_, Some("smime.p7m")) => {
            Some(Wrapping::Smime)
        }
        ("application/ms-tnef" | "application/vnd.ms-tnef", _) | (_, Some("winmail.dat")) => {
            Some(Wrapping::Winmail)
        }
        ("multipart/encrypted", _) => Some(Wrapping::Pgp),
        _ => None,
    }
}
