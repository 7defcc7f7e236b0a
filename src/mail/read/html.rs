//! HTML to lines. A tokenizer and a bounded stack do it: no tree is built, so depth costs nothing.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::line::BodyLine;
use super::mime::Extent;
use crate::mail::MARKER;

const VOID: &str = "area base br col embed hr img input link meta source track wbr";
/// A second one of these closes the first.
const SELF_ENDING: &str = "dd dt li option p td th tr";
const BLOCKS: &str = "address article aside blockquote body br center dd div dl dt fieldset \
    footer form h1 h2 h3 h4 h5 h6 header hr li main ol p pre section table tr ul";
const NEVER_SHOWN: &str = "del s script strike style template title xml";

/// Classes, ids and names by which clients mark a quote. Gmail's `gmail_quote` is not among them:
/// answers between quotes stand inside it too.
const QUOTES: &str = "quote yahoo_quoted moz-forward-container olk_src_body_section \
    mail-editor-reference-message-container messagereplysection protonmail_quote zmail_extra \
    isreplycontent isforwardcontent";
/// Outlook, Hotmail and Zimbra mark only where a quote begins.
const QUOTE_FOLLOWS: &str = "divrplyfwdmsg stopspelling zwchr";
/// Nor is `AppleMailSignature` here, in which iOS often leaves the text that was typed.
const SIGNATURES: &str = "gmail_signature moz-signature protonmail_signature_block signature \
    ms-outlook-mobile-signature";

/// What text inside an element is, from the most readable to the least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    #[default]
    Flowing,
    Preformatted,
    Quoted,
    Unread,
}

struct Element {
    name: Vec<u8>,
    role: Role,
    /// The web address that it links to.
    target: Option<String>,
}

#[derive(Default)]
struct Page {
    open: Vec<Element>,
    lines: Vec<BodyLine>,
    row: String,
}

/// The lines, up to the first element that is nested too deeply.
pub fn lines(html: &str, most_depth: usize) -> (Vec<BodyLine>, Extent) {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => page.start(&tag),
            Token::EndTag(tag) => page.end(&tag.name),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
        if page.open.len() > most_depth {
            page.break_line();
            return (page.lines, Extent::Cut);
        }
    }
    page.end_block();
    (page.lines, Extent::Whole)
}

/// Whether the text stops in a photo that is written into the page itself.
pub fn ends_inside_image(html: &str) -> bool {
    let last_tag = html.rsplit('<').next().unwrap_or_default();
    last_tag.get(..4).is_some_and(|name| name.eq_ignore_ascii_case("img "))
        && !last_tag.contains('>')
}

impl Page {
    fn role(&self) -> Role {
        self.open.last().map_or(Role::Flowing, |element| element.role)
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let name = tag.name.as_slice();
        let own_role = role_of(tag);
        if name == b"br" {
            self.break_line();
        } else if is_among(name, BLOCKS) || own_role == Role::Quoted {
            self.end_block();
        } else if matches!(name, b"td" | b"th") {
            self.row.push(' ');
        }
        if self.role() < Role::Quoted && is_labelled(tag, QUOTE_FOLLOWS) {
            self.lines.push(BodyLine::new(MARKER));
        }
        if is_among(name, SELF_ENDING) {
            self.open.pop_if(|element| element.name == name);
        }
        if !is_among(name, VOID) && !tag.self_closing {
            let role = own_role.max(self.role());
            let target = attribute(tag, "href").filter(|target| target.starts_with("http"));
            self.open.push(Element { name: name.to_vec(), role, target });
        }
    }

    fn end(&mut self, name: &[u8]) {
        // A stray end tag in quoted text must not end the quote around it.
        let is_limit = |element: &Element| element.name == name || element.name == b"blockquote";
        let found = self.open.iter().rposition(is_limit).filter(|&at| self.open[at].name == name);
        if let Some(target) = found.and_then(|at| self.open[at].target.take())
            && self.is_in_message()
        {
            self.write(&format!(" <{target}>"));
        }
        if is_among(name, BLOCKS) || found.is_some() && self.role() == Role::Quoted {
            self.end_block();
        }
        self.open.truncate(found.unwrap_or(usize::MAX));
    }

    /// Only a message to the opponent has a use for the targets of links.
    fn is_in_message(&self) -> bool {
        BodyLine::new(&self.row.chars().take(64).collect::<String>()).is_message()
    }

    fn write(&mut self, text: &str) {
        match self.role() {
            Role::Flowing => self.row.push_str(text),
            Role::Preformatted => {
                for (index, row) in text.split('\n').enumerate() {
                    if index > 0 {
                        self.break_line();
                    }
                    self.row.push_str(row);
                }
            }
            Role::Quoted if self.row.trim().is_empty() => self.row = format!("> {text}"),
            Role::Quoted => self.row.push_str(text),
            Role::Unread if text.contains(MARKER) => self.row.push_str(MARKER),
            Role::Unread => {}
        }
    }

    fn break_line(&mut self) {
        self.lines.push(BodyLine::new(&self.row));
        self.row.clear();
    }

    fn end_block(&mut self) {
        if self.row.trim_ascii().is_empty() {
            self.row.clear();
        } else {
            self.break_line();
        }
    }
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into_owned())
}

fn is_labelled(tag: &StartTag<()>, list: &str) -> bool {
    ["class", "id", "name"].into_iter().filter_map(|name| attribute(tag, name)).any(|labels| {
        let labels = labels.to_ascii_lowercase();
        labels.split_whitespace().any(|label| is_among(without_prefix(label).as_bytes(), list))
    })
}

/// Yahoo writes `ydp` and a number in front of each class, and Outlook `x_`.
fn without_prefix(label: &str) -> &str {
    match label.strip_prefix("ydp") {
        Some(rest) => rest.trim_start_matches(|c: char| c.is_ascii_hexdigit()),
        None => label.trim_start_matches("x_"),
    }
}

fn role_of(tag: &StartTag<()>) -> Role {
    let style = attribute(tag, "style").unwrap_or_default().to_ascii_lowercase().replace(' ', "");
    let name = tag.name.as_slice();
    if is_among(name, NEVER_SHOWN)
        || is_labelled(tag, SIGNATURES)
        || ["hidden", "data-signatureblock"].into_iter().any(|flag| attribute(tag, flag).is_some())
        || style.contains("display:none")
        || style.contains("line-through")
    {
        Role::Unread
    } else if name == b"blockquote" || is_labelled(tag, QUOTES) {
        Role::Quoted
    } else if name == b"pre" || style.contains("white-space:pre") {
        Role::Preformatted
    } else {
        Role::Flowing
    }
}

fn is_among(name: &[u8], list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry == name)
}
