//! The house answers within seconds, so a mail that only says that it will is not sent.

use crate::club::post::drafts::Draft;
use crate::notice::{Answer, Body, HouseAnswer, MailKind};

pub fn is_needless(draft: &Draft) -> bool {
    let answers = draft.body.answers();
    let is_promise =
        |answer: &Answer| matches!(answer, Answer::House { answer: HouseAnswer::Thinking });
    let house_will_answer = match (&draft.body, draft.body.kind()) {
        (Body::Game(report), MailKind::Receipt) => report.game.house.is_some(),
        (_, MailKind::Answer) => answers.iter().any(is_promise),
        _ => false,
    };
    house_will_answer
        && answers.iter().all(|it| is_promise(it) || matches!(it, Answer::ProseNotPassedOn))
}
