//! Counting the nodes of a search against its budget.

const NODES_BETWEEN_POLLS: u64 = 512;

pub struct Meter<'a> {
    pub nodes: u64,
    /// The budget is spent. Values that are returned from now on mean nothing.
    pub has_stopped: bool,
    most: u64,
    must_stop: &'a dyn Fn() -> bool,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    pub fn new(most: u64, must_stop: &'a dyn Fn() -> bool) -> Meter<'a> {
        Meter { nodes: 0, has_stopped: false, most, must_stop, next_poll: 0 }
    }

    /// Counts work, and says whether the budget allows it.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> bool {
        if self.nodes + nodes > self.next_poll {
            self.has_stopped |= self.nodes + nodes > self.most || (self.must_stop)();
            if self.has_stopped {
                return false;
            }
            self.next_poll = self.most.min(self.nodes + nodes + NODES_BETWEEN_POLLS);
        }
        self.nodes += nodes;
        !self.has_stopped
    }
}
