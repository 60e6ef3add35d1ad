//! What must hold of every well-typed program.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use hull_core::{ProbeKind, Probes, lower, optimize};
use hull_evm::{
    Account, Address, B256, Builtin, Entry, Evm, Layout, Log, ObjectId, Observer, Progress, Status,
    Transaction, Word,
};
use hull_ir::Checked;

use crate::{AnyEngine, Dice, SENDER, call, generate::ECHO, import, installed};

/// A case is one transaction. Each program gets this many in a row, in one world.
pub const CASES_PER_PROGRAM: u64 = 8;
/// Enough for nearly every generated program that ends at all.
const FUEL: u64 = 400;
/// Pays for a few hundred kilobytes of memory, so that a stray address costs little time.
const GAS: u64 = 200_000;
/// Bytecode that returns its call data.
const ECHO_CODE: &[u8] = &[0x36, 0x5f, 0x5f, 0x37, 0x36, 0x5f, 0xf3];

/// What a run of the properties did, so that one which tests nothing shows.
#[derive(Debug, Default)]
pub struct Tally {
    /// How many programs were checked.
    pub programs: u64,
    /// The length of their text.
    pub bytes: usize,
    /// How many cases ended in each way.
    pub endings: BTreeMap<String, u64>,
    /// How many cases were suspended part of the way and resumed.
    pub resumed: u64,
    /// How many of those were suspended inside a nested call.
    pub resumed_in_a_callee: u64,
    /// The builtins that ran.
    pub applied: BTreeSet<Builtin>,
}

/// Everything that a transaction was heard to do, undone or not.
#[derive(Default)]
struct Ear {
    effects: DefaultHasher,
    depth: usize,
    probes: Vec<u32>,
    probe_values: Vec<Word>,
}

impl Observer for Ear {
    fn enter(&mut self, entry: &Entry<'_>) {
        self.depth += 1;
        (entry.kind, entry.code_address, entry.value, entry.input, entry.gas).hash(&mut self.effects);
    }

    fn exit(&mut self, status: Status, output: &[u8]) {
        self.depth -= 1;
        (status, output).hash(&mut self.effects);
    }

    fn store(&mut self, address: Address, key: Word, old: Word, new: Word) {
        (address, key, old, new).hash(&mut self.effects);
    }

    fn log(&mut self, log: &Log) {
        log.hash(&mut self.effects);
    }

    fn probe(&mut self, probe: u32, values: &[Word]) {
        self.probes.push(probe);
        self.probe_values.extend(values);
    }
}

/// What can be seen of a finished or suspended transaction.
#[derive(Debug, PartialEq)]
struct Reached {
    progress: Progress,
    fuel: u64,
    output: Vec<u8>,
    effects: u64,
    depth: usize,
    digest: B256,
}

struct Lane {
    name: &'static str,
    evm: Evm<AnyEngine>,
}

impl Lane {
    fn ear(&mut self) -> &mut Ear {
        self.evm.observer().expect("`start` set it")
    }

    fn start(&mut self, transaction: &Transaction, fuel: u64) -> Reached {
        self.evm.set_observer(Some(Box::<Ear>::default()));
        let progress = self.evm.transact(transaction, fuel);
        self.reached(progress)
    }

    fn resume(&mut self, fuel: u64) -> Reached {
        let progress = self.evm.resume(fuel);
        self.reached(progress)
    }

    fn reached(&mut self, progress: Progress) -> Reached {
        let (effects, depth) = (self.ear().effects.finish(), self.ear().depth);
        let (fuel, output) = (self.evm.fuel_used(), self.evm.output().to_vec());
        Reached { progress, fuel, output, effects, depth, digest: self.evm.digest() }
    }
}

