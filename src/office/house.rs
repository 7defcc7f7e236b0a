//! The house takes a job, thinks outside any transaction, and hands in what it found.

use jiff::Timestamp;

use super::{Error, Office, Result, contained, redact};
use crate::club::house::{self, Done, Work};
use crate::mail::write::Outgoing;
use crate::model::{Address, HouseErrand, HouseJob, HouseJobKind};
use crate::store::club::house::{self as jobs, JobId};

/// A job on its way, with what has been made of it so far, or why that failed.
pub struct Job<T> {
    id: JobId,
    job: HouseErrand,
    state: std::result::Result<T, String>,
}

pub fn think(Job { id, job, state }: &Job<Work>, must_stop: &dyn Fn() -> bool) -> Job<Done> {
    let search = |work: &Work| contained(|| work.think(must_stop)).map_err(|it| it.to_string());
    Job { id: *id, job: job.clone(), state: state.as_ref().map_err(String::clone).and_then(search) }
}

/// The cause of a job's failure, or the error again if it is the machine's.
fn blame_job<T>(outcome: Result<T>) -> Result<std::result::Result<T, String>> {
    match outcome {
        Err(error) if error.means_wait() => Err(error),
        outcome => Ok(outcome.map_err(|error: Error| error.to_string())),
    }
}

impl Office {
    /// The next job, of anybody or of one address. It stays queued until it is finished.
    pub fn house_work(&self, of: Option<&Address>, now: Timestamp) -> Result<Option<Job<Work>>> {
        let next = if self.club.house.enabled { jobs::next_job(&self.db, of, now)? } else { None };
        let Some((id, job)) = next else { return Ok(None) };
        let work = contained(|| Ok(Work::of(self.context(now), &job)?)).flatten();
        Ok(Some(Job { id, job, state: blame_job(work)? }))
    }

    /// An error is the machine's, and leaves the job queued.
    pub fn finish_house_work(&mut self, done: Job<Done>, now: Timestamp) -> Result<Vec<Outgoing>> {
        self.note_time(now)?;
        let Job { id, job, state } = done;
        let outcome = match state {
            Ok(done) => blame_job(self.atomically(|db| match jobs::remove_job(db, id)? {
                true => self.queue(&house::finish(self.context(now), &job, done)?, now),
                false => Ok(Vec::new()),
            }))?,
            Err(cause) => Err(cause),
        };
        outcome.or_else(|cause| self.fail(id, &job, &redact(&cause), now))
    }

    /// The player hears of it once. A game needs its turn, so only that is tried more than twice.
    fn fail(
        &self,
        id: JobId,
        job: &HouseErrand,
        cause: &str,
        now: Timestamp,
    ) -> Result<Vec<Outgoing>> {
        tracing::error!("the house failed in {job}: {cause}");
        self.atomically(|db| {
            if jobs::note_failure(db, id, cause, now)? {
                let tell = || self.queue(&house::apologize(self.context(now), job)?, now);
                return Ok(blame_job(contained(tell).flatten())?.unwrap_or_default());
            }
            if !matches!(job, HouseErrand::InGame(HouseJob { kind: HouseJobKind::Play, .. })) {
                jobs::remove_job(db, id)?;
            }
            Ok(Vec::new())
        })
    }

    /// Does all jobs on this thread, of anybody or of one address.
    pub fn wait_for_house(
        &mut self,
        of: Option<&Address>,
        now: Timestamp,
    ) -> Result<Vec<Outgoing>> {
        let mut mails = Vec::new();
        while let Some(work) = self.house_work(of, now)? {
            mails.extend(self.finish_house_work(think(&work, &|| false), now)?);
        }
        Ok(mails)
    }
}
