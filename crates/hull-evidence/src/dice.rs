//! Seeded choices, and the words at which arithmetic tends to go wrong.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hull_evm::Word;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A seeded source of choices.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The same seed gives the same choices.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of `choices`, if there are any.
    pub fn any<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.0).cloned()
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.any(choices).expect("a choice")
    }

    /// One of `choices`, by weight.
    pub fn weighted<T: Copy>(&mut self, choices: &[(u32, T)]) -> T {
        choices.choose_weighted(&mut self.0, |choice| choice.0).expect("a choice with weight").1
    }

    /// Uniform bytes.
    pub fn bytes(&mut self, length: usize) -> Vec<u8> {
        (0..length).map(|_| self.0.random()).collect()
    }

    /// A word that is often small, negative, or next to a power of two or to a limb's edge.
    pub fn word(&mut self) -> Word {
        let small = Word::from(self.below(4));
        let uniform = Word::from_limbs(self.0.random());
        match self.below(16) {
            0..=3 => small,
            4 | 5 => Word::from(self.below(300)),
            6 => !small,
            7 => Word::ONE << self.below(256),
            8 => Word::ONE << self.below(9),
            9 | 10 => ((Word::ONE << self.pick(&EDGES)) + small).wrapping_sub(Word::from(2)),
            11 => uniform >> self.pick(&[64, 96, 128, 192, 224]),
            12 => !(uniform >> self.below(256)),
            13 => uniform >> self.below(256),
            14 => Word::from_limbs([(); 4].map(|()| self.pick(&[0, 0, 1, 1 << 63, u64::MAX]))),
            _ => uniform,
        }
    }
}

/// Sizes in bits at which an implementation may change its method.
const EDGES: [usize; 11] = [5, 8, 16, 31, 32, 63, 64, 128, 160, 192, 255];

/// The smallest and largest words, and those on either side of each edge.
pub fn boundaries() -> Vec<Word> {
    let edges = EDGES.iter().map(|&bits| Word::ONE << bits);
    let around = edges.flat_map(|edge| [edge - Word::ONE, edge, edge + Word::ONE]);
    let ends = [0, 1, 2, 7, 30].into_iter().flat_map(|small| [Word::from(small), !Word::from(small)]);
    ends.chain(around).collect()
}

/// Makes a program from each seed and checks it, until `HULL_CASES` cases are done, or else `quick`.
/// Seeds count up from `HULL_SEED`, or else 0. A failure prints its seed and its program.
pub fn for_each_seed(
    quick: u64,
    cases_per_seed: u64,
    make: impl Fn(&mut Dice) -> String,
    mut check: impl FnMut(&str, &mut Dice),
) {
    let setting = |name, default| {
        std::env::var(name)
            .map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} is no number")))
    };
    let (first, cases): (u64, u64) = (setting("HULL_SEED", 0), setting("HULL_CASES", quick));
    for seed in (0..cases.div_ceil(cases_per_seed)).map(|step| first.wrapping_add(step)) {
        let mut dice = Dice::new(seed);
        let text = make(&mut dice);
        if catch_unwind(AssertUnwindSafe(|| check(&text, &mut dice))).is_err() {
            let text = hull_ir::read("failed.hull", text.as_bytes()).map_or(text, |it| it.to_text());
            panic!("{text}\nTo run this program alone, set HULL_SEED={seed} HULL_CASES=1");
        }
    }
}
