//! Files that are not quite PGN. Those in `reports/` show faults that people have reported of other programs.

use std::process::Output;

use doublepost::internals::model::Day;

use crate::import::moves_of;
use crate::{Archive, failed, succeeded};

fn report(name: &str, flags: &[&str]) -> (Archive, Output) {
    let (archive, path) =
        (Archive::empty(), format!("{}/tests/archive/reports/{name}", env!("CARGO_MANIFEST_DIR")));
    let output = archive.run(&[&["import", &path], flags].concat());
    (archive, output)
}

fn warnings(output: Output) -> String {
    let errors = String::from_utf8(output.stderr.clone()).unwrap();
    succeeded(output);
    errors.split_inclusive('\n').filter(|line| line.contains(": warning: ")).collect()
}

#[test]
fn a_reported_file_with_a_sound_main_line_goes_in() {
    for (name, ending, warning) in [
        ("double-forfeit", "3. Bc4 Bc5 *", ":7: warning: the result \"0-0\" cannot be scored"),
        ("date", "1. e4 e5 1-0", ""),
        ("first-turn", "c6,cxb5 0-1", ":8: warning: the first turn does not fit the Variant tag"),
        ("wild-fr", "2. Bg2 Bg7 1/2-1/2", ""),
        ("odd-result", "\n\n1-0", ""),
        ("glued-result", "4. Qxf7# 1-0", ""),
        ("signs", "1. e4 e5 2. Nf3 Nc6 1/2-1/2", ""),
        (
            "stale-castling",
            "R5K1 w - - 0 1\"]\n\n1. Ra8# 1-0",
            ":9: warning: the FEN gives a right",
        ),
    ] {
        let (archive, output) = report(&format!("{name}.pgn"), &[]);
        let (warnings, export) = (warnings(output), archive.export());
        assert!(export.trim_end().ends_with(ending), "{export}");
        assert!(
            warnings.contains(warning) && warnings.is_empty() == warning.is_empty(),
            "{warnings}"
        );
    }
}

#[test]
fn only_the_games_that_were_mended_have_a_warning() {
    let (archive, output) = report("empty-variation.pgn", &[]);
    let warnings = warnings(output);
    let lines: Vec<_> = warnings.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert_eq!(lines, ["13", "19"]);
    assert!(archive.export().contains("[Annotator \"Baker, B\"]"));
    assert_eq!(archive.search(&[])["total"], 3);
}

#[test]
fn a_reported_file_that_cannot_go_in_is_told_why() {
    for (name, words) in [
        ("null-move.pgn", "null move"),
        ("nested-comment.pgn", "brace \"}\""),
        ("packed.pgn.gz", "compressed with gzip; read it with: gzip -dc "),
        ("packed.pgn.gz", "packed.pgn.gz | doublepost archive import -"),
    ] {
        let errors = failed(report(name, &[]).1, 1);
        assert!(errors.contains(words), "{errors}");
    }
}

#[test]
fn a_game_with_only_a_utc_date_is_found_by_it() {
    let (archive, _) = report("utc-date.pgn", &[]);
    assert_eq!(
        archive.search(&["since=2024-03", "until=2024-03"])["games"][0]["date"],
        "2024.03.09"
    );
}

#[test]
fn a_date_is_read_as_far_as_it_is_beyond_doubt() {
    for (written, day) in [
        ("4/23/2019, 7:05:11 PM", 20190423),
        ("23/04/2019", 20190423),
        ("5.4.2019", 20190405),
        ("4/5/2019", 20190000),
        ("2019-04-23T19:05:11Z", 20190423),
        ("Tue Apr 23 2019 19:05:11 GMT+0200", 20190423),
        ("23 April 2019", 20190423),
        ("April 2019", 20190400),
        ("20190423", 20190423),
        ("2019.??.23", 20190000),
        ("2019.04.00", 20190400),
        ("19??.04.23", 0),
    ] {
        assert_eq!(Day::of_tag(written), Day(day), "{written}");
    }
    assert_eq!(report("date.pgn", &[]).0.search(&["since=2019"])["total"], 1);
}

#[test]
fn another_code_page_is_read_when_it_is_named() {
    let (archive, output) = report("codepage.pgn", &["--encoding", "Windows-1251"]);
    assert!(!succeeded(output).contains("Latin-1"));
    assert_eq!(archive.search(&["white=иванов"])["games"][0]["black"], "Сидоров, Олег");
    assert!(succeeded(report("codepage.pgn", &[]).1).contains("was read as Latin-1"));
    let (archive, output) = report("codepage.pgn", &["--encoding", "utf-8"]);
    assert!(failed(output, 1).contains("it is not UTF-8"));
    assert_eq!(archive.search(&[])["games"], serde_json::json!([]));
    assert!(failed(report("codepage.pgn", &["--encoding", "russian"]).1, 2).contains("koi8-r"));
}

