//! The dispatch loop.

use hull_evm::{Builtin, Halt, Host, Interrupt, Word, word};

use crate::{
    Executable,
    instruction::{Instruction, Slot, Source},
    machine::{Activation, Stacks},
};

/// The running function's registers.
///
/// It always points into `Stacks::registers`, at least `Executable::reach` words before the end: it is
/// made only by [`Frame::at`] after reserving that much, or moved back to a caller's frame, and it is made
/// anew whenever the vector may have moved. Slots come only from the executable, so they are within reach.
#[derive(Clone, Copy)]
struct Frame(*mut Word);

impl Frame {
    fn at(stacks: &mut Stacks, index: usize) -> Self {
        Self(stacks.registers.as_mut_ptr().wrapping_add(index))
    }

    fn index(self, stacks: &Stacks) -> usize {
        (self.0.addr() - stacks.registers.as_ptr().addr()) / size_of::<Word>()
    }

    /// Limbs are read one at a time: a wider load would stall behind the narrow stores that wrote them.
    #[inline(always)]
    fn limb(self, slot: Slot, limb: usize) -> u64 {
        // SAFETY: the slot is in the vector (see `Frame`), and a word is four `u64`s.
        unsafe { self.0.byte_add(slot.0 as usize).cast::<u64>().add(limb).read_volatile() }
    }

    #[inline(always)]
    fn get(self, slot: Slot) -> Word {
        Word::from_limbs([self.limb(slot, 0), self.limb(slot, 1), self.limb(slot, 2), self.limb(slot, 3)])
    }

    #[inline(always)]
    fn set(self, slot: Slot, value: Word) {
        // SAFETY: the slot is in the vector (see `Frame`).
        unsafe { self.0.byte_add(slot.0 as usize).write(value) }
    }

    /// All but the low `bits` of the slot, folded into one limb.
    #[inline(always)]
    fn high(self, slot: Slot, bits: u32) -> u64 {
        self.limb(slot, 0) >> bits | self.limb(slot, 1) | self.limb(slot, 2) | self.limb(slot, 3)
    }

    #[inline(always)]
    fn source(self, executable: &Executable, source: Source) -> Word {
        match source {
            Source::Slot(slot) => self.get(slot),
            Source::Word(word) => executable.words[word as usize],
        }
    }
}

/// A memory operand: `base + (index << shift) + offset`.
#[derive(Clone, Copy)]
struct Place {
    base: Option<Slot>,
    index: Option<(Slot, u8)>,
    offset: i32,
}

impl Place {
    /// The `N` bytes there, if the parts are small and memory already reaches that far.
    #[inline(always)]
    fn bytes<const N: usize>(self, frame: Frame, host: &mut Host) -> Option<&mut [u8; N]> {
        let (mut start, mut high) = (self.offset as u64, 0);
        if let Some(base) = self.base {
            (start, high) = (start.wrapping_add(frame.limb(base, 0)), frame.high(base, 32));
        }
        if let Some((index, shift)) = self.index {
            (start, high) = (start.wrapping_add(frame.limb(index, 0) << shift), high | frame.high(index, 32));
        }
        if high != 0 {
            return None;
        }
        host.memory().get_mut(usize::try_from(start).ok()?..)?.first_chunk_mut()
    }

    #[inline(always)]
    fn address(self, frame: Frame) -> Word {
        let magnitude = word::from_u64(self.offset.unsigned_abs().into());
        let offset = if self.offset < 0 { magnitude.wrapping_neg() } else { magnitude };
        let base = self.base.map_or(Word::ZERO, |base| frame.get(base));
        let index = self.index.map_or(Word::ZERO, |(index, shift)| frame.get(index) << shift);
        offset.wrapping_add(base).wrapping_add(index)
    }
}

#[inline(always)]
fn pure<const N: usize>(builtin: Builtin, operands: [Word; N]) -> Word {
    builtin.evaluate(&operands).unwrap_or_default()
}

// What follows is kept out of line so that the loop's own state stays in the processor's registers.

