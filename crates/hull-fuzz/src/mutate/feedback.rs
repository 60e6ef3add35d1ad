//! What Core's probes tell the search: the arms taken, and the words compared.

use hull_evm::{Builtin, Entry, Observer, Status, Word};
use rustc_hash::FxHashMap;

/// Pairs of successive arms are hashed to this many bits.
const EDGE_BITS: u32 = 14;
/// The most comparisons that one run records.
const MOST_COMPARISONS: usize = 512;

/// What runs have reached.
#[derive(Clone)]
pub(super) struct Coverage {
    /// By probe.
    arms: Vec<bool>,
    /// For each edge, a bit for each magnitude of the number of times that one run took it.
    edges: Box<[u8; 1 << EDGE_BITS]>,
}

/// What one run reached first.
pub(super) struct Novelty(Vec<(u16, u8)>);

impl Coverage {
    pub(super) fn new(probes: usize) -> Self {
        Self { arms: vec![false; probes], edges: Box::new([0; _]) }
    }

    pub(super) fn arms(&self) -> usize {
        self.arms.iter().filter(|&&taken| taken).count()
    }

    pub(super) fn add_arms(&mut self, other: &Self) {
        self.arms.iter_mut().zip(&other.arms).for_each(|(ours, &theirs)| *ours |= theirs);
    }

    /// Says whether any of it is new here too.
    pub(super) fn add(&mut self, novelty: &Novelty) -> bool {
        let mut is_new = false;
        for &(edge, magnitude) in &novelty.0 {
            let known = &mut self.edges[usize::from(edge)];
            is_new |= *known & magnitude == 0;
            *known |= magnitude;
        }
        is_new
    }
}

/// Listens to Core. Call [`begin`](Self::begin) before each run.
pub(super) struct Feedback {
    coverage: Coverage,
    /// The arms that this run was the first to take. They stay in the coverage only if it is [`end`](Self::end)ed.
    fresh: Vec<u32>,
    /// Whether the run made a contract.
    pub(super) created: bool,
    /// The distinct pairs compared, each with its rank, while someone wants them.
    comparisons: Option<FxHashMap<[Word; 2], usize>>,
    counts: Box<[u8; 1 << EDGE_BITS]>,
    /// The edges whose count is not zero.
    taken: Vec<u16>,
    previous: u32,
}

impl Feedback {
    pub(super) fn new(coverage: Coverage) -> Self {
        let counts = Box::new([0; _]);
        Self {
            coverage,
            fresh: Vec::new(),
            created: false,
            comparisons: None,
            counts,
            taken: Vec::new(),
            previous: 0,
        }
    }

    pub(super) fn begin(&mut self) {
        self.taken.drain(..).for_each(|edge| self.counts[usize::from(edge)] = 0);
        self.fresh.drain(..).for_each(|arm| self.coverage.arms[arm as usize] = false);
        (self.previous, self.created) = (0, false);
    }

    /// That of the runs that were ended.
    pub(super) fn coverage(&mut self) -> &Coverage {
        self.begin();
        &self.coverage
    }

    /// Adds the run to the coverage, and gives what was new in it.
    pub(super) fn end(&mut self) -> Option<Novelty> {
        let mut novelty = Vec::new();
        self.fresh.clear();
        for &edge in &self.taken {
            let magnitude = 1 << self.counts[usize::from(edge)].ilog2();
            if self.coverage.edges[usize::from(edge)] & magnitude == 0 {
                novelty.push((edge, magnitude));
            }
        }
        let novelty = Novelty(novelty);
        self.coverage.add(&novelty).then_some(novelty)
    }

    pub(super) fn record_comparisons(&mut self) {
        self.comparisons = Some(Default::default());
    }

    /// In the order in which they were first made.
    pub(super) fn take_comparisons(&mut self) -> Vec<[Word; 2]> {
        let mut ranked = Vec::from_iter(self.comparisons.take().unwrap_or_default());
        ranked.sort_unstable_by_key(|&(_, rank)| rank);
        ranked.into_iter().map(|(pair, _)| pair).collect()
    }

    /// A helper's arms are shared by all its callers, so the arm before tells them apart.
    #[inline]
    fn reach(&mut self, point: u32) {
        let hash = point.wrapping_add(1).wrapping_mul(0x9e37_79b1);
        let edge = ((hash ^ self.previous) >> (32 - EDGE_BITS)) as u16;
        self.previous = hash.rotate_left(7);
        let count = &mut self.counts[usize::from(edge)];
        if *count == 0 {
            self.taken.push(edge);
        }
        *count = count.saturating_add(1);
    }
}

impl Observer for Feedback {
    fn enter(&mut self, entry: &Entry<'_>) {
        self.created |= matches!(entry.kind, Builtin::Create | Builtin::Create2);
    }

    fn exit(&mut self, status: Status, _: &[u8]) {
        let ending = match status {
            Status::Success => 1,
            Status::Revert => 2,
            _ => 3,
        };
        self.reach(u32::MAX - ending);
    }

    fn probe(&mut self, probe: u32, values: &[Word]) {
        match (values, &mut self.comparisons) {
            ([], _) => {
                if !std::mem::replace(&mut self.coverage.arms[probe as usize], true) {
                    self.fresh.push(probe);
                }
                self.reach(probe);
            }
            (&[a, b], Some(pairs)) if pairs.len() < MOST_COMPARISONS => {
                let rank = pairs.len();
                pairs.entry([a, b]).or_insert(rank);
            }
            _ => {}
        }
    }
}
