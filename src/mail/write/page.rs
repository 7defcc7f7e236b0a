//! The words of a mail, laid out. Text and HTML are made from the same blocks, so they cannot differ.
//!
//! Templates write in a small, plain style: a blank line ends a paragraph, a line that starts with two spaces
//! or `- ` is an item of a list, and one indented by four is kept as it is, in a fixed font.
//! What follows a paragraph `---` is set apart in small print.

use serde::Serialize;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use crate::mail::MARKER;
use crate::notation::{self, Language, TurnArrow};
use crate::notice::Attachment;
use crate::rules::{Color, Game};

const COLUMNS: usize = 72;
/// Stands in a template's output for a board. It is a control character, so no player's text can hold it.
const BOARD_MARK: char = '\u{1}';

pub struct Page {
    pub subject: String,
    pub blocks: Vec<Block>,
    pub boards: Vec<Illustration>,
    pub attachments: Vec<Attachment>,
    /// Only the HTML part has them.
    pub buttons: Vec<Button>,
    /// To the site's board of each game: what it is called, and its URL.
    pub board_links: Vec<(String, String)>,
}

pub struct Button {
    pub label: String,
    /// The body of the mail that it opens.
    pub line: String,
}

pub struct Illustration {
    pub game: Game,
    pub viewer: Color,
    pub language: Language,
    /// What its link to the site is called, and the URL.
    pub link: Option<(String, String)>,
    pub arrows: Vec<TurnArrow>,
}

#[derive(Clone, Serialize)]
#[serde(tag = "kind", content = "content", rename_all = "snake_case")]
pub enum Block {
    Paragraph(String),
    List(Vec<String>),
    Fixed(String),
    /// An index into [`Page::boards`].
    Board(usize),
}

impl Illustration {
    /// What a template writes to show the board with this index.
    pub fn placeholder(index: usize) -> String {
        format!("\n{BOARD_MARK}{index}\n")
    }

    pub fn diagram(&self) -> String {
        notation::diagram(&self.game, self.viewer, self.language).trim_end().to_owned()
    }
}

impl Block {
    fn of_line(line: &str, boards: usize) -> Option<Block> {
        if let Some(index) = line.strip_prefix(BOARD_MARK) {
            return index.parse().ok().filter(|&index| index < boards).map(Block::Board);
        }
        let line = line.replace(char::is_control, " ");
        // French has a no-break space before some marks, so that no line begins with one.
        let is_gap = |c: char| c.is_whitespace() && c != '\u{a0}';
        let words =
            || line.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        match line.strip_prefix("    ") {
            _ if line.is_empty() => None,
            Some(fixed) => Some(Block::Fixed(fixed.to_owned())),
            None if line.starts_with("  ") || line.starts_with("- ") => {
                Some(Block::List(vec![words().trim_start_matches("- ").to_owned()]))
            }
            None => Some(Block::Paragraph(words())),
        }
    }

    /// Takes in the next line's block if it is of the same kind, and otherwise hands it back.
    fn absorb(&mut self, next: Block) -> Option<Block> {
        match (self, next) {
            (Block::Paragraph(text), Block::Paragraph(more)) => text.extend([" ", &more]),
            (Block::Fixed(text), Block::Fixed(more)) => text.extend(["\n", &more]),
            (Block::List(items), Block::List(more)) => items.extend(more),
            (_, other) => return Some(other),
        }
        None
    }
}

impl Page {
    /// Reads a rendered mail, whose first line is its subject. The marker is put in here, where no template can lose it.
    pub fn new(rendered: &str, boards: Vec<Illustration>) -> Page {
        let (subject, body) = rendered.trim_start().split_once('\n').unwrap_or((rendered, ""));
        let subject = subject
            .strip_prefix("Subject:")
            .unwrap_or(subject)
            .trim()
            .replace(char::is_control, " ");
        let mut blocks: Vec<Block> = Vec::new();
        let mut goes_on = false;
        for line in format!("{MARKER} {}", body.trim_start()).lines().map(str::trim_end) {
            if let Some(block) = Block::of_line(line, boards.len()) {
                let left_over = match blocks.last_mut().filter(|_| goes_on) {
                    Some(last) => last.absorb(block),
                    None => Some(block),
                };
                blocks.extend(left_over);
            }
            goes_on = !line.is_empty();
        }
        Page {
            subject,
            blocks,
            boards,
            attachments: Vec::new(),
            buttons: Vec::new(),
            board_links: Vec::new(),
        }
    }

    /// For a page that has a link for each of its boards.
    pub fn put_links_under_boards(&mut self) {
        for (board, link) in self.boards.iter_mut().zip(self.board_links.drain(..)) {
            board.link = Some(link);
        }
    }

    /// How many blocks stand above the buttons. On a phone, whatever is below a board is out of sight.
    pub fn blocks_above_buttons(&self) -> usize {
        let first_board = self.blocks.iter().position(|block| matches!(block, Block::Board(_)));
        let is_caption =
            |at: &usize| matches!(&self.blocks[*at], Block::Paragraph(text) if text.ends_with(':'));
        first_board
            .map_or(self.blocks.len(), |at| at.checked_sub(1).filter(is_caption).unwrap_or(at))
    }

    pub fn text_without_marker(mut self) -> String {
        if let Some(Block::Paragraph(first)) = self.blocks.first_mut() {
            *first = first.trim_start_matches(MARKER).trim_start().to_owned();
        }
        self.text()
    }

    pub fn text(&self) -> String {
        let lay_out = |block: &Block| match block {
            Block::Paragraph(text) => wrap(text, "", ""),
            Block::List(items) => {
                items.iter().map(|item| wrap(item, "- ", "  ")).collect::<Vec<_>>().join("\n")
            }
            Block::Fixed(text) => {
                text.lines().map(|line| wrap(line, "    ", "      ")).collect::<Vec<_>>().join("\n")
            }
            Block::Board(index) => {
                let board = &self.boards[*index];
                let link = board.link.iter().map(|(label, url)| format!("\n\n{label}:\n{url}"));
                board.diagram() + &String::from_iter(link)
            }
        };
        let links = self.board_links.iter().map(|(label, url)| format!("{label}:\n{url}"));
        self.blocks
            .iter()
            .map(lay_out)
            .chain(links)
            .map(|text| text + "\n")
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn wrap(text: &str, first_indent: &str, other_indent: &str) -> String {
    // A hyphen is part of a move or a name here, never a place to break. A link stays whole.
    let options = Options::new(COLUMNS)
        .initial_indent(first_indent)
        .subsequent_indent(other_indent)
        .break_words(!text.contains("://"))
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::fill(text, options)
}
