//! The flags that choose fixtures, and how they run.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hull_artifact::{Fixture, find_fixtures};
use hull_evm::DEFAULT_FUEL;
use hull_parity::{Optimize, PathKind, RunOptions, holds_scenario};

use crate::context::Context;

#[derive(clap::Args)]
pub(crate) struct FixtureArgs {
    /// Fixtures, or folders to search for them
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Only the fixtures whose name holds this text; repeatable
    #[arg(long = "filter", value_name = "TEXT")]
    filters: Vec<String>,
    /// Where compiler output is kept [default: `artifacts` beside the argument]
    #[arg(long, value_name = "DIR")]
    pub(crate) artifacts: Option<PathBuf>,
}

impl FixtureArgs {
    /// The chosen fixtures, in order of name. If there are none it says why.
    pub(crate) fn find(&self, context: &Context) -> anyhow::Result<Vec<Fixture>> {
        let mut fixtures = find_fixtures(&self.folders, self.artifacts.as_deref())?;
        fixtures.retain(holds_scenario);
        let found = fixtures.len();
        fixtures.retain(|fixture| self.selects(&fixture.name));
        if found == 0 {
            context.warn("no fixture found: no folder holds directives, a vector.json or a *.scenario.json");
        } else if fixtures.is_empty() {
            context.warn(format_args!("the filter matches none of the {found} fixtures"));
        }
        Ok(fixtures)
    }

    pub(crate) fn selects(&self, name: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| name.contains(filter))
    }
}

#[derive(clap::Args)]
pub(crate) struct PathArgs {
    /// The paths to run, between commas [default: all but reference]
    #[arg(long = "path", value_name = "PATHS", value_delimiter = ',', value_parser = path_parser())]
    paths: Vec<PathKind>,
    #[command(flatten)]
    pub(crate) core: CoreArgs,
}

impl PathArgs {
    pub(crate) fn run_options(&self) -> RunOptions {
        let named: Vec<_> = PathKind::ALL.into_iter().filter(|path| self.paths.contains(path)).collect();
        let paths = if named.is_empty() { RunOptions::default().paths } else { named };
        RunOptions { paths, fuel: self.core.fuel }
    }
}

#[derive(clap::Args)]
pub(crate) struct CoreArgs {
    /// The fuel that Hull has for each transaction
    #[arg(long, value_name = "N", default_value_t = DEFAULT_FUEL)]
    pub(crate) fuel: u64,
    /// Run Core as lowered, without optimising it
    #[arg(long)]
    no_opt: bool,
}

impl CoreArgs {
    pub(crate) fn optimize(&self) -> Optimize {
        if self.no_opt { Optimize::No } else { Optimize::Yes }
    }
}

pub(crate) fn path_parser() -> impl TypedValueParser<Value = PathKind> {
    PossibleValuesParser::new(PathKind::ALL.map(PathKind::name)).try_map(|name| name.parse::<PathKind>())
}
