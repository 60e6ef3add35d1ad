//! The `hull.checkpoint.v1` document: a call that ran out of fuel, saved as what it takes to replay it.

use hull_evm::{B256, Bytes, Image, Images, ObjectId};
use serde::{Deserialize, Serialize};

use crate::{BackendCode, Call, CallError, CallResult, Optimize, Scenario, Subject, wire};

/// A suspended call. It holds nothing of Core, so any release can resume it, optimised or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Checkpoint {
    schema: Schema,
    /// The fuel used since the call began.
    fuel: u64,
    /// [`Evm::digest`](hull_evm::Evm::digest) of the state reached.
    digest: B256,
    /// Covers all the rest, since a replay cannot notice damage to code that has yet to run.
    checksum: B256,
    /// The fuel of the deployment.
    setup_fuel: u64,
    /// The object that runs without a deployment.
    entry: Option<u32>,
    /// The world, the deployment and the call.
    scenario: Scenario,
    /// By object.
    images: Vec<StoredImage>,
    /// A `solcore-rs.hull.v1` document.
    program: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Schema {
    #[serde(rename = "hull.checkpoint.v1")]
    V1,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredImage {
    /// Where it starts in its parent's bytes.
    offset: u32,
    bytes: Bytes,
}

impl Checkpoint {
    /// The name of the format.
    pub const SCHEMA: &str = "hull.checkpoint.v1";

    pub(crate) fn new(call: &Call, images: &Images, fuel: u64, digest: B256) -> Self {
        let store =
            |(_, image): (_, &Image)| StoredImage { offset: image.offset as u32, bytes: image.bytes.clone() };
        let unsealed = Self {
            schema: Schema::V1,
            fuel,
            digest,
            checksum: B256::ZERO,
            setup_fuel: call.setup_fuel,
            entry: call.subject.entry().map(|object| object.0),
            scenario: call.scenario.clone(),
            images: images.iter().map(store).collect(),
            program: call.subject.program().to_json(),
        };
        Self { checksum: unsealed.checksum(), ..unsealed }
    }

    /// Reads a checkpoint, and refuses one that is damaged or is something else.
    pub fn from_json(text: &str) -> Result<Self, String> {
        let checkpoint: Self = wire::read_versioned(text, Self::SCHEMA)?;
        if checkpoint.checksum != checkpoint.checksum() {
            return Err("the checkpoint is damaged: its contents do not match its checksum".to_owned());
        }
        checkpoint.scenario.validate().map_err(|error| error.to_string())?;
        Ok(checkpoint)
    }

    /// Replays the call on Core up to where it stopped, checks the state there, and goes on with `fuel` more.
    pub fn resume(&self, fuel: u64, optimize: Optimize) -> Result<CallResult, CallError> {
        let program = hull_ir::import("the checkpoint's program", self.program.as_bytes());
        let program = program.map_err(|error| CallError::Unfit(error.to_string()))?;
        let objects = program.object_tree();
        if objects.len() != self.images.len()
            || self.entry.is_some_and(|entry| entry as usize >= objects.len())
        {
            return Err(CallError::Unfit("the checkpoint's images are not those of its program".to_owned()));
        }
        let images = objects.iter().zip(&self.images).map(|(&(_, parent), stored)| Image {
            bytes: stored.bytes.clone(),
            parent,
            offset: stored.offset as usize,
        });
        let backends = [
            BackendCode::Images(Images::new(images.collect()).into()),
            BackendCode::Absent,
            BackendCode::Absent,
        ];
        let subject = Subject::with_entry(program, self.entry.map(ObjectId), backends, optimize);
        let call = Call { subject, scenario: self.scenario.clone(), setup_fuel: self.setup_fuel };

        let mut path = call.subject.core_path(call.setup_fuel);
        let mut observation = call.start(&mut path, self.fuel)?;
        if !observation.is_suspended() || path.evm.digest() != self.digest {
            let cause = "replaying the checkpoint does not reach the state that its digest records";
            return Err(CallError::Unfit(cause.to_owned()));
        }
        path.resume(fuel, &mut observation);
        Ok(call.conclude(&path, observation))
    }

    /// BLAKE3 over the other fields in this order, each after its length. Stored files pin it.
    fn checksum(&self) -> B256 {
        let mut hasher = blake3::Hasher::new();
        let mut put = |bytes: &[u8]| _ = hasher.update(&(bytes.len() as u64).to_be_bytes()).update(bytes);
        put(&self.fuel.to_be_bytes());
        put(&self.digest[..]);
        put(&self.setup_fuel.to_be_bytes());
        put(&self.entry.map_or(0, |entry| u64::from(entry) + 1).to_be_bytes());
        put(&serde_json::to_vec(&self.scenario).expect("every key of a scenario is a string"));
        for image in &self.images {
            put(&image.offset.to_be_bytes());
            put(&image.bytes);
        }
        put(self.program.as_bytes());
        B256::from(*hasher.finalize().as_bytes())
    }
}
