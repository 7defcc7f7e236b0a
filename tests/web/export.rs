//! The site as files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use doublepost::internals::web::{self, Outlet};

use crate::support::{ALICE, CAROL};
use crate::{Web, busy_club, hrefs};

/// Runs the program on the club's database.
fn doublepost(web: &Web, arguments: &[&str]) -> String {
    doublepost_with(web, "", arguments)
}

fn doublepost_with(web: &Web, settings: &str, arguments: &[&str]) -> String {
    let config = format!(
        "address = 'bot@club.test'\ndatabase = 'club.db'\n{settings}\n[inbox]\nkind = 'maildir'\npath = 'in'\n[outbox]\nkind = 'maildir'\npath = 'out'"
    );
    fs::write(web.folder.path().join("doublepost.toml"), config).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_doublepost"))
        .args(arguments)
        .current_dir(&web.folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn import(web: &Web, pgn: &str) {
    fs::write(web.folder.path().join("in.pgn"), pgn).unwrap();
    doublepost(web, &["archive", "import", "in.pgn"]);
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn every_link_leads_to_a_file_and_no_file_has_a_secret() {
    let web = busy_club();
    assert!(doublepost(&web, &["site", "www"]).contains("0 unchanged, 0 removed"));
    let folder = web.folder.path().join("www");
    for file in files_in(&folder) {
        let text = fs::read_to_string(&file).unwrap();
        for secret in ["@example", "my secret", "else h3"] {
            assert!(!text.contains(secret), "{secret} is in {}", file.display());
        }
        for link in hrefs(&text).iter().filter(|link| !link.starts_with(['#', 'm'])) {
            assert!(
                link.starts_with('.') && file.with_file_name(link).is_file(),
                "{link} in {}",
                file.display()
            );
        }
    }
    let running = fs::read_to_string(folder.join("games/2.html")).unwrap()
        + &fs::read_to_string(folder.join("games/2.pgn")).unwrap();
    assert!(!running.contains("h3") && !running.contains("Nc3"));
    assert!(
        folder.join("events/winter_2f27.html").exists() && !folder.join("games/3.html").exists()
    );
}

#[test]
fn a_second_run_rewrites_what_changed_and_removes_only_its_own_files() {
    let mut web = busy_club();
    let folder = web.folder.path().join("www");
    let export = |web: &Web| web::export(&web.site(Outlet::Files), &folder).unwrap();
    let first = export(&web);
    fs::write(folder.join("games/history.html"), "The club was founded in 1946.").unwrap();
    let second = export(&web);
    assert_eq!((second.written, second.unchanged, second.removed), (0, first.written, 0));

    web.club.writes(CAROL, "#2 e5");
    assert_eq!(export(&web).written, 2);
    web.club.writes(ALICE, "set handle alicia");
    assert_eq!(export(&web).removed, 1);
    assert!(
        folder.join("games/history.html").exists() && !folder.join("players/alice.html").exists()
    );
}

#[test]
fn after_any_change_a_further_export_is_like_a_first_one() {
    let mut web = busy_club();
    let root = web.folder.path().to_owned();
    let export = |web: &Web, name: &str| {
        let folder = root.join(name);
        web::export(&web.site(Outlet::Files), &folder).unwrap();
        let pages = files_in(&folder).into_iter().filter(|it| !it.ends_with(".doublepost-files"));
        let read = |file: PathBuf| {
            (file.strip_prefix(&folder).unwrap().to_owned(), fs::read_to_string(&file).unwrap())
        };
        BTreeMap::from_iter(pages.map(read))
    };
    let game =
        |movetext| format!("[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n{movetext} 1-0\n");
    let changes: [&dyn Fn(&mut Web); 7] = [
        &|web| import(web, &game("1. e4 e5")),
        &|web| import(web, &game("1. e4 {Best by test} e5")),
        &|web| drop(web.club.writes(CAROL, "#2 e5")),
        &|web| drop(web.club.writes(ALICE, "set handle alicia")),
        &|web| drop(web.club.office.manage("decide 2 draw", web.club.now).unwrap()),
        &|_| fs::write(root.join("www/games/1.html"), "Spoilt").unwrap(),
        &|_| fs::remove_file(root.join("www/games/2.html")).unwrap(),
    ];
    export(&web, "www");
    for (number, change) in changes.iter().enumerate() {
        change(&mut web);
        assert!(export(&web, "www") == export(&web, &format!("new{number}")), "change {number}");
    }
}

#[test]
fn new_settings_and_phrases_reach_the_pages_of_old_games() {
    let web = busy_club();
    let page = || fs::read_to_string(web.folder.path().join("www/games/1.html")).unwrap();
    let export = |settings: &str| doublepost_with(&web, settings, &["site", "www"]);
    fs::create_dir_all(web.folder.path().join("own/en/phrases")).unwrap();
    export("");
    let settings = "templates = 'own'\n[club]\nname = 'Rookery'";
    export(settings);
    assert!(page().contains("Rookery"));
    fs::write(web.folder.path().join("own/en/phrases/web.txt"), "## ratings\nPecking order")
        .unwrap();
    export(settings);
    assert!(page().contains("Pecking order"));
}

#[test]
fn a_file_of_somebody_else_is_not_replaced() {
    let web = Web::new();
    let folder = web.folder.path().join("www");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("index.html"), "Welcome").unwrap();
    fs::write(folder.join(".doublepost-files"), "../club.db\n").unwrap();
    let error = web::export(&web.site(Outlet::Files), &folder).unwrap_err().to_string();
    assert!(error.contains("index.html is not a file of this site"), "{error}");
    fs::remove_file(folder.join("index.html")).unwrap();
    web::export(&web.site(Outlet::Files), &folder).unwrap();
    assert!(web.folder.path().join("club.db").exists());
}

#[test]
fn events_with_the_longest_names_get_files_of_their_own() {
    let mut web = Web::new();
    for last in ["甲", "乙"] {
        let line = format!("event open {}{last} ladder chess", "棋".repeat(29));
        web.club.office.manage(&line, web.club.now).unwrap();
    }
    doublepost(&web, &["site", "www"]);
    assert_eq!(files_in(&web.folder.path().join("www/events")).len(), 2);
}

#[test]
fn inventions_that_differ_only_in_letter_case_get_files_of_their_own() {
    let mut web = Web::new();
    for betza in ["fB", "FB"] {
        web.club.begin(ALICE, CAROL, &format!("chess piece=J:{betza} white=RNJQKBNR"));
    }
    doublepost(&web, &["site", "www"]);
    let pages = files_in(&web.folder.path().join("www/rules"));
    assert_eq!(pages.iter().filter(|file| file.to_str().unwrap().contains("piece")).count(), 2);
}
