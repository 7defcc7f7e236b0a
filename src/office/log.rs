//! Notes what became of each mail, for `trace`. That is told from what the mail caused, never from its words.

use jiff::Timestamp;
use serde_json::Value;

use super::{Office, Result, contained};
use crate::club::fairness::mishaps;
use crate::mail::read;
use crate::model::{Address, GameId, Letter, Player, ReplyKey};
use crate::notice::{Answer, Body, Notice};
use crate::store::club::players;
use crate::store::post::mail_log::{self, Fate, GameLengths, LoggedMail};

/// A mail that has come in, before it is obeyed.
pub(super) struct ArrivedMail {
    at: Timestamp,
    from: Address,
    /// Whose mail it is, or else whose mail it answers.
    player: Option<Player>,
    /// Those of the mail that it answers.
    games: Vec<GameId>,
    mark: GameLengths,
}

impl Office {
    pub(super) fn arrival(
        &self,
        from: &Address,
        keys: &[ReplyKey],
        at: Timestamp,
    ) -> Result<ArrivedMail> {
        let answered = mishaps::sent_with(&self.db, keys, at)?;
        let player = match (players::by_address(&self.db, from)?, &answered) {
            (None, Some(sent)) => players::by_address(&self.db, &sent.to)?,
            (own, _) => own,
        };
        let games = answered.iter().flat_map(|sent| &sent.shown).map(|it| it.game).collect();
        let mark = mail_log::mark(&self.db, player.as_ref().map(|player| player.id))?;
        Ok(ArrivedMail { at, from: from.clone(), player, games, mark })
    }

    /// For a mail that was not obeyed. One that has no sender is nobody's to ask about.
    pub(super) fn log_unread(
        &self,
        raw: &[u8],
        at: Timestamp,
        fate: Fate,
        why: &str,
    ) -> Result<()> {
        let heading =
            || Some((read::sender(raw, &self.reading)?, read::reply_keys(raw, &self.reading)));
        let Ok(Some((from, keys))) = contained(heading) else { return Ok(()) };
        let arrival = self.arrival(&from, &keys, at)?;
        self.log_in(&arrival, &arrival.games, fate, why)
    }

    /// A line for the turns that it played, and one for each other answer to its writer.
    pub(super) fn log_letter(
        &self,
        arrival: &ArrivedMail,
        letter: &Letter,
        notices: &[Notice],
    ) -> Result<()> {
        if notices.iter().any(|notice| notice.body.is_farewell()) {
            return Ok(());
        }
        let played = mail_log::played_since(&self.db, &arrival.mark)?;
        let own = arrival.player.as_ref().map(|player| &player.address);
        let mut lines =
            Vec::from_iter((!played.is_empty()).then(|| (played, Fate::Played, String::new())));
        for Notice { body, .. } in notices
            .iter()
            .filter(|notice| notice.to.address == letter.from || Some(&notice.to.address) == own)
        {
            let games = Some(games_of(body)).filter(|games| !games.is_empty());
            let games = games.unwrap_or_else(|| arrival.games.clone());
            let faults: Vec<&Answer> = body.answers().iter().filter(|it| is_fault(it)).collect();
            if matches!(body, Body::Confirm(_)) {
                lines.push((games, Fate::Asked, "to confirm".into()));
            } else if !faults.is_empty() {
                let asks = faults.iter().any(|answer| answer.is_in_doubt());
                lines.push((
                    games,
                    if asks { Fate::Asked } else { Fate::Refused },
                    causes(&faults),
                ));
            } else if lines.is_empty() {
                lines.push((games, Fate::Answered, String::new()));
            }
        }
        if lines.is_empty() {
            let (fate, why) = match players::is_banned(&self.db, own.unwrap_or(&letter.from))? {
                true => (Fate::Skipped, "banned"),
                false => (Fate::Read, "no answer was due, or a daily limit was reached"),
            };
            lines.push((arrival.games.clone(), fate, why.into()));
        }
        lines.iter().try_for_each(|(games, fate, why)| self.log_in(arrival, games, *fate, why))
    }

    fn log_in(&self, arrival: &ArrivedMail, games: &[GameId], fate: Fate, why: &str) -> Result<()> {
        let (at, address, games) = (arrival.at, arrival.from.clone(), games.to_vec());
        let mail = LoggedMail { at, address, event: None, games, fate, why: why.into() };
        Ok(mail_log::add(&self.db, &mail, arrival.player.as_ref().map(|it| it.id), None)?)
    }

    pub(super) fn log_queued(&self, notice: &Notice, at: Timestamp) -> Result<()> {
        if notice.body.is_farewell() {
            return Ok(());
        }
        let (address, games) = (notice.to.address.clone(), games_of(&notice.body));
        let player = players::by_address(&self.db, &address)?.map(|player| player.id);
        let event = Some(notice.body.kind().name().to_owned());
        let mail = LoggedMail { at, address, event, games, fate: Fate::Queued, why: String::new() };
        Ok(mail_log::add(&self.db, &mail, player, Some(&notice.key))?)
    }
}

fn games_of(body: &Body) -> Vec<GameId> {
    match body {
        Body::Challenge(report) => vec![report.id],
        _ => body.games().iter().map(|report| report.game.id).collect(),
    }
}

/// An offer to pass words on is a question too, but holds nothing up.
fn is_fault(answer: &Answer) -> bool {
    match answer {
        Answer::Question { .. } => answer.is_in_doubt(),
        _ => answer.says_nothing_was_done() || matches!(answer, Answer::MembersOnly),
    }
}

/// The names of their phrases, such as `not your turn`. The variables may quote the player, and are left out.
fn causes(faults: &[&Answer]) -> String {
    const MOST: usize = 3;
    const WRAPPERS: [&str; 4] = ["refused", "question", "hint", "illegal"];
    const DETAILS: [&str; 3] = ["phrases/names", "phrases/choices", "phrases/help"];
    fn collect(value: &Value, names: &mut Vec<String>) {
        let Value::Object(fields) = value else {
            return value.as_array().into_iter().flatten().for_each(|item| collect(item, names));
        };
        let is_tag = |key: &str| key.starts_with("phrases/") && !DETAILS.contains(&key);
        let tags = fields.iter().filter(|(key, _)| is_tag(key)).filter_map(|(_, tag)| tag.as_str());
        for words in tags.filter(|tag| !WRAPPERS.contains(tag)).map(|tag| tag.replace('_', " ")) {
            if names.len() < MOST && !names.contains(&words) {
                names.push(words);
            }
        }
        fields.values().for_each(|field| collect(field, names));
    }
    let mut names = Vec::new();
    for fault in faults.iter().take(MOST) {
        collect(&serde_json::to_value(fault).unwrap_or_default(), &mut names);
    }
    names.join(", ")
}
