//! Calls and results in the terms of a contract's ABI.

use std::collections::BTreeMap;

use alloy_dyn_abi::{DynSolType, DynSolValue, EventExt, Specifier};
pub use alloy_json_abi::Function;
use alloy_json_abi::{AbiItem, JsonAbi, Param};
use alloy_primitives::hex;
use hull_evm::{Address, B256, Word};
use revm::precompile::Precompiles;
use serde_json::value::RawValue;

use crate::wire;

/// Reads an `abi.json`. Entries with types that Solidity's ABI lacks, as Solcore's data types, are left out.
pub fn read_abi(text: &str) -> Result<JsonAbi, String> {
    let items: Vec<&RawValue> = hull_artifact::parse_json(text)?;
    Ok(items.into_iter().filter_map(|item| serde_json::from_str::<AbiItem<'_>>(item.get()).ok()).collect())
}

/// The function that `signature` spells, as `f(uint256)` or `f(uint256)(bool)`, or names, as `f`.
pub fn find_function(signature: &str, abi: Option<&JsonAbi>) -> Result<Function, String> {
    let known = |name: &str| abi.and_then(|abi| abi.function(name)).map_or(&[][..], Vec::as_slice);
    if !signature.contains('(') {
        return match known(signature) {
            [function] => Ok(function.clone()),
            _ => Err(format!(
                "no ABI says which function `{signature}` is; give its types, as in `{signature}(uint256)`"
            )),
        };
    }
    let function =
        Function::parse(signature).map_err(|_| format!("`{signature}` is not a function signature"))?;
    let listed = known(&function.name).iter().find(|listed| listed.selector() == function.selector());
    Ok(listed.filter(|_| function.outputs.is_empty()).cloned().unwrap_or(function))
}

/// `abi` with `function` in place of any that has its selector.
pub fn with_function(abi: Option<JsonAbi>, function: Function) -> JsonAbi {
    let mut abi = abi.unwrap_or_default();
    let overloads = abi.functions.entry(function.name.clone()).or_default();
    overloads.retain(|other| other.selector() != function.selector());
    overloads.push(function);
    abi
}

/// The calldata of `function` with arguments written as `cast` takes them.
pub fn encode_call(function: &Function, arguments: &[String]) -> Result<Vec<u8>, String> {
    let encoded = encode(&function.inputs, arguments)
        .map_err(|cause| format!("`{}`: {cause}", function.signature()))?;
    Ok([&function.selector()[..], &encoded].concat())
}

/// What follows the creation image. Where no ABI gives the constructor's types, each argument is a word.
pub fn encode_constructor(abi: Option<&JsonAbi>, arguments: &[String]) -> Result<Vec<u8>, String> {
    let encoded = match abi.and_then(JsonAbi::constructor) {
        Some(constructor) => encode(&constructor.inputs, arguments),
        None => parse_words(arguments).map(|words| words.iter().flat_map(Word::to_be_bytes::<32>).collect()),
    };
    encoded.map_err(|cause| format!("the constructor: {cause}"))
}

/// Numbers, or `true` and `false` for 1 and 0.
pub fn parse_words(arguments: &[String]) -> Result<Vec<Word>, String> {
    arguments
        .iter()
        .map(|text| text.parse::<bool>().map(Word::from).or_else(|_| wire::parse_word(text)))
        .collect()
}

fn encode(params: &[Param], arguments: &[String]) -> Result<Vec<u8>, String> {
    if arguments.len() != params.len() {
        return Err(format!("it takes {} argument(s), not {}", params.len(), arguments.len()));
    }
    let values = params.iter().zip(arguments).map(|(param, text)| {
        let value = param.resolve().and_then(|ty: DynSolType| ty.coerce_str(text));
        value.map_err(|_| {
            format!("`{}` is not a value of type {}", wire::excerpt(text), param.selector_type())
        })
    });
    Ok(DynSolValue::Tuple(values.collect::<Result<_, _>>()?).abi_encode_params())
}

/// The function that `calldata` selects.
pub fn selected_function<'a>(abi: &'a JsonAbi, calldata: &[u8]) -> Option<&'a Function> {
    abi.functions().find(|function| calldata.starts_with(&function.selector()[..]))
}

/// `calldata` as a call, such as `transfer(0x12…, 7)`, if it is exactly the encoding of one.
pub fn describe_call(abi: &JsonAbi, calldata: &[u8]) -> Option<String> {
    let function = selected_function(abi, calldata)?;
    Some(format!("{}({})", function.name, describe_values(&function.inputs, &calldata[4..])?))
}

