//! One mail with all the boards that wait for a player: `boards`, and `set mail daily`.

use jiff::Timestamp;

use super::drafts::Draft;
use crate::club::context::Context;
use crate::club::error::unless_rejected;
use crate::club::letter::work;
use crate::club::lists;
use crate::model::{Awaited, BySide, GameView, Match, Player, Side, Summary};
use crate::notation;
use crate::notice::{Body, Digest, GameReport, Happening, HeldNews, MailKind, News, Weight};
use crate::rules::Budget;
use crate::store::Result;
use crate::store::club::{digests, games, players};

const MOST_BOARDS: usize = 20;
const MOST_LISTED: usize = 50;
/// With the boards, this keeps the HTML under the 100 kB at which Gmail cuts it off.
const MOST_BYTES_OF_NEWS: usize = 18_000;

/// The digest that is longest due by now. There is no draft if nothing in it is new any more.
pub fn next(cx: Context) -> Result<Option<Vec<Draft>>> {
    let Some((id, _)) = digests::next_due(cx.db)?.filter(|&(_, due)| due <= cx.now) else {
        return Ok(None);
    };
    let running = games::running(cx.db, id)?;
    if !digests::news(cx.db, id)?
        .iter()
        .any(|it| it.weight > Weight::Receipt && holds(it, &running))
    {
        digests::set_due(cx.db, id, None)?;
        return Ok(Some(Vec::new()));
    }
    let cx = Context { budget: &Budget::new(Budget::FOR_A_REQUEST), ..cx };
    Ok(Some(vec![compose(cx, &players::get(cx.db, id)?)?]))
}

/// A reminder no longer does once its turn is played.
fn holds(news: &HeldNews, running: &[Summary]) -> bool {
    news.weight != Weight::Reminder
        || running.iter().any(|it| Some(it.id) == news.game && it.my_turn())
}

/// It changes nothing: see [`note_sent`].
pub fn compose(cx: Context, player: &Player) -> Result<Draft> {
    let mut running = games::running(cx.db, player.id)?;
    running.sort_by_key(|game| game.clock.deadline(cx.now).unwrap_or(Timestamp::MAX));
    let mut held = digests::news(cx.db, player.id)?;
    held.retain(|news| holds(news, &running));
    let weight_in = |news: &[HeldNews], game: &Summary| {
        news.iter().filter(|it| it.game == Some(game.id)).map(|it| it.weight).max()
    };
    let overdue = overdue_since(cx, player)?;
    let mut digest = Digest { news: what_fits(&held), ..Digest::default() };
    let (mut holds_clocks, mut also_shown) = (Vec::new(), Vec::new());
    let mut bytes: usize = digest.news.iter().map(size_of_news).sum();
    for mut game in running {
        let told = weight_in(&digest.news, &game);
        if !game.my_turn() {
            also_shown.extend(told.map(|_| game.shown()));
            continue;
        }
        if weight_in(&held, &game) > Some(Weight::Receipt) {
            holds_clocks.push((game.id, game.revision, Awaited::YourTurn));
            game.clock.excuse(overdue, cx.now);
        }
        let has_room = digest.boards.len() < MOST_BOARDS && !cx.budget.is_spent();
        let load = || unless_rejected(games::get(cx.db, game.id).map_err(Into::into));
        if let Some(whole) = has_room.then(load).transpose()?.flatten().flatten() {
            cx.budget.spend(work::OF_A_BOARD + 2 * whole.board.work());
            let mut whole = Match { clock: game.clock, ..whole };
            let is_told = told == Some(Weight::Board);
            // They have been in a mail before, or still wait for one.
            let said = &mut whole.pending[!game.side].said;
            bytes += said.as_deref().filter(|_| !is_told).map_or(0, size);
            said.take_if(|text| {
                bytes > MOST_BYTES_OF_NEWS
                    || digest.news.iter().any(|it| it.brief.text.contains(&*text))
            });
            digest.boards.push(board(&whole, game.side, is_told));
        } else if digest.listed.len() < MOST_LISTED {
            also_shown.push(game.shown());
            digest.listed.push(lists::line(cx, game)?);
        } else {
            digest.more += 1;
        }
    }
    Ok(Draft {
        holds_clocks,
        also_shown,
        ..Draft::new(player.into(), Body::Digest(Box::new(digest)))
    })
}

fn overdue_since(cx: Context, player: &Player) -> Result<Timestamp> {
    Ok(digests::due(cx.db, player.id)?.map_or(cx.now, |due| due.min(cx.now)))
}

/// HTML spells some signs with six.
fn size(text: &str) -> usize {
    text.len() + 5 * text.matches(['<', '>', '&', '"', '\'', '/']).count()
}

fn size_of_news(news: &HeldNews) -> usize {
    size(&news.brief.heading) + size(&news.brief.text) + "<li></li>".len()
}

/// Receipts are the first to be left out.
fn what_fits(held: &[HeldNews]) -> Vec<HeldNews> {
    let (mut by_weight, mut bytes) = (Vec::from_iter(held), 0);
    by_weight.sort_by_key(|news| news.weight == Weight::Receipt);
    let fits = |news: &&HeldNews| {
        let is_first = bytes == 0;
        bytes += size_of_news(news);
        is_first || bytes <= MOST_BYTES_OF_NEWS
    };
    let mut taken: Vec<HeldNews> = by_weight.into_iter().take_while(fits).cloned().collect();
    taken.sort_by_key(|news| news.id);
    taken
}

/// With the opponent's last turn and words, unless the digest's news has them.
fn board(game: &Match, you: Side, is_told: bool) -> GameReport {
    let (view, mut news) = (GameView::of(game, you), Vec::new());
    if let Some((turn, earlier)) = view.board().turns().split_last()
        && !is_told
        && earlier.len() >= game.opening_turns()
    {
        let before = view.board().rewound(earlier.len());
        let told = BySide::from_fn(|_| notation::narrate_turn(&before, turn, game.letters(you)));
        news.push(News {
            by: before.actor().into(),
            what: Happening::Played { told, prepared: false },
        });
    }
    let said = game.pending[!you].said.clone().filter(|_| !is_told);
    news.extend(said.map(|text| News { by: !you, what: Happening::Said { text } }));
    let (kind, answers) = (MailKind::Digest, Vec::new());
    GameReport { kind, game: view, news, answers, ratings: None, is_practised: true }
}

/// Clears what a digest has told, and stops the clocks of its new boards until it is taken.
pub fn note_sent(cx: Context, draft: &Draft) -> Result<()> {
    let Body::Digest(digest) = &draft.body else { return Ok(()) };
    let Some(player) = players::by_address(cx.db, &draft.to.address)? else { return Ok(()) };
    let overdue = overdue_since(cx, &player)?;
    for &(game, revision, _) in &draft.holds_clocks {
        games::change_clock(cx.db, game, revision, |clock| clock.await_digest(overdue))?;
    }
    let mut has_more = false;
    for news in digests::news(cx.db, player.id)? {
        match news.weight >= Weight::News && digest.news.iter().all(|told| told.id != news.id) {
            true => has_more = true,
            false => digests::remove(cx.db, news.id)?,
        }
    }
    digests::set_due(cx.db, player.id, has_more.then(|| player.preferences.next_mail(cx.now)))
}

/// What waits comes at the new hour, or after `set mail each` at once.
pub fn follow_settings(cx: Context, player: &Player) -> Result<()> {
    match digests::due(cx.db, player.id)? {
        Some(due) if due > cx.now => {
            digests::set_due(cx.db, player.id, Some(player.preferences.next_mail(cx.now)))
        }
        _ => Ok(()),
    }
}
