//! People play in each language.

use std::sync::{Arc, Mutex};

use doublepost::internals::command::verbs;
use doublepost::internals::phrases::{LanguageCode, Languages};

use crate::support::{ALICE, BOB, CAROL, Club, days};
use crate::{club_in, translations};

/// For each language: a move in a sentence, a doubt about giving up, and a letter around `resign`.
const LETTERS: [[&str; 5]; 5] = [
    [
        "de",
        "Ich spiele Springer nach f3",
        "Niemals!",
        "Lieber Bob,",
        "Danke für die Partie!\nViele Grüße\nAlice",
    ],
    [
        "es",
        "Mi jugada es caballo a f3",
        "¡Nunca!",
        "Hola Bob:",
        "Gracias por la partida.\nUn saludo,\nAlice",
    ],
    [
        "fr",
        "Je joue cavalier en f3",
        "Jamais !",
        "Cher Bob,",
        "Merci pour la partie.\nBien cordialement,\nAlice",
    ],
    [
        "it",
        "Gioco cavallo in f3",
        "Mai!",
        "Caro Bob,",
        "Grazie per la partita.\nCordiali saluti,\nAlice",
    ],
    [
        "nl",
        "Ik speel paard naar f3",
        "Nooit!",
        "Beste Bob,",
        "Bedankt voor de partij.\nMet vriendelijke groet,\nAlice",
    ],
];

#[test]
fn a_whole_game_is_played_in_each_language() {
    for [code, sentence, never, greeting, farewell] in LETTERS {
        let languages = Languages::built_in();
        let word = |line: &str| languages.get(&LanguageCode::new(code)).words.native(line);
        let mut club = club_in(code);
        club.writes_unproven(ALICE, &word(&format!("challenge {} as white", BOB.address)));
        club.replies(ALICE, &word("confirm")).to(BOB).is("invitation");
        club.replies(BOB, &word("accept")).to(ALICE).is("your-turn");
        club.replies(ALICE, "e5").only(ALICE).is("rejected");
        club.replies(ALICE, sentence).only(ALICE).is("confirm");
        club.replies(ALICE, &word("yes")).to(BOB).is("your-turn");
        club.wait(days(4)).only(BOB).is("reminder");
        club.replies(BOB, &format!("d5\n{}", word("draw"))).to(ALICE).is("your-turn");
        club.replies(ALICE, &format!("{}?\n{never}", word("resign"))).only(ALICE).is("confirm");
        club.replies(ALICE, &word("no")).only(ALICE).is("answer");
        club.replies(ALICE, &format!("{greeting}\n{}\n{farewell}", word("resign")))
            .to(BOB)
            .is("game-over");
        assert!(club.delivered.iter().all(|mail| mail.header("Content-Language") == code));
        insta::assert_snapshot!(code, club.transcript());
    }
}

const SECRETARYS_LINES: &str = "help|members|event open spring round-robin bennekom 3d\nevent add spring alice bob\nevent start spring|running|slow\
    |event open rungs ladder|give #1 alice 5d|leave bob 20d|undo #1|decide #1 1-0|reopen #1|mute bob|invite dora@example.org|announce\n1 2 3|decide 99|log";
const LINES: &str = "e4|board|moves|rules|preview e4|my move is e4|Ke9|e5|Dd4|draw|takeback|nudge|if a6 then a3|plans|note: 1|notes|resign?|no|say 1|give 2d|claim win|abort?|games|challenges\
    |settings|variants|leave 3d|back|leave from 1 Jul to 9 Jul|leave until 30 Feb|set language xy|search|show #1|pgn #1|explore chess|ratings|player bob|events|join rungs|standings spring\
    |challenge anyone 960|challenge bob fen 8/8|challenge house|report 1|block bob|chalenge bob|stop\n1 no|forget me";

/// Most of what players and secretaries read, in a club whose secretary is Carol.
pub fn a_bit_of_everything(club: &mut Club) {
    for rules in [
        "chess 3d+1d",
        "compromise",
        "refusal gentle 2d",
        "move-and-a-half black=rookies doublebarrel 10/50",
    ] {
        club.begin(ALICE, BOB, rules);
    }
    club.writes(ALICE, "#2 e4 or d4\n#3 e4\n#4 e4");
    for lines in SECRETARYS_LINES.split('|') {
        if club.writes(CAROL, lines).0.iter().any(|mail| mail.event == "confirm") {
            club.replies(CAROL, "confirm");
        }
    }
    let board = club.writes(ALICE, "#1 board").only(ALICE).clone();
    for line in
        LINES.split('|').map(str::to_owned).chain(verbs().map(|verb| format!("help {verb}")))
    {
        let draft = club.reply(&board, &line).dmarc("pass");
        club.send(&draft);
    }
    club.wait(days(30));
}

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<u8>>>);

impl std::io::Write for Log {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[test]
fn no_template_fails_and_falls_back_to_english() {
    let log = Log::default();
    let writer = log.clone();
    tracing::subscriber::set_global_default(
        tracing_subscriber::fmt().with_writer(move || writer.clone()).finish(),
    )
    .unwrap();
    for code in translations() {
        let mut club = Club::with(|settings| {
            (settings.club.language, settings.club.limits.answers) =
                (LanguageCode::new(code), 1000);
            settings.club.secretaries = vec![CAROL.address.parse().unwrap()];
        });
        a_bit_of_everything(&mut club);
        // For a translator to read.
        std::fs::write(format!("{}/{code}.txt", env!("CARGO_TARGET_TMPDIR")), club.transcript())
            .unwrap();
    }
    let log = String::from_utf8(log.0.lock().unwrap().clone()).unwrap();
    assert_eq!(
        log.lines().filter(|line| line.contains("was used instead")).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_draw_offer_behind_a_refused_turn_is_quoted_in_the_players_words() {
    let mut club = club_in("de");
    club.begin(ALICE, BOB, "chess");
    club.replies(ALICE, "Sf6 und Remis").only(ALICE).says("\"und Remis\"").omits("draw");
    club.replies(ALICE, "Sf3 und Remis?").to(BOB).is("your-turn").says("Remis");
}
