//! Makes a failing scenario small while it goes on failing in the same way.

use std::mem::discriminant;

use hull_evm::Word;
use hull_parity::{
    Against, Case, Expectation, ExpectedStatus, Mismatch, Outcome, RunOptions, Scenario, Step, StepKind,
};

use super::edit::{Edit, Input};
use super::words::{power, word_at};
use super::{Stop, Witness};

/// What a reduction may spend, counted in gas, with [`STEP_OVERHEAD`] more for each step that it runs.
const BUDGET: u64 = 1_500_000_000;
const STEP_OVERHEAD: u64 = 20_000;
/// Backends that burn their gas get this much, if the failure allows, so that attempts are quick.
const LITTLE_GAS: u64 = 3_000_000;

/// The smallest scenario found whose last step fails with the signature that `witness` has.
///
/// Steps are dropped, and the inputs of the rest move toward those of the most similar step in the case's
/// scenarios, or else toward zero. The last step then expects what Core did. If the failure is a missed
/// expectation, which holds only for the steps as they were written, just those without effect are dropped.
pub fn reduce(case: &Case, witness: Witness, options: &RunOptions) -> Witness {
    reduce_until(case, witness, options, &|| false)
}

/// As [`reduce`], but settles for what it has once `stop` says so.
pub(super) fn reduce_until(case: &Case, witness: Witness, options: &RunOptions, stop: Stop<'_>) -> Witness {
    let goal = Goal::of(case, &witness, witness.last_step());
    let mut reducer = Reducer { case, options, stop, goal, best: witness, budget: BUDGET };
    if reducer.first_mismatch().against == Against::Expectation {
        let is_inert = |step: &Step| {
            let fails = step.expect.status.is_some_and(|status| status != ExpectedStatus::Success);
            step.kind == StepKind::Call || (step.kind == StepKind::Send && fails)
        };
        reducer.drop_steps(is_inert);
        return reducer.best;
    }
    reducer.attempt(|it| it.steps.iter_mut().for_each(|step| step.expect = Expectation::default()));
    let (original, gas) = (reducer.best.clone(), reducer.best.last_step().gas);
    let burns = original.discrepancy.mismatches.iter().any(|it| it.observed.status == Outcome::Halt);
    let capped = burns && gas.is_none() && reducer.attempt(|it| last(it).gas = Some(LITTLE_GAS));
    reducer.shrink();
    if capped && !reducer.insist(|it| last(it).gas = None) {
        reducer.best = original;
        reducer.budget = BUDGET;
        reducer.shrink();
    }
    reducer.state_expectation();
    reducer.best
}

fn last(scenario: &mut Scenario) -> &mut Step {
    scenario.steps.last_mut().expect("a witness has a failing step")
}

struct Reducer<'a> {
    case: &'a Case,
    options: &'a RunOptions,
    stop: Stop<'a>,
    /// The last step's. It is chosen once, or the step could go back and forth between two that both fail.
    goal: Goal,
    best: Witness,
    budget: u64,
}

/// The inputs to move a step toward.
#[derive(Clone)]
struct Goal {
    input: Input,
    /// The length of the selector, which stays.
    head: usize,
    /// Whether the step is itself a recorded one.
    is_recorded: bool,
}

impl Goal {
    fn of(case: &Case, witness: &Witness, step: &Step) -> Self {
        let (input, is_deploy) = (Input::of(step), step.kind == StepKind::Deploy);
        let recorded = case.scenarios.iter().flat_map(|named| &named.scenario.steps);
        let recorded = recorded.filter(|it| (it.kind == StepKind::Deploy) == is_deploy);
        let selector = &step.data[..step.data.len().min(4)];
        let is_familiar =
            || step.data.len() % 32 == 4 && recorded.clone().any(|it| it.data.starts_with(selector));
        let head = if !is_deploy && (witness.method.is_some() || is_familiar()) { selector.len() } else { 0 };
        let similar = recorded.filter(|it| it.data.starts_with(&selector[..head]));
        let (same, others): (Vec<_>, Vec<_>) = similar.map(Input::of).partition(|it| *it == input);
        let distance = |other: &Input| {
            let words = other.data[head..].chunks(32).zip(input.data[head..].chunks(32));
            words.filter(|(a, b)| a != b).count() + other.data.len().abs_diff(input.data.len()).div_ceil(32)
        };
        let nearest = others.into_iter().min_by_key(distance).unwrap_or_else(|| {
            let mut zero = input.clone().with(Edit::Value(Word::ZERO));
            zero.data[head..].fill(0);
            zero
        });
        Self { input: nearest, head, is_recorded: !same.is_empty() }
    }
}

