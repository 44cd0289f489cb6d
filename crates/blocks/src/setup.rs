//! A game's settings and starting position, as someone asked for them.

use std::ops::RangeInclusive;

use banmen_language::{Message, msg};

use crate::course::Sizes;
use crate::{Board, Course, Goal, Handling, Mode, Piece, Placed, Rule, Rules};

pub(crate) const WIDTHS: RangeInclusive<usize> = 4..=64;
pub(crate) const HEIGHTS: RangeInclusive<usize> = 4..=200;
pub(crate) const LEVELS: RangeInclusive<u32> = 1..=999;

/// Everything that a game starts from. [`Game::new`](crate::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The named rule set. [`rules`](Self::rules) has a sheet's changes to it too.
    pub rule: Rule,
    /// Those changes. They hold for as long as `rule` is their preset.
    pub(crate) changed: Option<Rules>,
    /// The mode.
    pub mode: Mode,
    pub(crate) sizes: Sizes,
    /// Who plays the other well, in versus.
    pub against: String,
    /// Whether that is a person. Both wells then fall alike, and any rule set will do.
    pub is_duel: bool,
    /// The locked cells, which also give the well's width.
    pub board: Board,
    /// The visible rows.
    pub height: usize,
    /// Dealt first, beginning with the piece in play.
    pub queue: Vec<Piece>,
    /// The randomiser's seed.
    pub seed: u64,
    /// How many of the randomiser's pieces to pass over.
    pub dealt: u32,
    /// The held piece.
    pub held: Option<Piece>,
    /// Where the piece in play is, if not where it appears.
    pub piece: Option<Placed>,
    /// The starting level.
    pub level: u32,
    /// Milliseconds a row in place of the usual speed; 0 for no falling.
    pub gravity: Option<u32>,
    /// Whether a blocked sideways move can slip into the next fall or turn.
    pub warp: bool,
    /// How held keys repeat.
    pub handling: Handling,
    /// Clears in a row just before the start.
    pub combo: u32,
    /// Whether the last clear before the start was a difficult one.
    pub back_to_back: bool,
    /// If so, how many more came just before it.
    pub charge: u32,
    /// The clear that solves this position.
    pub goal: Option<Goal>,
    /// A note, which the screen shows.
    pub comment: String,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rule: Rule::Modern,
            changed: None,
            mode: Mode::Marathon,
            sizes: Sizes::USUAL,
            against: String::new(),
            is_duel: false,
            board: Board::new(10),
            height: 20,
            queue: Vec::new(),
            seed: 0,
            dealt: 0,
            held: None,
            piece: None,
            level: 1,
            gravity: None,
            warp: false,
            handling: Handling::default(),
            combo: 0,
            back_to_back: false,
            charge: 0,
            goal: None,
            comment: String::new(),
        }
    }
}

/// Why a [`Setup`] or a [`Step`](crate::Step) cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Impossible {
    Width { width: usize, least: usize },
    Height(usize),
    Level(u32),
    Stack { rows: usize, most: usize },
    BoardWidth { board: usize, well: usize },
    Piece(Placed),
    Cell(i32, i32),
    Garbage,
    Mode(Mode),
}

impl Impossible {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Width { width, least } => msg!("impossible-width", width = width, least = least),
            Self::Height(height) => msg!("impossible-height", height = height),
            Self::Level(level) => msg!("impossible-level", level = level),
            Self::Stack { rows, most } => msg!("impossible-stack", rows = rows, most = most),
            Self::BoardWidth { board, well } => {
                msg!("impossible-board-width", board = board, well = well)
            }
            Self::Piece(placed) => msg!("impossible-piece", piece = placed.to_string()),
            Self::Cell(x, y) => msg!("impossible-cell", x = x, y = y),
            Self::Garbage => {
                msg!("impossible-garbage", most = banmen_sheet::limits::WAITING_ATTACKS)
            }
            Self::Mode(mode) => msg!("impossible-mode", mode = mode.name()),
        }
    }
}

impl std::fmt::Display for Impossible {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.message().fmt(f)
    }
}

impl Setup {
    /// All of its rules.
    pub fn rules(&self) -> Rules {
        self.changed
            .clone()
            .filter(|it| it.preset() == self.rule)
            .unwrap_or_else(|| self.rule.rules())
    }

    /// Its mode, with that mode's size.
    pub fn course(&self) -> Course {
        Course::new(self.mode, self.sizes)
    }

    /// The rows that can hold a tile, hidden ones included.
    pub(crate) fn rows(&self) -> usize {
        self.height + self.rule.traits().hidden_rows
    }

    pub(crate) fn check(&self) -> Result<(), Impossible> {
        // A new `teteris` L reaches two columns right of the middle.
        let (width, least) = (self.board.width(), 4 + usize::from(self.rule.traits().spawns_right));
        if width < least || !WIDTHS.contains(&width) {
            Err(Impossible::Width { width, least })
        } else if !HEIGHTS.contains(&self.height) {
            Err(Impossible::Height(self.height))
        } else if !LEVELS.contains(&self.level) {
            Err(Impossible::Level(self.level))
        } else if self.mode.needs_modern() && !self.rule.traits().is_guideline && !self.is_duel {
            Err(Impossible::Mode(self.mode))
        } else {
            self.check_board(&self.board)?;
            self.piece.map_or(Ok(()), |piece| self.check_piece(&self.board, piece))
        }
    }

    pub(crate) fn check_board(&self, board: &Board) -> Result<(), Impossible> {
        if board.width() != self.board.width() {
            Err(Impossible::BoardWidth { board: board.width(), well: self.board.width() })
        } else if board.stack_height() > self.rows() {
            Err(Impossible::Stack { rows: board.stack_height(), most: self.rows() })
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_piece(&self, board: &Board, piece: Placed) -> Result<(), Impossible> {
        let top = self.rows() as i32 + if self.rule.traits().open_top { 4 } else { 0 };
        let is_near = (0..top).contains(&piece.y) && (0..board.width() as i32).contains(&piece.x);
        if is_near && board.fits(piece) && piece.cells().iter().all(|&(_, y)| y < top) {
            Ok(())
        } else {
            Err(Impossible::Piece(piece))
        }
    }
}
