//! A game: where it started, what has happened, and how it stands.

use banmen_sheet::limits;

use crate::history::History;
use crate::phase::{Clearing, Phase};
use crate::play::Play;
use crate::setup::LEVELS;
use crate::table::Table;
use crate::{
    Action, Board, Course, Ending, Handling, Impossible, Lock, MS, Mode, Piece, Placed, Rule,
    Rules, Setup, Stats, Step, Timing,
};

/// A game of falling blocks. Times are milliseconds of game time.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    pub(crate) history: History,
    is_fair: bool,
    /// The other well, in versus.
    pub(crate) rival: Option<Box<Game>>,
}

/// Equal games have the same setup and history.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.history, &other.history);
        self.setup == other.setup
            && ours.steps() == theirs.steps()
            && ours.play == theirs.play
            && self.rival == other.rival
    }
}

impl Game {
    /// Starts a game.
    pub fn new(mut setup: Setup) -> Result<Self, Impossible> {
        setup.is_duel &= setup.mode == Mode::Versus;
        setup.check()?;
        setup.sizes = setup.course().sizes;
        let Setup { rule, mode, sizes, seed, handling, .. } = setup;
        let against = setup.against.clone();
        let usual = Setup { rule, mode, sizes, against, seed, handling, ..Setup::default() };
        let history = History::new(Play::new(&setup));
        Ok(Self { is_fair: setup == usual, setup, history, rival: None })
    }

    /// Makes a move. One that is blocked does nothing.
    pub fn play(&mut self, action: Action) {
        self.take_unchecked(Step::Tap(action));
    }

    /// Takes any step. Only a change by hand, or garbage, can be impossible.
    pub fn take(&mut self, step: Step) -> Result<(), Impossible> {
        let (width, rows) = (self.width() as i32, self.setup.rows() as i32);
        match step {
            Step::Board(ref board) => self.setup.check_board(board)?,
            Step::Piece(placed) => self.setup.check_piece(self.board(), placed)?,
            Step::Level(level) if !LEVELS.contains(&level) => return Err(Impossible::Level(level)),
            Step::Paint((x, y), _) if !(0..width).contains(&x) || !(0..rows).contains(&y) => {
                return Err(Impossible::Cell(x, y));
            }
            Step::Garbage(..) if self.table().waiting.attacks() >= limits::WAITING_ATTACKS => {
                return Err(Impossible::Garbage);
            }
            Step::Garbage(_, hole) if hole >= self.width() => {
                return Err(Impossible::Cell(i32::try_from(hole).unwrap_or(i32::MAX), 0));
            }
            _ => {}
        }
        self.take_unchecked(step);
        Ok(())
    }

    /// Changes how held keys repeat.
    pub fn set_handling(&mut self, handling: Handling) {
        for &timing in Timing::ALL {
            if self.handling().get(timing) != handling.get(timing) {
                self.take_unchecked(Step::timing(timing, handling.get(timing)));
            }
        }
    }

    /// Lets `ms` pass. The clock stops when the game ends.
    pub fn wait(&mut self, ms: u64) {
        self.history.advance(self.now().saturating_add(ms).min(limits::GAME_MS));
    }

    /// Takes back the last piece or change by hand, clock and all. Says whether anything changed.
    pub fn undo(&mut self) -> bool {
        if !self.history.undo() {
            return false;
        }
        self.is_fair = false;
        self.release_all();
        self.rewind_rival();
        true
    }

    /// Plays again what [`Game::undo`] took back, unless a piece has locked since.
    pub fn redo(&mut self) -> bool {
        if !self.history.redo() {
            return false;
        }
        self.release_all();
        true
    }

    /// The lines for all its steps and the time since `ms`. It then forgets those steps, and so stays
    /// small however long it goes on; but it cannot undo them, and its sheet is no record any more.
    pub fn drain_moves(&mut self, ms: u64) -> String {
        let lines = self.moves_since(0, ms);
        self.history = History::new(self.history.play.clone());
        lines
    }

    fn release_all(&mut self) {
        for action in self.keys_down() {
            self.history.take(Step::Release(action));
        }
    }

    fn take_unchecked(&mut self, step: Step) {
        self.is_fair &= step.is_fair();
        self.history.take(step);
    }

