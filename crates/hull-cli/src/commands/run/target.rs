//! The flags that name a program and one call of it, for `hull run` and `hull trace`.

use std::path::PathBuf;

use alloy_primitives::{Address, Bytes, U256};
use anyhow::{anyhow, bail};
use hull_artifact::Fixture;
use hull_parity::{
    Build, CallInput, CallRequest, LoadError, PathKind, Script, VECTOR_SENDER, Verdict, abi, parse_word,
};

use crate::context::Context;
use crate::diagnostics;
use crate::exit::Exit;
use crate::selection::{CoreArgs, path_parser};

#[derive(clap::Args)]
pub(crate) struct TargetArgs {
    /// A fixture's folder, or one Hull file
    #[arg(value_name = "FIXTURE|FILE")]
    pub(crate) program: PathBuf,
    /// The arguments of --sig or --function
    #[arg(value_name = "ARGS", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// Call this method: `f(uint256)`, `f(uint256)(bool)` to decode the result, or a name in the ABI
    #[arg(long, value_name = "SIGNATURE", group = "input")]
    sig: Option<String>,
    /// Call with this calldata
    #[arg(long, value_name = "HEX", group = "input", conflicts_with = "arguments")]
    data: Option<Bytes>,
    /// Call this Hull function on words [default, for a program without objects: its entry point]
    #[arg(long, value_name = "NAME", group = "input")]
    function: Option<String>,
    /// The path to run on
    #[arg(long, default_value = "core", value_parser = path_parser())]
    pub(crate) path: PathKind,
    #[command(flatten)]
    pub(crate) core: CoreArgs,
    /// The sender, who holds 2^100 wei
    #[arg(long, value_name = "ADDRESS", default_value_t = VECTOR_SENDER)]
    from: Address,
    /// The wei to send with the call
    #[arg(long, value_name = "WEI", default_value = "0", value_parser = parse_word)]
    value: U256,
    /// The contract to deploy [default: the one that the fixture's scenarios deploy, or the only one]
    #[arg(long, value_name = "NAME")]
    contract: Option<String>,
    /// An argument of the constructor, typed by the ABI or else a word; repeatable [default: as the fixture deploys]
    #[arg(long = "constructor-arg", value_name = "ARG", allow_negative_numbers = true)]
    constructor_arguments: Vec<String>,
    /// The constructor's arguments, already encoded
    #[arg(long, value_name = "HEX", conflicts_with = "constructor_arguments")]
    constructor_data: Option<Bytes>,
    /// The wei to send with the deployment [default: as the fixture deploys]
    #[arg(long, value_name = "WEI", value_parser = parse_word)]
    constructor_value: Option<U256>,
    /// Where compiler output is kept [default: `artifacts` beside the argument]
    #[arg(long, value_name = "DIR")]
    artifacts: Option<PathBuf>,
}

impl TargetArgs {
    pub(crate) fn is_on_bytecode(&self) -> bool {
        matches!(self.path, PathKind::Backend(_))
    }

    /// Whether any flag describes a call.
    pub(crate) fn describes_call(&self) -> bool {
        let names_input = self.sig.is_some() || self.data.is_some() || self.function.is_some();
        let deploys =
            self.contract.is_some() || self.constructor_data.is_some() || self.constructor_value.is_some();
        let has_arguments = !(self.arguments.is_empty() && self.constructor_arguments.is_empty());
        names_input || deploys || has_arguments || self.from != VECTOR_SENDER || !self.value.is_zero()
    }

    /// The fixture, unless the program is a lone file.
    pub(crate) fn fixture(&self) -> anyhow::Result<Option<Fixture>> {
        if self.is_on_bytecode() && self.function.is_some() {
            bail!("--function needs a path that runs Hull: core or reference");
        }
        if self.is_on_bytecode() && self.program.is_file() {
            bail!("a lone Hull file has no bytecode; to run on {}, give the fixture's folder", self.path);
        }
        Ok(self
            .program
            .is_dir()
            .then(|| Fixture::open(&self.program, self.artifacts.as_deref()))
            .transpose()?)
    }

    /// Reads the program and its scenarios, or says why not and gives the exit code.
    pub(crate) fn load(&self, fixture: Option<&Fixture>, context: &Context) -> Result<(Build, Script), Exit> {
        let loaded = match fixture {
            Some(fixture) => Build::load(fixture).and_then(|build| Ok((build, Script::load(fixture)?))),
            None => Build::read(&self.program).map(|build| (build, Script::default())),
        };
        let (build, script) = loaded.map_err(|error| self.refuse(&error, context))?;
        build.warnings.iter().for_each(|warning| context.warn(warning));
        Ok((build, script))
    }

    /// The call, and the method that it selects if that is known.
    pub(crate) fn request(
        &self,
        build: &Build,
        script: &Script,
    ) -> anyhow::Result<(CallRequest, Option<abi::Function>)> {
        let function =
            self.sig.as_deref().map(|signature| abi::find_function(signature, script.abi.as_ref()));
        let function = function.transpose().map_err(|cause| anyhow!(cause))?;
        let input = match (&function, &self.data, &self.function) {
            (Some(function), ..) => {
                abi::encode_call(function, &self.arguments).map(|data| CallInput::Data(data.into()))
            }
            (_, Some(data), _) => Ok(CallInput::Data(data.clone())),
            (.., Some(name)) => {
                abi::parse_words(&self.arguments).map(|words| CallInput::Function(name.clone(), words))
            }
            _ if build.program.objects.is_empty() && self.arguments.is_empty() => {
                Ok(CallInput::Data(Bytes::new()))
            }
            _ => Err("say what to call with --sig, --data or --function".to_owned()),
        };
        let input = input.map_err(|cause| anyhow!(cause))?;
        let function =
            function.or_else(|| abi::selected_function(script.abi.as_ref()?, self.data.as_ref()?).cloned());

        let mut request = CallRequest { from: self.from, value: self.value, ..CallRequest::new(input) };
        request.deploy_as_in(script, self.contract.clone());
        if !self.constructor_arguments.is_empty() {
            let data = abi::encode_constructor(script.abi.as_ref(), &self.constructor_arguments);
            request.constructor_data = data.map_err(|cause| anyhow!(cause))?.into();
        }
        request.constructor_data = self.constructor_data.clone().unwrap_or(request.constructor_data);
        request.constructor_value = self.constructor_value.unwrap_or(request.constructor_value);
        Ok((request, function))
    }

    fn refuse(&self, error: &LoadError, context: &Context) -> Exit {
        let program = self.program.as_path();
        match error {
            LoadError::Hull(error) => {
                let folder = if program.is_dir() { program } else { program.parent().unwrap_or(program) };
                context.eprint(diagnostics::render(error, folder));
            }
            LoadError::File(error) => context.error(error),
            other => context.error(format_args!("{}: {other}", program.display())),
        }
        if error.verdict() == Verdict::Fail { Exit::Failure } else { Exit::Error }
    }
}
