//! The user's compiler, solc and Sonatina. They are run as they are, and never patched or built.

mod backends;
mod driver;
mod frontend;
mod images;
mod process;
mod revision;
mod solc;
mod solc_server;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use self::driver::{Driver, Workspace};
use self::solc::Solc;
use crate::cache::Cache;
use crate::compilation::Origin;
use crate::file::{FileError, real_path};
use crate::pin::is_commit;
use crate::sources::{Modules, hash_part};
use crate::{Backend, Compilation, FailureKind, Pin, Sources, Stage, UNKNOWN_COMMIT};

/// How long a tool has to answer a question about itself.
const PROBE_TIME: Duration = Duration::from_secs(10);

/// Which tools to run, and how.
#[derive(Clone, Debug)]
pub struct ToolchainOptions {
    /// The Solcore driver. Each tool is a path, or a name on the `PATH`.
    pub compiler: PathBuf,
    /// The standard library, if it is not the one that the driver finds by itself.
    pub std_root: Option<PathBuf>,
    /// A native solc, `scripts/solc.cjs`, or the npm package's folder or `solcjs`.
    pub solc: Option<PathBuf>,
    /// A tool that turns Sonatina IR into code images. A driver that has `--bin` needs none.
    pub sonatina: Option<PathBuf>,
    /// More arguments for the driver, such as `--pe-fuel=8192`. They may not name paths.
    pub compiler_arguments: Vec<String>,
    /// The commit that the driver was built from, on the user's word.
    pub upstream_commit: Option<String>,
    /// How long one run of one tool may take.
    pub timeout: Duration,
    /// The cache, if it is not `hull` in the user's cache folder.
    pub cache: Option<PathBuf>,
    /// Whether to ignore what the cache holds.
    pub recompile: bool,
}

impl ToolchainOptions {
    /// The default for [`timeout`](Self::timeout).
    pub const TIMEOUT: Duration = Duration::from_secs(60);

    /// A driver alone.
    pub fn new(compiler: impl Into<PathBuf>) -> Self {
        Self {
            compiler: compiler.into(),
            std_root: None,
            solc: None,
            sonatina: None,
            compiler_arguments: Vec::new(),
            upstream_commit: None,
            timeout: Self::TIMEOUT,
            cache: None,
            recompile: false,
        }
    }

    /// The `solc`, or else the `solcjs`, on the `PATH`.
    pub fn installed_solc() -> Option<PathBuf> {
        ["solc", "solcjs"].iter().find_map(|name| process::find_on_path(Path::new(name)))
    }
}

/// Turns sources into Hull and code images. Threads may share one.
///
/// A tool that rejects a program, crashes or hangs gives a [`Failure`](crate::Failure) inside the
/// result. Errors are for what stops all work: a tool that cannot be started, or a full disk.
///
/// ```no_run
/// use hull_artifact::{Backend, Sources, Toolchain, ToolchainOptions};
///
/// let options = ToolchainOptions { solc: Some("solc".into()), ..ToolchainOptions::new("solcore-driver") };
/// let toolchain = Toolchain::open(options)?;
/// let sources = Sources::single("answer", toolchain.main_file(), "contract C { function main() -> () {} }");
/// match toolchain.compile(&sources, &Backend::ALL)?.program {
///     Ok(compiled) => println!("{:?}", compiled.backends[&Backend::Yul]),
///     Err(failure) => println!("{failure}"),
/// }
/// # Ok::<(), hull_artifact::FileError>(())
/// ```
pub struct Toolchain {
    driver: Driver,
    std_root: Option<PathBuf>,
    std: Modules,
    solc: Option<Solc>,
    sonatina: Option<PathBuf>,
    arguments: Vec<String>,
    commit: Option<String>,
    timeout: Duration,
    pub(crate) cache: Cache,
    /// Covers everything but the sources that can change the output.
    pub(crate) key: blake3::Hash,
}

