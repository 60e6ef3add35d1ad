//! A method's signature, and directive values encoded by it.

use alloy_json_abi::{JsonAbi, Param};
use alloy_primitives::keccak256;
use hull_evm::Word;

use super::MAX_NESTING;
use super::grammar::Value;
use crate::wire::excerpt;

/// An ABI type, as far as directives tell types apart.
enum Type {
    Named(String),
    Tuple(Vec<Type>),
}

/// A public method of a contract.
pub(super) struct Method {
    name: String,
    params: Vec<Type>,
    results: Vec<Type>,
}

const SCALARS: [&str; 4] = ["uint256", "bytes32", "address", "bool"];

impl Method {
    /// Reads the declaration that `tokens` start with. The source gives its types where it spells them out,
    /// so most fixtures need no ABI; one that uses an alias does.
    pub(super) fn declared(tokens: &[&str], abi: Option<&JsonAbi>) -> Result<Self, String> {
        let end = tokens.iter().position(|&token| matches!(token, "{" | ";")).unwrap_or(tokens.len());
        let header = &tokens[..end];
        let Some([_, name, signature @ ..]) =
            header.iter().position(|&t| t == "function").map(|at| &header[at..])
        else {
            return Err("a method directive must stand on a public method".to_owned());
        };
        if !header.contains(&"public") {
            return Err(format!("`{name}` is not public, so a directive cannot call it"));
        }
        let unreadable = || format!("cannot read the signature of `{name}`");
        let (params, after) = group(signature).ok_or_else(unreadable)?;
        let params = split(params).map(|param| source_type(after_colon(param), 0));
        let results = match after.iter().position(|&token| matches!(token, ">" | "returns")) {
            Some(arrow) => leaves(source_type(&after[arrow + 1..], 0)),
            None => Vec::new(),
        };
        let method = Self { name: (*name).to_owned(), params: params.collect(), results };
        if method.params.iter().chain(&method.results).all(Type::is_plain) {
            return Ok(method);
        }
        let mut listed = abi.and_then(|abi| abi.function(name)).into_iter().flatten();
        Ok(match listed.find(|function| function.inputs.len() == method.params.len()) {
            Some(function) => Self {
                params: function.inputs.iter().map(Type::from).collect(),
                results: function.outputs.iter().map(Type::from).collect(),
                ..method
            },
            None => method,
        })
    }

    /// Such as `transfer(address,uint256)`.
    pub(super) fn signature(&self) -> String {
        format!("{}{}", self.name, spell(&self.params))
    }

    pub(super) fn calldata(&self, arguments: &[Value]) -> Result<Vec<u8>, String> {
        let mut data = keccak256(self.signature())[..4].to_vec();
        encode(&self.params, arguments, "argument", &mut data)?;
        Ok(data)
    }

    pub(super) fn output(&self, results: &[Value]) -> Result<Vec<u8>, String> {
        let mut data = Vec::new();
        encode(&self.results, results, "result", &mut data)?;
        Ok(data)
    }
}

impl Type {
    fn is_plain(&self) -> bool {
        match self {
            Self::Named(name) => SCALARS.contains(&name.as_str()),
            Self::Tuple(parts) => parts.iter().all(Self::is_plain),
        }
    }

    fn spelling(&self) -> String {
        match self {
            Self::Named(name) => name.clone(),
            Self::Tuple(parts) => spell(parts),
        }
    }
}

impl From<&Param> for Type {
    fn from(param: &Param) -> Self {
        match param.ty.as_str() {
            "tuple" => Self::Tuple(param.components.iter().map(Self::from).collect()),
            name => Self::Named(name.to_owned()),
        }
    }
}

fn spell(types: &[Type]) -> String {
    format!("({})", types.iter().map(Type::spelling).collect::<Vec<_>>().join(","))
}

/// The ABI has no nested tuples: `((a, b), c)` is `(a, b, c)`.
fn source_type(tokens: &[&str], depth: usize) -> Type {
    match group(tokens) {
        Some((inside, [])) if depth < MAX_NESTING => {
            let mut parts: Vec<_> = split(inside).map(|part| source_type(part, depth + 1)).collect();
            if parts.len() == 1 {
                parts.remove(0)
            } else {
                Type::Tuple(parts.into_iter().flat_map(leaves).collect())
            }
        }
        _ => Type::Named(tokens.concat()),
    }
}

fn leaves(ty: Type) -> Vec<Type> {
    match ty {
        Type::Tuple(parts) => parts,
        named => vec![named],
    }
}

fn after_colon<'a, 'b>(param: &'a [&'b str]) -> &'a [&'b str] {
    param.iter().position(|&token| token == ":").map_or(param, |colon| &param[colon + 1..])
}

/// What is inside the parentheses that `tokens` start with, and what follows them.
fn group<'a, 'b>(tokens: &'a [&'b str]) -> Option<(&'a [&'b str], &'a [&'b str])> {
    let ["(", rest @ ..] = tokens else { return None };
    let mut depth = 1;
    let end = rest.iter().position(|&token| {
        depth += i32::from(token == "(") - i32::from(token == ")");
        depth == 0
    })?;
    Some((&rest[..end], &rest[end + 1..]))
}

/// The parts between the outermost commas.
fn split<'a, 'b>(tokens: &'a [&'b str]) -> impl Iterator<Item = &'a [&'b str]> {
    let mut depth = 0;
    let separates = move |&token: &&str| {
        depth += i32::from(matches!(token, "(" | "<")) - i32::from(matches!(token, ")" | ">"));
        depth == 0 && token == ","
    };
    tokens.split(separates).filter(|part| !part.is_empty())
}

fn encode(types: &[Type], values: &[Value], role: &str, data: &mut Vec<u8>) -> Result<(), String> {
    if types.len() != values.len() {
        let (wanted, given) = (excerpt(&spell(types)), values.len());
        return Err(format!("the {role}s are {wanted}, but the directive gives {given}"));
    }
    for (index, pair) in types.iter().zip(values).enumerate() {
        let refuse = |cause: &str| {
            Err(format!("{role} {} has type `{}`, {cause}", index + 1, excerpt(&pair.0.spelling())))
        };
        let word = match pair {
            (Type::Tuple(parts), Value::List(values)) => {
                encode(parts, values, "tuple element", data)?;
                continue;
            }
            (Type::Tuple(_), _) => return refuse("which takes a list"),
            (Type::Named(name), value) => match (name.as_str(), value) {
                ("uint256" | "bytes32", Value::Number(word)) => *word,
                ("address", Value::Number(word)) if word.bit_len() <= 160 => *word,
                ("bool", Value::Bool(flag)) => Word::from(*flag),
                ("uint256" | "bytes32", _) => return refuse("which takes a number"),
                ("address", _) => return refuse("which takes a number below 2^160"),
                ("bool", _) => return refuse("which takes `true` or `false`"),
                _ => {
                    return refuse(
                        "but directives know only uint256, bytes32, address, bool and tuples \
                         (and aliases of them, given an abi.json)",
                    );
                }
            },
        };
        data.extend(word.to_be_bytes::<32>());
    }
    Ok(())
}
