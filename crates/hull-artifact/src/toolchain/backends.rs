//! From what the driver emitted to each backend's code images.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use alloy_primitives::hex;
use hull_ir::{Checked, CodeImage, CodeImages};

use super::driver::Workspace;
use super::frontend::Emitted;
use super::images::{ContractCode, contract_name, in_object_order};
use super::solc::Solc;
use super::{Toolchain, process};
use crate::file::{FileError, write_atomic};
use crate::{Backend, Compiled, Failure, Pin, Stage, UNKNOWN_COMMIT};

/// Why a backend gave no images: its own failure, or one that stops all work.
enum Stop {
    Failed(Failure),
    Error(FileError),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<FileError> for Stop {
    fn from(error: FileError) -> Self {
        Self::Error(error)
    }
}

impl Toolchain {
    pub(super) fn build(
        &self,
        workspace: &Workspace,
        emitted: Emitted,
        backends: &[Backend],
        commit: &str,
    ) -> Result<Compiled, FileError> {
        let mut built = BTreeMap::new();
        for &backend in backends {
            if !self.can_build(backend) {
                // The Yul is always emitted, and a failure to do so is worth knowing even without solc.
                let failure = emitted.yul.as_ref().err().filter(|_| backend == Backend::Yul);
                built.extend(failure.map(|failure| (backend, Err(failure.clone()))));
                continue;
            }
            match self.images(workspace, &emitted, backend, commit) {
                Ok(images) => built.insert(backend, Ok(images)),
                Err(Stop::Failed(failure)) => built.insert(backend, Err(failure)),
                Err(Stop::Error(error)) => return Err(error),
            };
        }
        let Emitted { hull, abi, yul, .. } = emitted;
        Ok(Compiled { hull, abi, yul: yul.ok().map(|objects| objects.concat()), backends: built })
    }

    fn images(
        &self,
        workspace: &Workspace,
        emitted: &Emitted,
        backend: Backend,
        commit: &str,
    ) -> Result<CodeImages, Stop> {
        let Emitted { hull, yul, sonatina_ir, .. } = emitted;
        let stage = if backend == Backend::Yul { Stage::Solc } else { Stage::Sonatina };
        if hull.objects.is_empty() {
            return Err(Failure {
                stage: None,
                ..Failure::refusal(stage, "the program has no contract, so it has no code images")
            }
            .into());
        }
        let (revision, images) =
            match (backend, &self.solc, self.sonatina.as_deref().zip(sonatina_ir.as_ref())) {
                (Backend::Yul, Some(solc), _) => (
                    solc.version.clone(),
                    with_solc(solc, workspace, hull, yul.as_ref().map_err(Failure::clone)?)?,
                ),
                (_, _, Some((tool, ir))) => self.with_image_tool(
                    tool,
                    workspace,
                    hull,
                    ir.as_ref().map_err(Failure::clone)?,
                    backend,
                )?,
                _ => {
                    let revision = Pin::find(commit).map_or(UNKNOWN_COMMIT, |pin| &pin.sonatina);
                    (revision.to_owned(), with_driver(workspace, hull, backend)?)
                }
            };
        let (name, optimization) = (backend.tool().to_owned(), backend.optimization().to_owned());
        let backend = hull_ir::Backend { name, optimization, revision };
        let images = CodeImages { upstream_commit: commit.to_owned(), backend, images };
        images.validate("its images", hull).map_err(|error| Failure::crash(stage, error))?;
        Ok(images)
    }

    /// Returns Sonatina's revision too.
    fn with_image_tool(
        &self,
        tool: &Path,
        workspace: &Workspace,
        hull: &Checked,
        ir: &[u8],
        backend: Backend,
    ) -> Result<(String, Vec<CodeImage>), Stop> {
        let folder = workspace.folder();
        let (hull_file, ir_file) = (folder.join("hull.json"), folder.join("sonatina.ir"));
        if !ir_file.exists() {
            write_atomic(&hull_file, hull.to_json())?;
            write_atomic(&ir_file, ir)?;
        }
        let level = backend.optimization();
        let mut command = Command::new(tool);
        command.args(["--optimization", level]).args([hull_file, ir_file]).current_dir(folder);
        let finished = process::run(&mut command, b"", workspace.limit)?;
        finished.failure(Stage::Sonatina, &[folder]).map_or(Ok(()), Err)?;
        let made = CodeImages::read("its output", &finished.stdout)
            .map_err(|error| Failure::crash(Stage::Sonatina, process::tidy(&error.to_string(), &[])))?;
        if made.backend.optimization != level {
            let message = format!("it was asked for {level} and gave {}", made.backend.optimization);
            return Err(Failure::crash(Stage::Sonatina, message).into());
        }
        Ok((made.backend.revision, in_object_order(hull, made.images)))
    }
}

fn with_driver(workspace: &Workspace, hull: &Checked, backend: Backend) -> Result<Vec<CodeImage>, Stop> {
    let run = workspace.run(&["--bin", "--opt-level", backend.optimization().trim_start_matches('O')])?;
    let code = |file: String| {
        hex::decode(run.result(&file, Stage::Sonatina)?.trim_ascii())
            .ok()
            .filter(|code| !code.is_empty())
            .ok_or_else(|| Failure::crash(Stage::Sonatina, format_args!("{file} holds no hex bytecode")))
    };
    let mut images = Vec::new();
    for object in &hull.objects {
        let name = contract_name(hull, object);
        let (creation, runtime) =
            (code(format!("{name}.bin"))?.into(), code(format!("{name}.bin-runtime"))?.into());
        images.extend(ContractCode { creation, runtime }.into_images(hull, object, Stage::Sonatina)?);
    }
    Ok(images)
}

fn with_solc(
    solc: &Solc,
    workspace: &Workspace,
    hull: &Checked,
    yul: &[String],
) -> Result<Vec<CodeImage>, Stop> {
    let mut images = Vec::new();
    for (object, yul) in hull.objects.iter().zip(yul) {
        images.extend(solc.compile(yul, workspace.limit)??.into_images(hull, object, Stage::Solc)?);
    }
    Ok(images)
}