    pub(crate) fn table(&self) -> &Table {
        &self.history.play.table
    }

    /// What it started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn set_comment(&mut self, comment: &str) {
        comment.clone_into(&mut self.setup.comment);
    }

    /// Every step with its time, less those that were undone.
    pub fn steps(&self) -> &[(u64, Step)] {
        self.history.steps()
    }

    /// All of its rules.
    pub fn rules(&self) -> &Rules {
        &self.table().rules
    }

    /// The named rule set that they began as.
    pub fn rule(&self) -> Rule {
        self.setup.rule
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    /// The mode, with its size.
    pub fn course(&self) -> Course {
        self.setup.course()
    }

    /// The well's columns.
    pub fn width(&self) -> usize {
        self.board().width()
    }

    /// The well's visible rows.
    pub fn height(&self) -> usize {
        self.setup.height
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.table().board
    }

    /// The piece in play. There is none while rows flash, or once the game is over.
    pub fn piece(&self) -> Option<Placed> {
        self.history.play.piece()
    }

    /// Where `piece` would come into play now, if there is room.
    pub fn entry_of(&self, piece: Piece) -> Option<Placed> {
        self.table().entry_of(piece)
    }

    /// The held piece.
    pub fn held(&self) -> Option<Piece> {
        self.table().held
    }

    /// Whether `hold` would work now.
    pub fn can_hold(&self) -> bool {
        let is_allowed = self.rules().allows(Action::Hold) && self.target().is_none();
        is_allowed && !self.table().has_held && self.piece().is_some()
    }

    /// The coming pieces that the player sees.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        self.table().dealer.coming().take(self.rules().previews())
    }

    /// The piece in play, and what is left of the sheet's `queue` after it.
    pub fn queue(&self) -> Vec<Piece> {
        let in_play = self.piece().map(|placed| placed.piece);
        in_play.into_iter().chain(self.table().dealer.given().iter().copied()).collect()
    }

    /// What the bag holds after the previews: all seven at a bag's end. It is `None` when the
    /// piece after them does not come from a bag.
    pub fn bag(&self) -> Option<&[Piece]> {
        self.table().dealer.bag()
    }

    /// The rows of garbage that wait to rise.
    pub fn waiting_garbage(&self) -> u32 {
        self.table().waiting.rows()
    }

    /// Where the finesse drill wants the piece in play.
    pub fn target(&self) -> Option<Placed> {
        self.table().target
    }

    /// The figures so far.
    pub fn stats(&self) -> &Stats {
        &self.table().stats
    }

    /// The lines that count toward [`Course::line_target`].
    pub fn progress(&self) -> u32 {
        self.table().progress()
    }

    /// The level.
    pub fn level(&self) -> u32 {
        self.table().level()
    }

    /// The fixed milliseconds a row, if the rule set's curve is not in force.
    pub fn gravity(&self) -> Option<u32> {
        self.table().gravity.fixed
    }

    /// How held keys repeat now.
    pub fn handling(&self) -> Handling {
        self.table().keys.handling
    }

    /// The keys that are held.
    pub fn keys_down(&self) -> Vec<Action> {
        self.table().keys.keys().collect()
    }

    /// The latest lock.
    pub fn last_lock(&self) -> Option<&Lock> {
        self.table().last_lock.as_ref()
    }

    /// The latest lock that cleared a row or was a spin.
    pub fn last_feat(&self) -> Option<&Lock> {
        self.table().last_feat.as_ref()
    }

    /// Whether full rows are flashing, or the next piece is being waited for.
    pub fn is_clearing(&self) -> bool {
        matches!(self.history.play.phase(), Phase::Clearing(Clearing(_)))
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.history.play.ending()
    }

    /// Whether it has had the usual well and rules throughout, and no undo.
    pub fn is_ranked(&self) -> bool {
        self.is_fair
    }

    /// The time played.
    pub fn now(&self) -> u64 {
        self.history.now().ms
    }

    /// When something next happens by itself.
    pub fn deadline(&self) -> Option<u64> {
        self.history.play.deadline().map(|at| at.div_ceil(MS)).filter(|&ms| ms <= limits::GAME_MS)
    }
}