/// Checks every property on a program and [`CASES_PER_PROGRAM`] random transactions.
///
/// # Panics
/// If one does not hold. Lowering and optimising verify what they give, and panic if it is faulty.
pub fn check_properties(text: &str, dice: &mut Dice, tally: &mut Tally) {
    let program = import(text);
    // A printer that loses something may still read back as itself, so the copy is run too.
    let probed = lower(&round_trip(&program), dice.pick(&[Probes::Search, Probes::Trace]));
    let probes = probed.probes.clone();
    let with_probes = [
        ("Core with probes", AnyEngine::machine(&probed)),
        ("optimised Core with probes", AnyEngine::machine(&optimize(probed))),
    ];
    let layout = Layout { heap_shift: dice.pick(&[0, 64]), msize_shift: dice.pick(&[0, 32]), gas_step: 0 };
    let mut lanes = Vec::new();
    for (name, engine) in AnyEngine::all(&program).into_iter().chain(with_probes) {
        let mut evm = installed(&program, engine);
        evm.set_account(ECHO, &Account { code: ECHO_CODE.into(), ..Account::default() });
        evm.set_layout(layout);
        lanes.push(Lane { name, evm });
    }

    for _ in 0..CASES_PER_PROGRAM {
        let transaction = random_transaction(&lanes[0].evm, dice);
        check_case(&mut lanes, &transaction, dice, tally);
        let [.., plain, optimised] = &mut lanes[..] else { unreachable!("the last two have probes") };
        let (plain, optimised) = (plain.ear(), optimised.ear());
        assert_eq!(plain.probes, optimised.probes, "optimising changes which probes fire");
        assert_eq!(plain.probe_values, optimised.probe_values, "optimising changes what probes report");
        for &probe in &plain.probes {
            if let ProbeKind::Apply(builtin) = probes[probe as usize].kind {
                tally.applied.insert(builtin);
            }
        }
    }
    tally.programs += 1;
    tally.bytes += text.len();
}

/// The program after being written and read as JSON, then as text.
fn round_trip(program: &Checked) -> Arc<Checked> {
    let (json, text) = (program.to_json(), program.to_text());
    let (from_json, from_text) = (import(&json), import(&text));
    assert!(from_json.to_json() == json, "JSON does not read back as itself");
    assert!(from_json.to_text() == text, "JSON reads back as another program");
    assert!(from_text.to_text() == text, "text does not read back as itself");
    from_text
}

fn random_transaction(evm: &Evm<AnyEngine>, dice: &mut Dice) -> Transaction {
    let mut words = [(); 4].map(|()| dice.word());
    if dice.one_in(4) {
        words[dice.below(4)] = words[dice.below(4)];
    }
    let mut data: Vec<u8> = words.iter().flat_map(Word::to_be_bytes::<32>).collect();
    data.truncate(if dice.one_in(10) { dice.below(128) } else { 128 });
    let transaction = Transaction { value: Word::from(dice.below(3)), gas: GAS, ..call(data) };
    if !dice.one_in(16) {
        return transaction;
    }
    let data = [&evm.images().get(ObjectId(0)).bytes[..], &transaction.data].concat().into();
    Transaction { to: None, data, ..transaction }
}

/// The first lane is the reference.
fn check_case(lanes: &mut [Lane], transaction: &Transaction, dice: &mut Dice, tally: &mut Tally) {
    let mut before = lanes[0].evm.accounts();
    let whole = lanes[0].start(transaction, FUEL);
    let first_part = dice.below(whole.fuel as usize + 1) as u64;
    let mut part = None;
    for (position, lane) in lanes.iter_mut().enumerate() {
        let name = lane.name;
        if position > 0 {
            assert_eq!(lane.start(transaction, FUEL), whole, "{name} and the reference on {transaction:?}");
        }
        lane.evm.rollback();
        let reached = lane.start(transaction, first_part);
        match &part {
            None => part = Some(reached),
            Some(part) => {
                assert_eq!(&reached, part, "{name} and the reference part way into {transaction:?}")
            }
        }
        assert_eq!(
            lane.resume(FUEL - first_part),
            whole,
            "{name} resumed after {first_part} of {transaction:?}"
        );
        if position == 0 && matches!(whole.progress, Progress::Finished(status) if status != Status::Success)
        {
            before.get_mut(&SENDER).expect("it has funds").nonce += 1;
            assert_eq!(lane.evm.accounts(), before, "a failed transaction changed the world");
            assert_eq!(lane.evm.logs(), [], "a failed transaction left logs");
        }
        lane.evm.commit();
    }

    let part = part.expect("there is a lane");
    assert!(part.progress != Progress::OutOfFuel || part.fuel == first_part, "fuel was left over");
    assert!(part.progress == Progress::OutOfFuel || first_part == whole.fuel, "it ended on too little fuel");
    *tally.endings.entry(format!("{:?}", whole.progress)).or_default() += 1;
    tally.resumed += u64::from(part.progress == Progress::OutOfFuel);
    tally.resumed_in_a_callee += u64::from(part.depth > 1);
}
