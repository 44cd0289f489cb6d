//! The referee of a game of Go: its turns, clocks, take-backs and count.

use banmen_go::{ByColor, Color, Game, Move};
use banmen_language::{Message, msg};
use banmen_sheet::write::line;
use banmen_sheet::{Entry, Error, Sheet, limits};

use crate::wire::{Phase, Seat, Status};

pub(crate) struct Table {
    /// What each game in the room starts from.
    pub(crate) start: Game,
    pub(crate) game: Game,
    pub(crate) changes: u32,
    /// What the present move had taken when the clock last stood, and since when it has run.
    used_ms: u64,
    running_since: Option<u64>,
    asks_undo: Option<Seat>,
    pub(crate) agreed: [bool; 2],
}

/// What everyone must be told.
pub(crate) enum Change {
    /// These lines, if any, and the status.
    Lines(String),
    /// The whole game again.
    Whole,
}

impl Table {
    /// It keeps the moves that lead to the sheet's position, unless those end the game.
    pub(crate) fn new(sheet: &Sheet) -> Result<Self, Error> {
        let mut start = Game::from_sheet(sheet)?.line_only();
        start.settings.com = ByColor::default();
        start.settings.engine = ByColor::from_fn(|_| "builtin".to_owned());
        let start: Game =
            if start.is_over() { start.to_position_sheet() } else { start.to_sheet() }.parse()?;
        Ok(Self::at(start.clone(), start, 0))
    }

    pub(crate) fn at(start: Game, game: Game, changes: u32) -> Self {
        Self {
            start,
            game,
            changes,
            used_ms: 0,
            running_since: None,
            asks_undo: None,
            agreed: [false; 2],
        }
    }

    pub(crate) fn begin(&mut self, names: [String; 2], now: u64) {
        *self = Self::at(self.start.clone(), self.start.clone(), self.changes + 1);
        self.game.settings.player = ByColor::from_fn(|color| names[color as usize].clone());
        self.running_since = Some(now);
    }

    /// Whether the players change colours for a rematch.
    pub(crate) fn is_even(&self) -> bool {
        self.start.board().stones().next().is_none() && self.start.handicap() == 0
    }

    pub(crate) fn phase(&self) -> Phase {
        let is_counted = matches!(self.game.outcome(), None | Some(banmen_go::Outcome::Counted(_)));
        match self.game.is_over() {
            false => Phase::Playing,
            true if is_counted && self.agreed != [true; 2] => Phase::Counting,
            true => Phase::Over,
        }
    }

    pub(crate) fn describe(&self, status: &mut Status, now: u64) {
        status.changes = self.changes;
        status.used_ms = if self.game.is_over() { 0 } else { self.used(now) };
        (status.asks_undo, status.agreed) = (self.asks_undo, self.agreed);
    }

    pub(crate) fn run_clock(&mut self, runs: bool, now: u64) {
        (self.used_ms, self.running_since) = (self.used(now), runs.then_some(now));
    }

    /// The side whose flag has fallen.
    pub(crate) fn flagged(&self, now: u64) -> Option<Color> {
        let (clock, turn) = (self.game.settings.clock?, self.game.turn());
        let left = self.game.time_left(turn).filter(|_| !self.game.is_over())?;
        clock.running(left, self.used(now)).is_none().then_some(turn)
    }

    /// Ends it as lost by `loser`, for SGF's `reason`: `T` for time, or `F` for forfeit.
    pub(crate) fn award(&mut self, loser: Color, reason: char, now: u64) -> Change {
        let result = format!("{}+{reason}", if loser == Color::Black { 'W' } else { 'B' });
        let applied = Entry::flag("result", &result).and_then(|it| self.game.apply(&it));
        applied.expect("any game can have a result");
        self.changed(line("result", result), now)
    }

    /// `seen` is the number of changes that the player knew of.
    pub(crate) fn act(
        &mut self,
        seat: Seat,
        seen: u32,
        text: &str,
        now: u64,
    ) -> Result<Change, Message> {
        let sheet = Sheet::parse("", text).map_err(|error| error.message().clone())?;
        let [entry] = sheet.entries() else { return Err(msg!("refused-one-line")) };
        let (own, mut words) = (seat.color(), entry.words());
        match words.first().and_then(|word| Color::parse(word)) {
            Some(color) if color != own => return Err(msg!("foul-wrong-seat")),
            named => words.drain(..usize::from(named.is_some())),
        };
        if entry.is("resign") {
            self.game.resign(own);
            return Ok(self.changed(line("resign", own.word()), now));
        }
        self.check(seen)?;
        let played = match &words[..] {
            _ if entry.is("dead") => return self.mark(entry, now),
            [] if entry.is("pass") => Move::Pass,
            [point] if entry.is("play") => {
                self.game.coordinates().parse_move(point).map_err(|why| why.message())?
            }
            _ => return Err(msg!("refused-one-line")),
        };
        self.play(own, played, now)
    }

