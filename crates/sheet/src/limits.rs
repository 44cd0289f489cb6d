//! Every limit on input, in one place. The manual's table of limits is checked against this file.

/// Bytes in a file.
pub const FILE_BYTES: usize = 32 << 20;
/// Bytes in one line of a sheet.
pub const LINE_BYTES: usize = 64 << 10;
/// Lines in a sheet, and moves in a game.
pub const MOVES: usize = 2_000_000;
/// Rows in a diagram, and cells in one of its rows.
pub const DIAGRAM_SIDE: usize = 256;
/// The count after a command, as in `down 17`.
pub const REPEAT: u32 = 1_000;
/// Milliseconds that one game of falling blocks can last, and so the longest `wait`.
pub const GAME_MS: u64 = 100 * 60 * 60 * 1000;
/// Pages in a fumen.
pub const FUMEN_PAGES: usize = 20_000;
