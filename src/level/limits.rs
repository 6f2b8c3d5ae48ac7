//! How large a level and its file may be.

/// The most rows or columns a board may have.
pub const MAX_SIDE: usize = 256;
pub const MAX_SHARK_SIZE: u32 = 99;
pub const MAX_PIECES: usize = 12;
pub const MAX_GOALS: usize = 32;
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// The longest list a level can need: an order that names every cell of the largest board.
pub(super) const MAX_LIST: usize = MAX_SIDE * MAX_SIDE;
/// How deep brackets may nest in RON. A pack, the deepest form, needs 8.
pub(super) const MAX_DEPTH: usize = 16;