    fn play(&mut self, own: Color, played: Move, now: u64) -> Result<Change, Message> {
        if self.game.is_over() {
            return Err(msg!("refused-counting"));
        } else if self.game.turn() != own {
            return Err(msg!("not-your-turn"));
        } else if self.game.move_count() >= limits::ROOM_MOVES && played != Move::Pass {
            return Err(msg!("refused-too-long", most = limits::ROOM_MOVES));
        }
        let clock = self.game.settings.clock.zip(self.game.time_left(own));
        self.game.play(played).map_err(|why| why.explanation(self.game.coordinates()))?;
        let mut lines = self.game.move_line(own, played);
        if let Some(left) = clock.and_then(|(clock, left)| clock.after_move(left, self.used(now))) {
            self.game.set_time_left(own, left);
            lines += &self.game.time_left_line(own, left);
        }
        Ok(self.changed(lines, now))
    }

    fn mark(&mut self, entry: &Entry, now: u64) -> Result<Change, Message> {
        self.check_counting()?;
        self.game.apply(entry).map_err(|error| error.message().clone())?;
        Ok(self.changed(self.game.dead_line(), now))
    }

    pub(crate) fn agree(&mut self, seat: Seat, seen: u32) -> Result<Change, Message> {
        self.check(seen).and_then(|()| self.check_counting())?;
        self.agreed[seat.index()] = true;
        if self.agreed != [true; 2] || self.game.dead().is_some() {
            return Ok(Change::Lines(String::new()));
        }
        self.game.set_dead(&[]);
        Ok(Change::Lines(self.game.dead_line()))
    }

    /// Either player can go back from a count to before the passes. Any other take-back needs both.
    pub(crate) fn undo(&mut self, seat: Seat, seen: u32, now: u64) -> Result<Change, Message> {
        self.check(seen)?;
        let back_to = |it: Seat| if self.game.turn() == it.color() { 2 } else { 1 };
        let moves = match self.asks_undo {
            _ if self.game.is_over() => 2,
            Some(asker) if asker != seat => back_to(asker),
            _ if self.game.move_count() < self.start.move_count() + back_to(seat) => {
                return Err(msg!("nothing-to-undo"));
            }
            _ => {
                self.asks_undo = Some(seat);
                return Ok(Change::Lines(String::new()));
            }
        };
        let line = self.game.line();
        let is_move = |&(_, (_, played)): &(usize, &(_, Option<_>))| played.is_some();
        let first_undone = line.iter().enumerate().filter(is_move).rev().nth(moves - 1);
        let kept = first_undone.and_then(|(index, _)| line.get(index.checked_sub(1)?));
        let earlier = self.game.line_to(kept.ok_or_else(|| msg!("nothing-to-undo"))?.0);
        let later = std::mem::replace(&mut self.game, earlier);
        // Nobody has consented to going back from a count, so it gives back no time.
        for color in Color::ALL.into_iter().filter(|_| later.is_over()) {
            later.time_left(color).into_iter().for_each(|it| self.game.set_time_left(color, it));
        }
        self.changed(String::new(), now);
        Ok(Change::Whole)
    }

    pub(crate) fn decline(&mut self) -> Change {
        self.asks_undo = None;
        Change::Lines(String::new())
    }

    fn used(&self, now: u64) -> u64 {
        self.used_ms + self.running_since.map_or(0, |since| now.saturating_sub(since))
    }

    fn check(&self, seen: u32) -> Result<(), Message> {
        if seen == self.changes { Ok(()) } else { Err(msg!("refused-stale")) }
    }

    fn check_counting(&self) -> Result<(), Message> {
        if self.game.is_over() { Ok(()) } else { Err(msg!("refused-not-counting")) }
    }

    fn changed(&mut self, lines: String, now: u64) -> Change {
        (self.changes, self.asks_undo, self.agreed) = (self.changes + 1, None, [false; 2]);
        (self.used_ms, self.running_since) = (0, Some(now));
        Change::Lines(lines)
    }
}
