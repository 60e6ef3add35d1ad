//! The single changes to try on a seed: boundary values, and the words that Core compared its inputs with.

use hull_evm::{Address, Word};
use hull_parity::{Observation, Step};
use rand::Rng;
use rand::seq::{SliceRandom, index};
use rustc_hash::FxHashSet;

use super::edit::{Edit, Input, boundary_edits, frame_edits};
use super::seed::{Seed, Study};
use super::words::word_at;

/// The most words of one step that get single changes. Random ones reach the rest.
const MOST_WORDS: usize = 48;
/// The most edits that comparisons suggest for one seed.
const MOST_HINTS: usize = 256;
/// Bounds the runs with markers of a costly seed.
const MARKING_FUEL: u64 = 2_000_000;

/// What Core compared and observed in a run.
#[derive(Default)]
pub(super) struct Survey {
    pub(super) comparisons: Vec<[Word; 2]>,
    pub(super) seen: Observation,
}

impl Survey {
    /// Each comparison both ways round: a word that may come from the input, and the one to make it.
    fn wishes(&self) -> impl Iterator<Item = (Word, Word)> {
        self.comparisons.iter().flat_map(|&[a, b]| [(a, b), (b, a)])
    }
}

/// Lists a seed's edits in the order to try them. `survey` runs a step on Core alone.
pub(super) fn study(seed: &Seed, survey: Option<impl FnMut(&Step) -> Survey>, rng: &mut impl Rng) -> Study {
    let (data, count) = (&seed.step.data, seed.classes.len());
    let indices = index::sample(rng, count, count.min(MOST_WORDS)).into_vec();
    let mut edits = frame_edits(&seed.step, seed.head);
    for &index in &indices {
        let class = seed.classes[index];
        edits.extend(boundary_edits(data, seed.head, index, class));
        edits.push(Edit::word(seed.head + 32 * index, class.in_range(32 * count, rng)));
    }
    let mut dictionary = Vec::new();
    if let Some(mut survey) = survey {
        let places: Vec<_> = indices.iter().map(|index| seed.head + 32 * index).collect();
        let plain = survey(&seed.step);
        let mut hints = by_marking(seed, &places, &mut survey, rng);
        hints.extend(by_matching(seed, &places, &plain));
        let mut distinct = FxHashSet::default();
        hints.retain(|&edit| distinct.insert(edit));
        edits.extend(hints.into_iter().take(MOST_HINTS));
        dictionary.extend(plain.comparisons.iter().flatten());
        dictionary.extend((0..MOST_WORDS).map_while(|index| word_at(&plain.seen.output, 32 * index)));
        dictionary.extend(plain.seen.storage.as_slice().iter().take(MOST_WORDS).map(|change| change.1));
        dictionary.sort_unstable();
        dictionary.dedup();
    }
    let unchanged = Input::of(&seed.step);
    let mut distinct = FxHashSet::default();
    edits.retain(|&edit| distinct.insert(edit) && unchanged.clone().with(edit) != unchanged);
    edits.shuffle(rng);
    Study { edits, dictionary }
}

/// An order is crossed beside the bound, and an equality at it.
fn around(word: Word) -> [Word; 3] {
    [word, word + Word::ONE, word - Word::ONE]
}

/// Puts an unmistakable word in each place, and sees what it is compared with, even after an addition or
/// an exclusive or. A tag is then compared with all its siblings.
fn by_marking(
    seed: &Seed,
    places: &[usize],
    survey: &mut impl FnMut(&Step) -> Survey,
    rng: &mut impl Rng,
) -> Vec<Edit> {
    let mut hints = Vec::new();
    for &at in places.iter().take((MARKING_FUEL / seed.allowance.fuel) as usize) {
        let markers: [Word; 2] = [(); 2].map(|()| Word::from_limbs(rng.random()));
        let [first, second] = markers
            .map(|marker| survey(&Input::of(&seed.step).with(Edit::word(at, marker)).into_step(&seed.step)));
        for ((found, wanted), (found_again, wanted_again)) in first.wishes().zip(second.wishes()) {
            let solution = if wanted != wanted_again {
                continue;
            } else if found - markers[0] == found_again - markers[1] {
                markers[0] + (wanted - found)
            } else if found + markers[0] == found_again + markers[1] {
                markers[0] - (wanted - found)
            } else if found ^ markers[0] == found_again ^ markers[1] {
                markers[0] ^ wanted ^ found
            } else {
                continue;
            };
            hints.extend(around(solution).map(|word| Edit::word(at, word)));
        }
    }
    hints
}

/// Looks for each compared word in the step as it is, which reaches checks that a marker does not get past.
fn by_matching(seed: &Seed, places: &[usize], survey: &Survey) -> Vec<Edit> {
    let Step { data, value, from, .. } = &seed.step;
    let (mut hints, mut in_part) = (Vec::new(), Vec::new());
    // The last comparisons are the nearest to where the run turned back.
    for (found, wanted) in Vec::from_iter(survey.wishes()).into_iter().rev() {
        let whole = places.iter().filter(|&&at| word_at(data, at) == Some(found));
        let before = hints.len();
        hints.extend(whole.flat_map(|&at| around(wanted).map(|word| Edit::word(at, word))));
        let size = found.max(wanted).byte_len().max(1);
        if hints.len() == before && (!found.is_zero() || data.len() < 32) {
            let bytes = &found.to_be_bytes::<32>()[32 - size..];
            let matches = data.windows(size).enumerate().filter(|&(_, window)| window == bytes);
            let matches = matches.filter(|&(at, _)| at >= seed.pinned);
            in_part.extend(
                matches.take(4).flat_map(|(at, _)| around(wanted).map(|word| Edit::Write { at, size, word })),
            );
        }
        if found == *value && wanted.bit_len() <= 96 {
            in_part.extend([wanted, wanted + Word::ONE].map(Edit::Value));
        }
        if found == Word::from_be_slice(&from[..]) && wanted.bit_len() <= 160 {
            hints.push(Edit::Sender(Address::from_word(wanted.into())));
        }
        if found == Word::from(data.len()) && (seed.head..4096).contains(&wanted.saturating_to()) {
            hints.push(Edit::Resize(wanted.to(), 0));
        }
    }
    [hints, in_part].concat()
}
