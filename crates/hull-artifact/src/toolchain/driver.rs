//! The Solcore driver: what it offers, and one run of it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::process::{self, Finished};
use super::{PROBE_TIME, ask};
use crate::cache::Cache;
use crate::file::{FileError, folder_of, read_bytes, real_path};
use crate::{Failure, Sources, Stage};

pub(super) struct Driver {
    pub(super) path: PathBuf,
    /// Its hash and its place, on which its default library depends.
    pub(super) identity: String,
    pub(super) hash: String,
    pub(super) offers: Offers,
}

/// What a driver's `--help` says.
#[derive(Serialize, Deserialize)]
pub(super) struct Offers {
    pub(super) options: BTreeSet<String>,
    pub(super) reads_solc_files: bool,
}

impl Driver {
    pub(super) fn open(path: &Path, cache: &Cache) -> Result<Self, FileError> {
        let path = process::locate(path)?;
        let hash = cache.hash_tool(&path)?;
        let identity = format!("{hash} {}", real_path(&path)?.display());
        let offers = cache.remember("options", &identity, || {
            let help = ask(Command::new(&path).arg("--help"))?;
            let words = help.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
            let options: BTreeSet<_> =
                words.filter(|word| word.starts_with("--")).map(str::to_owned).collect();
            if !options.contains("--emit-hull") {
                return Err(FileError::content(
                    &path,
                    "not a Solcore driver: its --help lists no --emit-hull",
                ));
            }
            Ok(Offers { options, reads_solc_files: help.contains(".solc") })
        })?;
        Ok(Self { path, identity, hash, offers })
    }

    pub(super) fn has(&self, option: &str) -> bool {
        self.offers.options.contains(option)
    }

    pub(super) fn main_file(&self) -> &'static str {
        if self.offers.reads_solc_files { "main.solc" } else { "main.sol" }
    }

    /// The solcore-rs checkout that the binary lies in.
    pub(super) fn checkout(&self) -> Option<PathBuf> {
        let real = real_path(&self.path).ok()?;
        real.ancestors().find(|folder| folder.join("crates/driver").is_dir()).map(Path::to_owned)
    }

    /// The standard library that the driver would take by itself.
    pub(super) fn default_std(&self, cache: &Cache) -> Result<Option<PathBuf>, FileError> {
        if let Some(root) = std::env::var_os("SOLCORE_STD").filter(|root| !root.is_empty()) {
            return Ok(Some(root.into()));
        }
        let beside = folder_of(&real_path(&self.path)?).join("std");
        if beside.is_dir() {
            return Ok(Some(beside));
        }
        let built_in = cache.remember("std", &self.identity, || self.built_in_std())?;
        Ok(built_in.into_iter().chain(self.checkout().map(|it| it.join("std"))).find(|root| root.is_dir()))
    }

    /// The driver names the folder that was compiled into it when a module is missing from it.
    fn built_in_std(&self) -> Result<Option<PathBuf>, FileError> {
        const MODULE: &str = "hull_absent_module";
        let import = if self.offers.reads_solc_files { "import" } else { "pragma solcore;\nimport * from" };
        let sources = Sources::single("probe", self.main_file(), format!("{import} std.{MODULE};\n"));
        let scratch = scratch_folder()?;
        let main = sources.copy_under(scratch.path())?.join(&sources.main);
        let finished =
            process::run(Command::new(&self.path).arg(main).current_dir(&scratch), b"", PROBE_TIME)?;
        let said = String::from_utf8_lossy(&finished.stderr);
        Ok(said
            .split('`')
            .find_map(|quoted| quoted.split_once(&format!("/{MODULE}.")))
            .map(|(root, _)| root.into()))
    }
}

fn scratch_folder() -> Result<TempDir, FileError> {
    let private = fs::Permissions::from_mode(0o700);
    tempfile::Builder::new()
        .prefix("hull-")
        .permissions(private)
        .tempdir()
        .map_err(|cause| FileError::write(&std::env::temp_dir(), cause))
}

/// A copy of one program's sources, on which the driver runs. So nothing is written beside the originals.
pub(super) struct Workspace<'a> {
    driver: &'a Driver,
    scratch: TempDir,
    /// The folder of the copy.
    pub(super) root: PathBuf,
    pub(super) std: PathBuf,
    arguments: Vec<OsString>,
    pub(super) limit: Duration,
}

/// One run of the driver.
pub(super) struct Run {
    finished: Finished,
    output: TempDir,
    roots: [PathBuf; 3],
}

impl<'a> Workspace<'a> {
    /// Without `std` the driver is given an empty one, so that it reads no file that is not hashed.
    pub(super) fn new(
        driver: &'a Driver,
        sources: &Sources,
        std: Option<&Path>,
        extra_arguments: &[String],
        limit: Duration,
    ) -> Result<Self, FileError> {
        let scratch = scratch_folder()?;
        let place = real_path(scratch.path())?;
        let root = sources.copy_under(&place.join("sources"))?;
        let empty = place.join("std");
        fs::create_dir(&empty).map_err(|cause| FileError::write(&empty, cause))?;
        let std = std.map_or(empty, Path::to_owned);

        let mut arguments = vec![root.join(&sources.main).into()];
        let settings = [
            ("--std-root", std.as_os_str()),
            ("--color", "never".as_ref()),
            ("--diagnostic-format", "short".as_ref()),
            ("--warnings", "never".as_ref()),
        ];
        for (option, value) in settings.into_iter().filter(|(option, _)| driver.has(option)) {
            arguments.extend([option.into(), value.to_owned()]);
        }
        arguments.extend(extra_arguments.iter().map(OsString::from));
        Ok(Self { driver, scratch, root, std, arguments, limit })
    }

    pub(super) fn folder(&self) -> &Path {
        self.scratch.path()
    }

    /// Runs the driver. Files that `request` names go to a new folder.
    pub(super) fn run(&self, request: &[&str]) -> Result<Run, FileError> {
        let output =
            TempDir::new_in(self.folder()).map_err(|cause| FileError::write(self.folder(), cause))?;
        let mut command = Command::new(&self.driver.path);
        command.args(&self.arguments).arg("-o").arg(output.path()).args(request).current_dir(&output);
        let finished = process::run(&mut command, b"", self.limit)?;
        let roots = [self.root.clone(), output.path().to_owned(), folder_of(&self.std).to_owned()];
        Ok(Run { finished, output, roots })
    }
}

impl Run {
    pub(super) fn stdout(&self) -> &[u8] {
        &self.finished.stdout
    }

    pub(super) fn failure(&self, stage: Stage) -> Option<Failure> {
        let roots = self.roots.iter().map(PathBuf::as_path).filter(|root| root.parent().is_some());
        self.finished.failure(stage, &roots.collect::<Vec<_>>())
    }

    /// A file that the run wrote, even if it failed afterwards.
    pub(super) fn written(&self, name: &str) -> Option<Vec<u8>> {
        // The name may come from the program, so it is kept inside the folder.
        read_bytes(&self.output.path().join(Path::new(name).file_name()?)).ok()
    }

    /// The file that the run was meant to end with.
    pub(super) fn result(&self, name: &str, stage: Stage) -> Result<Vec<u8>, Failure> {
        match self.failure(stage) {
            Some(failure) => Err(failure),
            None => {
                self.written(name).ok_or_else(|| Failure::crash(stage, format_args!("it wrote no {name}")))
            }
        }
    }
}
