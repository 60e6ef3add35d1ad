//! Running the binary as a user does.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// How one run of `hull` ended.
pub(crate) struct Run {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Asserts the exit code, and that stdout or stderr holds `text`.
    #[track_caller]
    pub(crate) fn expect(&self, code: i32, text: &str) -> &Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(self.code == code && said, "exit {}:\n{}\n{}", self.code, self.stdout, self.stderr);
        self
    }

    /// The one document on stdout.
    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {}", self.stderr))
    }
}

/// `hull` with these arguments, in `folder`, without the settings of whoever runs the tests.
pub(crate) fn command(folder: impl AsRef<Path>, arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hull"));
    command.args(arguments).current_dir(folder);
    for setting in ["HULL_SOLC", "HULL_SONATINA", "HULL_CACHE", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(setting);
    }
    command
}

/// Runs `hull` in `folder`. The arguments are split as a shell would.
pub(crate) fn hull(folder: impl AsRef<Path>, arguments: &str) -> Run {
    Run::of(&mut command(folder, &shlex::split(arguments).unwrap()))
}

/// The top of the repository.
pub(crate) fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub(crate) fn corpus() -> PathBuf {
    std::env::var_os("HULL_CORPUS").expect("HULL_CORPUS names the corpus folder").into()
}

/// Writes `name` below `folder`, with any folders on the way.
pub(crate) fn write(folder: impl AsRef<Path>, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.as_ref().join(name);
    hull_artifact::write_atomic(&path, contents).unwrap();
    path
}

/// Copies a folder's files, and those below it, to `to`.
pub(crate) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}