#[test]
fn a_last_0_0_is_castling_only_where_it_is_a_move() {
    let ready = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    for (tag, end, read) in [
        ("", "0-0", "*"),
        ("", "4. 0-0", "4. O-O *"),
        ("", "4. 0-0 4...", "4. O-O *"),
        ("", "4. 0-0 0-0", "4. O-O O-O *"),
        ("", "4. Ke2 Ke7 5. Ke1 0-0", "4. Ke2 Ke7 5. Ke1 *"),
        ("0-0", "4. 0-0", "4. O-O *"),
        ("0-0", "4. 0-0 0-0", "4. O-O *"),
        ("0-0", "4. 0-0 0-0 0-0 {both late}", "4. O-O O-O *"),
        ("1-0", "4.0-0 0-0", "4. O-O O-O 1-0"),
        ("1/2-0", "1/2-0", "*"),
        ("", "0-1/2", "*"),
        ("-/+", "-/+", "0-1"),
        ("1-0 (forfeit)", "", "1-0"),
        ("", "4. d3 +/-", "4. d3 *"),
        ("", "1 - 0", "1-0"),
        ("", "4. 0-00-1", "4. O-O 0-1"),
    ] {
        assert_eq!(
            moves_of(&format!("[Result \"{tag}\"]\n{ready} {end}")),
            format!("{ready} {read}"),
            "{tag} {end}"
        );
    }
}

#[test]
fn what_is_mended_is_said() {
    let shuffled = "[FEN \"bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1\"]\n1. O-O *";
    for (pgn, kept, warning) in [
        ("[Round 3]\n1. e4 *", "[Round \"3\"]", "the tag Round"),
        ("[Site \"Upper\nExampleton\"]\n1. e4 *", "\"Upper Exampleton\"", "the tag Site"),
        ("[...]\n1. e4 *", "1. e4 *", "\"[...]\" is not a tag"),
        ("1. e4 {good {very}} e5 *", "1. e4 e5 *", "closes no comment"),
        ("1. Nxf3 *", "1. Nf3 *", "\"Nxf3\" captures nothing"),
        ("[Result \"1-0\"]\n1. e4 0-1", "e4 1-0", "the tag counts"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R w K e6 0 1\"]\n*", " w K - 0 1", "en passant"),
        ("[Date \"last week\"]\n1. e4 *", "last week", "the date \"last week\" was not understood"),
        ("[Variant \"echo\"]\n1. e4,d4 *", "echo unbalanced", "read as \"echo unbalanced\""),
        ("[Variant \"avalanche\"]\n1. e4 e5,a3 *", "avalanche balanced", "first turn"),
        (shuffled, "[Variant \"Chess960\"]", "read as Chess960"),
    ] {
        let archive = Archive::empty();
        let (warnings, export) =
            (warnings(archive.import(format!("[Event \"a\"]\n{pgn}"))), archive.export());
        assert!(warnings.contains(warning) && export.contains(kept), "{warnings}{export}");
    }
}

#[test]
fn a_record_without_moves_leaves_the_next_game_its_tags() {
    let first = "[Event \"a\"]\n[White \"Ann\"]\n[Annotator \"Al\"]\n";
    let second = "[Annotator \"Bo\"]\n[Round \"2\"]\n[White \"Ben\"]\n[Event \"b\"]\n\n1. e4 *";
    for between in ["\n", "\n+/-\n", "*\n", "\n{Not played.}\n\n"] {
        let export = Archive::of(format!("{first}{between}{second}")).export();
        let (a, b) = export.split_once("[Event \"b\"]").unwrap();
        assert!(
            a.contains("\"Al\"") && a.contains("Ann") && a.contains("[Round \"?\"]"),
            "{export}"
        );
        assert!(
            b.contains("\"Bo\"") && b.contains("Ben") && b.contains("[Round \"2\"]"),
            "{export}"
        );
    }
}

#[test]
fn a_tag_is_cut_to_length_and_cannot_turn_text_around() {
    let archive = Archive::empty();
    let pgn =
        format!("[Event \"{}\"]\n[White \"Ann\u{202e}e\u{9b}B\u{2028}C\"]\n*", "é".repeat(9_000));
    assert!(warnings(archive.import(pgn)).contains("in.pgn:1: warning: the tag Event was cut off"));
    let game = &archive.search(&[])["games"][0];
    assert_eq!((&game["event"], &game["white"]), (&"é".repeat(255).into(), &"Anne B C".into()));
    let errors =
        failed(archive.import("[Variant \"\u{202e}x\"]\n1. e4 *\n1. e4 \u{202e}\u{9b}x *"), 1);
    assert!(errors.is_ascii(), "{errors}");
}

#[test]
fn other_piece_letters_are_suggested_and_read() {
    let archive = Archive::empty();
    let errors =
        failed(archive.import("1. e4 e5 2. Sf3 (2. Dh5 {Das Beste}) Sc6 *\n1. e4 e5 2. Sf9 *"), 1);
    assert_eq!(errors.matches("--language").count(), 1, "{errors}");
    assert!(errors.contains("try --language de."), "{errors}");
    archive.run(&["import", "--language", "de", "in.pgn"]);
    let export = succeeded(archive.run(&["export", "--annotated"]));
    assert!(export.contains("2. Nf3 (2. Qh5 {Das Beste}) 2... Nc6 *"), "{export}");
}

#[test]
fn chess960_is_read_under_its_names_and_written_under_one() {
    let start = "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w";
    let written = format!(
        "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"{start} KQkq - 0 1\"]\n\n1. O-O O-O *\n\n"
    );
    for (name, rights) in [
        ("Chess960", "KQkq"),
        ("chess 960", "GEge"),
        ("fischerandom", "EGeg"),
        ("Fischer Random", "KQkq"),
        ("wild/fr", "KQkq"),
    ] {
        let pgn =
            format!("[Variant \"{name}\"]\n[FEN \"{start} {rights} - 0 1\"]\n1. O-O (e4) f8g8 *");
        let archive = Archive::of(pgn);
        assert!(archive.export().ends_with(&written), "{}", archive.export());
        assert_eq!(archive.search(&["variant=chess960"])["total"], 1);
    }
}
