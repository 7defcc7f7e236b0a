//! What is said about a letter as a whole, beside the answers to its commands.

use crate::club::letter::trust::Sender;
use crate::command::{AccountCommand, ClubCommand, Command, Script};
use crate::notice::{Answer, Hint};

/// The hints and the footnotes.
pub fn of(script: &Script, sender: &Sender) -> Vec<Answer> {
    let letter = sender.letter;
    let has = |wanted: fn(&Command) -> bool| script.written().any(|order| wanted(&order.command));
    let mut notes: Vec<Answer> = script.hints.iter().cloned().map(Answer::from).collect();
    notes.extend(letter.is_typed_in_quote.then_some(Hint::TypedInQuote.into()));
    let unopened = letter.wrapping.filter(|_| script.orders.is_empty());
    notes.extend(unopened.map(|wrapping| Hint::Unopened { wrapping }.into()));
    let stays_stopped = sender.is_proven()
        && sender.player.as_ref().is_some_and(|player| player.stopped)
        && !has(|command| {
            matches!(
                command,
                Command::Account(AccountCommand::Stop | AccountCommand::Start) | Command::Confirm
            )
        });
    notes.extend(stays_stopped.then_some(Answer::MailIsStopped));
    let may_want_leave = script.speaks_of_absence
        && sender.player.is_some()
        && !has(|command| {
            matches!(
                command,
                Command::Account(AccountCommand::Leave(_) | AccountCommand::BookLeave { .. })
            )
        });
    notes.extend(may_want_leave.then_some(Answer::MayWantLeave));
    // Clients break long lines, and the writer must learn that only the first part of a `say` went.
    let reaches_opponent =
        script.written().any(|it| !it.is_chosen && it.command.properties().reaches_opponent);
    notes.extend(
        (!script.remarks.is_empty()
            && !has(|it| {
                matches!(it, Command::Club(ClubCommand::Report(_) | ClubCommand::Letter(_)))
            })
            && reaches_opponent)
            .then_some(Answer::ProseNotPassedOn),
    );
    notes.extend((letter.cut_short || script.cut_short).then_some(Answer::CutShort));
    notes
}

/// Hints go first, as they say why nothing happened; footnotes go last.
pub fn add(answers: &mut Vec<Answer>, notes: Vec<Answer>) {
    let (mut last, first): (Vec<Answer>, Vec<Answer>) =
        notes.into_iter().partition(Answer::is_footnote);
    if answers
        .iter()
        .any(|answer| matches!(answer, Answer::PassedOn { .. } | Answer::Question { .. }))
    {
        last.retain(|note| !matches!(note, Answer::ProseNotPassedOn));
    }
    if first.iter().any(|note| matches!(note, Answer::Hint { hint: Hint::ConfirmAlone })) {
        answers.retain(|answer| !matches!(answer, Answer::NoCommand));
    }
    answers.splice(0..0, first);
    answers.extend(last);
}
