//! A program's methods, from its ABI and from what its dispatcher compares a selector with.

use std::collections::BTreeMap;

use alloy_dyn_abi::{DynSolType, Specifier};
use alloy_json_abi::{JsonAbi, Param};
use alloy_primitives::Selector;
use hull_evm::Word;
use hull_parity::{Step, StepKind};

/// The selector that is sent to learn the real ones.
const STRANGER: [u8; 4] = [0xd3, 0x5b, 0x91, 0xe7];
/// The most words that a type may need, for values of it to be made.
const MOST_WORDS: usize = 256;

#[derive(Default)]
pub(super) struct Methods {
    methods: BTreeMap<Selector, Method>,
    constructor: Option<Vec<DynSolType>>,
}

#[derive(Default)]
struct Method {
    signature: Option<String>,
    types: Option<Vec<DynSolType>>,
}

fn resolve(params: &[Param]) -> Option<Vec<DynSolType>> {
    params.iter().map(|param| param.resolve().ok().filter(is_small)).collect()
}

fn is_small(ty: &DynSolType) -> bool {
    fn words(ty: &DynSolType) -> usize {
        match ty {
            DynSolType::Array(item) => words(item).saturating_mul(4),
            DynSolType::FixedArray(item, count) => words(item).saturating_mul(*count),
            DynSolType::Tuple(items) => items.iter().map(words).fold(1, usize::saturating_add),
            _ => 1,
        }
    }
    words(ty) <= MOST_WORDS
}

impl Methods {
    pub(super) fn from_abi(abi: Option<&JsonAbi>) -> Self {
        let methods = abi.into_iter().flat_map(JsonAbi::functions).map(|function| {
            let method = Method { signature: Some(function.signature()), types: resolve(&function.inputs) };
            (function.selector(), method)
        });
        let constructor = abi.and_then(JsonAbi::constructor).and_then(|it| resolve(&it.inputs));
        Self { methods: methods.collect(), constructor }
    }

    /// Calldata that no method takes, so that a dispatcher compares it with every selector.
    pub(super) fn stranger() -> Vec<u8> {
        [&STRANGER[..], &[0; 128]].concat()
    }

    /// Adds the selectors that [`stranger`](Self::stranger) was compared with, and gives them.
    pub(super) fn learn(&mut self, comparisons: &[[Word; 2]]) -> Vec<Selector> {
        let stranger = Word::from_be_slice(&STRANGER);
        let pairs = comparisons.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
        let selectors = pairs.filter_map(|(ours, theirs)| {
            let shift = [0usize, 224].into_iter().find(|&shift| ours == stranger << shift)?;
            u32::try_from(theirs.rotate_right(shift)).ok().map(Selector::from)
        });
        let selectors: Vec<_> = selectors.collect();
        selectors.iter().for_each(|&selector| _ = self.methods.entry(selector).or_default());
        selectors
    }

    /// The selectors that the ABI gives.
    pub(super) fn declared(&self) -> impl Iterator<Item = Selector> {
        self.methods.iter().filter(|(_, method)| method.signature.is_some()).map(|(&selector, _)| selector)
    }

    /// The method that `step` calls.
    pub(super) fn selector(&self, step: &Step) -> Option<Selector> {
        let selector = Selector::from(step.data.first_chunk::<4>()?);
        (step.kind != StepKind::Deploy && self.methods.contains_key(&selector)).then_some(selector)
    }

    /// How many bytes come before the arguments.
    pub(super) fn head(&self, step: &Step) -> usize {
        let looks_like_a_call = step.kind != StepKind::Deploy && step.data.len() % 32 == 4;
        if looks_like_a_call || self.selector(step).is_some() { 4 } else { 0 }
    }

    /// The types of the arguments, if the ABI gives them.
    pub(super) fn types(&self, step: &Step) -> Option<&[DynSolType]> {
        match step.kind {
            StepKind::Deploy => self.constructor.as_deref(),
            _ => self.methods[&self.selector(step)?].types.as_deref(),
        }
    }

    /// What `step` runs: `constructor`, a signature or a selector. Other calldata has no name.
    pub(super) fn name(&self, step: &Step) -> Option<String> {
        if step.kind == StepKind::Deploy {
            return Some("constructor".to_owned());
        }
        let selector = self.selector(step)?;
        Some(self.methods[&selector].signature.clone().unwrap_or_else(|| selector.to_string()))
    }
}
