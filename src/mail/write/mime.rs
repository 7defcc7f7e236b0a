//! A page and its headers, as MIME.

use std::time::SystemTime;

use jiff::Timestamp;
use lettre::message::header::{
    ContentDisposition, ContentId, ContentType, HeaderName, HeaderValue,
};
use lettre::message::{Mailbox, MessageBuilder, MultiPart, SinglePart};
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::page::Page;
use super::{Error, Settings};
use crate::mail::picture;
use crate::model::{Address, Format, GameId, GameNumber, ReplyKey};
use crate::notation;
use crate::notice::{Answer, Attachment, Body, Found, Notice};
use crate::phrases::Translation;
use crate::rules::Game;

/// A mail's pictures stop once they take this many bytes, and its further boards are shown as text.
/// Text has no arrows, so the few boards that have some are always pictures.
const PICTURES_BUDGET: usize = 20_000;
/// It keeps a digest under 400 kB.
const PICTURES_BUDGET_OF_A_DIGEST: usize = 180_000;
const MOST_LARGE_PICTURES: usize = 10;

pub fn pack(
    settings: &Settings,
    language: &Translation,
    notice: &Notice,
    page: &Page,
    now: Timestamp,
) -> Result<Vec<u8>, Error> {
    let head = head(settings, language, notice, &page.subject, now)?;
    let plain = SinglePart::plain(page.text());
    let files = page.attachments.iter().map(pgn_file).collect::<Result<Vec<_>, _>>()?;
    let with_files = |body| files.iter().cloned().fold(body, MultiPart::singlepart);
    let boards = page.board_links.iter().map(|(label, link)| context! { label, link });
    let buttons = buttons(settings, notice, page).into_iter().chain(boards).collect();
    let html = |plain| with_html(plain, language, page, buttons, &notice.body, now);
    let message = match (notice.to.preferences.format, files.is_empty()) {
        (Format::Text, true) => head.singlepart(plain),
        (Format::Text, false) => head.multipart(with_files(MultiPart::mixed().singlepart(plain))),
        (Format::Html, true) => head.multipart(html(plain)?),
        (Format::Html, false) => {
            head.multipart(with_files(MultiPart::mixed().multipart(html(plain)?)))
        }
    };
    Ok(message.map_err(broken)?.formatted())
}

fn broken(cause: impl ToString) -> Error {
    Error::Mime(cause.to_string())
}

/// lettre before 0.11.26 lets some control characters through, so none gets as far as a header.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn head(
    settings: &Settings,
    language: &Translation,
    notice: &Notice,
    subject: &str,
    now: Timestamp,
) -> Result<MessageBuilder, Error> {
    let domain = settings.address.domain();
    let club = |address: &Address| {
        Ok::<_, Error>(Mailbox::new(
            Some(printable(&settings.club_name)),
            address.as_str().parse().map_err(broken)?,
        ))
    };
    let reply_to = keyed_address(settings, &notice.key).unwrap_or_else(|| settings.address.clone());
    // The root is no real mail, but it is the same in all of a game's, which is what threads them.
    let root = game_of(&notice.body).map(|game| format!("<game-{}@{domain}>", game.0));
    let ancestors: Vec<String> = root.into_iter().chain(notice.in_reply_to.clone()).collect();
    let mut head = MessageBuilder::new()
        .from(club(&settings.address)?)
        .reply_to(club(&reply_to)?)
        .to(Mailbox::new(None, notice.to.address.as_str().parse().map_err(broken)?))
        .subject(printable(subject))
        .date(SystemTime::try_from(now).map_err(broken)?)
        .message_id(Some(notice.key.message_id(domain)))
        .references([&ancestors[..], &[notice.key.reference(domain)]].concat().join(" "));
    let shown = looked_up(&notice.body);
    let automatic = if notice.in_reply_to.is_some() { "auto-replied" } else { "auto-generated" };
    let game = game_of(&notice.body).or(shown.and_then(|(number, _)| number.in_club()));
    let fen = match &notice.body {
        Body::Challenge(report) => report.terms.opening().ok().as_ref().map(notation::write_fen),
        Body::Game(report) => Some(notation::write_fen(report.game.board())),
        _ => shown.map(|(_, game)| notation::write_fen(game)),
    };
    let headers = [
        ("In-Reply-To", ancestors.last().cloned()),
        ("Auto-Submitted", Some(automatic.to_owned())),
        // `All` would also ask Exchange for no bounces.
        ("X-Auto-Response-Suppress", Some("DR, RN, NRN, OOF, AutoReply".to_owned())),
        ("List-Unsubscribe", Some(format!("<{}>", unsubscribe_link(settings, &notice.key)))),
        ("X-Doublepost-Event", Some(notice.body.kind().name().to_owned())),
        ("X-Doublepost-Game", game.map(|game| game.0.to_string())),
        ("X-Doublepost-FEN", fen),
        ("Content-Language", Some(language.code.as_str().to_owned())),
    ];
    for (name, value) in headers {
        let Some(value) = value else { continue };
        head = head
            .raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(name), printable(&value)));
    }
    Ok(head)
}

