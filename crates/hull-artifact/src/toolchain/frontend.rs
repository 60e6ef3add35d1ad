//! From source to checked Hull and the backends' inputs, in one run of the driver if all goes well.

use std::path::Path;

use hull_ir::{Checked, ErrorKind, Program};

use super::Toolchain;
use super::driver::{Run, Workspace};
use super::images::contract_name;
use crate::artifacts::{REFUSED_HULL, YUL};
use crate::compilation::is_json;
use crate::digest::canonical_abi;
use crate::file::FileError;
use crate::sources::{STD_ROOT, url_of};
use crate::{Failure, FailureKind, Pin, Sources, Stage};

const EMIT_YUL: &str = "--emit-yul=main.yul";
const SONATINA_IR: &str = "main.sonatina";
const EMIT_SONATINA: &str = "--emit-sonatina=main.sonatina";

/// What the driver emitted for a program that it accepted.
pub(super) struct Emitted {
    pub(super) hull: Checked,
    pub(super) abi: Option<String>,
    /// One text for each outermost object.
    pub(super) yul: Result<Vec<String>, Failure>,
    pub(super) sonatina_ir: Option<Result<Vec<u8>, Failure>>,
}

impl Toolchain {
    /// Returns the Hull as it is to be stored, and what was made of it.
    pub(super) fn emit(
        &self,
        workspace: &Workspace,
        sources: &Sources,
        needs_ir: bool,
    ) -> Result<(Vec<u8>, Result<Emitted, Failure>), FileError> {
        let mut request = vec!["--emit-hull"];
        request.extend(self.driver.has("--emit-yul").then_some(EMIT_YUL));
        request.extend(needs_ir.then_some(EMIT_SONATINA));
        let abi = self.driver.has("--abi").then_some("--abi");
        let mut run = workspace.run(&[&request, abi.as_slice()].concat())?;
        // The ABI comes first and can fail alone, with a message that is no diagnostic.
        let maybe_abi = |it: Failure| it.kind == FailureKind::Refusal && !it.message.contains("error[");
        if abi.is_some() && run.stdout().is_empty() && run.failure(Stage::Frontend).is_some_and(maybe_abi) {
            run = workspace.run(&request)?;
        }

        let hull_file = relocated(run.stdout(), workspace, sources);
        let mut program = match read_hull(&hull_file) {
            Ok(program) => program,
            // Half a program is explained by the way the run ended.
            Err(unread) if unread.kind == FailureKind::Crash => {
                let failure = run.failure(Stage::Frontend).map_or(unread, |it| self.with_std_hint(it));
                return Ok((hull_file, Err(failure)));
            }
            Err(lost) => return Ok((hull_file, Err(lost))),
        };
        program.upstream_commit = program.upstream_commit.take().or_else(|| self.commit.clone());

        let yul = self.yul(workspace, &run, &program, needs_ir)?;
        let hull = match check(program, &yul) {
            Ok(hull) => hull,
            Err(failure) => return Ok((hull_file, Err(failure))),
        };
        let sonatina_ir = needs_ir.then(|| sonatina_ir(workspace, &run)).transpose()?;
        let abi = abi_of(&run, &hull);
        Ok((hull_file, Ok(Emitted { hull, abi, yul, sonatina_ir })))
    }

    fn with_std_hint(&self, mut failure: Failure) -> Failure {
        if self.std_root.is_none() && failure.message.contains("`std") {
            failure.message += "\nno standard library was found; name it with --std-root DIR";
        }
        failure
    }

