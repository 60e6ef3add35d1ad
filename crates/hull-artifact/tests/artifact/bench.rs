//! A temporary project with mock tools.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use hull_artifact::{
    Backend, Compiled, Export, Exported, Failure, Sources, Toolchain, ToolchainOptions, read_text,
    write_atomic,
};
use tempfile::TempDir;

pub(crate) const PINNED: &str = "a9b70c2dffb74c5ad3589b3c1fc12b73facce92a";
/// Far longer than a mock takes unless it hangs.
pub(crate) const HANG_LIMIT: Duration = Duration::from_secs(4);

pub(crate) struct Bench {
    root: TempDir,
    pub(crate) options: ToolchainOptions,
}

impl Bench {
    pub(crate) fn new() -> Self {
        let root = TempDir::with_prefix("hull é ").unwrap();
        let tools = root.path().join("tools");
        // A process that has had a program open for writing may not be able to run it.
        let mocks = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/artifact/mocks");
        assert!(Command::new("cp").arg("-R").arg(mocks).arg(&tools).status().unwrap().success());
        let options = ToolchainOptions {
            std_root: Some(tools.join("library")),
            solc: Some(tools.join("solc.sh")),
            sonatina: Some(tools.join("sonatina.sh")),
            cache: Some(root.path().join("cache")),
            ..ToolchainOptions::new(tools.join("driver.sh"))
        };
        let bench = Self { root, options };
        bench.write("tools/library/std.solc", "// the library");
        bench
    }

    /// With the fixture `fixtures/a`, which imports a module, exported at a pinned revision.
    pub(crate) fn exported() -> Self {
        let mut bench = Self::new();
        bench.options.upstream_commit = Some("a9b70c2".into());
        bench.write("fixtures/a/main.solc", "import std; import shapes;\n");
        bench.write("fixtures/a/shapes.solc", "// a module\n");
        bench.export();
        bench
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        write_atomic(&self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        read_text(&self.path(name)).unwrap()
    }

    pub(crate) fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} holds no {old}");
        self.write(name, &text.replace(old, new));
    }

    pub(crate) fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    /// Adds a line to a mock tool.
    pub(crate) fn extend_tool(&self, name: &str, line: &str) {
        self.shell(r#"echo "$2" >> "$1""#, name, line);
    }

    pub(crate) fn replace_tool(&self, name: &str, script: &str) {
        self.shell(r#"printf '#!/bin/sh\n%s\n' "$2" > "$1""#, name, script);
    }

    fn shell(&self, script: &str, tool: &str, text: &str) {
        let tool = self.path("tools").join(tool);
        assert!(
            Command::new("sh").args(["-c", script, "sh"]).arg(tool).arg(text).status().unwrap().success()
        );
    }

    pub(crate) fn toolchain(&self) -> Toolchain {
        Toolchain::open(self.options.clone()).unwrap()
    }

    pub(crate) fn compile(&self, source: &str) -> Result<Compiled, Failure> {
        self.toolchain().compile(&Sources::single("a", "main.solc", source), &Backend::ALL).unwrap().program
    }

    /// Exports `fixtures` to `artifacts`.
    pub(crate) fn export(&self) -> Vec<Exported> {
        let programs = Export::find(&self.path("fixtures")).unwrap();
        self.toolchain().export(&programs, &self.path("artifacts"), || {}).unwrap()
    }

    /// How many times a tool has been started.
    pub(crate) fn runs(&self) -> usize {
        self.read("tools/runs").lines().count()
    }
}

/// Every file under a folder, by its path from there.
pub(crate) fn contents(folder: &Path) -> BTreeMap<String, String> {
    let files =
        walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    files
        .map(|file| {
            (file.path().strip_prefix(folder).unwrap().display().to_string(), read_text(file.path()).unwrap())
        })
        .collect()
}

#[track_caller]
pub(crate) fn assert_mentions(text: impl ToString, part: &str) {
    let text = text.to_string();
    assert!(text.contains(part), "`{part}` is not in: {text}");
}
