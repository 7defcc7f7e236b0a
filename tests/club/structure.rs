//! A game needs no challenge and no letter, and what goes wrong in one game stays there.

use crate::support::{ALICE, BOB, BOT, CAROL, Club, days};
use doublepost::internals::club::game::{self, Action, GameUpdate, Seat, StartReason};
use doublepost::internals::club::{self, CommandError};
use doublepost::internals::model::{
    BySide, GameId, GameView, Revision, Side, Terms, TimeControl, TimeOut, Verdict,
};
use doublepost::internals::notation::{Language, TurnSource, read_turn};
use doublepost::internals::notice::Rejection;
use doublepost::internals::store::club::{damage, games};

fn count(club: &Club, table: &str) -> u32 {
    let sql = format!("SELECT count(*) FROM {table}");
    club.office.database().query_row(&sql, [], |row| row.get(0)).unwrap()
}

fn run_sql(club: &Club, sql: &str) {
    assert_eq!(club.office.database().execute(sql, []).unwrap(), 1, "{sql}");
}

#[test]
fn a_game_is_started_and_finished_with_no_challenge_and_no_mime() {
    let club = Club::default();
    let cx = club.office.context(club.now);
    let [white, black] =
        [ALICE, BOB].map(|person| club::find_or_add(cx, &person.address.parse().unwrap()).unwrap());
    let terms = Terms {
        rules: "two-fisted".parse().unwrap(),
        fen: None,
        control: TimeControl::default(),
        time_out: TimeOut::Loses,
        private: false,
        rated: true,
    };
    let begun = game::start(cx, BySide { white, black }, terms, StartReason::Agreed).unwrap();
    let id = begun.game.id;
    assert_eq!(begun.commit(cx).unwrap().len(), 2);

    let play = |side, revision, text| {
        let mut update = GameUpdate::open(cx, id).unwrap().unwrap();
        let turn = read_turn(&update.game.board, text, Language::En, TurnSource::Command).unwrap();
        let seat = Seat {
            side,
            revision: Some(Revision(revision)),
            offers_seen: Vec::new(),
            arrived: cx.now,
            asked: None,
        };
        game::act(cx, &mut update, &seat, Action::Play(turn))?;
        let notices = club::send(cx, update.commit(cx)?)?;
        Ok(notices.iter().map(|notice| notice.body.kind().name()).collect::<Vec<_>>())
    };
    assert_eq!(play(Side::White, 0, "e4").unwrap(), ["receipt", "your-turn"]);
    assert!(matches!(play(Side::Black, 0, "f5,g5"), Err(CommandError::Rejected(Rejection::Late))));
    assert!(matches!(
        play(Side::White, 1, "f5,g5"),
        Err(CommandError::Rejected(Rejection::NotYourTurn))
    ));
    assert_eq!(play(Side::Black, 1, "f5,g5").unwrap(), ["your-turn", "receipt"]);
    assert_eq!(play(Side::White, 2, "Qh5").unwrap(), ["game-over", "game-over"]);
    assert_eq!(
        ["challenges", "archived_games", "ratings"].map(|table| count(&club, table)),
        [0, 1, 2]
    );
}

#[test]
fn a_view_does_not_hold_the_replacement_that_was_given_in_advance() {
    let mut club = Club::playing("refusal");
    club.replies(ALICE, "e4 else d4");
    let game = games::get(club.office.database(), GameId(1)).unwrap().unwrap();
    assert!(game.board.turns()[0].reserve().is_some());
    assert!(GameView::of(&game, Side::Black).board().turns()[0].reserve().is_none());
}

#[test]
fn damage_stays_in_its_game_and_the_operator_can_end_that() {
    for damaged in [
        "rules = 'gone'",
        "rules_revision = 2",
        "clock = '{'",
        "intents = '7'",
        "turns = 'e9'",
        "fen = '?'",
        "time_control = ''",
    ] {
        let mut club = Club::playing("chess");
        let board = club.last(ALICE);
        club.begin(ALICE, CAROL, "chess");
        club.begin(ALICE, BOB, "chess");
        run_sql(&club, &format!("UPDATE games SET {damaged} WHERE id = 1"));
        let found = damage::find(club.office.database()).unwrap();
        assert!(
            found.len() == 1 && found[0].to_string().starts_with("game #1 cannot be read"),
            "{damaged}"
        );

        club.replies_to(&board, "e4").only(ALICE).says("We cannot read game #1");
        club.writes(ALICE, "show #1").only(ALICE).says("We cannot read game #1");
        club.writes(ALICE, "#1 e4\n#3 d4").to(BOB).says("alice played d4");
        club.writes(ALICE, "e4").only(ALICE).says("fits more than one game");
        club.writes(ALICE, "leave 1d").to(CAROL).says("alice went on leave");
        club.wait(days(12));
        club.last(CAROL).is("game-over").says("alice ran out of time");

        assert!(
            club.office.decide(GameId(1), Verdict::Win(Side::Black), club.now).unwrap().is_some()
        );
        club.deliver().to(BOB).says("has been ended with the result 0-1");
        assert!(damage::find(club.office.database()).unwrap().is_empty());
        assert_eq!(club.office.next_due().unwrap(), None);
    }
}

