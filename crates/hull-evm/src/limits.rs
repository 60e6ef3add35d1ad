//! Sizes past which a frame halts or a transaction is given up.

/// The deepest frame; the transaction's own is at depth 0.
pub const CALL_DEPTH: usize = 1024;
/// The most bytes of deployed code (EIP-170).
pub const CODE_SIZE: usize = 24_576;
/// The most bytes of init code (EIP-3860).
pub const INIT_CODE_SIZE: usize = 2 * CODE_SIZE;
/// The most bytes of memory and call data over all live frames.
pub const MEMORY: usize = 256 << 20;
/// The most bytes that an engine may hold for unfinished function calls, over all live frames.
pub const STACK: usize = 128 << 20;
/// The most bytes of changes and logs that one transaction may hold.
pub const CHANGES: usize = 128 << 20;
/// Zeroing memory, starting frames and hashes, passing data between frames, raising to powers and
/// spending stipends take time but no fuel. A transaction may do this many bytes' worth, and
/// [`TRAFFIC_PER_FUEL`] more with each unit of fuel it has used.
pub const TRAFFIC: u64 = 2 << 30;
/// See [`TRAFFIC`].
pub const TRAFFIC_PER_FUEL: u64 = 256;
/// What starting a frame is worth. The EVM charges 100 gas or more, so a default block has a million at most.
pub const TRAFFIC_PER_FRAME: usize = 1024;
/// What a unit of gas is worth when a stipend paid for it, and so no allowance did.
pub const TRAFFIC_PER_STIPEND_GAS: usize = 64;
/// What starting a hash is worth. A default block cannot pay for enough hashes of a word to meet the limit.
pub const TRAFFIC_PER_HASH: usize = 1024;
/// What each bit of an exponent is worth. The EVM charges over 6 gas for one.
pub const TRAFFIC_PER_EXPONENT_BIT: usize = 32;
