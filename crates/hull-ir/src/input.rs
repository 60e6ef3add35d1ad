//! From a file's bytes to a program: telling JSON from text, and both from files of other kinds.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::error::quoted;
use crate::{Checked, CodeImages, Error, ErrorKind, MAX_FILE_BYTES, Program, SCHEMA, check, json, text};

/// Reads and checks the contents of a Hull file, JSON or text. `file` names it in errors and in text's spans.
pub fn import(file: &str, bytes: &[u8]) -> Result<Checked, Error> {
    let source = text_of(file, bytes)?;
    check(parse(file, source)?).map_err(|error| {
        let error = Error { file: file.to_owned(), ..error };
        if is_json(source) { error } else { error.placed_in(source) }
    })
}

/// Reads the contents of a Hull file, JSON or text, without checking the program.
pub fn read(file: &str, bytes: &[u8]) -> Result<Program, Error> {
    parse(file, text_of(file, bytes)?)
}

fn parse(file: &str, source: &str) -> Result<Program, Error> {
    let parsed = if is_json(source) {
        json::read(content(source)).map_err(|fault| Error::new(ErrorKind::Unreadable, file, vec![fault]))
    } else {
        text::read(file, source)
    };
    parsed.map_err(|error| match error.kind {
        ErrorKind::Unreadable => of_another_kind(file, source, SCHEMA, "a Hull program").unwrap_or(error),
        _ => error,
    })
}

/// A file's text, if it has some and is within the limit.
pub(crate) fn text_of<'a>(file: &str, bytes: &'a [u8]) -> Result<&'a str, Error> {
    if bytes.len() > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(Error::unreadable(file, format!("the file is over {limit} MiB, which is the limit")));
    }
    let source = std::str::from_utf8(bytes).map_err(|error| {
        Error::unreadable(file, format!("the file is not UTF-8 text ({error}): save it as UTF-8"))
    })?;
    if content(source).trim_ascii_start().is_empty() {
        return Err(Error::unreadable(file, "the file is empty"));
    }
    Ok(source)
}

/// The text after any byte order mark.
pub(crate) fn content(source: &str) -> &str {
    source.strip_prefix('\u{feff}').unwrap_or(source)
}

pub(crate) fn content_start(source: &str) -> usize {
    source.len() - content(source).len()
}

fn is_json(source: &str) -> bool {
    content(source).trim_ascii_start().starts_with(['{', '['])
}

pub(crate) fn malformed_json(error: &serde_json::Error) -> String {
    if error.is_eof() {
        format!("the JSON is truncated: {error}")
    } else {
        format!("the file is not valid JSON: {error}")
    }
}

/// The error for a file that could not be read as `schema`, if it is plainly something else.
pub(crate) fn of_another_kind(file: &str, source: &str, schema: &str, wanted: &str) -> Option<Error> {
    let found = if text::is_yul(source) {
        "Yul".to_owned()
    } else if is_json(source) {
        json_kind(content(source), schema)?
    } else if is_solcore_source(file, content(source)) {
        "Solcore source (`hull export` compiles it)".to_owned()
    } else {
        let digits = content(source).trim_ascii();
        let digits = digits.strip_prefix("0x").unwrap_or(digits);
        (digits.len() > 8 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .then_some("bytecode")?
            .to_owned()
    };
    Some(Error::unreadable(file, format!("this is {found}, not {wanted}")))
}

type Members<'a> = BTreeMap<String, &'a RawValue>;

fn json_kind(document: &str, wanted: &str) -> Option<String> {
    let has = |value: &RawValue, key| {
        serde_json::from_str::<Members<'_>>(value.get()).is_ok_and(|members| members.contains_key(key))
    };
    if let Ok(entries) = serde_json::from_str::<Vec<&RawValue>>(document) {
        let is_abi = entries.iter().all(|entry| has(entry, "type"));
        return Some(if is_abi { "a contract's ABI" } else { "a JSON list" }.into());
    }
    let members: Members<'_> = serde_json::from_str(document).ok()?;
    let schema = members.get("schema").and_then(|schema| serde_json::from_str::<String>(schema.get()).ok());
    Some(match schema.as_deref() {
        _ if members.contains_key("outputSha256") => "a provenance sidecar".into(),
        Some(schema) if schema == wanted => return None,
        Some(SCHEMA) => "a Hull program".into(),
        Some(CodeImages::SCHEMA) => "a file of code images".into(),
        Some(schema) if schema.starts_with("hull.") && schema.ends_with(".v1") => {
            let noun = schema.trim_start_matches("hull.").trim_end_matches(".v1");
            format!("a {} file (schema {})", noun.escape_debug(), quoted(schema))
        }
        Some(schema) => {
            format!("a file with the unknown schema {} (this release reads `{wanted}`)", quoted(schema))
        }
        None if members.values().any(|suite| has(suite, "tests")) => "a scenario in the vector format".into(),
        None if members.contains_key("abi") => "a contract's ABI".into(),
        None => format!("JSON with no `schema` (expected `{wanted}`)"),
    })
}

fn is_solcore_source(file: &str, source: &str) -> bool {
    const OPENINGS: [&str; 9] =
        ["import ", "contract ", "pragma ", "data ", "enum ", "forall ", "instance ", "trait ", "class "];
    let opens = |line: &str| OPENINGS.iter().any(|opening| line.starts_with(opening));
    file.ends_with(".solc") || file.ends_with(".sol") || source.lines().any(opens)
}