#[test]
fn nobody_is_charged_for_the_time_in_which_their_game_could_not_be_read() {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    run_sql(&club, "UPDATE games SET rules = 'gone'");
    club.replies(ALICE, "e4");
    club.wait(days(30)).is_nothing();
    run_sql(&club, "UPDATE games SET rules = 'chess'");
    club.wait(days(2)).is_nothing();
    club.replies_to(&board, "e4").to(BOB).is("your-turn");
}

#[test]
fn a_challenge_that_cannot_be_read_stops_nothing_and_lapses() {
    let mut club = Club::playing("chess no-clock");
    club.writes(CAROL, "challenge alice");
    run_sql(&club, "UPDATE challenges SET rules = 'gone' WHERE id = 2");
    club.writes(ALICE, "e4").to(BOB).is("your-turn");
    club.wait(days(15));
    assert_eq!(count(&club, "challenges WHERE lapses IS NOT NULL"), 0);
}

#[test]
fn what_is_too_old_is_cleared_away_in_a_club_with_no_games() {
    let mut club = Club::default();
    club.writes_unproven(ALICE, "challenge anyone");
    let counts =
        |club: &Club| ["questions", "tallies", "reply_keys"].map(|table| count(club, table) > 0);
    assert_eq!(counts(&club), [true; 3]);
    club.wait(days(8));
    assert_eq!(counts(&club), [false, false, true]);
    club.wait(days(600));
    assert_eq!(counts(&club), [false; 3]);
}

#[test]
fn the_challenge_of_a_banned_player_is_neither_listed_nor_accepted() {
    let mut club = Club::default();
    let invitation =
        club.writes(ALICE, &format!("challenge {}\nchallenge anyone", BOB.address)).to(BOB).clone();
    club.office.ban(&ALICE.address.parse().unwrap(), club.now).unwrap();
    club.writes(BOB, "challenges").only(BOB).says("No challenge is open");
    club.replies_to(&invitation, "accept").only(BOB).says("Challenge #1 is closed");
    club.writes(CAROL, "#2 accept").only(CAROL).says("Challenge #2 is closed");
}

#[test]
fn two_rematches_that_cross_start_one_game() {
    let mut club = Club::playing("echo");
    let over = club.replies(ALICE, "resign");
    club.replies_to(over.to(ALICE), "rematch").to(BOB).is("invitation");
    club.replies_to(over.to(ALICE), "rematch").only(ALICE).says("Your challenge to bob stands");
    club.replies_to(over.to(BOB), "rematch").to(BOB).is("your-turn").says("You have White");
    assert_eq!(["challenges", "games"].map(|table| count(&club, table)), [2, 2]);
}

#[test]
fn our_own_address_is_neither_challenged_nor_moved_to() {
    let mut club = Club::default();
    for address in [BOT, "Bot+games@club.test"] {
        club.writes(ALICE, &format!("challenge {address}")).only(ALICE).says("is our own address");
    }
    club.writes(ALICE, &format!("set address {BOT}"));
    club.replies(ALICE, "confirm").only(ALICE).says("is our own address");
}

#[test]
fn an_archived_game_of_an_unknown_revision_spoils_only_its_own_board() {
    let mut club = Club::playing("chess");
    club.play(&["e4", "resign"]);
    club.begin(ALICE, BOB, "chess");
    club.play(&["d4", "resign"]);
    run_sql(&club, "UPDATE archived_texts SET rules_revision = 2 WHERE id = 1");
    club.writes(CAROL, "show #1").only(CAROL).says("We cannot show the board of game #1");
    club.writes(CAROL, "pgn #1").only(CAROL).says("holds 1 game");
    club.writes(CAROL, "show #2").only(CAROL).says("1. d4");
    club.writes(CAROL, "explore chess").only(CAROL).says("d4 in 1 game");
    let done = doublepost::internals::archive::reindex(club.office.database(), |_, _| ()).unwrap();
    assert_eq!((done.games, done.left_out.len()), (1, 1));
    assert!(done.left_out[0].to_string().contains("#1: it is played by revision 2 of the rules"));
}
