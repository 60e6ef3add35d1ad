//! Reduces a failing program on its tree.
//!
//! An edit need not keep the program's meaning: each candidate is checked and evaluated afresh,
//! and only those that are valid, defined and smaller cost a compile.

mod declarations;
mod expressions;
mod plain;
mod statements;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use crate::evaluate::Trace;
use crate::print::Syntax;
use crate::source::{Expr, Features, Head, Pattern, Program, Stmt, Ty, Value};

/// The candidates of an edit at its `site`th place, or nothing past the last place.
type Edit = fn(&Subject, usize) -> Option<Vec<Program>>;

/// From the edits that remove most for a compile to those that remove least.
const SHRINKING: &[Edit] = &[
    declarations::drop_calls,
    declarations::drop_settings,
    statements::drop_unexecuted,
    declarations::promote_helper,
    expressions::simplify_result,
    statements::drop_unused,
    statements::drop_statements,
    statements::unwrap,
    expressions::simplify,
    statements::inline_variable,
    statements::inline_call,
    statements::simplify_patterns,
    declarations::drop_parameter,
    declarations::drop_variant_parts,
];

const POLISHING: &[Edit] = &[expressions::lower_literal, declarations::lower_input];

/// Edits that take a feature out of a program, even if it grows.
const PLAINER: &[Edit] = &[plain::initialise, plain::rename, plain::run_time_lets, plain::read_from_input];

/// The smallest failing program so far.
struct Subject {
    program: Program,
    trace: Trace,
    features: Features,
    size: (usize, usize),
}

impl Subject {
    fn new(mut program: Program) -> Option<Self> {
        program.drop_unreachable_functions();
        program.check().ok()?;
        declarations::drop_unused(&mut program);
        let (features, trace) = (program.check().ok()?, program.trace().ok()?);
        Some(Self { size: size(&program), program, trace, features })
    }

    /// A copy of the program, changed.
    fn edited(&self, edit: impl FnOnce(&mut Program)) -> Program {
        let mut program = self.program.clone();
        edit(&mut program);
        program
    }
}

/// What is known of the fault that a program is reduced for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Goal {
    pub(crate) before_hull: bool,
    /// The features of faults already found in the same stage, into which reduction could slip.
    pub(crate) suspects: Features,
}

struct Shrinker<F> {
    subject: Subject,
    /// Whether a program still fails, or nothing once time is up.
    fails: F,
    tried: FxHashSet<blake3::Hash>,
}

/// The smallest program found that `fails`, which gives `None` to end the search early.
pub(crate) fn shrink(program: Program, goal: Goal, fails: impl FnMut(&Program) -> Option<bool>) -> Program {
    let Some(subject) = Subject::new(program.clone()) else { return program };
    // The subject has lost its unused declarations, which the fault may need.
    let mut shrinker = Shrinker { subject, fails, tried: FxHashSet::default() };
    if shrinker.subject.program != program && (shrinker.fails)(&shrinker.subject.program) != Some(true) {
        return program;
    }
    shrinker.run(goal);
    shrinker.subject.program
}

/// The part of a program that one of its runs needs, up to a step of the run's scenario.
pub(crate) fn isolate(program: &Program, run: usize, step: usize) -> Program {
    let calls = step.saturating_sub(program.peer.into()).max(1);
    let mut part = Program { runs: vec![program.runs[run][..calls].to_vec()], ..program.clone() };
    part.drop_unreachable_functions();
    declarations::drop_unused(&mut part);
    part
}