#[inline(never)]
fn any_pure(frame: Frame, builtin: Builtin, to: Slot, operands: &[Slot; 3]) {
    let word = |index: usize| frame.get(operands[index]);
    match builtin.arity() {
        1 => frame.set(to, pure(builtin, [word(0)])),
        2 => frame.set(to, pure(builtin, [word(0), word(1)])),
        _ => frame.set(to, pure(builtin, [word(0), word(1), word(2)])),
    }
}

#[inline(never)]
fn read(frame: Frame, host: &Host, builtin: Builtin, to: Slot, operand: Slot) {
    frame.set(to, host.read(builtin, frame.get(operand)));
}

#[inline(never)]
fn apply(
    frame: Frame,
    executable: &Executable,
    host: &mut Host,
    builtin: Builtin,
    to: Slot,
    first: u32,
) -> Result<(), Interrupt> {
    let sources = &executable.sources[first as usize..][..builtin.arity()];
    let word = |index: usize| frame.source(executable, sources[index]);
    match sources.len() {
        2 => host.apply(builtin, &[word(0), word(1)]).map(|result| frame.set(to, result)),
        count => {
            let mut operands = [Word::ZERO; Builtin::MAX_ARITY];
            (0..count).for_each(|index| operands[index] = word(index));
            host.apply(builtin, &operands[..count]).map(|result| frame.set(to, result))
        }
    }
}

/// A load or store that may grow memory or halt; `slot` holds or takes the value.
#[inline(never)]
fn access(
    frame: Frame,
    host: &mut Host,
    builtin: Builtin,
    address: Word,
    slot: Slot,
) -> Result<(), Interrupt> {
    match builtin {
        Builtin::Mload => host.apply(Builtin::Mload, &[address]).map(|value| frame.set(slot, value)),
        Builtin::Mstore => host.apply(Builtin::Mstore, &[address, frame.get(slot)]).map(drop),
        _ => host.apply(Builtin::Mstore8, &[address, frame.get(slot)]).map(drop),
    }
}

#[inline(never)]
fn report(
    frame: Frame,
    executable: &Executable,
    shown: &mut Vec<Word>,
    host: &mut Host,
    probe: u32,
    sources: &[Source],
) -> Result<(), Interrupt> {
    shown.clear();
    shown.extend(sources.iter().map(|&source| frame.source(executable, source)));
    host.probe(probe, shown)
}

