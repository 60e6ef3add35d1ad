//! A program under test, with each backend's code for it.

use std::sync::{Arc, OnceLock};

use hull_artifact::{Backend, Failure};
use hull_core::Probes;
use hull_evm::{Images, ObjectId, limits};
use hull_ir::Checked;
use hull_machine::{Executable, Machine};
use hull_reference::Evaluator;

use crate::verdict::Metered;
use crate::{BytecodePath, HullPath, entry};

const NO_OBJECTS: &str = "the program has no objects, so there is nothing to deploy";

/// What one backend made of a program.
#[derive(Clone, Debug, Default)]
pub enum BackendCode {
    /// Its linked images.
    Images(Arc<Images>),
    /// It refused the program, crashed or timed out.
    Failed(Failure),
    /// It was never run.
    #[default]
    Absent,
}

/// Whether Core's passes run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Optimize {
    /// They do.
    #[default]
    Yes,
    /// Core runs as it was lowered.
    No,
}

/// A checked program, lowered once, and its backends' code. Threads share it and make their own paths.
pub struct Subject {
    program: Arc<Checked>,
    backends: [BackendCode; 3],
    optimize: Optimize,
    executable: Arc<Executable>,
    images: Arc<Images>,
    entry: Option<ObjectId>,
    metered: OnceLock<Metered>,
}

impl Subject {
    /// Lowers `program`. `backends` is in the order of [`Backend::ALL`], and its images are linked to `program`.
    pub fn new(program: Checked, backends: [BackendCode; 3], optimize: Optimize) -> Self {
        match program.objects.is_empty().then(|| entry::wrap_entry_point(&program)).flatten() {
            Some((wrapped, object)) => Self::with_entry(wrapped, Some(object), Default::default(), optimize),
            None => Self::with_entry(program, None, backends, optimize),
        }
    }

    pub(crate) fn with_entry(
        program: Checked,
        entry: Option<ObjectId>,
        backends: [BackendCode; 3],
        optimize: Optimize,
    ) -> Self {
        // One backend's oversized code must not keep Core from judging the others.
        let usable =
            || backends.iter().filter_map(BackendCode::images).filter(|images| can_stand_for_hull(images));
        let images = usable().find(|images| is_deployable(images)).or_else(|| usable().next()).cloned();
        let images = images.unwrap_or_else(|| {
            let parents: Vec<_> = program.object_tree().into_iter().map(|(_, parent)| parent).collect();
            Arc::new(Images::stand_ins(&parents))
        });
        let executable = Arc::new(Executable::new(&lower(&program, Probes::None, optimize)));
        let program = Arc::new(program);
        Self { program, backends, optimize, executable, images, entry, metered: OnceLock::new() }
    }

    /// The program. One without objects has gained an object that runs its entry point.
    pub fn program(&self) -> &Arc<Checked> {
        &self.program
    }

    /// What `backend` made of it.
    pub fn backend(&self, backend: Backend) -> &BackendCode {
        &self.backends[backend as usize]
    }

    /// The images that Core runs with: the first backend's that can be deployed, or stand-ins.
    pub fn images(&self) -> &Arc<Images> {
        &self.images
    }

    /// The program lowered again, with probes.
    pub fn lower(&self, probes: Probes) -> hull_core::Verified {
        lower(&self.program, probes, self.optimize)
    }

    /// A new `core` path.
    pub fn core_path(&self, fuel: u64) -> HullPath<Machine> {
        self.core_path_with(Arc::clone(&self.images), fuel)
    }

    /// A new `reference` path.
    pub fn reference_path(&self, fuel: u64) -> HullPath<Evaluator> {
        HullPath::new(Evaluator::new(Arc::clone(&self.program)), Arc::clone(&self.images), fuel)
    }

    /// A new path for `backend`, if it has code.
    pub fn bytecode_path(&self, backend: Backend) -> Option<BytecodePath> {
        self.backend(backend).images().cloned().map(BytecodePath::new)
    }

    /// The object that deploys `contract`: `CDeploy` for `C`. Without a name, the only outermost object.
    pub fn deployer(&self, contract: Option<&str>) -> Result<ObjectId, String> {
        match self.entry {
            Some(_) => Err(NO_OBJECTS.to_owned()),
            None => find_deployer(&self.program, contract),
        }
    }

    /// The object that runs in an account of its own, with no deployment.
    pub(crate) fn entry(&self) -> Option<ObjectId> {
        self.entry
    }

    pub(crate) fn core_path_with(&self, images: Arc<Images>, fuel: u64) -> HullPath<Machine> {
        HullPath::new(Machine::new(Arc::clone(&self.executable)), images, fuel)
    }

    pub(crate) fn metered(&self) -> &Metered {
        self.metered.get_or_init(|| Metered::new(&self.lower(Probes::Trace)))
    }
}

impl BackendCode {
    /// Its images, if it has them.
    pub fn images(&self) -> Option<&Arc<Images>> {
        match self {
            Self::Images(images) => Some(images),
            _ => None,
        }
    }

    /// Why `backend`, which has no images, has none.
    pub(crate) fn absence(&self, backend: Backend) -> String {
        match self {
            Self::Failed(failure) => failure.to_string(),
            _ => format!("no code: {}", backend.how_to_enable()),
        }
    }
}

pub(crate) fn find_deployer(program: &Checked, contract: Option<&str>) -> Result<ObjectId, String> {
    if program.objects.is_empty() {
        return Err(NO_OBJECTS.to_owned());
    }
    let objects = program.object_tree();
    let names = || (0..).map(ObjectId).zip(objects.iter().map(|(object, _)| &program.names[object.name]));
    let found = match contract {
        Some(contract) => names()
            .find(|(_, name)| name.strip_suffix("Deploy") == Some(contract))
            .or_else(|| names().find(|&(id, name)| name == contract && objects[id.0 as usize].1.is_none())),
        None => names().next().filter(|_| program.objects.len() == 1),
    };
    found.map(|(id, _)| id).ok_or_else(|| {
        let outermost = program.objects.iter().map(|object| &program.names[object.name]);
        let known: Vec<_> = outermost.map(|name| name.strip_suffix("Deploy").unwrap_or(name)).collect();
        match contract {
            Some(contract) => format!("the program has no contract `{contract}`, only {}", known.join(", ")),
            None => format!("name one of the program's contracts: {}", known.join(", ")),
        }
    })
}

fn lower(program: &Checked, probes: Probes, optimize: Optimize) -> hull_core::Verified {
    let core = hull_core::lower(program, probes);
    if optimize == Optimize::Yes { hull_core::optimize(core) } else { core }
}

/// Whether Core would run Hull behind these images. If not, a rerun with them would copy the backend's fault.
pub(crate) fn can_stand_for_hull(images: &Images) -> bool {
    images.iter().all(|(_, image)| {
        let apart_from_parent = image.parent.is_none_or(|parent| images.get(parent).bytes != image.bytes);
        image.bytes.first().is_some_and(|&first| first != 0xef) && apart_from_parent
    })
}

fn is_deployable(images: &Images) -> bool {
    let limit =
        |parent: Option<ObjectId>| if parent.is_some() { limits::CODE_SIZE } else { limits::INIT_CODE_SIZE };
    images.iter().all(|(_, image)| image.bytes.len() <= limit(image.parent))
}
