//! The `// #[...]` directives of a Solcore source, read as a scenario.

mod grammar;
mod method;
mod source;

use alloy_json_abi::JsonAbi;
use alloy_primitives::{address, uint};
use hull_evm::{Address, Word};

use self::grammar::{Directive, Expected, Value};
use self::method::Method;
use self::source::{Comment, Site, Source};
use super::{AccountSetup, Expectation, ExpectedStatus, Scenario, ScenarioError, Step, StepKind};

/// Deploys and sends for method directives, as Anvil's first account does upstream.
const METHOD_SENDER: Address = address!("0xf39fd6e51aad88f6f4ce6ab8827279cfffb92266");
/// 10,000 ether.
const METHOD_FUNDS: Word = uint!(10_000_000_000_000_000_000_000_U256);
/// How deep lists and tuple types may nest.
const MAX_NESTING: usize = 64;

/// What a source's directives say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Directives {
    /// `None` if no directive stands on a declaration.
    pub scenario: Option<Scenario>,
    /// One for each directive that stands on nothing, and so does not run.
    pub warnings: Vec<String>,
}

/// Reads the method or raw directives of a `.sol` or `.solc` source. The ABI is needed only for methods
/// whose types the source names through aliases.
pub fn read_directives(text: &str, abi: Option<&JsonAbi>) -> Result<Directives, ScenarioError> {
    if !text.contains("#[") {
        return Ok(Directives::default());
    }
    read(text, abi).map_err(|Fault { offset, cause }| {
        let before = &text[..offset];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        ScenarioError(format!("line {}, column {column}: {cause}", 1 + line_breaks(before)))
    })
}

/// What is wrong at a byte of the source.
struct Fault {
    offset: usize,
    cause: String,
}

impl Fault {
    fn new(offset: usize, cause: String) -> Self {
        Self { offset, cause }
    }
}

fn line_breaks(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

fn read(text: &str, abi: Option<&JsonAbi>) -> Result<Directives, Fault> {
    let source = Source::scan(text)?;
    let mut builder = Builder { source: &source, abi, target: None, method: None, steps: Vec::new() };
    let mut warnings = Vec::new();
    let (mut line, mut counted) = (1, 0);
    for comment in &source.comments {
        line += line_breaks(&text[counted..comment.offset]);
        counted = comment.offset;
        if let Site::Detached(reason) = comment.site {
            warnings.push(format!("line {line}: this directive does not run: {reason}"));
        } else {
            builder
                .add(comment, grammar::parse(comment)?)
                .map_err(|cause| Fault::new(comment.offset, cause))?;
        }
    }
    let Some(Target { contract, style, offset }) = builder.target else {
        return Ok(Directives { scenario: None, warnings });
    };
    if builder.steps.is_empty() {
        return Err(Fault::new(offset, "a `scenario` needs a `deploy` or a `raw` after it".to_owned()));
    }
    let mut scenario =
        Scenario { contract: Some(contract.to_owned()), steps: builder.steps, ..Scenario::default() };
    if style == Style::Method {
        let funded = AccountSetup { balance: Some(METHOD_FUNDS), ..AccountSetup::default() };
        scenario.accounts.insert(METHOD_SENDER, funded);
    }
    Ok(Directives { scenario: Some(scenario), warnings })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Method,
    Raw,
}

/// What the first directive settled.
#[derive(Clone, Copy)]
struct Target<'a> {
    contract: &'a str,
    style: Style,
    offset: usize,
}

struct Builder<'a> {
    source: &'a Source<'a>,
    abi: Option<&'a JsonAbi>,
    target: Option<Target<'a>>,
    /// The method last read, and its first token.
    method: Option<(usize, Method)>,
    steps: Vec<Step>,
}

impl<'a> Builder<'a> {
    fn add(&mut self, comment: &Comment<'a>, directive: Directive) -> Result<(), String> {
        let offset = comment.offset;
        match (directive, comment.site) {
            (Directive::Method(arguments, expected), Site::Member(contract, token)) => {
                self.aim(Target { contract, style: Style::Method, offset })?;
                self.call(token, &arguments, expected)
            }
            (Directive::Method(..), _) => Err("a method directive must stand on a public method".to_owned()),
            (Directive::Scenario, Site::Contract(contract)) => {
                let first = self.target.is_none();
                self.aim(Target { contract, style: Style::Raw, offset })?;
                if first { Ok(()) } else { Err("`scenario` comes once, before the others".to_owned()) }
            }
            (Directive::Raw(step), Site::Contract(contract)) => {
                self.aim(Target { contract, style: Style::Raw, offset })?;
                self.raw(*step)
            }
            _ => Err("`scenario`, `deploy` and `raw` must stand on a contract".to_owned()),
        }
    }

    fn aim(&mut self, target: Target<'a>) -> Result<(), String> {
        let first = self.target.get_or_insert(target);
        if first.style != target.style {
            Err("a source cannot mix method directives with `scenario`, `deploy` and `raw`".to_owned())
        } else if first.contract != target.contract {
            Err(format!("directives must all be for one contract, and `{}` has some", first.contract))
        } else {
            Ok(())
        }
    }

    fn raw(&mut self, step: Step) -> Result<(), String> {
        match (self.steps.first(), step.kind) {
            (Some(_), StepKind::Deploy) => return Err("`deploy` comes once, before any `raw`".to_owned()),
            (Some(deploy), _) if deploy.expect.status != Some(ExpectedStatus::Success) => {
                return Err("no `raw` can follow a deployment that reverts".to_owned());
            }
            (None, StepKind::Send) => self.steps.push(plain_deployment()),
            _ => {}
        }
        self.steps.push(step);
        Ok(())
    }

    fn call(&mut self, token: usize, arguments: &[Value], expected: Expected) -> Result<(), String> {
        let method = match &mut self.method {
            Some((first, method)) if *first == token => method,
            other => &other.insert((token, Method::declared(&self.source.tokens[token..], self.abi)?)).1,
        };
        let label = method.signature();
        let in_method = |cause| format!("`{label}`: {cause}");
        let data = method.calldata(arguments).map_err(in_method)?;
        let (kind, from, expect) = match expected {
            Expected::Sent => {
                (StepKind::Send, METHOD_SENDER, Expectation::new(ExpectedStatus::Success, None))
            }
            Expected::Reverts(payload) => {
                (StepKind::Call, Address::ZERO, Expectation::new(ExpectedStatus::Revert, payload))
            }
            Expected::Returns(results) => {
                let output = method.output(&results).map_err(in_method)?;
                (
                    StepKind::Call,
                    Address::ZERO,
                    Expectation::new(ExpectedStatus::Success, Some(output.into())),
                )
            }
        };
        if self.steps.is_empty() {
            self.steps.push(Step { from: METHOD_SENDER, ..plain_deployment() });
        }
        self.steps.push(Step { label: Some(label), from, expect, ..Step::new(kind, data) });
        Ok(())
    }
}

fn plain_deployment() -> Step {
    Step { expect: Expectation::new(ExpectedStatus::Success, None), ..Step::new(StepKind::Deploy, []) }
}
