//! The flags of every command that runs the compiler.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context as _;
use hull_artifact::{Backend, Fixture, Toolchain, ToolchainOptions};

use crate::context::Context;

#[derive(clap::Args)]
#[command(next_help_heading = "Compiler options")]
pub(crate) struct CompilerArgs {
    /// The Solcore driver to compile with
    #[arg(long, value_name = "BIN")]
    compiler: Option<PathBuf>,
    /// The standard library, to compile with and to show its lines [default: the one the driver finds]
    #[arg(long, value_name = "DIR")]
    pub(crate) std_root: Option<PathBuf>,
    /// solc for the yul path: a native binary, scripts/solc.cjs or npm's solcjs [default: from the PATH]
    #[arg(long, value_name = "BIN", env = "HULL_SOLC")]
    solc: Option<PathBuf>,
    /// The tool that turns Sonatina IR into code images, for a driver without --bin
    #[arg(long, value_name = "BIN", env = "HULL_SONATINA")]
    sonatina: Option<PathBuf>,
    /// Pass one more argument to the driver; repeatable
    #[arg(long = "compiler-arg", value_name = "ARG", allow_hyphen_values = true)]
    compiler_arguments: Vec<String>,
    /// The commit that the driver was built from [default: a pinned one if recognised, else unknown]
    #[arg(long, value_name = "SHA")]
    upstream_commit: Option<String>,
    /// Kill a tool that runs longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = ToolchainOptions::TIMEOUT.as_secs(), value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
    /// Where to keep compiler output [default: hull in the user's cache folder]
    #[arg(long, value_name = "DIR", env = "HULL_CACHE")]
    cache_dir: Option<PathBuf>,
    /// Compile again, whatever the cache holds
    #[arg(long)]
    recompile: bool,
}

impl CompilerArgs {
    /// Opens the tools, and warns of each path that they cannot build. `--compiler` must have been given.
    pub(crate) fn toolchain(&self, context: &Context) -> anyhow::Result<Toolchain> {
        let mut options = ToolchainOptions {
            compiler: self.compiler.clone().context("name the compiler with --compiler BIN")?,
            std_root: self.std_root.clone(),
            solc: self.solc.clone().or_else(ToolchainOptions::installed_solc),
            sonatina: self.sonatina.clone(),
            compiler_arguments: self.compiler_arguments.clone(),
            upstream_commit: self.upstream_commit.clone(),
            timeout: Duration::from_secs(self.timeout),
            cache: self.cache_dir.clone(),
            recompile: self.recompile,
        };
        let toolchain = match Toolchain::open(options.clone()) {
            // An unfit solc that the user never asked for costs one path, not the run.
            Err(error) if self.solc.is_none() && options.solc.as_ref() == Some(&error.path) => {
                context.warn(error);
                options.solc = None;
                Toolchain::open(options)?
            }
            opened => opened?,
        };
        for backend in Backend::ALL.into_iter().filter(|&backend| !toolchain.can_build(backend)) {
            context.warn(format_args!("{backend} is skipped; {}", backend.how_to_enable()));
        }
        Ok(toolchain)
    }

    /// With `--compiler`, points each fixture that has a source at that compiler's output. Otherwise does nothing.
    pub(crate) fn compile_fixtures(&self, fixtures: &mut [Fixture], context: &Context) -> anyhow::Result<()> {
        if self.compiler.is_none() {
            return Ok(());
        }
        let toolchain = self.toolchain(context)?;
        for fixture in fixtures.iter().filter(|fixture| fixture.source.is_none()) {
            context.warn(format_args!("{} has no source, so it is not compiled", fixture.name));
        }
        let progress = context.progress(Some(fixtures.len() as u64), "compiling");
        Ok(toolchain.compile_fixtures(fixtures, || progress.inc(1))?)
    }
}
