//! `hull reduce`: the smallest scenario for each way in which a fixture fails.

use hull_fuzz::mutate::{Options, Summary};
use hull_parity::{Report, Verdict};
use serde::Serialize;

use super::findings::write_findings;
use super::mutate::CampaignArgs;
use crate::compiler::CompilerArgs;
use crate::context::Context;
use crate::exit::Exit;
use crate::report;

/// Reduce each failure of a fixture to a small fixture of its own
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  hull reduce fixtures/token -o findings

It exits 0 once every failure is reduced and saved, and 3 if nothing fails.")]
pub(crate) struct Args {
    #[command(flatten)]
    common: CampaignArgs,
    #[command(flatten)]
    compiler: CompilerArgs,
}

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    #[derive(Serialize)]
    struct Document<'a> {
        #[serde(flatten)]
        report: &'a Report,
        findings: &'a [hull_fuzz::Finding],
    }

    let options = Options { runs: Some(0), ..Options::default() };
    let Summary { report, findings, .. } =
        &args.common.run(&args.compiler, options, None, "hull reduce", context)?;
    if context.json {
        context.print_json(&Document { report, findings })?;
    } else {
        context.print(|out| {
            report.fixtures.iter().try_for_each(|fixture| report::write_details(fixture, out))?;
            write_findings(out, findings)
        })?;
    }
    // Such a fixture did not load, so it has no step to reduce.
    let unreduced = report
        .fixtures
        .iter()
        .any(|it| it.verdict == Verdict::Fail && it.incidents.is_empty() && it.reason.is_some());
    Ok(match report.verdict() {
        Verdict::Error => Exit::Error,
        _ if unreduced => Exit::Failure,
        _ if findings.is_empty() => {
            context.warn("nothing fails, so there is nothing to reduce");
            Exit::Inconclusive
        }
        _ => Exit::Success,
    })
}
