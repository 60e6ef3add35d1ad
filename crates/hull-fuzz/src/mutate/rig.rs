//! Every path of one fixture, with Core's probes listened to.

use hull_parity::{Lockstep, Outcome, Path, PathKind, Step};

use super::feedback::Feedback;
use super::seed::Allowance;
use super::study::Survey;

/// A lockstep whose Core reports to a [`Feedback`].
pub(super) struct Rig<'a> {
    pub(super) lockstep: Lockstep<'a>,
    /// The paths that are compared in the present world.
    pub(super) live: Vec<PathKind>,
}

impl Rig<'_> {
    pub(super) fn feedback(&mut self) -> &mut Feedback {
        self.lockstep.core().evm.observer().expect("a rig is made with one")
    }

    pub(super) fn note_live_paths(&mut self) {
        self.live.clear();
        self.live.extend(self.lockstep.live_paths().map(|(path, _)| path));
    }

    pub(super) fn has_finished(&self) -> bool {
        self.lockstep.observed(PathKind::Core).is_some_and(|seen| seen.status != Outcome::OutOfFuel)
    }

    /// Whether the last step would leave another world behind.
    pub(super) fn changed_state(&mut self) -> bool {
        let created = self.feedback().created;
        self.lockstep.observed(PathKind::Core).is_some_and(|seen| {
            let changes = seen.storage.as_slice().len() + seen.balances.as_slice().len();
            seen.status == Outcome::Success && (created || changes > 0)
        })
    }

    /// Runs `step` on Core alone, and undoes it.
    pub(super) fn survey(&mut self, step: &Step, allowance: Allowance) -> Survey {
        let mut survey = Survey::default();
        let Ok(mut action) = self.lockstep.resolve(step) else { return survey };
        self.feedback().record_comparisons();
        let core = self.lockstep.core();
        let fuel = core.fuel;
        (core.fuel, action.gas) = (fuel.min(allowance.fuel), action.gas.min(allowance.gas));
        core.transact(&action, &mut survey.seen);
        core.rollback();
        core.fuel = fuel;
        survey.comparisons = self.feedback().take_comparisons();
        survey
    }
}
