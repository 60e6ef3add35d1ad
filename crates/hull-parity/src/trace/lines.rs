//! The wording and the layout of a trace, which the terminal and the page share. Nothing here is escaped.

use std::fmt;

use alloy_primitives::hex;

use super::value::show_word;
use super::{CallKind, Data, Event, EventKind, FunctionCall, Trace};
use crate::{Outcome, shorten, show_words};

/// Deeper lines are drawn at this level, with their depth in front.
const DEEPEST_LEVEL: usize = 32;
/// The most words of data on a line.
const MOST_WORDS: usize = 8;
/// The most bytes of decoded data on a line.
const LONGEST_DECODED: usize = 600;
/// The most bytes of one value in it, which is enough for any word in decimal.
const LONGEST_VALUE: usize = 80;
/// The most changes listed under a trace.
const MOST_CHANGES: usize = 24;

/// One line of a trace's tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceLine {
    /// How many lines are above it in the tree.
    pub depth: usize,
    /// The branches to draw in front of it, such as `│  ├─ `.
    pub guide: String,
    /// What it says.
    pub text: String,
    /// How to colour that.
    pub tone: Tone,
    /// Where it happened, such as `main.sol:12` or `pc 0x1a3`.
    pub place: Option<String>,
}

/// What a [`TraceLine`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A contract call or a creation.
    Contract,
    /// One of the program's own functions.
    Function,
    /// A library's function, or a remark.
    Quiet,
    /// A change to the world.
    Effect,
    /// A contract call that succeeds.
    Success,
    /// One that does not.
    Failure,
}

impl Trace {
    /// The tree. A function with nothing to show inside has its result on its own line.
    pub fn lines(&self) -> Vec<TraceLine> {
        let mut lines: Vec<TraceLine> = Vec::new();
        let mut after_enter = false;
        for event in &self.events {
            match (&event.kind, lines.last_mut()) {
                (EventKind::Leave { result: None, .. }, _) => {}
                (EventKind::Leave { result: Some(result), .. }, Some(call)) if after_enter => {
                    call.text += &format!(" → {result}");
                }
                (kind, _) => {
                    let ends = matches!(kind, EventKind::Leave { .. } | EventKind::Exit { .. });
                    let (depth, text) = (event.depth.saturating_add(ends.into()), event.to_string());
                    lines.push(TraceLine {
                        depth,
                        guide: String::new(),
                        text,
                        tone: event.tone(),
                        place: event.place(),
                    });
                }
            }
            after_enter = matches!(event.kind, EventKind::Enter(_));
        }
        let result = &self.result;
        if matches!(result.status, Outcome::OutOfFuel | Outcome::Invalid) {
            let text = format!("{} {}", result.status, result.cause).trim_end().to_owned();
            let depth = usize::from(!lines.is_empty());
            lines.push(TraceLine { depth, guide: String::new(), text, tone: Tone::Failure, place: None });
        }
        draw_guides(&mut lines);
        lines
    }

    /// What goes under the tree: the changes that stand, and the cost.
    pub fn summary(&self) -> Vec<String> {
        let (storage, balances) = (self.result.storage.as_slice(), self.result.balances.as_slice());
        let slots = storage.iter().map(|((account, slot), value)| {
            format!("storage {account:#x}[{slot:#x}] = {}", show_word(*value))
        });
        let wei = balances.iter().map(|(account, balance)| format!("balance {account:#x} = {balance}"));
        let mut lines: Vec<_> = slots.chain(wei).take(MOST_CHANGES).collect();
        let more = storage.len() + balances.len() - lines.len();
        lines.extend((more > 0).then(|| format!("and {more} more change(s)")));
        let unit = if matches!(self.path, crate::PathKind::Backend(_)) { "gas" } else { "fuel" };
        let hidden = match self.library_calls {
            0 => String::new(),
            count => format!("; {count} call(s) within libraries not shown"),
        };
        lines.push(format!("{} on {}, {} {unit}{hidden}", self.result.status, self.path, self.result.cost));
        lines
    }
}

fn draw_guides(lines: &mut [TraceLine]) {
    // Bit `level` says that a later line at that level has the same parent.
    let mut later = 0u64;
    for line in lines.iter_mut().rev() {
        let level = line.depth.min(DEEPEST_LEVEL);
        let pieces = (1..=level).map(|at| match (at == level, later >> at & 1 == 1) {
            (false, true) => "│  ",
            (false, false) => "   ",
            (true, true) => "├─ ",
            (true, false) => "└─ ",
        });
        line.guide = pieces.collect();
        if line.depth > level {
            line.guide += &format!("[{}] ", line.depth);
        }
        later = later & ((1 << level) - 1) | 1 << level;
    }
}

