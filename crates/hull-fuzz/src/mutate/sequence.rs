//! Changes to the order of a scenario's steps.

use hull_parity::{Step, StepKind};

use super::seed::Allowance;
use super::sowing::Recording;

/// A change at one recorded step. The fifth sequence mutant, which commits a mutated step, is the runner's.
#[derive(Clone, Copy, Debug)]
pub(super) enum Reorder {
    /// Keeps what a `call` changes.
    Persist,
    Drop,
    Duplicate,
    /// With the next step that changes the world.
    Swap,
}

impl Reorder {
    pub(super) const ALL: [Self; 4] = [Self::Drop, Self::Duplicate, Self::Swap, Self::Persist];

    /// The steps to run in place of `steps`, at whose first the change is made. There are none if the change
    /// would lead to the same worlds as the scenario does.
    pub(super) fn apply(self, steps: &[Step], recordings: &[Recording], allowance: Allowance) -> Vec<Step> {
        let Some((first, _)) = steps.first().zip(recordings.first().filter(|it| it.changes_state)) else {
            return Vec::new();
        };
        let mut edited = match (self, first.kind) {
            (Self::Persist, StepKind::Call) => vec![Step { kind: StepKind::Send, ..first.clone() }],
            (Self::Drop | Self::Swap, StepKind::Send) => Vec::new(),
            (Self::Duplicate, StepKind::Send | StepKind::Deploy) => vec![first.clone(), first.clone()],
            _ => return Vec::new(),
        };
        let mut postponed = matches!(self, Self::Swap).then_some(first);
        for (step, recording) in followers(&steps[1..], &recordings[1..], allowance) {
            edited.push(step.clone());
            edited.extend(postponed.take_if(|_| step.kind.commits() && recording.changes_state).cloned());
        }
        if postponed.is_some() { Vec::new() } else { edited }
    }
}

/// The recorded steps that run after a change: the next few that are cheap enough.
pub(super) fn followers<'s>(
    steps: &'s [Step],
    recordings: &'s [Recording],
    allowance: Allowance,
) -> impl Iterator<Item = (&'s Step, &'s Recording)> {
    const MOST: usize = 32;
    steps.iter().zip(recordings).take(MOST).filter(move |(_, recording)| recording.cost.fits(allowance))
}