impl Reducer<'_> {
    fn first_mismatch(&self) -> &Mismatch {
        &self.best.discrepancy.mismatches[0]
    }

    /// Keeps the change if the scenario still fails in the same way, and the budget allowed finding out.
    fn attempt(&mut self, change: impl FnOnce(&mut Scenario)) -> bool {
        self.budget > 0 && !(self.stop)() && self.insist(change)
    }

    fn insist(&mut self, change: impl FnOnce(&mut Scenario)) -> bool {
        let mut scenario = self.best.scenario.clone();
        change(&mut scenario);
        if scenario == self.best.scenario {
            return true;
        }
        let mismatches = self.best.discrepancy.mismatches.iter();
        let cost =
            mismatches.map(|it| it.observed.cost).sum::<u64>() + STEP_OVERHEAD * scenario.steps.len() as u64;
        self.budget = self.budget.saturating_sub(cost);
        let before = self.first_mismatch();
        let is_same = |witness: &Witness| {
            let now = &witness.discrepancy.mismatches[0];
            witness.symptom() == self.best.symptom()
                && discriminant(&now.against) == discriminant(&before.against)
                && (now.against != Against::Expectation || now.observed.agrees(&before.observed))
        };
        let witnesses =
            Witness::replay(&self.case.subject, &scenario, self.best.method.clone(), self.options);
        witnesses.into_iter().find(is_same).map(|witness| self.best = witness).is_some()
    }

    fn shrink(&mut self) {
        loop {
            let before = self.best.scenario.clone();
            self.drop_steps(|_| true);
            (0..self.best.scenario.steps.len()).rev().for_each(|index| self.simplify(index));
            if self.best.scenario == before {
                break;
            }
        }
        for address in Vec::from_iter(self.best.scenario.accounts.keys().copied()) {
            self.attempt(|it| _ = it.accounts.remove(&address));
        }
        self.attempt(|it| it.block = Default::default());
    }

    /// Drops runs of earlier steps, the longest and latest first. Deployments go only one at a time.
    fn drop_steps(&mut self, may_go: impl Fn(&Step) -> bool) {
        let mut length = self.best.scenario.steps.len().next_power_of_two();
        while length > 0 {
            let mut end = self.best.scenario.steps.len() - 1;
            while end > 0 {
                let start = end.saturating_sub(length);
                let stays = |step: &Step| !may_go(step) || (length > 1 && step.kind == StepKind::Deploy);
                self.attempt(|it| {
                    let kept: Vec<_> = it.steps.drain(start..end).filter(stays).collect();
                    it.steps.splice(start..start, kept);
                });
                end = start;
            }
            length /= 2;
        }
    }

    fn simplify(&mut self, index: usize) {
        let steps = &self.best.scenario.steps;
        let is_last = index + 1 == steps.len();
        let goal = if is_last { self.goal.clone() } else { Goal::of(self.case, &self.best, &steps[index]) };
        let Goal { input: goal, head, is_recorded } = goal;
        if is_recorded && !is_last {
            return;
        }
        let data = |it: &Self| it.best.scenario.steps[index].data.clone();
        self.edit(index, Edit::Sender(goal.from));
        self.approach(index, self.best.scenario.steps[index].value, goal.value, Edit::Value);
        let length = data(self).len();
        if length > goal.data.len() {
            let words = |length: usize| Word::from((length - goal.data.len()).div_ceil(32));
            let resize =
                |words: Word| Edit::Resize((goal.data.len() + 32 * words.to::<usize>()).min(length), 0);
            self.approach(index, words(length), Word::ZERO, resize);
        } else {
            self.attempt(|it| {
                it.steps[index].data = [&it.steps[index].data[..], &goal.data[length..]].concat().into()
            });
        }
        let padded = [&goal.data[..], &vec![0; length + 32]].concat();
        for at in (head..data(self).len()).step_by(32) {
            let size = (data(self).len() - at).min(32);
            let wanted = word_at(&padded, at).unwrap_or_default() >> (256 - 8 * size);
            let now = Word::from_be_slice(&data(self)[at..][..size]);
            self.approach(index, now, wanted, |word| Edit::Write { at, size, word });
        }
    }

    fn edit(&mut self, index: usize, edit: Edit) -> bool {
        self.attempt(|it| {
            let step = &mut it.steps[index];
            let input = Input::of(step).with(edit);
            if input != Input::of(step) {
                *step = input.into_step(step);
            }
        })
    }

    /// Moves a number from `now` as near to `goal` as the failure allows: by powers of two, then by bisection.
    fn approach(&mut self, index: usize, now: Word, goal: Word, edit: impl Fn(Word) -> Edit) {
        if now == goal || self.edit(index, edit(goal)) {
            return;
        }
        let mut fails_at =
            |gap: Word| self.edit(index, edit(if now > goal { goal + gap } else { goal - gap }));
        let (mut holds, mut fails) = (Word::ZERO, now.abs_diff(goal));
        let powers = (0..256).filter(|&bit| bit < 16 || bit % 16 == 0).map(power);
        for gap in powers.take_while(|&gap| gap < now.abs_diff(goal)) {
            if fails_at(gap) {
                fails = gap;
                break;
            }
            holds = gap;
        }
        if fails - holds <= Word::ONE || !fails_at(fails - Word::ONE) {
            return;
        }
        fails -= Word::ONE;
        while fails - holds > Word::ONE {
            let middle = holds + ((fails - holds) >> 1);
            *(if fails_at(middle) { &mut fails } else { &mut holds }) = middle;
        }
    }

    /// With it, the fixture says what is right even to a reader, or a runner, that has no Core.
    fn state_expectation(&mut self) {
        let Mismatch { against: Against::Core, expected, .. } = self.first_mismatch() else { return };
        // The code that a deployment returns is each backend's own.
        let output = expected.output.clone().filter(|_| self.best.last_step().kind != StepKind::Deploy);
        let expect = Expectation { output, ..expected.clone() };
        self.insist(|it| last(it).expect = expect);
    }
}
