//! `hull trace`: what a call or a scenario's steps do, call by call.

mod output;

use std::io::{self, Write};

use anyhow::{anyhow, bail};
use hull_artifact::FileError;
use hull_evm::DEFAULT_FUEL;
use hull_parity::{
    Call, Calls, NamedScenario, Outcome, Replay, SourceFiles, Step, StepError, Subject, TraceOptions, Tracer,
    abi,
};

use self::output::{Format, Heading, Output};
use super::run::target::TargetArgs;
use crate::compiler::CompilerArgs;
use crate::context::Context;
use crate::exit::Exit;

/// A trace is held in memory, at a few hundred bytes an event.
const MOST_EVENTS: u64 = 1_000_000;

/// Show the calls, stores and logs of one call, or of a fixture's steps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hull trace fixtures/token
  hull trace fixtures/token --step 3 --depth 2
  hull trace fixtures/token --sig 'totalSupply()(uint256)'
  hull trace fixtures/token --step 3 --path yul --eip3155")]
pub(crate) struct Args {
    #[command(flatten)]
    target: TargetArgs,
    /// Only the scenarios whose name holds this text
    #[arg(long, value_name = "TEXT", help_heading = "Trace options")]
    scenario: Option<String>,
    /// Only the step with this number, counted from 1, or those whose label holds this text; repeatable
    #[arg(long = "step", value_name = "N|TEXT", help_heading = "Trace options")]
    steps: Vec<String>,
    /// Which calls to show
    #[arg(long, value_name = "WHICH", default_value = "own", help_heading = "Trace options")]
    calls: WhichCalls,
    /// Show nothing nested more deeply than this; the transaction is at depth 0
    #[arg(long, value_name = "N", help_heading = "Trace options")]
    depth: Option<usize>,
    /// The most events of a step; of more, the first and the last are shown
    #[arg(long, value_name = "N", help_heading = "Trace options", default_value_t = TraceOptions::default().limit as u64,
          value_parser = clap::value_parser!(u64).range(2..=MOST_EVENTS))]
    limit: u64,
    /// Print a line of JSON for each event
    #[arg(long, conflicts_with = "json", help_heading = "Trace options")]
    jsonl: bool,
    /// Print a line of JSON for each instruction of a bytecode path, as in EIP-3155
    #[arg(long, conflicts_with_all = ["json", "jsonl", "depth", "calls", "limit"], help_heading = "Trace options")]
    eip3155: bool,
    #[command(flatten)]
    compiler: CompilerArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum WhichCalls {
    /// Those between contracts
    Contracts,
    /// Also those of functions, but not from one library function to another
    Own,
    /// Every one
    All,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let target = &args.target;
    if args.eip3155 && !target.is_on_bytecode() {
        bail!("--eip3155 traces bytecode; name a backend, as in --path yul");
    }
    let mut fixture = target.fixture()?;
    args.compiler.compile_fixtures(fixture.as_mut_slice(), context)?;
    let (build, mut script) = match target.load(fixture.as_ref(), context) {
        Ok(loaded) => loaded,
        Err(exit) => return Ok(exit),
    };
    let std_root = args.compiler.std_root.as_deref();
    let files = match &fixture {
        Some(fixture) => SourceFiles::of_fixture(&build.program, fixture, std_root),
        None => SourceFiles::of_file(&build.program, &target.program, std_root),
    };
    files.warnings.iter().for_each(|warning| context.warn(warning));
    let names_steps = args.scenario.is_some() || !args.steps.is_empty();
    if names_steps && target.describes_call() {
        bail!("--scenario and --step choose among a fixture's steps, so no flag may describe a call as well");
    }
    if !target.describes_call() && (names_steps || !script.scenarios.is_empty()) {
        let subject = Subject::new(build.program, build.backends, target.core.optimize());
        return args.trace_steps(
            &Tracer::new(&subject, script.abi.as_ref(), &files),
            &script.scenarios,
            context,
        );
    }
    let (request, function) = target.request(&build, &script)?;
    if let Some(function) = function {
        script.abi = Some(abi::with_function(script.abi, function));
    }
    let call = Call::new(build, request, target.core.optimize());
    let call = call.map_err(|error| FileError::content(&target.program, error))?;
    args.trace_call(&call, &Tracer::new(call.parts().0, script.abi.as_ref(), &files), context)
}

