//! The games that a club names.

use crate::people::{SUE, club_of};
use crate::support::{ALICE, BOB, Club};

const RULES: &str = "marseillais second=other-wing piece=J:NN white=RJBQKBJR black=RJBQKBJR";

fn club() -> Club {
    let mut club = club_of(&[ALICE, BOB]);
    club.orders(&format!("game add Nightfall {RULES}\nRiders on both wings.\nJ = Nightrider"));
    club
}

#[test]
fn a_secretary_sees_the_entry_first_and_a_farewell_is_no_part_of_it() {
    let mut club = club_of(&[ALICE]);
    let lines = "Hello,\n\ngame add Nightfall Marseillais white=rjbqkbjr piece=j:NN\nMove fast, and remove\nthe riders early.\nj: Nightrider\n\nThanks,\nSue";
    club.writes(SUE, lines).only(SUE).is("confirm");
    club.writes(ALICE, "variants").only(ALICE).omits("Nightfall");
    club.replies(SUE, "confirm");
    club.orders("game remove nightfall\nlog");
    let to_sue = club.delivered.iter().filter(|mail| mail.to.contains("sue@")).skip(1);
    insta::assert_snapshot!(
        to_sue.map(|mail| mail.text.as_str()).collect::<Vec<_>>().join("=====\n")
    );
}

#[test]
fn the_name_works_wherever_a_game_is_named_and_only_the_text_is_kept() {
    let mut club = club();
    club.writes(ALICE, "variants").only(ALICE).says("Nightfall: Riders on both wings.").says(RULES);
    for line in ["rules nightfall", "help Nightfall", &format!("rules {RULES}")] {
        club.writes(ALICE, line)
            .only(ALICE)
            .says("called Nightfall")
            .says("The Nightrider is written J");
    }
    let invitation = club.writes(ALICE, "challenge bob NIGHTFALL, 3d as white");
    invitation.to(BOB).says("called Nightfall. Riders on both wings.").says("The Nightrider is");
    club.replies(BOB, "accept");
    club.play(&["e4", "e5,d5", "resign"]);
    club.orders("event open nightfall ladder nightfall 3d");
    club.writes(ALICE, "events").only(ALICE).says("J:NN");
    for (line, found) in [
        ("search variant=nightfall", "#1"),
        ("explore nightfall e4", "e5,d5"),
        ("ratings nightfall", "bob"),
    ] {
        club.writes(ALICE, line).only(ALICE).is("answer").says(found);
    }
    club.writes(BOB, "set language de");
    club.writes(BOB, "Regeln für nightfall").only(BOB).says("Nightrider, geschrieben J");

    club.orders("remove game nightfall\ngame add nightfall bennekom");
    club.writes(ALICE, "search variant=nightfall").only(ALICE).omits("#1");
    club.writes(ALICE, &format!("search variant={RULES}")).only(ALICE).says("#1");
}

#[test]
fn a_sentence_or_a_player_of_that_name_is_left_alone() {
    let mut club = club();
    club.writes(BOB, "set handle nightfall");
    club.writes(ALICE, "challenge nightfall").to(BOB).omits("Nightrider");
    club.replies(BOB, "decline");
    club.writes(ALICE, "challenge nightfall nightfall").to(BOB).says("Nightrider");
    club.replies(BOB, "accept");
    club.replies(ALICE, "say I like nightfall").to(BOB).says("I like nightfall");
    club.writes(ALICE, "Rules of nightfall are odd to me").only(ALICE).omits("is not a game");
}

#[test]
fn a_wrong_line_names_its_cause() {
    let mut club = club();
    let long = "Long. ".repeat(90);
    for (line, cause) in [
        ("game add quick", "game add nightriders chess"),
        ("game add 7up chess", "cannot name a game"),
        ("game add marseillais second=other-wing", "already means something"),
        ("game add gentle echo", "already means something"),
        ("game add rookies echo", "already means something"),
        ("game add Nf3 echo", "already means something"),
        ("game add Tage echo", "already means something"),
        ("game add odd chess piece=J:Y", "\"Y\" is unknown"),
        ("game add NIGHTFALL echo", "already stands for"),
        ("game add dusk nightfall", "already called Nightfall"),
        ("game add odd chess piece=J:NN\nM = Mole", "no \"piece=M:\""),
        (&format!("game add odd echo\n{long}"), "at most 500 characters"),
        ("game remove bennekom", "has not named a game"),
    ] {
        club.refuses(line, cause);
    }
    club.writes(ALICE, "game remove nightfall").only(ALICE).is("rejected").says("secretary");
    club.manage(&format!("game add nightfall {RULES}\nNew words."));
    club.writes(ALICE, "variants").only(ALICE).says("New words.").omits("Riders on");
}
