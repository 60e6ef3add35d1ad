//! A diff as GitHub-flavoured Markdown.

use crate::text::{escape, shorten};
use crate::{Diff, Shift, Transition};

/// The most bytes of one table's rows. With seven tables, the whole fits GitHub's 65,536 for a comment.
const TABLE_BYTES: usize = 8_500;
/// The most characters of a user's text in one cell.
const LONGEST_CELL: usize = 250;

impl Diff {
    /// A comment for a pull request. Long tables are cut, and say so.
    pub fn to_markdown(&self) -> String {
        let mut text = format!("## hull: {}\n\n{}.\n", self.headline().to_lowercase(), self.summary());
        text.extend(self.compilers().map(|compilers| format!("\nCompiler: {}.\n", code(&compilers))));
        for (change, transitions) in self.sections() {
            let head = "| Fixture | Paths | Before | Now | Why |\n|---|---|---|---|---|";
            text +=
                &format!("\n### {}\n\n{}", change.title(), table(head, transitions.iter().map(transition)));
        }
        if self.movements.is_empty() {
            return text;
        }
        text += "\n### Moved\n\n";
        let head = "| Fixture | Path | What | Before | Now | Change |\n|---|---|---|--:|--:|--:|";
        if !self.totals.is_empty() {
            text += &table(head, self.totals.iter().map(|total| shift("**total**", total)));
            text += "\n";
        }
        let rows = self.movements.iter().flat_map(|movement| {
            let name = cell(&movement.fixture);
            let notes = movement.notes().map(|note| format!("| {name} | | {} | | | |\n", cell(&note)));
            notes.chain(movement.shifts.iter().map(|it| shift(&name, it))).collect::<Vec<_>>()
        });
        text + &format!("<details><summary>By fixture</summary>\n\n{}\n</details>\n", table(head, rows))
    }
}

fn transition(transition: &Transition) -> String {
    let [before, after] = transition.words();
    let strong = if transition.worse { "**" } else { "" };
    format!(
        "| {} | {} | {before} | {strong}{after}{strong} | {} |\n",
        cell(&transition.fixture),
        transition.scope(),
        transition.cause.as_deref().map(cell).unwrap_or_default()
    )
}

fn shift(first_cell: &str, shift: &Shift) -> String {
    format!("| {first_cell} | {} | {} | {} |\n", shift.path, shift.measure.name(), shift.cells().join(" | "))
}

fn table(head: &str, mut rows: impl Iterator<Item = String>) -> String {
    let mut text = format!("{head}\n");
    while let Some(row) = rows.next() {
        if text.len() + row.len() > TABLE_BYTES {
            return format!("{text}\nRows left out: {}. `--json` and `--html` have all.\n", 1 + rows.count());
        }
        text += &row;
    }
    text
}

/// A table splits its rows at `|` before it reads code spans.
fn cell(text: &str) -> String {
    code(text).replace('|', "\\|")
}

/// Users' text goes in a code span: anywhere else, escaped or not, GitHub makes links of `@name` and `#1`.
fn code(text: &str) -> String {
    let text = escape(&shorten(text, LONGEST_CELL));
    if text.trim_matches(' ').is_empty() {
        return String::new();
    }
    let fence = "`".repeat(1 + text.split(|c| c != '`').map(str::len).max().unwrap_or(0));
    let pad = if text.starts_with(['`', ' ']) || text.ends_with(['`', ' ']) { " " } else { "" };
    format!("{fence}{pad}{text}{pad}{fence}")
}
