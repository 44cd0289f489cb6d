//! A game of falling blocks, as it is shown.

use banmen_blocks::{Action, Board, Cell, Game, Lock, Mode, Piece, Placed, Rule, Tile};
use banmen_language::{Language, msg};

use super::figures::{callouts, facts, mode_name, note, rates};
use super::motion::{danger, motions};
use super::{Fact, Figure, Motion, Role};

/// How long the flash of a lock and of a clear last, and how long a call-out stays.
pub(crate) const EFFECT_MS: [u64; 3] = [120, 220, 1600];
/// `teteris` flashes its full rows in phases of this length.
const BLINK_MS: u64 = 100;
/// A smooth screen is drawn this often while something moves.
const FRAME_MS: u64 = 16;

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// Nothing.
    Empty,
    /// A locked tile.
    Locked(Tile),
    /// The piece in play, or the one that `teteris` previews in its well.
    Active(Piece),
    /// Where the piece would drop.
    Ghost(Piece),
    /// Where a hint or a drill wants a piece.
    Mark(Piece),
}

/// Something that is lit for a moment, with its strength from 1 down to 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flash {
    /// A row that clears.
    Row(usize, f32),
    /// A cell that has locked.
    Cell(Cell, f32),
}

/// A well and what stands beside it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Well {
    /// The rule set, which decides the colours.
    pub rule: Rule,
    /// Its columns.
    pub width: usize,
    /// The rows between its walls.
    pub height: usize,
    /// The rows that are shown: those, and any above the rim.
    pub rows: usize,
    squares: Vec<Square>,
    /// The cells where the piece would drop that show a [`Square::Mark`] instead.
    pub marked_ghost: Vec<Cell>,
    /// Effects.
    pub flashes: Vec<Flash>,
    /// The effects that need a smooth screen.
    pub motions: Vec<Motion>,
    /// How near it is to filling, from 0 while there is no cause to warn, up to 1.
    pub danger: f32,
    /// The hold, if the rule set has one: its piece, and whether it can be used now.
    pub hold: Option<(Option<Piece>, bool)>,
    /// The heading of the hold.
    pub hold_label: &'static str,
    /// The heading of the previews.
    pub next_label: &'static str,
    /// The previews that stand beside the well.
    pub next: Vec<Piece>,
    /// Rows of garbage that wait to rise.
    pub garbage: u32,
    /// The mode, or the rival's name.
    pub title: String,
    /// The main figures.
    pub facts: Vec<Fact>,
    roles: Vec<Role>,
    /// The lesser figures.
    pub rates: Vec<Fact>,
    /// What the last clear was.
    pub callouts: Vec<String>,
    /// A word across the well, such as a countdown.
    pub banner: Option<String>,
    /// The line of the status bar, in a rule set that has one.
    pub status: Option<String>,
    /// The sheet's comment, or a drill's advice. It may need wrapping.
    pub note: String,
    /// The cell that painting is at.
    pub cursor: Option<Cell>,
    /// Whether there is more to tell than the status bar says.
    pub needs_panels: bool,
    /// Whether to draw the well alone, with its title but no panels.
    pub is_bare: bool,
    /// Whether it is one of two, so that its panels must be slim.
    pub is_paired: bool,
}

impl Well {
    /// How `game` stands, with no effects.
    pub fn of(game: &Game) -> Self {
        Self::still(game, Language::English)
    }

    /// The same, with the flashes and call-outs of this moment.
    pub fn live(game: &Game, has_effects: bool) -> Self {
        Self::of(game).lit(game, has_effects, Language::English)
    }