fn keyed_address(settings: &Settings, key: &ReplyKey) -> Option<Address> {
    key.behind(&settings.address).filter(|_| settings.plus_addressing)
}

/// The mail that it opens answers nothing, so the key must travel in its address or its subject.
fn unsubscribe_link(settings: &Settings, key: &ReplyKey) -> String {
    if let Some(address) = keyed_address(settings, key) {
        return address.mailto("stop", "");
    }
    let id = key.message_id(settings.address.domain());
    settings.address.mailto(&format!("stop {}", id.trim_matches(['<', '>'])), "")
}

/// A link's key can travel only in the address, so there are none without plus-addressing.
fn buttons(settings: &Settings, notice: &Notice, page: &Page) -> Vec<Value> {
    let Some(to) = notice.link.as_ref().and_then(|key| keyed_address(settings, key)) else {
        return Vec::new();
    };
    let link = |line| to.mailto(&format!("Re: {}", page.subject), line);
    page.buttons
        .iter()
        .map(|button| context! { label => &button.label, link => link(&button.line) })
        .collect()
}

fn game_of(body: &Body) -> Option<GameId> {
    match body {
        Body::Challenge(report) => Some(report.id),
        Body::Game(report) => Some(report.game.id),
        Body::Confirm(_) | Body::Reminders(_) | Body::Digest(_) | Body::Answers(_) => None,
    }
}

/// The game of a mail that only answers `show`.
fn looked_up(body: &Body) -> Option<(GameNumber, &Game)> {
    let Body::Answers(answers) = body else { return None };
    let [Answer::Found { found }] = &answers[..] else { return None };
    let Found::Game { game, position, .. } = &**found else { return None };
    Some((game.number, position))
}

fn with_html(
    plain: SinglePart,
    language: &Translation,
    page: &Page,
    buttons: Vec<Value>,
    body: &Body,
    now: Timestamp,
) -> Result<MultiPart, Error> {
    let is_digest = matches!(body, Body::Digest(_));
    let budget = if is_digest { PICTURES_BUDGET_OF_A_DIGEST } else { PICTURES_BUDGET };
    let (mut pictures, mut boards, mut spent) = (Vec::new(), Vec::new(), 0);
    for (index, board) in page.boards.iter().enumerate() {
        // Some clients show a cached picture for an id that they have seen in the same thread.
        let id = (spent < budget || !board.arrows.is_empty()).then(|| {
            let hash = board.game.position_hash().wrapping_add(board.arrows.len() as u64);
            format!("board{index}.{hash:x}.{}@doublepost", now.as_second())
        });
        if let Some(id) = &id {
            let png = if page.boards.len() > MOST_LARGE_PICTURES && board.arrows.is_empty() {
                picture::draw_small(&board.game, board.viewer)
            } else {
                picture::draw_with(&board.game, board.viewer, &board.arrows)
            };
            spent += png.len();
            pictures.push(inline_picture(id, png)?);
        }
        let diagram = id.is_none().then(|| board.diagram());
        boards.push(context! { picture => id, diagram, link => Serde(&board.link), description => Serde(notation::describe(&board.game)) });
    }
    let values = context! { language => language.code.as_str(), subject => &page.subject, blocks => Serde(&page.blocks), boards, buttons, blocks_above_buttons => page.blocks_above_buttons() };
    let html = SinglePart::html(language.templates().render("mail.html", values)?);
    let both = MultiPart::alternative().singlepart(plain);
    Ok(match pictures.is_empty() {
        true => both.singlepart(html),
        false => both.multipart(
            pictures.into_iter().fold(MultiPart::related().singlepart(html), MultiPart::singlepart),
        ),
    })
}

fn pgn_file(file: &Attachment) -> Result<SinglePart, Error> {
    Ok(SinglePart::builder()
        .header(ContentType::parse("application/x-chess-pgn; charset=utf-8").map_err(broken)?)
        .header(ContentDisposition::attachment(&file.name))
        .body(file.text.clone()))
}

fn inline_picture(id: &str, png: Vec<u8>) -> Result<SinglePart, Error> {
    Ok(SinglePart::builder()
        .header(ContentType::parse("image/png").map_err(broken)?)
        .header(ContentId::from(format!("<{id}>")))
        .header(ContentDisposition::inline_with_name("board.png"))
        .body(png))
}
