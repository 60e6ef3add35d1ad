//! What came of compiling one program, and its form on disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use hull_ir::{Checked, CodeImages};
use serde::Serialize;

use crate::artifacts::{ABI, HULL_FAILURE, HULL_JSON, HULL_TEXT, REFUSED_HULL, YUL};
use crate::digest::Digest;
use crate::file::{FileError, folder_of, indented, read_bytes, write_atomic};
use crate::sidecar::{HULL_JSON_SCHEMA, HULL_TEXT_SCHEMA, SIDECAR_SUFFIX, Sidecar, sidecar_name};
use crate::{Artifacts, Backend, Failure, Stage};

/// A folder has compiler output when it holds one of these.
const OUTCOMES: [&str; 3] = [HULL_JSON, HULL_TEXT, HULL_FAILURE];

/// What came of compiling one program.
#[derive(Clone, Debug)]
pub struct Compilation {
    /// The program, or why there is none that can be run.
    pub program: Result<Compiled, Failure>,
    /// What the driver printed for `--emit-hull`.
    pub(crate) hull_file: Vec<u8>,
    pub(crate) origin: Origin,
}

/// A program that the driver accepted, and whose Hull passed the checker.
#[derive(Clone, Debug)]
pub struct Compiled {
    pub hull: Checked,
    /// The ABI as JSON, unless it is empty or the driver could not write it.
    pub abi: Option<String>,
    /// The emitted Yul, one outermost object after another.
    pub yul: Option<String>,
    /// An entry for each backend that was run. Images are known to link.
    pub backends: BTreeMap<Backend, Result<CodeImages, Failure>>,
}

/// What a sidecar says of the inputs. It names no machine and no build, so that it can be reproduced.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub(crate) commit: String,
    pub(crate) command: Vec<String>,
    pub(crate) sources: BTreeMap<String, Digest>,
}

pub(crate) fn is_json(hull: &[u8]) -> bool {
    hull.trim_ascii_start().starts_with(b"{")
}

impl Compilation {
    /// Makes these artifacts, with their sidecars, the compiler output in `folder`. Its other files stay.
    pub fn write_to(&self, folder: &Path) -> Result<(), FileError> {
        self.files().write_to(folder)
    }

    fn files(&self) -> ArtifactFiles {
        let mut files = ArtifactFiles::default();
        let Origin { commit, command, sources } = &self.origin;
        let describe = |schema, output: &[u8]| Sidecar {
            command: command.clone(),
            ..Sidecar::new(schema, commit, output, sources.clone())
        };
        let compiled = match &self.program {
            Ok(compiled) => compiled,
            Err(failure) => {
                let output = json(failure);
                files.add_described(HULL_FAILURE, &describe(Failure::SCHEMA, &output), output.clone());
                if failure.stage == Some(Stage::Import) {
                    files.0.insert(REFUSED_HULL.to_owned(), self.hull_file.clone());
                }
                return files;
            }
        };

        let (program_file, schema) = if is_json(&self.hull_file) {
            (HULL_JSON, HULL_JSON_SCHEMA)
        } else {
            (HULL_TEXT, HULL_TEXT_SCHEMA)
        };
        let mut sidecar = describe(schema, &self.hull_file);
        for (name, text) in [(ABI, &compiled.abi), (YUL, &compiled.yul)] {
            if let Some(text) = text {
                sidecar.companions.insert(name.to_owned(), Digest::of(text));
                files.0.insert(name.to_owned(), text.clone().into_bytes());
            }
        }
        files.add_described(program_file, &sidecar, self.hull_file.clone());
        for (backend, outcome) in &compiled.backends {
            match outcome {
                Ok(images) => {
                    let output = images.to_json().into_bytes();
                    let sidecar = sidecar.for_images(program_file, images, &output);
                    files.add_described(&backend.images_file(), &sidecar, output);
                }
                Err(failure) => _ = files.0.insert(backend.failure_file(), json(failure)),
            }
        }
        files
    }
}

impl Artifacts {
    /// Makes these files the compiler output in `folder`. Its other files stay.
    pub fn copy_to(&self, folder: &Path, with_sidecars: bool) -> Result<(), FileError> {
        let mut files = ArtifactFiles::read(self)?;
        files.0.retain(|name, _| with_sidecars || !name.ends_with(SIDECAR_SUFFIX));
        files.write_to(folder)
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    indented(value).expect("failures and sidecars are plain data").into_bytes()
}

/// One program's artifacts, by file name.
#[derive(Default, PartialEq)]
pub(crate) struct ArtifactFiles(BTreeMap<String, Vec<u8>>);

impl ArtifactFiles {
    /// Reads those files of a folder that an export may have written.
    pub(crate) fn read(artifacts: &Artifacts) -> Result<Self, FileError> {
        let per_backend = Backend::ALL.into_iter().flat_map(|it| [it.images_file(), it.failure_file()]);
        let names =
            OUTCOMES.into_iter().chain([REFUSED_HULL, ABI, YUL]).map(str::to_owned).chain(per_backend);
        let names = names.flat_map(|name| [sidecar_name(&name), name]);
        let present = names.filter_map(|name| Some((artifacts.file(&name)?, name)));
        present.map(|(path, name)| Ok((name, read_bytes(&path)?))).collect::<Result<_, _>>().map(Self)
    }

    fn add_described(&mut self, name: &str, sidecar: &Sidecar, output: Vec<u8>) {
        self.0.insert(sidecar_name(name), json(sidecar));
        self.0.insert(name.to_owned(), output);
    }

    /// However this is interrupted, `folder` holds all of the old output, all of the new, or no program.
    pub(crate) fn write_to(&self, folder: &Path) -> Result<(), FileError> {
        if !folder.exists() && self.write_new(folder)? {
            return Ok(());
        }
        let old = Self::read(&Artifacts::open(folder)?)?;
        if old == *self {
            return Ok(());
        }
        let is_outcome = |name: &str| OUTCOMES.contains(&name);
        let mut outdated: Vec<_> =
            old.0.keys().filter(|&name| is_outcome(name) || !self.0.contains_key(name)).collect();
        outdated.sort_by_key(|name| !is_outcome(name));
        for path in outdated.into_iter().map(|name| folder.join(name)) {
            match fs::remove_file(&path) {
                Err(cause) if path.exists() => return Err(FileError::write(&path, cause)),
                _ => {}
            }
        }
        let mut files: Vec<_> = self.0.iter().collect();
        files.sort_by_key(|(name, _)| is_outcome(name));
        files.into_iter().try_for_each(|(name, bytes)| write_atomic(&folder.join(name), bytes))
    }

    /// Makes the folder appear all at once. Gives `false` if someone else made it meanwhile.
    fn write_new(&self, folder: &Path) -> Result<bool, FileError> {
        let unwritable = |cause| FileError::write(folder, cause);
        fs::create_dir_all(folder_of(folder)).map_err(unwritable)?;
        let staging = tempfile::tempdir_in(folder_of(folder)).map_err(unwritable)?;
        for (name, bytes) in &self.0 {
            fs::write(staging.path().join(name), bytes).map_err(unwritable)?;
        }
        match fs::rename(staging.path(), folder) {
            Err(cause) if !folder.is_dir() => Err(unwritable(cause)),
            renamed => Ok(renamed.is_ok()),
        }
    }
}