impl Toolchain {
    /// Finds the tools and learns what they offer. What was learnt before comes from the cache.
    pub fn open(options: ToolchainOptions) -> Result<Self, FileError> {
        let ToolchainOptions { compiler, compiler_arguments: arguments, timeout, .. } = options;
        if let Some(argument) = arguments.iter().find(|argument| argument.contains('/')) {
            let cause = format!("the argument `{argument}` names a path, whose changes would go unnoticed");
            return Err(FileError::content(&compiler, cause));
        }
        let cache = Cache::new(options.cache, !options.recompile);
        let driver = Driver::open(&compiler, &cache)?;
        let std_root = options.std_root.map_or_else(|| driver.default_std(&cache), |root| Ok(Some(root)))?;
        let std_root = std_root.as_deref().map(real_path).transpose()?;
        let std = std_root.as_deref().map(Modules::read).transpose()?.unwrap_or_default();
        let solc = options.solc.map(|solc| Solc::open(&solc, &cache)).transpose()?;
        let sonatina = options.sonatina.as_deref().map(process::locate).transpose()?;
        let commit = match options.upstream_commit {
            Some(stated) if !is_commit(&stated) => {
                return Err(FileError::content(
                    &compiler,
                    format_args!("`{stated}` is not 7 to 40 hex digits"),
                ));
            }
            Some(stated) => {
                let fuller = Pin::find(&stated).map(|pin| &pin.commit).filter(|it| it.len() > stated.len());
                Some(fuller.cloned().unwrap_or_else(|| stated.to_ascii_lowercase()))
            }
            None => revision::recognise(&driver, &cache).map(|pin| pin.commit.clone()),
        };

        let mut key = Cache::hasher("toolchain 2");
        let solc_hash = solc.as_ref().map(|solc| &solc.hash);
        let sonatina_hash = sonatina.as_deref().map(|tool| cache.hash_tool(tool)).transpose()?;
        hash_part(&mut key, format!("{:?}", (&driver.hash, solc_hash, sonatina_hash, &arguments, &commit)));
        std.hash_into(&mut key);
        Ok(Self {
            driver,
            std_root,
            std,
            solc,
            sonatina,
            arguments,
            commit,
            timeout,
            cache,
            key: key.finalize(),
        })
    }

    /// The name of a main file in the syntax that the driver reads: `main.solc` or `main.sol`.
    pub fn main_file(&self) -> &'static str {
        self.driver.main_file()
    }

    /// The commit that the driver was said to be, or was recognised as, built from.
    pub fn upstream_commit(&self) -> Option<&str> {
        self.commit.as_deref()
    }

    /// What a pin records to recognise this driver by, unless the driver hangs on the probe program.
    pub fn driver_fingerprint(&self) -> Option<String> {
        revision::fingerprint(&self.driver, &self.cache).map(|digest| digest.to_string())
    }

    /// How long one run of one tool may take.
    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// A digest of the tools, their arguments and std: of all but the sources that decides the output.
    pub fn identity(&self) -> String {
        self.key.to_string()
    }

    /// The standard library that programs are compiled against, if one was found.
    pub fn std_root(&self) -> Option<&Path> {
        self.std_root.as_deref()
    }

    /// Whether the tools for a backend are here. If not, see [`Backend::how_to_enable`].
    pub fn can_build(&self, backend: Backend) -> bool {
        match backend {
            Backend::Yul => self.solc.is_some() && self.driver.has("--emit-yul"),
            _ => {
                self.driver_gives_bytecode() || self.sonatina.is_some() && self.driver.has("--emit-sonatina")
            }
        }
    }

    /// Compiles a program for those of `backends` that can be built. It uses no cached output, and
    /// leaves no file behind.
    pub fn compile(&self, sources: &Sources, backends: &[Backend]) -> Result<Compilation, FileError> {
        self.compile_within(sources, backends, self.timeout)
    }

    /// As [`compile`](Self::compile), with another limit on each run of a tool.
    pub fn compile_within(
        &self,
        sources: &Sources,
        backends: &[Backend],
        limit: Duration,
    ) -> Result<Compilation, FileError> {
        let workspace = Workspace::new(&self.driver, sources, self.std_root(), &self.arguments, limit)?;
        let needs_ir = !self.driver_gives_bytecode()
            && backends.iter().any(|&it| it != Backend::Yul && self.can_build(it));
        let (hull_file, emitted) = self.emit(&workspace, sources, needs_ir)?;

        let commit = emitted.as_ref().ok().and_then(|emitted| emitted.hull.upstream_commit.as_deref());
        let command = ["solcore-driver", &sources.main, "--emit-hull"].map(str::to_owned);
        let origin = Origin {
            commit: commit.or(self.upstream_commit()).unwrap_or(UNKNOWN_COMMIT).to_owned(),
            command: command.into_iter().chain(self.arguments.iter().cloned()).collect(),
            sources: sources.digests(&self.std),
        };
        let program = match emitted {
            Ok(emitted) => Ok(self.build(&workspace, emitted, backends, &origin.commit)?),
            Err(failure) => Err(failure),
        };
        Ok(Compilation { program, hull_file, origin })
    }

    fn driver_gives_bytecode(&self) -> bool {
        self.driver.has("--bin") && self.driver.has("--opt-level")
    }
}

/// What a tool prints when asked about itself.
fn ask(command: &mut Command) -> Result<String, FileError> {
    let finished = process::run(command, b"", PROBE_TIME)?;
    let Some(failure) = finished.failure(Stage::Frontend, &[]) else {
        return Ok(String::from_utf8_lossy(&finished.stdout).into_owned());
    };
    let question = command.get_args().last().unwrap_or_default().display();
    let ending = if failure.kind == FailureKind::Timeout { "timed out" } else { "failed" };
    Err(FileError::content(
        Path::new(command.get_program()),
        format_args!("{question} {ending}: {}", failure.message),
    ))
}
