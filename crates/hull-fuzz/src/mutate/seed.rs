//! The steps that mutants are made from, and the worlds in which they run.

use std::sync::{Arc, OnceLock};

use hull_evm::Word;
use hull_parity::{Lockstep, Mark, PathKind, Scenario, Step, StepKind};

use super::edit::{Edit, Input};
use super::methods::Methods;
use super::words::{Class, classify};

/// What any mutant may spend. With a whole step's gas, each endless loop would cost as much as 100,000 others.
const LEAST_ALLOWANCE: Allowance = Allowance { fuel: 4_000, gas: 3_000_000 };
/// A mutant may also spend this many times what its recorded step does.
const HEADROOM: u64 = 4;

/// The most that is spent on one mutant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    pub(super) fuel: u64,
    pub(super) gas: u64,
}

/// A world: the first steps of a scenario, and then some that the search chose.
pub(super) struct State {
    pub(super) scenario: usize,
    pub(super) recorded: usize,
    pub(super) added: Vec<Step>,
    /// Made by the first visit.
    pub(super) mark: OnceLock<Mark>,
}

impl State {
    pub(super) fn new(scenario: usize, recorded: usize, added: Vec<Step>) -> Arc<Self> {
        Arc::new(Self { scenario, recorded, added, mark: OnceLock::new() })
    }

    /// The steps that lead to it, given those of its scenario.
    pub(super) fn steps<'s>(&'s self, recorded: &'s [Step]) -> impl Iterator<Item = &'s Step> {
        recorded[..self.recorded].iter().filter(|step| step.kind.commits()).chain(&self.added)
    }

    /// The scenario that leads to it and expects nothing, given the recorded one.
    pub(super) fn scenario_to(&self, recorded: &Scenario) -> Scenario {
        let Scenario { schema, contract, accounts, block, steps } = recorded;
        let steps = self.steps(steps).map(|step| Input::of(step).into_step(step)).collect();
        Scenario {
            schema: *schema,
            contract: contract.clone(),
            accounts: accounts.clone(),
            block: block.clone(),
            steps,
        }
    }
}

/// What a step took.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    fuel: u64,
    /// On the thriftiest backend: one that is miscompiled may burn all it has.
    gas: u64,
}

impl Cost {
    /// Of a step that did not finish.
    pub(super) const ENDLESS: Self = Self { fuel: u64::MAX, gas: u64::MAX };

    /// Of the step that `lockstep` last ran on `paths`.
    pub(super) fn measure(lockstep: &Lockstep<'_>, paths: &[PathKind]) -> Self {
        let backends = paths.iter().filter(|path| matches!(path, PathKind::Backend(_)));
        let finished =
            backends.filter_map(|&path| lockstep.observed(path)).filter(|seen| seen.cause.is_empty());
        Self {
            fuel: lockstep.observed(PathKind::Core).map_or(0, |seen| seen.cost),
            gas: finished.map(|seen| seen.cost).min().unwrap_or(0),
        }
    }

    pub(super) fn allowance(self) -> Allowance {
        Allowance {
            fuel: LEAST_ALLOWANCE.fuel.max(self.fuel.saturating_mul(HEADROOM)),
            // Backends differ in their appetite too.
            gas: LEAST_ALLOWANCE.gas.max(self.gas.saturating_mul(4 * HEADROOM)),
        }
    }

    pub(super) fn fits(self, allowance: Allowance) -> bool {
        self.fuel <= allowance.fuel && self.gas <= allowance.gas
    }
}

/// A step in a world.
pub(super) struct Seed {
    pub(super) state: Arc<State>,
    pub(super) step: Step,
    /// Its place in its scenario, if it is a recorded step.
    pub(super) recorded: Option<usize>,
    /// How many bytes come before its arguments.
    pub(super) head: usize,
    /// How many bytes no mutant changes: those of a method's selector, but not four that only look like one.
    pub(super) pinned: usize,
    pub(super) classes: Vec<Class>,
    pub(super) cost: Cost,
    /// Handed down unchanged, so that the search does not breed ever longer runs.
    pub(super) allowance: Allowance,
    /// Made by the first visit.
    pub(super) study: OnceLock<Study>,
}

/// What a close look at a seed gave.
#[derive(Default)]
pub(super) struct Study {
    /// The single changes, each of which is tried once.
    pub(super) edits: Vec<Edit>,
    /// The words that it compares, returns and stores.
    pub(super) dictionary: Vec<Word>,
}

impl Seed {
    /// What a mutant of it is charged: roughly its time, and the same on every machine.
    pub(super) fn work(&self) -> u64 {
        let Cost { fuel, gas } = self.cost;
        match self.step.kind {
            // Without arguments there is little to change, and the code is hashed and analysed each time.
            StepKind::Deploy if self.step.data.is_empty() => 20 * (fuel + gas / 300),
            StepKind::Deploy => fuel + gas / 300,
            _ => fuel + gas / 2_000,
        }
        .saturating_add(30)
    }

    pub(super) fn new(state: Arc<State>, step: Step, methods: &Methods, cost: Cost) -> Self {
        let head = methods.head(&step);
        let pinned = methods.selector(&step).map_or(0, |selector| selector.len());
        let classes = classify(&step.data[head..], methods.types(&step));
        let (allowance, study) = (cost.allowance(), OnceLock::new());
        Self { state, step, recorded: None, head, pinned, classes, cost, allowance, study }
    }
}
