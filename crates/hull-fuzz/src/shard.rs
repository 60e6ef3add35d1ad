//! Splitting one search between machines.

use std::fmt;
use std::str::FromStr;

/// One of `N` disjoint parts of a search, written `I/N` with `I` counted from 0.
///
/// A search numbers its cases 0, 1, 2, … and derives each from the seed and that number alone.
/// Shard `I/N` takes the cases whose number leaves `I` when divided by `N`.
///
/// ```
/// let shard: hull_fuzz::Shard = "1/4".parse()?;
/// assert_eq!([shard.case(0), shard.case(1), shard.case(2)], [1, 5, 9]);
/// # Ok::<(), hull_fuzz::ShardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u32,
    count: u32,
}

/// Text that is not a [`Shard`].
#[derive(Debug, thiserror::Error)]
#[error("a shard is I/N with I from 0 to N - 1, such as 0/4")]
pub struct ShardError;

impl Shard {
    /// The whole search.
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    /// The number, in the whole search, of this shard's `nth` case.
    pub fn case(self, nth: u64) -> u64 {
        nth.wrapping_mul(self.count.into()).wrapping_add(self.index.into())
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let (index, count) = text.split_once('/').ok_or(ShardError)?;
        match (index.parse(), count.parse()) {
            (Ok(index), Ok(count)) if index < count => Ok(Self { index, count }),
            _ => Err(ShardError),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_cover_every_case_once() {
        let shards = ["0/3", "1/3", "2/3"].map(|text| text.parse::<Shard>().unwrap());
        let mut cases: Vec<_> = shards.iter().flat_map(|shard| (0..4).map(|nth| shard.case(nth))).collect();
        cases.sort_unstable();
        assert_eq!(cases, (0..12).collect::<Vec<_>>());
    }

    #[test]
    fn shards_outside_the_count_are_refused() {
        for text in ["4/4", "0/0", "-1/2", "1", "a/b", "1/2/3", ""] {
            assert!(text.parse::<Shard>().is_err(), "{text}");
        }
    }
}