    /// Its main facts, each with its role.
    pub fn figures(&self) -> impl Iterator<Item = Figure<'_>> {
        let roles = self.roles.iter().copied().chain(std::iter::repeat(Role::Other));
        self.facts.iter().zip(roles).map(|(fact, role)| Figure { role, fact })
    }

    pub(crate) fn still(game: &Game, language: Language) -> Self {
        let (rule, width, height) = (game.rule(), game.width(), game.height());
        let (is_guideline, rules) = (game.rules().is_guideline(), game.rules());
        // It shows the whole of a piece that has just appeared.
        let rows =
            if is_guideline { rules.spawn(Piece::T, width, height).y as usize + 2 } else { height };
        let cell = |index: usize| ((index % width) as i32, (index / width) as i32);
        let square = |index| game.board().get(cell(index)).map_or(Square::Empty, Square::Locked);
        let is_plain = !is_guideline && game.mode() == Mode::Marathon;
        let title = if is_plain { rule.name() } else { mode_name(game.mode(), language) };
        let (roles, facts) = facts(game, language).unzip();
        let mut well = Self {
            rule,
            width,
            height,
            rows,
            squares: (0..width * rows).map(square).collect(),
            marked_ghost: Vec::new(),
            flashes: Vec::new(),
            motions: Vec::new(),
            danger: 0.0,
            hold: rules.allows(Action::Hold).then(|| (game.held(), game.can_hold())),
            next: game.previews().filter(|_| is_guideline).collect(),
            garbage: game.waiting_garbage(),
            title: title.to_owned(),
            facts,
            roles,
            rates: rates(game, language),
            hold_label: language.label("hold-heading"),
            next_label: language.label("next-heading"),
            callouts: Vec::new(),
            banner: None,
            status: (rule == Rule::Classic)
                .then(|| msg!("score-status", score = game.stats().score).text(language)),
            note: note(game, language),
            cursor: None,
            needs_panels: !is_plain || rule != Rule::Classic || !game.setup().comment.is_empty(),
            is_bare: false,
            is_paired: false,
        };
        if let Some(next) = game.previews().next().filter(|_| rule == Rule::Teteris) {
            well.put_where_empty(rule.spawn(next, width, height).moved(0, 2), Square::Active(next));
        }
        if let Some(placed) = game.piece() {
            well.put(placed, |_| Square::Active(placed.piece));
            if is_guideline {
                well.put_where_empty(game.board().landing(placed), Square::Ghost(placed.piece));
            }
        }
        game.target().into_iter().for_each(|target| well.mark(target));
        well
    }

    /// Adds the flashes and call-outs of this moment.
    pub(crate) fn lit(self, game: &Game, has_effects: bool, language: Language) -> Self {
        let mut well = self;
        let age = |lock: &Lock| game.now().saturating_sub(lock.at);
        let strength = |lock: &Lock, lasts: u64| 1.0 - age(lock) as f32 / lasts as f32;
        let [lock_ms, clear_ms, callout_ms] = EFFECT_MS;
        let is_lit = has_effects && game.rules().is_guideline() && game.ending().is_none();
        match game.last_lock() {
            Some(lock) if game.is_clearing() && (age(lock) / BLINK_MS).is_multiple_of(2) => {
                well.flashes.extend(lock.rows.iter().map(|&row| Flash::Row(row, 1.0)));
            }
            Some(lock)
                if is_lit && game.now() > 0 && lock.rows.is_empty() && age(lock) < lock_ms =>
            {
                let lit =
                    lock.placed.cells().into_iter().filter(|&it| game.board().get(it).is_some());
                well.flashes.extend(lit.map(|cell| Flash::Cell(cell, strength(lock, lock_ms))));
            }
            Some(lock) if is_lit && game.now() > 0 && age(lock) < clear_ms => {
                let strength = strength(lock, clear_ms);
                well.flashes.extend(lock.rows.iter().map(|&row| Flash::Row(row, strength)));
            }
            _ => {}
        }
        if is_lit {
            well.danger = danger(game);
            well.motions = if game.now() > 0 { motions(game) } else { Vec::new() };
        }
        let is_fresh = |lock: &&Lock| game.rules().is_guideline() && age(lock) < callout_ms;
        well.callouts = game
            .last_feat()
            .filter(is_fresh)
            .map(|lock| callouts(lock, game.rules(), language))
            .unwrap_or_default();
        well
    }

    /// The game time at which an effect of `game` next changes. A smooth screen gets every frame.
    pub(crate) fn next_effect(game: &Game, is_smooth: bool) -> Option<u64> {
        let (now, lock) = (game.now(), game.last_lock()?);
        let is_live = game.rules().is_guideline() && game.ending().is_none();
        if is_smooth && is_live && !motions(game).is_empty() {
            return Some(now + FRAME_MS);
        } else if game.is_clearing() {
            return Some(now + BLINK_MS - now.saturating_sub(lock.at) % BLINK_MS);
        }
        let [lock_ms, clear_ms, callout_ms] = EFFECT_MS;
        let flash_end = lock.at + if lock.rows.is_empty() { lock_ms } else { clear_ms };
        let frames = [
            (is_smooth && now < flash_end).then_some(now + FRAME_MS),
            (!lock.rows.is_empty()).then_some(lock.at + clear_ms / 2 + 1),
            game.last_feat().map(|feat| feat.at + callout_ms),
        ];
        frames.into_iter().flatten().filter(|&at| is_live && at > now).min()
    }

    /// What `cell` shows.
    pub fn square(&self, cell: Cell) -> Square {
        self.index(cell).map_or(Square::Empty, |index| self.squares[index])
    }

    pub(crate) fn mark(&mut self, placed: Placed) {
        placed.cells().into_iter().for_each(|cell| self.mark_cell(cell, placed.piece));
    }

    /// Draws the ghost at `placed`, wherever the piece in play is.
    pub(crate) fn move_ghost(&mut self, placed: Placed) {
        let ghosts = self.squares.iter_mut().filter(|it| matches!(it, Square::Ghost(_)));
        ghosts.for_each(|square| *square = Square::Empty);
        let is_marked = |&cell: &Cell| matches!(self.square(cell), Square::Mark(_));
        self.marked_ghost = placed.cells().into_iter().filter(is_marked).collect();
        self.put_where_empty(placed, Square::Ghost(placed.piece));
    }

    /// Puts these in place of its main facts.
    pub(crate) fn set_facts(&mut self, facts: Vec<Fact>) {
        (self.facts, self.roles) = (facts, Vec::new());
    }

    /// Marks those coloured cells of `drawing` whose tile `is_shown`.
    pub(crate) fn outline(&mut self, drawing: &Board, is_shown: impl Fn(Tile) -> bool) {
        for (y, row) in (0..).zip(drawing.rows()) {
            for (x, tile) in (0..).zip(row) {
                if let Some(Tile::Piece(piece)) = tile.filter(|&it| is_shown(it)) {
                    self.mark_cell((x, y), piece);
                }
            }
        }
    }

    fn mark_cell(&mut self, cell: Cell, piece: Piece) {
        if let Some(index) = self.index(cell)
            && matches!(self.squares[index], Square::Empty | Square::Ghost(_))
        {
            let was = std::mem::replace(&mut self.squares[index], Square::Mark(piece));
            self.marked_ghost.extend((was != Square::Empty).then_some(cell));
        }
    }

    fn put_where_empty(&mut self, placed: Placed, square: Square) {
        self.put(placed, |old| if old == Square::Empty { square } else { old });
    }

    fn put(&mut self, placed: Placed, square: impl Fn(Square) -> Square) {
        for index in placed.cells().map(|cell| self.index(cell)).into_iter().flatten() {
            self.squares[index] = square(self.squares[index]);
        }
    }

    fn index(&self, (x, y): Cell) -> Option<usize> {
        let is_inside = (0..self.width as i32).contains(&x) && (0..self.rows as i32).contains(&y);
        is_inside.then(|| y as usize * self.width + x as usize)
    }
}
