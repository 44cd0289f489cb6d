//! Every limit on input, in one place. The manual's table of limits is checked against this file.

/// Bytes in a file.
pub const FILE_BYTES: usize = 32 << 20;
/// Bytes in one line of a sheet.
pub const LINE_BYTES: usize = 64 << 10;
/// Lines in a sheet, and moves in a game.
pub const MOVES: usize = 2_000_000;
/// Rows in a diagram, and cells in one of its rows.
pub const DIAGRAM_SIDE: usize = 256;
/// Cells in all the `fen` lines of a sheet, with a row counting for at least 16.
pub const FEN_CELLS: usize = 16 << 20;
/// Lines of title and talk in a sheet, and mistakes in the settings.
pub const PROSE_LINES: usize = 1_000;
/// The count after a command, as in `down 17`.
pub const REPEAT: u32 = 1_000;
/// One game of falling blocks, and so the longest `wait`.
pub const GAME_MS: u64 = 100 * 60 * 60 * 1000;
/// Attacks that wait to rise in one well.
pub const WAITING_ATTACKS: usize = 200;
/// Bytes in a fumen.
pub const FUMEN_BYTES: usize = 4 << 20;
/// Bytes of a game in a link.
pub const LINK_BYTES: usize = 512 << 10;
/// Bytes in the sheet that they unpack to.
pub const LINKED_SHEET_BYTES: usize = 4 << 20;
/// Bytes in all the files of an export from a browser.
pub const EXPORT_BYTES: usize = 256 << 20;
/// Pages in a fumen.
pub const FUMEN_PAGES: usize = 20_000;
/// Moves and edits in one line of play of a game of Go.
pub const GO_STEPS: usize = 100_000;
/// Points of komi, either way.
pub const GO_KOMI: f64 = 1_000.0;
/// Nodes in one game of an SGF file, variations included.
pub const SGF_NODES: usize = 500_000;
/// Property values and set-up stones in one game of an SGF file.
pub const SGF_VALUES: usize = 3_000_000;
/// Queues that a `solve` pattern stands for.
pub const PATTERN_QUEUES: usize = 10_000_000;
/// Pieces in each of them.
pub const PATTERN_PIECES: usize = 64;
/// Queues that several patterns, joined, stand for.
pub const JOINED_QUEUES: usize = 2_000_000;
/// Pieces in a build or a listed solution.
pub const BUILD_PIECES: usize = 32;
/// Rows in its drawing.
pub const BUILD_ROWS: usize = 24;
/// Solutions in one list.
pub const SOLUTIONS: usize = 1_000_000;
/// Pairs of a solution and a queue that it serves.
pub const SERVED_QUEUES: usize = 200_000_000;
/// Pieces in the queue that `perft` counts.
pub const PERFT_PIECES: usize = 64;
/// Bytes in one reply of an engine.
pub const REPLY_BYTES: usize = 1 << 20;
/// Bytes that are kept of what an engine says in one game.
pub const TRANSCRIPT_BYTES: usize = 8 << 20;
/// Games in a match.
pub const MATCH_GAMES: u32 = 10_000_000;
/// Any time that an engine is given.
pub const ENGINE_MS: u64 = 24 * 60 * 60 * 1000;
/// Bytes in a message to a room, and so in the sheet that it starts from.
pub const ROOM_MESSAGE_BYTES: usize = 32 << 10;
/// Bytes a second from one guest, over four seconds, with a message counting for at least 256.
pub const ROOM_RATE: usize = 32 << 10;
/// Bytes of one player's steps in a round against a friend.
pub const ROUND_BYTES: usize = 1 << 20;
/// Moves in a game of Go against a friend.
pub const ROOM_MOVES: usize = 3_000;
/// Characters in a line of chat.
pub const CHAT_CHARS: usize = 200;
/// Guests in one room, its players included.
pub const ROOM_GUESTS: usize = 50;
/// Rooms on a server, unless `--max-rooms` says otherwise.
pub const ROOMS: usize = 2_000;
/// Connections to a server, unless `--max-connections` says otherwise.
pub const CONNECTIONS: usize = 5_000;
/// Connections to it from one address that is not its own machine's.
pub const ADDRESS_CONNECTIONS: usize = 100;
/// Threads, and games at once.
pub const THREADS: u16 = 1024;