impl Args {
    fn trace_call(&self, call: &Call, tracer: &Tracer<'_>, context: &Context) -> anyhow::Result<Exit> {
        let (target, scenario) = (&self.target, call.parts().1);
        let start = || tracer.replay(scenario, target.path, DEFAULT_FUEL).map_err(|cause| anyhow!(cause));
        let (mut step, deployment) = scenario.steps.split_last().expect("a call has its step");
        let (mut replay, mut exit) = (start()?, Exit::Success);
        for deployment in deployment {
            let seen = replay.skip(deployment).map_err(|error| FileError::content(&target.program, error))?;
            if seen.status != Outcome::Success {
                exit = crate::call::not_deployed(&seen, context);
                (replay, step) = (start()?, deployment);
            }
        }
        if exit == Exit::Success {
            replay.set_fuel(target.core.fuel);
        }
        let shown = self.print(context, |output| {
            let status = output.step(&mut replay, step, None)?;
            Ok(match status.map_err(io::Error::other)? {
                Outcome::Invalid => Exit::Error,
                status => exit_of(status),
            })
        })?;
        Ok(exit.max(shown))
    }

    fn trace_steps(
        &self,
        tracer: &Tracer<'_>,
        scenarios: &[NamedScenario],
        context: &Context,
    ) -> anyhow::Result<Exit> {
        let mut chosen = Vec::new();
        for named in
            scenarios.iter().filter(|named| named.name.contains(self.scenario.as_deref().unwrap_or("")))
        {
            let mut steps = named.scenario.steps.iter().enumerate();
            if let Some(last) = steps.rposition(|(index, step)| self.chooses(index + 1, step)) {
                let replay = tracer.replay(&named.scenario, self.target.path, self.target.core.fuel);
                chosen.push((named, last, replay.map_err(|cause| anyhow!(cause))?));
            }
        }
        if chosen.is_empty() {
            let known = scenarios
                .iter()
                .map(|named| format!("{} ({} steps)", named.name, named.scenario.steps.len()));
            let known = Some(known.collect::<Vec<_>>().join(", ")).filter(|known| !known.is_empty());
            bail!("no step fits; the fixture's scenarios are: {}", known.as_deref().unwrap_or("none"));
        }
        self.print(context, |output| {
            let mut exit = Exit::Success;
            for (named, last, mut replay) in chosen {
                exit = exit.max(self.trace_scenario(&mut replay, named, last, output, context)?);
            }
            Ok(exit)
        })
    }

    fn trace_scenario(
        &self,
        replay: &mut Replay<'_>,
        named: &NamedScenario,
        last: usize,
        output: &mut Output<'_>,
        context: &Context,
    ) -> io::Result<Exit> {
        let mut exit = Exit::Success;
        for (number, step) in (1..).zip(&named.scenario.steps[..=last]) {
            if !self.chooses(number, step) {
                // One that cannot run shows in the chosen steps that needed it.
                _ = step.kind.commits().then(|| replay.skip(step));
                continue;
            }
            let heading = Heading { scenario: &named.name, step: number, label: step.label.as_deref() };
            match output.step(replay, step, Some(heading))? {
                Ok(status) => exit = exit.max(exit_of(status)),
                Err(error @ StepError::Unfit(_)) => {
                    context.error(format_args!("{}: step {number}: {error}", named.name));
                    return Ok(Exit::Error);
                }
                Err(error) => {
                    context.warn(format_args!("{}: step {number}: {error}", named.name));
                    exit = exit.max(Exit::Inconclusive);
                }
            }
        }
        Ok(exit)
    }

    fn chooses(&self, number: usize, step: &Step) -> bool {
        let fits = |wanted: &String| match wanted.parse::<usize>() {
            Ok(wanted) => wanted == number,
            Err(_) => step.label.as_ref().is_some_and(|label| label.contains(wanted)),
        };
        self.steps.is_empty() || self.steps.iter().any(fits)
    }

    fn print(
        &self,
        context: &Context,
        steps: impl FnOnce(&mut Output<'_>) -> io::Result<Exit>,
    ) -> anyhow::Result<Exit> {
        let formats =
            [(self.eip3155, Format::Eip3155), (self.jsonl, Format::Lines), (context.json, Format::Document)];
        let format =
            formats.into_iter().find_map(|(chosen, format)| chosen.then_some(format)).unwrap_or(Format::Tree);
        let calls = match self.calls {
            WhichCalls::Contracts => Calls::Contracts,
            WhichCalls::Own => Calls::Own,
            WhichCalls::All => Calls::All,
        };
        let options =
            TraceOptions { calls, depth: self.depth.unwrap_or(usize::MAX), limit: self.limit as usize };
        let mut exit = Exit::Success;
        let write = |out: &mut dyn Write| {
            let mut output = Output::begin(format, options, out)?;
            exit = steps(&mut output)?;
            output.end()
        };
        if format == Format::Tree { context.print(write) } else { context.print_raw(write) }?;
        Ok(exit)
    }
}

fn exit_of(status: Outcome) -> Exit {
    if status == Outcome::OutOfFuel { Exit::Inconclusive } else { Exit::Success }
}
