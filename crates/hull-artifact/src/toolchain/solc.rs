//! Yul to bytecode, through a native solc or the npm package.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use foundry_compilers::artifacts::output_selection::OutputSelection;
use foundry_compilers::artifacts::{
    Bytecode, CompilerOutput, EvmVersion, Optimizer, Settings, SolcInput, SolcLanguage, Source, Sources,
};

use super::images::ContractCode;
use super::solc_server::Server;
use super::{ask, process};
use crate::cache::Cache;
use crate::file::{FileError, folder_of, read_bytes, real_path};
use crate::{Failure, Stage};

const LAUNCHER: &str = include_str!("../../solc.cjs");
const LAUNCHER_MARK: &str = "// hull-solc-launcher";
/// The file of the npm package that holds the compiler.
const PACKAGE_COMPILER: &str = "soljson.js";

pub(super) struct Solc {
    program: Program,
    pub(super) hash: String,
    /// Such as `0.8.39+commit.ce47f2c8`, which is the same for the native and the npm build.
    pub(super) version: String,
    idle: Mutex<Vec<Server>>,
}

enum Program {
    Native(PathBuf),
    /// The folder of the npm package.
    Package(PathBuf),
}

impl Program {
    fn find(given: &Path) -> Result<Self, FileError> {
        let path = process::locate(given)?;
        let real = real_path(&path)?;
        let is_solcjs = real.ends_with("solc.js");
        let folder = if is_solcjs { folder_of(&real) } else { &real };
        if folder.join(PACKAGE_COMPILER).is_file() {
            return Ok(Self::Package(folder.to_owned()));
        }
        let could_be_launcher = real.metadata().is_ok_and(|stat| stat.len() < 4 * LAUNCHER.len() as u64);
        if could_be_launcher && String::from_utf8_lossy(&read_bytes(&path)?).contains(LAUNCHER_MARK) {
            return Ok(Self::Package(ask(Command::new(&path).arg("--locate"))?.trim_end().into()));
        }
        Ok(Self::Native(path))
    }

    fn command(&self, mode: &str) -> Command {
        let mut command;
        match self {
            Self::Native(path) => command = Command::new(path),
            Self::Package(folder) => {
                command = Command::new("node");
                let script = LAUNCHER.split_once('\n').map_or(LAUNCHER, |(_shebang, script)| script);
                command.args(["--eval", script, "--"]).env("SOLC_PACKAGE", folder);
            }
        }
        command.arg(mode);
        command
    }
}

impl Solc {
    pub(super) fn open(given: &Path, cache: &Cache) -> Result<Self, FileError> {
        let program = Program::find(given)?;
        let hash = match &program {
            Program::Native(path) => cache.hash_tool(path)?,
            Program::Package(folder) => cache.hash_tool(&folder.join(PACKAGE_COMPILER))?,
        };
        let version = cache.remember("solc version", &hash, || {
            let said = ask(&mut program.command("--version"))?;
            let version = said.split_whitespace().last().unwrap_or_default();
            let Ok(parsed) = version.replace(".g++", ".gcc").parse() else {
                return Err(FileError::content(given, "not solc: its --version ends with no version"));
            };
            if EvmVersion::Osaka.normalize_version_solc(&parsed) != Some(EvmVersion::Osaka) {
                return Err(FileError::content(given, format_args!("solc {version} is too old for Osaka")));
            }
            Ok(without_platform(version).to_owned())
        })?;
        Ok(Self { program, hash, version, idle: Mutex::default() })
    }

    /// Compiles one outermost object.
    pub(super) fn compile(
        &self,
        yul: &str,
        limit: Duration,
    ) -> Result<Result<ContractCode, Failure>, FileError> {
        let request = serde_json::to_vec(&standard_input(yul)).expect("the input is plain data");
        let reply = match self.program {
            Program::Package(_) => self.ask_server(request, limit)?,
            Program::Native(_) => {
                let finished = process::run(&mut self.program.command("--standard-json"), &request, limit)?;
                // solc refuses a program inside its JSON, so any other failure is a crash.
                finished.failure(Stage::Solc, &[]).map_or(Ok(finished.stdout), |it| Err(it.never_refusal()))
            }
        };
        Ok(reply.and_then(|reply| read_reply(&reply)))
    }

    fn ask_server(&self, request: Vec<u8>, limit: Duration) -> Result<Result<Vec<u8>, Failure>, FileError> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let server = waiting.map_or_else(|| Server::start(&mut self.program.command("--serve")), Ok)?;
        Ok(server.ask(request, limit).map(|(reply, server)| {
            idle().extend(server);
            reply
        }))
    }
}

fn without_platform(version: &str) -> &str {
    let hash_end = version.find("commit.").map(|start| start + "commit.".len() + 8);
    hash_end.and_then(|end| version.get(..end)).unwrap_or(version)
}

fn standard_input(yul: &str) -> SolcInput {
    let outputs = ["evm.bytecode.object", "evm.deployedBytecode.object"].map(str::to_owned);
    let settings = Settings {
        optimizer: Optimizer { enabled: Some(true), ..Optimizer::default() },
        evm_version: Some(EvmVersion::Osaka),
        output_selection: OutputSelection::common_output_selection(outputs),
        ..Settings::default()
    };
    SolcInput::new(SolcLanguage::Yul, Sources::from([("main.yul".into(), Source::new(yul))]), settings)
}

fn read_reply(reply: &[u8]) -> Result<ContractCode, Failure> {
    let output: CompilerOutput = serde_json::from_slice(reply).map_err(|error| {
        Failure::crash(Stage::Solc, format_args!("its output is not standard JSON: {error}"))
    })?;
    if let Some(error) = output.errors.iter().find(|error| error.is_error()) {
        let message = process::tidy(&format!("{}: {}", error.r#type, error.message), &[]);
        let is_internal = ["InternalCompilerError", "Exception"].contains(&error.r#type.as_str());
        return Err(if is_internal && !message.contains("too deep") {
            Failure::crash(Stage::Solc, message)
        } else {
            Failure::refusal(Stage::Solc, message)
        });
    }
    let evm =
        output.contracts.into_values().flat_map(|file| file.into_values()).find_map(|contract| contract.evm);
    let bytes = |code: Option<Bytecode>| code?.object.into_bytes();
    let code = evm.and_then(|evm| {
        Some(ContractCode {
            creation: bytes(evm.bytecode)?,
            runtime: bytes(evm.deployed_bytecode?.bytecode)?,
        })
    });
    code.ok_or_else(|| Failure::crash(Stage::Solc, "its output holds no linked bytecode"))
}
