//! Commands at the wrong moment. The club in `support` fails on any mail that is set aside, so on any panic or
//! template error.

use crate::support::{ALICE, BOB, CAROL, Club, Mail, Person, hours};

#[test]
fn a_command_out_of_place_is_told_why() {
    let mut club = Club::default();
    club.writes(ALICE, "e4").only(ALICE).says("no game or challenge that it fits");
    club.writes(ALICE, &format!("challenge {} as white", BOB.address));
    club.replies(ALICE, "decline").only(ALICE).says("only the invited player can decline");
    club.replies(BOB, "accept");
    club.replies(ALICE, "cancel").only(ALICE).says("cannot be cancelled");
    club.replies(ALICE, "draw\ndraw").to(ALICE).says("already asked for a draw");
    club.replies(ALICE, "f3\nif e5 then g4 if Qh4 then a3")
        .to(ALICE)
        .says(r#"would be over, or the other player to act, before "a3""#);
    club.stops(BOB);
    club.replies(BOB, "board").only(BOB).says("You have stopped our mail");
}

#[test]
fn each_decision_of_the_operator_is_told_to_both_players() {
    for (decision, to_white, to_black) in [
        ("1-0", "decision. You win, 1-0", "decision. alice wins, 1-0"),
        ("1/2-1/2", "as a draw, 1/2-1/2", "as a draw, 1/2-1/2"),
        ("void", "without a result", "without a result"),
    ] {
        let mut club = Club::playing("chess");
        let game = doublepost::internals::model::GameId(1);
        let verdict = doublepost::internals::model::verdict(decision).unwrap();
        club.office.decide(game, verdict, club.now).unwrap();
        let post = club.deliver();
        post.to(ALICE).is("game-over").says(to_white);
        post.to(BOB).is("game-over").says(to_black);
    }
}

const PEOPLE: [Person; 3] = [ALICE, BOB, CAROL];
const TERMS: [&str; 6] = [
    "chess 1d",
    "refusal 2d gentle",
    "compromise 3d+1d<5d",
    "liars 2/3",
    "avalanche no-clock private",
    "move-and-a-half",
];
const LINES: &str = "accept|accept|decline|accept takeback|ok|cancel|rematch|board|rules|moves|moves e4|preview e4 e5\
    |say Hi|if e5 then Nf3|plans|clear plans|resign|draw|takeback|abort|nudge|give 2d|claim win|leave 3d|back\
    |leave until 30 Feb|games|challenges|challenge anyone|challenge bob|settings|set language de|set receipts off\
    |set format text|set address carol@example.com|block alice|unblock alice|stop|start|start|forget me|confirm\
    |confirm|refuse|Nf9|my move is e4|chalenge bob|Thanks|#1|#2|#9|show|pgn|search|ratings|player bob|help|help if";

fn example_turn(mail: &Mail) -> Option<String> {
    let text = mail.text.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(text.split_once("written like \"")?.1.split_once('"')?.0.to_owned())
}

fn muddle_through(seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut club = Club::with(|settings| settings.club.limits.unproven_answers = u32::MAX);
    let lines: Vec<&str> = LINES.split('|').collect();
    club.begin(ALICE, BOB, random.choice(TERMS).unwrap());
    club.begin(CAROL, ALICE, random.choice(TERMS).unwrap());
    for _ in 0..60 {
        let recent = club.delivered.iter().rev().take(5);
        let mail = random.choice(recent).unwrap().clone();
        let mut text: Vec<String> = example_turn(&mail).into_iter().collect();
        text.extend((0..random.u8(0..3)).map(|_| random.choice(&lines).unwrap().to_string()));
        let (text, anyone) = (text.join("\n"), random.choice(PEOPLE).unwrap());
        let draft = match random.u8(0..8) {
            0 => club.draft(anyone, &text),
            1 => club.draft(anyone, &text).dmarc("pass"),
            2 => club.reply(&mail, &text).from(anyone),
            3 => club.reply(&mail, &text).dmarc("pass"),
            _ => club.reply(&mail, &text),
        };
        club.send(&draft);
        club.wait(hours(random.i64(0..12)));
    }
    club.wait(hours(24 * 200));
    assert_eq!(club.office.next_due().unwrap(), None, "seed {seed}:\n{}", club.outline());
    for person in PEOPLE {
        let games = club.writes(person, "set language en\ngames");
        games.only(person).says("no running game");
    }
}

#[test]
fn any_commands_in_reply_to_any_mail_are_handled_and_every_game_ends() {
    (0..8).for_each(muddle_through);
}
