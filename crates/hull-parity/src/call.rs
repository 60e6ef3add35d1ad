//! Deploying a program and calling it once.

use hull_evm::{Address, Bytes, DEFAULT_FUEL, Engine, Word};

use crate::{
    Action, Build, Checkpoint, Directory, HullPath, Observation, Optimize, Outcome, Path, PathKind, Scenario,
    Script, Step, StepKind, Subject, Target, VECTOR_FUNDS, VECTOR_SENDER, entry,
};

/// What to call.
#[derive(Clone, Debug)]
pub enum CallInput {
    /// The contract, or the entry point of a program without objects, with this calldata.
    Data(Bytes),
    /// One Hull function. Its arguments and its result are flat words: a pair is its two sides, and a sum is a
    /// tag (0 for `inl`), the payload and zeros. A contract's function runs in the deployed contract, and any
    /// other in an empty account.
    Function(String, Vec<Word>),
}

/// One call, and the deployment before it.
#[derive(Clone, Debug)]
pub struct CallRequest {
    /// What to call.
    pub input: CallInput,
    /// The contract, which a program with one outermost object need not name.
    pub contract: Option<String>,
    /// The sender of both. It holds [`VECTOR_FUNDS`].
    pub from: Address,
    /// The wei sent with the call.
    pub value: Word,
    /// The constructor's encoded arguments.
    pub constructor_data: Bytes,
    /// The wei sent with the deployment.
    pub constructor_value: Word,
}

impl CallRequest {
    /// A call from [`VECTOR_SENDER`] without value, after a deployment without arguments.
    pub fn new(input: CallInput) -> Self {
        let (value, constructor_value, constructor_data) = Default::default();
        Self { input, contract: None, from: VECTOR_SENDER, value, constructor_data, constructor_value }
    }

    /// Deploys `contract`, or any, as the first step of `script` does that is meant to deploy it.
    pub fn deploy_as_in(&mut self, script: &Script, contract: Option<String>) {
        self.contract = contract;
        for scenario in script.scenarios.iter().map(|named| &named.scenario) {
            for step in scenario.steps.iter().filter(|step| step.kind == StepKind::Deploy) {
                let deployed = step.contract.as_ref().or(scenario.contract.as_ref());
                let is_wanted = self.contract.is_none()
                    || deployed.is_none_or(|name| Some(name) == self.contract.as_ref());
                if is_wanted && step.expect.status.is_none_or(|status| status.admits(Outcome::Success)) {
                    self.contract = self.contract.take().or_else(|| deployed.cloned());
                    (self.constructor_data, self.constructor_value) = (step.data.clone(), step.value);
                    return;
                }
            }
        }
    }
}

/// Why a call was not made, or cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum CallError {
    /// The request does not fit the program, or the checkpoint is damaged.
    #[error("{0}")]
    Unfit(String),
    /// The deployment ended so.
    #[error("the deployment did not succeed")]
    Deployment(Box<Observation>),
}

/// How a call ended, or where it stopped.
pub struct CallResult {
    /// What it did. Its `cost` counts from the start of the call.
    pub observation: Observation,
    /// How to go on, if it ran out of fuel.
    pub checkpoint: Option<Checkpoint>,
}

/// A call that is ready to run on any path.
pub struct Call {
    pub(crate) subject: Subject,
    /// Its last step is the call.
    pub(crate) scenario: Scenario,
    /// The fuel of the steps before that.
    pub(crate) setup_fuel: u64,
}

