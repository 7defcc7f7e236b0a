//! The site: its pages, its files, its server, and its board in a browser.

#[path = "../support/mod.rs"]
pub mod support;

mod board;
mod browser;
mod export;
mod invent;
mod mailto;
mod pages;
mod server;

use std::net::SocketAddr;

use doublepost::internals::phrases::Languages;
use doublepost::internals::store;
use doublepost::internals::web::{self, Outlet, Site};
use percent_encoding::percent_decode_str;
use support::{BOT, Club, Mail, Post};
use tempfile::TempDir;

const URL: &str = "https://chess.example.org";

/// A club whose mails link to its site.
struct Web {
    club: Club,
    folder: TempDir,
    settings: web::Settings,
}

impl Web {
    fn new() -> Web {
        Web::with_plus_addressing(true)
    }

    fn with_plus_addressing(plus_addressing: bool) -> Web {
        let folder = TempDir::new().unwrap();
        let club = Club::open(&folder.path().join("club.db"), |settings| {
            (settings.club.has_site, settings.write.site_url) = (true, Some(URL.into()));
            settings.write.plus_addressing = plus_addressing;
        });
        let settings = web::Settings {
            listen: None,
            index: false,
            club_name: "Rook & <Pawn>".into(),
            address: BOT.parse().unwrap(),
            plus_addressing,
            has_house: true,
            is_members_only: false,
            timezone: jiff::tz::TimeZone::UTC,
            language: Default::default(),
            letters: Default::default(),
        };
        Web { club, folder, settings }
    }

    fn site(&self, outlet: Outlet) -> Site {
        let db = store::open_read_only(&self.folder.path().join("club.db")).unwrap();
        Site::new(db, self.settings.clone(), Languages::built_in(), outlet)
    }

    fn serve(&self) -> SocketAddr {
        web::serve(self.site(Outlet::Server), "127.0.0.1:0".parse().unwrap(), false).unwrap()
    }

    fn status(&self, target: &str) -> u16 {
        self.site(Outlet::Server).get(target, "").status
    }

    #[track_caller]
    fn page(&self, target: &str) -> String {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let reply = self.site(Outlet::Server).get(path, query);
        assert_eq!(reply.status, 200, "{target}");
        reply.body
    }

    /// Sends the mail that a `mailto:` opens, from the reader of `board`.
    fn send(&mut self, board: &Mail, mailto: &str) -> Post {
        let decoded = |text| percent_decode_str(text).decode_utf8().unwrap().replace('\r', "");
        let (to, rest) = mailto.strip_prefix("mailto:").unwrap().split_once("?subject=").unwrap();
        let (subject, body) = rest.split_once("&body=").unwrap();
        let draft = self.club.draft(support::ALICE, &decoded(body)).header("From", &board.to);
        self.club.send(&draft.header("To", &decoded(to)).header("Subject", &decoded(subject)))
    }

    /// Alice sends the first mail that a page offers.
    fn follows(&mut self, html: &str) -> Post {
        let link = hrefs(html).into_iter().find(|link| link.starts_with("mailto:")).unwrap();
        let body = percent_decode_str(link.split_once("&body=").unwrap().1).decode_utf8().unwrap();
        self.club.writes(support::ALICE, &body)
    }

    fn newest_board(&self) -> Mail {
        self.club.delivered.iter().rfind(|mail| mail.event == "your-turn").unwrap().clone()
    }
}

/// Such as `/play/1#KEY`.
fn board_link(mail: &Mail) -> &str {
    mail.text.lines().find_map(|line| line.strip_prefix(URL)).expect("a link to the board")
}

/// The text of a page, with its spaces made plain.
fn words(html: &str) -> String {
    let text: String = html
        .split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text))
        .collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn hrefs(html: &str) -> Vec<String> {
    let values = html.split(" href=\"").skip(1).chain(html.split(" src=\"").skip(1));
    values
        .map(|rest| rest.split('"').next().unwrap().replace("&amp;", "&").replace("&#x2f;", "/"))
        .collect()
}

/// Two games of an event, a running one, and a private one.
fn busy_club() -> Web {
    use support::{ALICE, BOB, CAROL};
    let mut web = Web::new();
    let club = &mut web.club;
    club.begin(ALICE, BOB, "bennekom");
    club.play(&["e4", "e6,e5", "Be2,Bc4", "Nc6,Nd4", "Qh5,Qxf7"]);
    club.begin(ALICE, CAROL, "refusal");
    club.play(&["e4 else h3\nif e5 then Nc3\nnote: my secret"]);
    club.begin(BOB, CAROL, "chess private");
    club.play(&["a4", "resign"]);
    club.office.manage("event open Winter/27 round-robin bennekom\nevent add Winter/27 alice bob carol\nevent start Winter/27", club.now).unwrap();
    club.wait(support::hours(1));
    for game in 4..=6 {
        club.writes(BOB, &format!("#{game} resign"));
    }
    web
}
