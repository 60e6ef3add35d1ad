//! A program's first run as the `// #[...]` comments that upstream's test harness reads.

use alloy_primitives::hex;
use hull_evm::Word;
use hull_parity::{ExpectedStatus, Step, StepKind};

use crate::print::{Comments, number};
use crate::source::{Call, Feature, Features, Method, Name, Program, Value};

/// Method directives where they can say what happens, or else raw ones, or else none.
pub(super) fn directives(program: &Program) -> Comments {
    let by_method = || Some(Comments { methods: method_directives(program)?, ..Comments::default() });
    let raw = || Some(Comments { contract: raw_directives(program)?, ..Comments::default() });
    // Directives deploy one contract.
    (!program.peer).then(|| by_method().or_else(raw)).flatten().unwrap_or_default()
}

/// These come from another sender, carry no value, take only words, and run in the methods' order.
fn method_directives(program: &Program) -> Option<Vec<(Name, String)>> {
    let unfit: Features =
        [Feature::Context, Feature::Constructor, Feature::DynamicValues].into_iter().collect();
    let (calls, methods) = (&program.runs[0], program.methods());
    let position =
        |call: &Call| methods.iter().position(|method: &Method| method.function.name == call.function);
    let is_plain = program.standard && calls.iter().all(|call| call.value.is_zero());
    if !is_plain || program.check().ok()?.overlaps(unfit) || !calls.iter().map(position).is_sorted() {
        return None;
    }
    let steps = program.scenario(0).steps;
    let directive = |(index, (call, step)): (usize, (&Call, &Step))| {
        let arguments =
            call.arguments.iter().map(|argument: &Value| Some(number(argument.literal()?.as_word()?)));
        let arguments = arguments.collect::<Option<Vec<_>>>()?.join(", ");
        let output = step.expect.output.as_ref()?;
        let text = match step.expect.status? {
            ExpectedStatus::Success if call.persists && index + 1 < calls.len() => {
                format!("send({arguments})")
            }
            ExpectedStatus::Success if output.len() == 32 => {
                format!("({arguments}) -> {}", number(Word::from_be_slice(output)))
            }
            ExpectedStatus::Revert => format!("({arguments}) -> revert({output})"),
            _ => return None,
        };
        Some((call.function, format!("#[{text}]")))
    };
    calls.iter().zip(&steps[1..]).enumerate().map(directive).collect()
}

/// Every raw call keeps its effects.
fn raw_directives(program: &Program) -> Option<Vec<String>> {
    let mut program = program.clone();
    program.calls_mut().for_each(|call| call.persists = true);
    program.trace().ok()?;
    let directive = |step: &Step| {
        let value = if step.value.is_zero() { String::new() } else { format!(", value = {}", step.value) };
        let status = step.expect.status.filter(|status| *status != ExpectedStatus::Halt)?.name();
        let output = step.expect.output.as_ref().map(|output| format!("({output})")).unwrap_or_default();
        let kind = if step.kind == StepKind::Deploy { "deploy" } else { "raw" };
        Some(format!("#[{kind}({}{value}) -> {status}{output}]", hex::encode_prefixed(&step.data)))
    };
    let steps = program.scenario(0).steps;
    steps.iter().skip(usize::from(program.constructor.is_none())).map(directive).collect()
}

#[cfg(test)]
mod tests {
    use hull_parity::read_directives;

    use super::*;
    use crate::Syntax;
    use crate::shrink::isolate;

    #[test]
    fn directives_read_back_as_the_calls_and_results_of_the_program() {
        let (mut by_method, mut raw) = (0, 0);
        for (case, syntax) in (0..120).zip(Syntax::ALL.into_iter().cycle()) {
            let mut program =
                Program { standard: true, ..isolate(&Program::generate(4, case, syntax), 0, 1) };
            program.calls_mut().for_each(|call| call.persists = true);
            let comments = directives(&program);
            let text = program.print_with(syntax, &comments).remove(0).text;
            let Some(read) = read_directives(&text, None).unwrap().scenario else { continue };
            let told = |steps: Vec<Step>| -> Vec<_> {
                steps
                    .into_iter()
                    .map(|step| {
                        (
                            step.data,
                            step.value,
                            step.expect.status == Some(ExpectedStatus::Success),
                            step.expect.output,
                        )
                    })
                    .collect()
            };
            assert_eq!(told(read.steps), told(program.scenario(0).steps), "{text}");
            *if comments.methods.is_empty() { &mut raw } else { &mut by_method } += 1;
        }
        assert!(by_method > 20 && raw > 5, "{by_method} and {raw}");
    }
}