impl Call {
    /// Prepares `request`.
    pub fn new(build: Build, request: CallRequest, optimize: Optimize) -> Result<Self, CallError> {
        let Build { program, backends, .. } = build;
        let CallRequest { input, contract, from, value, constructor_data, constructor_value } = request;
        let (subject, data) = match input {
            CallInput::Data(data) => (Subject::new(program, backends, optimize), data),
            CallInput::Function(name, arguments) => {
                let deployer = crate::subject::find_deployer(&program, contract.as_deref());
                let within =
                    if contract.is_some() { Some(deployer.clone().map_err(CallError::Unfit)?) } else { None };
                let (program, object) =
                    entry::wrap_function(&program, &name, &arguments, within).map_err(CallError::Unfit)?;
                let parent = program.object_tree()[object.0 as usize].1;
                let is_runtime = parent.is_some() && parent == deployer.ok();
                let entry = (!is_runtime).then_some(object);
                (Subject::with_entry(program, entry, Default::default(), optimize), Bytes::new())
            }
        };
        if subject.program().objects.is_empty() {
            let cause =
                "the program has no contract, and no one entry point without parameters; name a function";
            return Err(CallError::Unfit(cause.to_owned()));
        }
        let mut scenario = Scenario { contract, ..Scenario::default() };
        scenario.accounts.entry(from).or_default().balance = Some(VECTOR_FUNDS);
        if subject.entry().is_none() {
            scenario.steps.push(Step {
                from,
                value: constructor_value,
                ..Step::new(StepKind::Deploy, constructor_data)
            });
        }
        scenario.steps.push(Step { from, value, ..Step::new(StepKind::Send, data) });
        Ok(Self {
            scenario: subject.with_entry_account(&scenario).into_owned(),
            subject,
            setup_fuel: DEFAULT_FUEL,
        })
    }

    /// Deploys, and calls with `fuel`. Bytecode spends gas instead.
    pub fn run(&self, path: PathKind, fuel: u64) -> Result<CallResult, CallError> {
        match path {
            PathKind::Core => self.run_hull(self.subject.core_path(self.setup_fuel), fuel),
            PathKind::Reference => self.run_hull(self.subject.reference_path(self.setup_fuel), fuel),
            PathKind::Backend(backend) => {
                let mut path = self.subject.bytecode_path(backend).ok_or_else(|| {
                    CallError::Unfit(format!("{backend}: {}", self.subject.backend(backend).absence(backend)))
                })?;
                let (action, mut observation) = (self.set_up(&mut path)?, Observation::default());
                path.transact(&action, &mut observation);
                Ok(CallResult { observation, checkpoint: None })
            }
        }
    }

    fn run_hull<E: Engine>(&self, mut path: HullPath<E>, fuel: u64) -> Result<CallResult, CallError> {
        let observation = self.start(&mut path, fuel)?;
        Ok(self.conclude(&path, observation))
    }

    pub(crate) fn start<E: Engine>(
        &self,
        path: &mut HullPath<E>,
        fuel: u64,
    ) -> Result<Observation, CallError> {
        let (action, mut observation) = (self.set_up(path)?, Observation::default());
        path.fuel = fuel;
        path.transact(&action, &mut observation);
        Ok(observation)
    }

    pub(crate) fn conclude<E: Engine>(&self, path: &HullPath<E>, observation: Observation) -> CallResult {
        let checkpoint = observation
            .is_suspended()
            .then(|| Checkpoint::new(self, path.evm.images(), observation.cost, path.evm.digest()));
        CallResult { observation, checkpoint }
    }

    /// Runs the deployment, and gives the call.
    fn set_up(&self, path: &mut dyn Path) -> Result<Action, CallError> {
        path.reset(&self.scenario);
        let mut directory = Directory::default();
        for step in &self.scenario.steps {
            let action = directory.resolve(&self.subject, &self.scenario, step);
            let action = action.map_err(|error| CallError::Unfit(error.to_string()))?;
            let Target::Deploy(object) = action.target else { return Ok(action) };
            let mut observation = Observation::default();
            path.transact(&action, &mut observation);
            if observation.status != Outcome::Success {
                return Err(CallError::Deployment(Box::new(observation)));
            }
            path.commit();
            directory.record(object, Some(action.from.create(0)));
        }
        Err(CallError::Unfit("there is no call to make".to_owned()))
    }
}