/// Runs the activation until it must hand control back, and leaves it ready to go on.
#[inline(never)]
pub(crate) fn run(
    executable: &Executable,
    stacks: &mut Stacks,
    activation: &mut Activation,
    host: &mut Host,
) -> Interrupt {
    if let Err(limit) = stacks.reserve(activation.frame + executable.reach) {
        return Interrupt::Limit(limit);
    }
    let code = executable.code.as_ptr();
    let mut next = code.wrapping_add(activation.next);
    let mut frame = Frame::at(stacks, activation.frame);
    let mut fuel = host.fuel + i64::from(activation.owed);

    // Each way out has set `host.fuel`, and gives what was owed there.
    let (interrupt, owed) = 'dispatch: loop {
        // SAFETY: `next` is an object's start, or follows from an instruction in one of the ways that
        // `Executable` promises to stay in the code, or was saved from such a pointer.
        let instruction = unsafe { &*next };
        next = next.wrapping_add(1);

        macro_rules! binary {
            ($builtin:ident, $to:expr, $a:expr, $b:expr) => {
                frame.set($to, pure(Builtin::$builtin, [$a, $b]))
            };
        }
        macro_rules! on_host {
            ($owed:expr, $work:expr) => {{
                host.fuel = fuel - i64::from($owed);
                match $work {
                    Ok(()) => fuel = host.fuel + i64::from($owed),
                    Err(interrupt) => {
                        // Only a call has been carried out.
                        next = next.wrapping_sub(usize::from(interrupt != Interrupt::Call));
                        break 'dispatch (interrupt, $owed);
                    }
                }
            }};
        }
        macro_rules! load {
            ($to:expr, $owed:expr, $($place:tt)*) => {{
                let place = Place { $($place)* };
                match place.bytes::<32>(frame, host) {
                    Some(bytes) => frame.set($to, Word::from_be_bytes(*bytes)),
                    None => on_host!($owed, access(frame, host, Builtin::Mload, place.address(frame), $to)),
                }
            }};
        }
        macro_rules! store {
            ($builtin:ident, $bytes:expr, $value:expr, $owed:expr, $($place:tt)*) => {{
                let place = Place { $($place)* };
                match place.bytes(frame, host) {
                    Some(bytes) => *bytes = $bytes,
                    None => on_host!($owed, access(frame, host, Builtin::$builtin, place.address(frame), $value)),
                }
            }};
        }
        macro_rules! spend {
            ($fuel:expr) => {{
                fuel -= i64::from($fuel);
                if fuel < 0 {
                    host.fuel = fuel;
                    break 'dispatch (Interrupt::OutOfFuel, 0);
                }
            }};
        }
        macro_rules! jump_if {
            ($test:expr, $distance:expr, $fuel:expr) => {
                if $test {
                    next = next.wrapping_byte_offset($distance as isize);
                    spend!($fuel);
                }
            };
        }
        let get = move |slot| frame.get(slot);
        let whole = move |slot| frame.get(slot).to_be_bytes::<32>();
        let byte = move |slot| [frame.limb(slot, 0) as u8];
        let small_word = word::from_u64;

        use Instruction::*;
        match *instruction {
            Move { to, from } => frame.set(to, get(from)),
            SetSmall { to, small } => frame.set(to, small_word(small)),
            Set { to, word } => frame.set(to, executable.words[word as usize]),

            Add { to, a, b } => binary!(Add, to, get(a), get(b)),
            Sub { to, a, b } => binary!(Sub, to, get(a), get(b)),
            Mul { to, a, b } => binary!(Mul, to, get(a), get(b)),
            Div { to, a, b } => binary!(Div, to, get(a), get(b)),
            Mod { to, a, b } => binary!(Mod, to, get(a), get(b)),
            And { to, a, b } => binary!(And, to, get(a), get(b)),
            Or { to, a, b } => binary!(Or, to, get(a), get(b)),
            Xor { to, a, b } => binary!(Xor, to, get(a), get(b)),
            Shl { to, a, b } => binary!(Shl, to, get(a), get(b)),
            Shr { to, a, b } => binary!(Shr, to, get(a), get(b)),
            Eq { to, a, b } => binary!(Eq, to, get(a), get(b)),
            Lt { to, a, b } => binary!(Lt, to, get(a), get(b)),
            AddMod { to, a, b, modulus } => {
                frame.set(to, pure(Builtin::AddMod, [get(a), get(b), get(modulus)]))
            }
            MulModConstant { to, a, b, modulus } => {
                frame.set(to, executable.moduli[modulus as usize].multiply(get(a), get(b)))
            }
            Pure { builtin, to, ref operands } => any_pure(frame, builtin, to, operands),

            AddSmall { to, a, small } => binary!(Add, to, get(a), small_word(small)),
            SubSmall { to, a, small } => binary!(Sub, to, get(a), small_word(small)),
            MulSmall { to, a, small } => binary!(Mul, to, get(a), small_word(small)),
            DivSmall { to, a, small } => binary!(Div, to, get(a), small_word(small)),
            ModSmall { to, a, small } => binary!(Mod, to, get(a), small_word(small)),
            AndSmall { to, a, small } => binary!(And, to, small_word(frame.limb(a, 0)), small_word(small)),
            EqSmall { to, a, small } => binary!(Eq, to, get(a), small_word(small)),
            ShlSmall { to, a, small } => binary!(Shl, to, small_word(small), get(a)),
            ShrSmall { to, a, small } => binary!(Shr, to, small_word(small), get(a)),
            ByteSmall { to, a, small } => binary!(Byte, to, small_word(small), get(a)),

            LoadAt { to, offset, owed } => load!(to, owed, base: None, index: None, offset),
            Load { to, base, offset, owed } => load!(to, owed, base: Some(base), index: None, offset),
            LoadIndexed { shift, to, base, index, offset, owed } => {
                load!(to, owed, base: Some(base), index: Some((index, shift)), offset);
            }
            StoreAt { value, offset, owed } => {
                store!(Mstore, whole(value), value, owed, base: None, index: None, offset)
            }
            Store { value, base, offset, owed } => {
                store!(Mstore, whole(value), value, owed, base: Some(base), index: None, offset);
            }
            StoreIndexed { shift, value, base, index, offset, owed } => {
                store!(Mstore, whole(value), value, owed, base: Some(base), index: Some((index, shift)), offset);
            }
            StoreByte { value, base, offset, owed } => {
                store!(Mstore8, byte(value), value, owed, base: Some(base), index: None, offset);
            }
            StoreByteIndexed { shift, value, base, index, offset, owed } => {
                store!(Mstore8, byte(value), value, owed, base: Some(base), index: Some((index, shift)), offset);
            }

            Read { builtin, to, operand } => read(frame, host, builtin, to, operand),
            Apply { builtin, to, first, owed } => {
                activation.reply_to = to;
                on_host!(owed, apply(frame, executable, host, builtin, to, first));
            }
            Probe { probe, first, count, owed } => {
                let sources = &executable.sources[first as usize..][..count as usize];
                on_host!(owed, report(frame, executable, &mut stacks.shown, host, probe, sources));
            }
            MissingReturn { owed } => on_host!(owed, Err::<(), _>(host.abort(Halt::MissingReturn))),

            Jump { distance, fuel: cost } => jump_if!(true, distance, cost),
            JumpFlag { when, distance, fuel: cost, a } => {
                jump_if!(frame.limb(a, 0) == u64::from(when), distance, cost)
            }
            JumpEq { when, distance, fuel: cost, a, b } => {
                jump_if!(word::equal(get(a), get(b)) == when, distance, cost)
            }
            JumpLt { when, distance, fuel: cost, a, b } => {
                jump_if!(word::less(get(a), get(b)) == when, distance, cost)
            }
            JumpSlt { when, distance, fuel: cost, a, b } => {
                jump_if!(word::signed_less(get(a), get(b)) == when, distance, cost);
            }
            JumpEqSmall { when, distance, fuel: cost, a, small } => {
                jump_if!(word::equal(get(a), small_word(small)) == when, distance, cost);
            }
            JumpLtSmall { when, distance, fuel: cost, a, small } => {
                jump_if!(word::less(get(a), small_word(small)) == when, distance, cost);
            }
            JumpGtSmall { when, distance, fuel: cost, a, small } => {
                jump_if!(word::less(small_word(small), get(a)) == when, distance, cost);
            }

            Call { distance, fuel: cost, frame: callee, argument, .. } => {
                let index = frame.index(stacks);
                if let Err(limit) = stacks.reserve(index + callee.index() + executable.reach) {
                    on_host!(cost, Err::<(), _>(Interrupt::Limit(limit)));
                }
                frame = Frame::at(stacks, index);
                frame.set(callee, frame.get(argument));
                frame = Frame::at(stacks, index + callee.index());
                stacks.returns.push(next.addr() - code.addr());
                jump_if!(true, distance, cost);
            }
            Return { fuel: cost, result } => {
                let result = get(result);
                next = code.wrapping_byte_add(stacks.returns.pop().expect("only a called function returns"));
                // SAFETY: `Call` saved the offset of the instruction after itself.
                let Call { frame: callee, to, .. } = (unsafe { *next.sub(1) }) else {
                    unreachable!("not a call")
                };
                frame = Frame(frame.0.wrapping_byte_sub(callee.0 as usize));
                frame.set(to, result);
                spend!(cost);
            }
        }
    };
    activation.next = (next.addr() - code.addr()) / size_of::<Instruction>();
    activation.frame = frame.index(stacks);
    activation.owed = owed;
    interrupt
}
