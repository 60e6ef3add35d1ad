//! Finds the first effect of bytecode that no correct compilation of Core's could have had.
//!
//! Calls, logs and endings must come in Core's order. Stores need not: an optimiser may drop one that is
//! overwritten, changes nothing or is about to be undone, and may reorder those of different slots. So the two
//! runs are cut at each contract call and ending, where other code can look at storage, and the stretches between
//! are held to leave the same storage.

use std::collections::BTreeMap;

use hull_evm::{Address, Word, is_precompile};

use super::EventKind;
use crate::Outcome;

/// The positions of the effects that differ. A side without one did nothing that answers to the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Parting {
    pub(super) core: Option<usize>,
    pub(super) bytecode: Option<usize>,
    /// The effect of Core at or before which it happens.
    pub(super) at: usize,
}

impl Parting {
    fn between(core: usize, bytecode: usize) -> Self {
        Self { core: Some(core), bytecode: Some(bytecode), at: core }
    }
}

/// Each run starts with the transaction's own call, and may be cut short.
pub(super) fn first_parting(core: &[&EventKind], bytecode: &[&EventKind]) -> Option<Parting> {
    let (mut ours, mut theirs) = (Stretch::after(core, 0)?, Stretch::after(bytecode, 0)?);
    loop {
        if let Some(parting) = compare(&ours, &theirs) {
            return Some(parting);
        }
        (ours, theirs) = (Stretch::after(core, ours.end)?, Stretch::after(bytecode, theirs.end)?);
    }
}

/// The effects up to the next point at which storage can be seen.
struct Stretch<'a> {
    run: &'a [&'a EventKind],
    /// The position of the call or ending that closes it; past the run's end if that was cut short.
    end: usize,
    /// The positions of the effects that keep their order, the closing one included.
    ordered: Vec<usize>,
    slots: BTreeMap<(Address, Word), Writes>,
}

struct Writes {
    before: Word,
    /// The position and the value of each.
    stores: Vec<(usize, Word)>,
}

impl Writes {
    fn last(&self) -> (usize, Word) {
        *self.stores.last().expect("a slot is listed with its first store")
    }

    fn change(&self) -> Option<Word> {
        Some(self.last().1).filter(|&value| value != self.before)
    }
}

impl<'a> Stretch<'a> {
    fn after(run: &'a [&'a EventKind], start: usize) -> Option<Self> {
        run.get(start)?;
        let mut stretch = Self { run, end: run.len(), ordered: Vec::new(), slots: BTreeMap::new() };
        let mut in_precompile = false;
        for (position, effect) in run.iter().enumerate().skip(start + 1) {
            match **effect {
                EventKind::Store { account, slot, old, new } => {
                    let writes = stretch.slots.entry((account, slot));
                    writes.or_insert(Writes { before: old, stores: Vec::new() }).stores.push((position, new));
                }
                EventKind::Log { .. } => stretch.ordered.push(position),
                EventKind::Call { .. } | EventKind::Exit { .. } => {
                    stretch.ordered.push(position);
                    // A precompile cannot look at storage.
                    let calls_precompile =
                        matches!(**effect, EventKind::Call { to, .. } if is_precompile(to));
                    if !(std::mem::replace(&mut in_precompile, calls_precompile) || calls_precompile) {
                        stretch.end = position;
                        break;
                    }
                }
                _ => {}
            }
        }
        Some(stretch)
    }

    fn closing(&self) -> Option<&'a EventKind> {
        self.run.get(self.end).copied()
    }

    /// Whether what it did can be seen afterwards, so that none of it may be missing.
    fn stands(&self) -> bool {
        matches!(
            self.closing(),
            Some(EventKind::Call { .. } | EventKind::Exit { status: Outcome::Success, .. })
        )
    }

    fn self_destruct(&self) -> Option<usize> {
        let position = self.end.checked_sub(1)?;
        matches!(self.run[position], EventKind::SelfDestruct { .. }).then_some(position)
    }
}

