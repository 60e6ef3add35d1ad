//! The ways in which frames and transactions end.

use thiserror::Error;

/// How far a transaction has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Progress {
    /// It is over.
    Finished(Status),
    /// It is suspended, and [`Evm::resume`](crate::Evm::resume) goes on with it.
    OutOfFuel,
    /// It was given up and undone. This says nothing of what the program means.
    Limit(Limit),
}

/// How a frame or a transaction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It returned, stopped or self-destructed, and its changes stand.
    Success,
    /// It reverted, with output.
    Revert,
    /// It failed, without output.
    Halt(Halt),
    /// The transaction could not start.
    Invalid(Invalid),
}

/// Why a frame failed without reverting.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Hash)]
pub enum Halt {
    #[error("it executed `invalid`")]
    InvalidOpcode,
    #[error("it touched memory that its gas could never pay for")]
    Memory,
    #[error("it copied past the end of the return data")]
    ReturnDataRange,
    #[error("it tried to change the world in a static call")]
    StaticViolation,
    #[error("a function that must give a value ran off its end")]
    MissingReturn,
    #[error("calls are nested too deeply")]
    CallDepth,
    #[error("the caller cannot pay the value")]
    InsufficientFunds,
    #[error("the value would overflow the receiver's balance")]
    BalanceOverflow,
    #[error("the creator's nonce is at its maximum")]
    NonceOverflow,
    #[error("the new address already has a nonce or code")]
    Collision,
    #[error("the init code is too long")]
    InitCodeSize,
    #[error("the code to deploy is too long")]
    CodeSize,
    #[error("the code to deploy starts with 0xEF")]
    ReservedPrefix,
    #[error("a precompile or foreign code ran out of gas")]
    OutOfGas,
    #[error("a precompile refused its input")]
    PrecompileInput,
    #[error("foreign code made a bad jump, broke its stack or ran an unknown opcode")]
    BadBytecode,
}

impl Halt {
    /// Whether the EVM refuses the frame before it starts, and so hands its gas back.
    pub(crate) fn keeps_gas(self) -> bool {
        matches!(self, Self::CallDepth | Self::InsufficientFunds | Self::NonceOverflow)
    }
}

/// Why a transaction cannot start.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Hash)]
pub enum Invalid {
    #[error("the sender cannot pay the value")]
    InsufficientFunds,
    #[error("the sender has code")]
    SenderHasCode,
    #[error("the sender's nonce is at its maximum")]
    NonceOverflow,
    #[error("the init code is too long")]
    InitCodeSize,
    #[error("its gas is more than the block's")]
    GasAboveBlock,
    #[error("its gas is less than its data costs")]
    GasBelowIntrinsic,
}

/// A bound of this tool, not of the EVM. [`limits`](crate::limits) has the sizes.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq, Hash)]
pub enum Limit {
    #[error("the live frames need more than {} MiB of memory", crate::limits::MEMORY >> 20)]
    Memory,
    #[error("unfinished function calls need more than {} MiB of stack", crate::limits::STACK >> 20)]
    Stack,
    #[error("the changes and logs need more than {} MiB", crate::limits::CHANGES >> 20)]
    Changes,
    #[error("its calls, hashes, powers and fresh memory came to more than {} GiB of traffic", crate::limits::TRAFFIC >> 30)]
    Traffic,
}