/// The values that `data` encodes, between commas, if it is exactly their encoding.
pub fn describe_values(params: &[Param], data: &[u8]) -> Option<String> {
    let types = params.iter().map(|param| param.resolve().ok()).collect::<Option<_>>()?;
    let values = DynSolType::Tuple(types).abi_decode_params(data).ok()?;
    (values.abi_encode_params() == data).then(|| show_all(values.as_tuple().unwrap_or_default()))
}

/// Revert data as `Error("…")` or `Panic(n)`, or as the text that it is.
pub fn describe_revert(data: &[u8]) -> Option<String> {
    let standard = JsonAbi::parse(["function Error(string)", "function Panic(uint256)"]).ok()?;
    let text = std::str::from_utf8(data).ok();
    let text = text.filter(|text| text.len() > 4 && !text.contains(char::is_control));
    describe_call(&standard, data).or_else(|| text.map(|text| format!("{text:?}")))
}

/// As [`describe_revert`], with the ABI's own errors, and with what a panic's code means in Solidity.
pub(crate) fn explain_revert(abi: Option<&JsonAbi>, data: &[u8]) -> Option<String> {
    if let Some(error) =
        abi.and_then(|abi| abi.errors().find(|error| data.starts_with(&error.selector()[..])))
    {
        return Some(format!("{}({})", error.name, describe_values(&error.inputs, &data[4..])?));
    }
    let described = describe_revert(data)?;
    let meaning = match described.strip_prefix("Panic(").and_then(|code| code.strip_suffix(')')?.parse().ok())
    {
        Some(0x01) => "an assertion failed",
        Some(0x11) => "arithmetic overflow or underflow",
        Some(0x12) => "division by zero",
        Some(0x21) => "a value outside its enum",
        Some(0x22) => "a badly encoded storage byte array",
        Some(0x31) => "pop from an empty array",
        Some(0x32) => "an index out of bounds",
        Some(0x41) => "too much memory",
        Some(0x51) => "a call of an unset function",
        _ => return Some(described),
    };
    Some(format!("{described}: {meaning}"))
}

/// A log as an event, such as `Transfer(0x12…, 0x34…, 7)`, if the ABI has one that fits.
pub(crate) fn describe_log(abi: &JsonAbi, topics: &[B256], data: &[u8]) -> Option<String> {
    let event = abi.events().find(|event| topics.first() == Some(&event.selector()))?;
    let decoded = event.decode_log_parts(topics.iter().copied(), data).ok()?;
    let (mut indexed, mut body) = (decoded.indexed.into_iter(), decoded.body.into_iter());
    let values = event.inputs.iter().map(|input| if input.indexed { indexed.next() } else { body.next() });
    let values: Vec<_> = values.collect::<Option<_>>()?;
    // Decoding passes over dirty and surplus bytes, which may be the very fault.
    let plain =
        event.inputs.iter().zip(&values).filter(|(input, _)| !input.indexed).map(|(_, value)| value.clone());
    let is_exact = DynSolValue::Tuple(plain.collect()).abi_encode_params() == data;
    let keys =
        event.inputs.iter().zip(&values).filter(|(input, _)| input.indexed).map(|(_, value)| value.as_word());
    (is_exact && keys.eq(topics[1..].iter().copied().map(Some)))
        .then(|| format!("{}({})", event.name, show_all(&values)))
}

/// The precompiles of Osaka, with their names.
pub(crate) fn precompiles() -> BTreeMap<Address, String> {
    Precompiles::osaka()
        .addresses()
        .filter_map(|&address| Some((address, precompile_name(address)?)))
        .collect()
}

pub(crate) fn precompile_name(address: Address) -> Option<String> {
    Some(Precompiles::osaka().get(&address)?.id().name().to_lowercase())
}

fn show_all(values: &[DynSolValue]) -> String {
    values.iter().map(show).collect::<Vec<_>>().join(", ")
}

fn show(value: &DynSolValue) -> String {
    match value {
        DynSolValue::Bool(flag) => flag.to_string(),
        DynSolValue::Int(number, _) => number.to_string(),
        DynSolValue::Uint(number, _) if number.bit_len() > 128 => format!("{number:#x}"),
        DynSolValue::Uint(number, _) => number.to_string(),
        DynSolValue::FixedBytes(word, length) => hex::encode_prefixed(&word[..*length]),
        DynSolValue::Address(address) => format!("{address:#x}"),
        DynSolValue::String(text) => format!("{text:?}"),
        DynSolValue::Array(items) | DynSolValue::FixedArray(items) => format!("[{}]", show_all(items)),
        DynSolValue::Tuple(items) => format!("({})", show_all(items)),
        other => hex::encode_prefixed(other.abi_encode_packed()),
    }
}
