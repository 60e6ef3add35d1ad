//! The contract as a caller sees it: methods, selectors and ABI encoding.

use alloy_dyn_abi::DynSolValue;
use alloy_primitives::{Selector, keccak256};

use super::{Function, Head, Name, Program, Shape, Ty, Value};

/// The name of every generated contract.
pub(crate) const CONTRACT: &str = "Case";

/// A public method, which hands its arguments to a function and returns its result.
pub(crate) struct Method<'a> {
    pub(crate) name: String,
    pub(crate) selector: Selector,
    pub(crate) function: &'a Function,
}

impl Program {
    /// A method for each function that a run or an external call names.
    pub(crate) fn methods(&self) -> Vec<Method<'_>> {
        let mut names: Vec<_> = self.runs.iter().flatten().map(|call| call.function).collect();
        names.extend(self.expressions().filter_map(|expr| match expr.head {
            Head::Selector(name) => Some(name),
            _ => None,
        }));
        let public = self.functions.iter().filter(|function| names.contains(&function.name));
        public.enumerate().map(|(index, function)| Method::new(format!("run{index}"), function)).collect()
    }
}

impl<'a> Method<'a> {
    fn new(name: String, function: &'a Function) -> Self {
        let types =
            function.parameters.iter().map(|(_, ty)| if *ty == Ty::Bytes { "bytes" } else { "uint256" });
        let hash = keccak256(format!("{name}({})", types.collect::<Vec<_>>().join(",")));
        Self { name, selector: Selector::from_slice(&hash[..4]), function }
    }

    pub(crate) fn find(methods: &[Self], function: Name) -> Option<&Self> {
        methods.iter().find(|method| method.function.name == function)
    }
}

/// The ABI encoding of words and byte strings, as arguments or results.
pub(crate) fn encode(values: &[Value]) -> Vec<u8> {
    let values = values.iter().filter_map(|value| match value {
        Value::Built(Shape::Word(word), _) => Some(DynSolValue::Uint(*word, 256)),
        Value::Bytes(bytes) => Some(DynSolValue::Bytes(bytes.clone())),
        _ => None,
    });
    DynSolValue::Tuple(values.collect()).abi_encode_params()
}
