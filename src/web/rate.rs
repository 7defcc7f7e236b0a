//! How much one visitor may ask.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

/// A hundred requests a second, and five seconds' worth at once.
const COST: Duration = Duration::from_millis(10);
const BURST: Duration = Duration::from_secs(5);
/// Through a proxy, a browser asks for all the pieces of a board at once.
const MOST_OPEN: usize = 64;
const MOST_VISITORS: usize = 10_000;

/// A visitor's requests pass it one at a time. So visitors are served in turn, however many each has open.
pub type Gate = Arc<Mutex<()>>;

struct Visitor {
    /// When their requests so far are paid for.
    paid: Instant,
    gate: Gate,
}

#[derive(Default)]
pub struct Rates(HashMap<IpAddr, Visitor>);

impl Rates {
    /// The request counts as open until its gate is dropped.
    pub fn admit(&mut self, visitor: IpAddr, now: Instant) -> Option<Gate> {
        if self.0.len() >= MOST_VISITORS {
            // A flood from so many addresses is left to the queue.
            self.0.clear();
        }
        let Visitor { paid, gate } =
            self.0.entry(visitor).or_insert_with(|| Visitor { paid: now, gate: Gate::default() });
        (*paid < now + BURST && Arc::strong_count(gate) <= MOST_OPEN).then(|| {
            *paid = now.max(*paid) + COST;
            Arc::clone(gate)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_visitor_who_floods_waits_and_the_others_do_not() {
        let (mut rates, now) = (Rates::default(), Instant::now());
        let [flooder, other] = [[10, 0, 0, 1], [10, 0, 0, 2]].map(IpAddr::from);
        assert_eq!((0..1000).filter_map(|_| rates.admit(flooder, now)).count(), 500);
        assert!(rates.admit(other, now).is_some());
        assert_eq!(
            (0..1000).filter_map(|_| rates.admit(flooder, now + Duration::from_secs(1))).count(),
            100
        );
    }
}