    /// The driver writes the Hull, the Yul and the Sonatina IR in that order, and stops at a failure.
    fn yul(
        &self,
        workspace: &Workspace,
        run: &Run,
        program: &Program,
        ir_follows: bool,
    ) -> Result<Result<Vec<String>, Failure>, FileError> {
        if !self.driver.has("--emit-yul") {
            return Ok(Err(Failure::refusal(Stage::Yul, "the driver has no --emit-yul")));
        }
        let files = if program.objects.len() > 1 {
            let mut files = Vec::new();
            for object in &program.objects {
                let request = [EMIT_YUL, "--emit-yul-object", &program.names[object.name]];
                files.push(workspace.run(&request)?.result(YUL, Stage::Yul));
            }
            files
        } else {
            vec![match (run.written(YUL), run.failure(Stage::Yul)) {
                (Some(yul), failure) if ir_follows || failure.is_none() => Ok(yul),
                (_, Some(failure)) => Err(failure),
                // A patched driver may stop once it has printed its JSON.
                (_, None) => workspace.run(&[EMIT_YUL])?.result(YUL, Stage::Yul),
            }]
        };
        let text =
            |file| String::from_utf8(file).map_err(|_| Failure::crash(Stage::Yul, "its output is not text"));
        Ok(files.into_iter().map(|file| file.and_then(text)).collect())
    }
}

fn sonatina_ir(workspace: &Workspace, run: &Run) -> Result<Result<Vec<u8>, Failure>, FileError> {
    Ok(if run.written(YUL).is_some() {
        run.result(SONATINA_IR, Stage::SonatinaIr)
    } else {
        workspace.run(&[EMIT_SONATINA])?.result(SONATINA_IR, Stage::SonatinaIr)
    })
}

/// Moves the spans of JSON from the scratch folder to where sidecars say that the sources lie.
fn relocated(hull: &[u8], workspace: &Workspace, sources: &Sources) -> Vec<u8> {
    let Some(json) = str::from_utf8(hull).ok().filter(|_| is_json(hull)) else { return hull.to_owned() };
    let prefix = |folder: &Path| format!("\"{}/", url_of(folder));
    json.replace(&prefix(&workspace.std), &prefix(Path::new(STD_ROOT)))
        .replace(&prefix(&workspace.root), &prefix(&sources.recorded_root()))
        .into_bytes()
}

fn read_hull(hull: &[u8]) -> Result<Program, Failure> {
    if hull.trim_ascii().is_empty() {
        return Err(Failure::crash(Stage::Frontend, "it printed no Hull"));
    }
    hull_ir::read(REFUSED_HULL, hull).map_err(unusable)
}

/// Text is accepted only when nothing can have been lost in printing it.
fn check(program: Program, yul: &Result<Vec<String>, Failure>) -> Result<Checked, Failure> {
    let hull = hull_ir::check(program).map_err(unusable)?;
    let hoists_inits =
        hull.upstream_commit.as_deref().and_then(Pin::find).is_some_and(|pin| pin.hoists_loop_inits);
    let is_in_doubt =
        if hoists_inits { hull.may_have_lost_a_step() } else { hull.may_have_lost_statements() };
    match yul {
        Ok(yul) => hull.check_against_yul(REFUSED_HULL, yul.concat().as_bytes()).map_err(unusable)?,
        Err(failure) if is_in_doubt => {
            let message = format!(
                "a `for` header printed as `{{}}` may have lost statements, and there is no Yul to tell by: {failure}"
            );
            return Err(Failure::new(failure.kind, Stage::Import, message));
        }
        Err(_) => {}
    }
    Ok(hull)
}

fn unusable(error: hull_ir::Error) -> Failure {
    let message = super::process::tidy(&error.to_string(), &[]);
    match error.kind {
        ErrorKind::StatementsLost => Failure::refusal(Stage::Import, message),
        ErrorKind::Unreadable | ErrorKind::Invalid => Failure::crash(Stage::Import, message),
    }
}

/// The distinct entries of every contract's ABI.
fn abi_of(run: &Run, program: &Program) -> Option<String> {
    let files = program.objects.iter().map(|object| format!("{}.abi", contract_name(program, object)));
    let mut entries: Vec<serde_json::Value> = Vec::new();
    for file in files {
        for entry in serde_json::from_slice::<Vec<_>>(&run.written(&file)?).ok()? {
            if !entries.contains(&entry) {
                entries.push(entry);
            }
        }
    }
    if entries.is_empty() { None } else { canonical_abi(entries) }
}
