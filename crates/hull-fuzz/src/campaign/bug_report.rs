//! A finding in words: one line for lists, and a Markdown report to file upstream.

use hull_parity::{Mismatch, Ruling};

use super::trial::{Evidence, Sighting};
use crate::Record;
use crate::print::SourceFile;

pub(super) const REPORT_FILE: &str = "report.md";
pub(super) const SCENARIO_FILE: &str = "expected.scenario.json";

/// What was expected and what happened.
pub(super) fn summary(sighting: &Sighting) -> String {
    match &sighting.evidence {
        Evidence::Failure(failure) => failure.to_string().lines().next().unwrap_or_default().to_owned(),
        Evidence::Step { discrepancy, .. } => {
            let paths: Vec<_> =
                discrepancy.mismatches.iter().map(|mismatch| mismatch.path.to_string()).collect();
            let first = discrepancy.mismatches.iter().flat_map(differences).next();
            let told =
                first.map(|[place, expected, observed]| format!("{place} is {observed}, not {expected}, "));
            format!("{}on {}", told.unwrap_or_default(), paths.join(", "))
        }
    }
}

/// Each place that differs, with what should be there and what is.
fn differences(mismatch: &Mismatch) -> impl Iterator<Item = [String; 3]> + use<> {
    let or_nothing = |side: Option<String>| side.unwrap_or_else(|| "nothing".to_owned());
    let rows = mismatch.rows().into_iter().filter(|row| row.differs);
    rows.map(move |row| [row.place, or_nothing(row.expected), or_nothing(row.observed)])
}

pub(super) fn bug_report(
    record: &Record,
    files: &[SourceFile],
    sighting: &Sighting,

    commit: Option<&str>,
) -> String {
    let signature = &record.signature;
    let mut parts = vec![
        format!("# {} in {}", signature.kind, signature.stage),
        fenced(
            "text",
            &format!(
                "{}\ncompiler revision: {}\nfound by: {}",
                signature.detail,
                commit.unwrap_or("unknown"),
                record.origin
            ),
        ),
        "## Program".to_owned(),
    ];
    parts.extend(files.iter().map(|file| format!("`{}`:\n\n{}", file.name, fenced("solidity", &file.text))));
    parts.push("## What happens".to_owned());
    match &sighting.evidence {
        Evidence::Failure(failure) => parts.push(fenced("text", &failure.to_string())),
        Evidence::Step { step, discrepancy, .. } => {
            let mut table = "| Path | Place | Expected | Observed |\n|---|---|---|---|".to_owned();
            for mismatch in &discrepancy.mismatches {
                table.extend(
                    differences(mismatch)
                        .map(|row| format!("\n| {} | `{}` |", mismatch.path, row.join("` | `"))),
                );
            }
            parts.extend([format!("Step {} of `{SCENARIO_FILE}` does not hold.", step + 1), table]);
            if let Ruling::Blamed(blame) = discrepancy.ruling {
                parts.push(format!("Likely stage: {blame}."));
            }
        }
    }
    parts.push("## To reproduce".to_owned());
    let commands = "hull scenario .                  # with the compiler output saved here\n\
                    hull scenario . --compiler BIN   # with another build";
    parts.push(fenced("sh", commands));
    parts.join("\n\n") + "\n"
}

/// A code block whose fence is longer than any run of backticks in the text.
fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}
