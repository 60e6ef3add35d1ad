//! `hull run`: deploy and call once.

use std::path::{Path, PathBuf};

use alloy_primitives::{Address, Bytes, U256};
use anyhow::{anyhow, bail};
use hull_artifact::Fixture;
use hull_parity::{
    Build, Call, CallInput, CallRequest, LoadError, PathKind, Script, VECTOR_SENDER, Verdict, abi, parse_word,
};

use crate::call::{self, Ending};
use crate::context::Context;
use crate::diagnostics;
use crate::exit::Exit;
use crate::selection::{CoreArgs, path_parser};

/// Deploy a program and call it once
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hull run fixtures/token --sig 'balanceOf(address)' 0x1212121212121212121212121212120000000012
  hull run fixtures/token --data 0x18160ddd --path yul
  hull run main.hull --function fib 30 --fuel 1000 --checkpoint fib.json")]
pub(crate) struct Args {
    /// A fixture's folder, or one Hull file
    #[arg(value_name = "FIXTURE|FILE")]
    program: PathBuf,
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
    path: PathKind,
    #[command(flatten)]
    core: CoreArgs,
    /// Save the call here if its fuel runs out
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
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

pub(crate) fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let on_bytecode = matches!(args.path, PathKind::Backend(_));
    if on_bytecode && (args.function.is_some() || args.checkpoint.is_some()) {
        bail!("--function and --checkpoint need a path that runs Hull: core or reference");
    }
    if on_bytecode && args.program.is_file() {
        bail!("a lone Hull file has no bytecode; to run on {}, give the fixture's folder", args.path);
    }
    let (build, script) = match load(&args.program, args.artifacts.as_deref()) {
        Ok(loaded) => loaded,
        Err(error) => return Ok(refuse(&error, &args.program, context)),
    };
    build.warnings.iter().for_each(|warning| context.warn(warning));
    let function = args.sig.as_deref().map(|signature| abi::find_function(signature, script.abi.as_ref()));
    let function = function.transpose().map_err(|cause| anyhow!(cause))?;
    let input = match (&function, &args.data, &args.function) {
        (Some(function), ..) => {
            abi::encode_call(function, &args.arguments).map(|data| CallInput::Data(data.into()))
        }
        (_, Some(data), _) => Ok(CallInput::Data(data.clone())),
        (.., Some(name)) => {
            abi::parse_words(&args.arguments).map(|words| CallInput::Function(name.clone(), words))
        }
        _ if build.program.objects.is_empty() && args.arguments.is_empty() => {
            Ok(CallInput::Data(Bytes::new()))
        }
        _ => Err("say what to call with --sig, --data or --function".to_owned()),
    };
    let input = input.map_err(|cause| anyhow!(cause))?;
    let function =
        function.or_else(|| abi::selected_function(script.abi.as_ref()?, args.data.as_ref()?).cloned());

    let mut request = CallRequest { from: args.from, value: args.value, ..CallRequest::new(input) };
    request.deploy_as_in(&script, args.contract);
    if !args.constructor_arguments.is_empty() {
        let data = abi::encode_constructor(script.abi.as_ref(), &args.constructor_arguments);
        request.constructor_data = data.map_err(|cause| anyhow!(cause))?.into();
    }
    request.constructor_data = args.constructor_data.unwrap_or(request.constructor_data);
    request.constructor_value = args.constructor_value.unwrap_or(request.constructor_value);

    let result =
        Call::new(build, request, args.core.optimize()).and_then(|call| call.run(args.path, args.core.fuel));
    let decode = |output: &[u8]| {
        abi::describe_values(&function.as_ref()?.outputs, output).filter(|values| !values.is_empty())
    };
    let ending = Ending { input: &args.program, on_bytecode, checkpoint: args.checkpoint.as_deref() };
    call::conclude(result, ending, decode, context)
}

fn load(program: &Path, store: Option<&Path>) -> Result<(Build, Script), LoadError> {
    if program.is_dir() {
        let fixture = Fixture::open(program, store)?;
        Ok((Build::load(&fixture)?, Script::load(&fixture)?))
    } else {
        Ok((Build::read(program)?, Script::default()))
    }
}

fn refuse(error: &LoadError, program: &Path, context: &Context) -> Exit {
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