fn compare(core: &Stretch<'_>, bytecode: &Stretch<'_>) -> Option<Parting> {
    let differ = |&(ours, theirs): &(usize, usize)| !same(core.run[ours], bytecode.run[theirs]);
    let closings = core.closing().and(bytecode.closing()).map(|_| (core.end, bytecode.end)).filter(differ);
    let both_stand = core.stands() && bytecode.stands();
    if !both_stand && closings.is_none() && core.closing().and(bytecode.closing()).is_some() {
        return None;
    }
    let mut pairs = core.ordered.iter().copied().zip(bytecode.ordered.iter().copied());
    // Where one side fails it may have skipped what would be undone, so only like is held to like.
    let ordered = pairs.find(differ).filter(|&(ours, theirs)| {
        both_stand || std::mem::discriminant(core.run[ours]) == std::mem::discriminant(bytecode.run[theirs])
    });
    // The driver does not tell of foreign code's `selfdestruct`, so one that only the bytecode shows says nothing.
    let heirs = core.self_destruct().filter(|_| both_stand);
    let heirs = heirs.map(|ours| (ours, bytecode.self_destruct().unwrap_or(bytecode.end))).filter(differ);
    let in_order = [ordered, heirs, closings].into_iter().flatten().min();
    let in_order = in_order.map(|(ours, theirs)| Parting::between(ours, theirs));
    // Of two at one effect of Core, the store came first.
    compare_stores(core, bytecode, both_stand).into_iter().chain(in_order).min_by_key(|parting| parting.at)
}

fn compare_stores(core: &Stretch<'_>, bytecode: &Stretch<'_>, both_stand: bool) -> Option<Parting> {
    let (mut wrong, mut missing, mut extra) = (Vec::new(), Vec::new(), Vec::new());
    for (slot, ours) in &core.slots {
        match bytecode.slots.get(slot) {
            Some(theirs) if ours.change() != theirs.change() => {
                wrong.extend(compare_writes(ours, theirs, both_stand))
            }
            None if both_stand && ours.change().is_some() => missing.push(ours.last().0),
            _ => {}
        }
    }
    for (slot, theirs) in &bytecode.slots {
        if both_stand && theirs.change().is_some() && !core.slots.contains_key(slot) {
            extra.push(theirs.last().0);
        }
    }
    // A store that is missing and one too many are likely one store with the wrong key.
    let (core_only, bytecode_only) = (missing.into_iter().min(), extra.into_iter().min());
    let unmatched = core_only.or(bytecode_only).map(|_| Parting {
        core: core_only,
        bytecode: bytecode_only,
        at: core_only.unwrap_or(core.end),
    });
    wrong.into_iter().chain(unmatched).min_by_key(|parting| parting.at)
}

/// For a slot that the two leave differently: the first value that bytecode writes out of Core's sequence.
fn compare_writes(core: &Writes, bytecode: &Writes, both_stand: bool) -> Option<Parting> {
    let mut rest = &core.stores[..];
    for &(theirs, value) in &bytecode.stores {
        match (rest.iter().position(|&(_, ours)| ours == value), rest.first()) {
            (Some(skipped), _) => rest = &rest[skipped + 1..],
            // The stores that it dropped are unknown, unless it has as many as Core.
            (None, Some(&(next, _))) => {
                let dropped_some = bytecode.stores.len() < core.stores.len() && theirs == bytecode.last().0;
                return Some(Parting::between(
                    if dropped_some && both_stand { core.last().0 } else { next },
                    theirs,
                ));
            }
            (None, None) => break,
        }
    }
    both_stand.then(|| Parting::between(core.last().0, bytecode.last().0))
}

fn same(core: &EventKind, bytecode: &EventKind) -> bool {
    match (core, bytecode) {
        // Each path has its own words for a halt.
        (EventKind::Exit { status: Outcome::Halt, .. }, EventKind::Exit { status: Outcome::Halt, .. }) => {
            true
        }
        _ => core == bytecode,
    }
}
