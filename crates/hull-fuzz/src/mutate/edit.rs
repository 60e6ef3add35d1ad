//! A step's inputs, and the single changes that can be made to them.

use hull_evm::{Address, Word};
use hull_parity::Step;

use super::words::{Class, word_at};

/// The parts of a step that mutation changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Input {
    pub(super) data: Vec<u8>,
    pub(super) value: Word,
    pub(super) from: Address,
}

/// One change to an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Edit {
    /// Puts the lowest `size` bytes of `word` at byte `at`, as far as the data reaches.
    Write {
        at: usize,
        size: usize,
        word: Word,
    },
    /// Cuts the data to this length, or extends it with this byte.
    Resize(usize, u8),
    Value(Word),
    Sender(Address),
}

impl Edit {
    pub(super) fn word(at: usize, word: Word) -> Self {
        Self::Write { at, size: 32, word }
    }
}

impl Input {
    pub(super) fn of(step: &Step) -> Self {
        Self { data: step.data.to_vec(), value: step.value, from: step.from }
    }

    pub(super) fn with(mut self, edit: Edit) -> Self {
        self.apply(edit);
        self
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Write { at, size, word } => {
                let bytes = word.to_be_bytes::<32>();
                let target = self.data.get_mut(at..).unwrap_or_default();
                let kept = size.min(target.len());
                target[..kept].copy_from_slice(&bytes[32 - size..][..kept]);
            }
            Edit::Resize(length, filler) => self.data.resize(length, filler),
            Edit::Value(value) => self.value = value,
            Edit::Sender(from) => self.from = from,
        }
    }

    /// `model` with these inputs, and without its label and expectation.
    pub(super) fn into_step(self, model: &Step) -> Step {
        let Self { data, value, from } = self;
        let (contract, to, gas) = (model.contract.clone(), model.to, model.gas);
        Step { value, from, contract, to, gas, ..Step::new(model.kind, data) }
    }
}

/// Each boundary value of the word at `index` of the arguments, which start at byte `head`.
pub(super) fn boundary_edits(data: &[u8], head: usize, index: usize, class: Class) -> Vec<Edit> {
    let at = head + 32 * index;
    let values = class.boundaries(word_at(data, at).unwrap_or_default(), data.len() - head);
    values.into_iter().map(|word| Edit::word(at, word)).collect()
}

/// Changes to the length of the arguments and to the value sent.
pub(super) fn frame_edits(step: &Step, head: usize) -> Vec<Edit> {
    let length = step.data.len();
    let cuts = [1, 32, length - head].into_iter().filter(|cut| (1..=length - head).contains(cut));
    let flipped = Edit::Value(Word::from(step.value.is_zero()));
    let others = [Edit::Resize(length + 1, 0), Edit::Resize(length + 32, 0xff), flipped];
    cuts.map(|cut| Edit::Resize(length - cut, 0)).chain(others).collect()
}