impl Event {
    /// Where it happened, such as `main.sol:12` or `pc 0x1a3`.
    pub fn place(&self) -> Option<String> {
        self.location.as_ref().map(ToString::to_string).or_else(|| Some(format!("pc {:#x}", self.pc?)))
    }

    fn tone(&self) -> Tone {
        match self.kind {
            EventKind::Call { .. } => Tone::Contract,
            EventKind::Enter(FunctionCall { own: true, .. }) | EventKind::Leave { .. } => Tone::Function,
            EventKind::Enter(_) | EventKind::Omitted { .. } => Tone::Quiet,
            EventKind::Exit { status: Outcome::Success, .. } => Tone::Success,
            EventKind::Exit { .. } => Tone::Failure,
            _ => Tone::Effect,
        }
    }
}

/// Cuts each long run of digits or letters, and then the whole.
fn abridge(decoded: &str) -> String {
    let ends_run = |c: char| !c.is_alphanumeric();
    let values = decoded.split_inclusive(ends_run).map(|piece| {
        let run = piece.trim_end_matches(ends_run);
        shorten(run, LONGEST_VALUE) + &piece[run.len()..]
    });
    shorten(&values.collect::<String>(), LONGEST_DECODED)
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decoded = self.decoded.as_deref().map(abridge);
        let data = |data: &Data| decoded.clone().unwrap_or_else(|| data.to_string());
        let text = match &self.kind {
            EventKind::Enter(call) => call.to_string(),
            EventKind::Leave { result, .. } => format!("← {}", result.as_deref().unwrap_or("()")),
            EventKind::Call { kind, to, value, input, .. } => {
                let callee = self.callee.as_ref().map_or(format!("{to:#x}"), |name| format!("{name}@{to:#}"));
                let paid = !value.is_zero() && *kind != CallKind::DelegateCall;
                let value = if paid { format!(" with {value} wei") } else { String::new() };
                format!("{} {callee} {}", kind.name(), data(input)).trim_end().to_owned() + &value
            }
            EventKind::Exit { status: Outcome::Success, output, .. } => format!("← return {}", data(output)),
            EventKind::Exit { status, cause: Some(cause), .. } => format!("← {status}: {cause}"),
            EventKind::Exit { status, output, .. } => format!("← {status} {}", data(output)),
            EventKind::Store { slot, old, new, .. } => {
                format!("sstore [{slot:#x}] {} → {}", show_word(*old), show_word(*new))
            }
            EventKind::TransientStore { slot, new } => format!("tstore [{slot:#x}] → {}", show_word(*new)),
            EventKind::Log { topics, data } => match decoded {
                Some(event) => format!("log {event}"),
                None => {
                    let topics: Vec<_> = topics.iter().flat_map(|topic| show_words(&topic[..])).collect();
                    format!("log [{}] {data}", topics.join(", "))
                }
            },
            EventKind::SelfDestruct { heir } => format!("selfdestruct to {heir:#x}"),
            EventKind::Omitted { count } => format!("… {count} event(s) left out"),
        };
        f.write_str(text.trim_end())
    }
}

impl fmt::Display for FunctionCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A library's parameter names say little, and its lines are the most.
        let arguments = self.arguments.iter().map(|argument| match self.own {
            true => format!("{}: {}", argument.name, argument.value),
            false => argument.value.clone(),
        });
        write!(f, "{}({})", self.function, arguments.collect::<Vec<_>>().join(", "))
    }
}

/// Its first words, each without leading zeros, in brackets. Less than a word is shown byte for byte.
impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = show_words(&self.bytes).take(MOST_WORDS + 1).collect();
        match self.whole() {
            Some([]) => Ok(()),
            Some(bytes) if bytes.len() < 32 => f.write_str(&hex::encode_prefixed(bytes)),
            Some(_) if words.len() <= MOST_WORDS => write!(f, "({})", words.join(" ")),
            _ => write!(f, "({} …, {} bytes)", words[..words.len().min(MOST_WORDS)].join(" "), self.length),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_value_does_not_push_out_those_after_it() {
        let (long, kept) = ("ab".repeat(500), "ab".repeat(39));
        assert_eq!(abridge(&format!("f(0x{long}, \"é\", 7)")), format!("f(0x{kept}…, \"é\", 7)"));
        assert_eq!(abridge(&"é ".repeat(500)), "é ".repeat(200) + "…");
    }
}