impl<F: FnMut(&Program) -> Option<bool>> Shrinker<F> {
    fn run(&mut self, goal: Goal) -> Option<()> {
        let telling = |subject: &Subject| subject.features.telling(goal.before_hull);
        self.shrink(SHRINKING, goal.suspects.without(self.subject.features))?;
        // In a program this small, a feature that a simplification brings out was there in disguise.
        self.shrink(SHRINKING, Features::default())?;
        let before = telling(&self.subject);
        self.settle(PLAINER, |old, new| {
            telling(new) != telling(old) && telling(new).without(telling(old)).is_empty()
        })?;
        let removed = before.without(telling(&self.subject));
        self.shrink(SHRINKING, removed)?;
        let absent = Features::ALL.telling(goal.before_hull).without(self.subject.features);
        self.shrink(POLISHING, absent)?;
        self.shrink(SHRINKING, absent)
    }

    fn shrink(&mut self, edits: &[Edit], forbidden: Features) -> Option<()> {
        self.settle(edits, |old, new| new.size < old.size && !new.features.overlaps(forbidden))
    }

    /// Applies edits until none gives a better program that fails.
    fn settle(&mut self, edits: &[Edit], is_better: impl Fn(&Subject, &Subject) -> bool) -> Option<()> {
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for edit in edits {
                let mut site = 0;
                while let Some(candidates) = edit(&self.subject, site) {
                    let accepted = self.accept_one(candidates, &is_better)?;
                    progress |= accepted;
                    site += usize::from(!accepted);
                }
            }
        }
        Some(())
    }

    fn accept_one(
        &mut self,
        candidates: Vec<Program>,
        is_better: impl Fn(&Subject, &Subject) -> bool,
    ) -> Option<bool> {
        for candidate in candidates.into_iter().filter_map(Subject::new) {
            let program = &candidate.program;
            let text = || {
                format!(
                    "{:?}{:?}",
                    program.print(Syntax::Solc),
                    (&program.runs, &program.constructor, program.peer)
                )
            };
            if is_better(&self.subject, &candidate)
                && self.tried.insert(blake3::hash(text().as_bytes()))
                && (self.fails)(program)?
            {
                self.subject = candidate;
                return Some(true);
            }
        }
        Some(false)
    }
}

/// The number of nodes, and then the weight of the constants.
fn size(program: &Program) -> (usize, usize) {
    fn type_nodes(ty: &Ty) -> usize {
        1 + ty.parts().iter().map(type_nodes).sum::<usize>()
    }
    let statement_nodes = |stmt: &Stmt| match stmt {
        Stmt::Match { arms, .. } => {
            let patterns = arms.iter().flat_map(|arm| &arm.patterns).flat_map(Pattern::nodes);
            3 + patterns.map(|pattern| 1 + usize::from(*pattern != Pattern::Any)).sum::<usize>()
        }
        Stmt::Assign { operator: Some(_), .. } | Stmt::Let { comptime: true, .. } | Stmt::For { .. } => 4,
        _ => 3,
    };
    let statements: usize = program.blocks().flatten().map(statement_nodes).sum();
    let functions: usize =
        program.definitions().map(|f| 12 + f.bound.iter().count() + 3 * f.types().count()).sum();
    let variants = program.data.iter().flat_map(|data| &data.variants);
    let data: usize = variants.map(|(_, fields)| 2 + fields.iter().map(type_nodes).sum::<usize>()).sum();
    let settings = [program.standard, program.module, program.peer].into_iter().filter(|&on| on).count();
    let rest = 4 * program.calls().count() + program.classes.len() + program.fields.len() + settings;
    let literals = program.expressions().filter_map(Expr::as_word).map(|word| word.bit_len());
    let inputs = program.calls().flat_map(|call| {
        let arguments = call.arguments.iter().map(|argument| match argument {
            Value::Bytes(bytes) => bytes.len(),
            word => word.literal().and_then(|literal| literal.as_word()).map_or(0, |word| word.bit_len()),
        });
        arguments.chain([call.value.bit_len(), call.persists.into()])
    });
    let texts = program.expressions().map(|expr| match &expr.head {
        Head::Text(text) => 256 + text.len(),
        _ => 0,
    });
    (
        statements + program.expressions().count() + functions + data + rest,
        literals.chain(inputs).chain(texts).sum(),
    )
}
