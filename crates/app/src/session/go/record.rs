//! From what happens in a game of Go to the lines of its record.

use banmen_go::Game;
use banmen_sheet::Sheet;
use banmen_sheet::write::{comment, line};

use super::GoSession;
use crate::event::{Event, Events};

impl GoSession {
    /// Makes a `change` to the game, and records what the rules report of it.
    pub(super) fn change<T>(
        &mut self,
        events: &mut Events,
        change: impl FnOnce(&mut Game) -> T,
    ) -> T {
        let mut outcome = None;
        let happened = self.game.events_of(|game| outcome = Some(change(game)));
        let told = |event| match event {
            banmen_go::Event::Resigned(color) => line("resign", color.word()),
            banmen_go::Event::Undone => "undo\n".to_owned(),
            banmen_go::Event::DeadMarked => self.game.dead_line(),
            _ => String::new(),
        };
        let lines: String = happened.into_iter().map(told).collect();
        if !lines.is_empty() {
            self.changed(lines, events);
        }
        outcome.expect("the change has been made")
    }

    /// The position has changed by `lines`. The log gets the board too, and the counts at the end.
    pub(super) fn changed(&mut self, lines: String, events: &mut Events) {
        self.forget(events);
        self.is_halted = false;
        self.timer.begin_turn();
        self.record(lines, events);
        events.push(Event::Finished(self.game.is_over()));
        events.push(Event::Changed(match self.game.outcome() {
            _ if self.game.dead().is_some() => comment(&self.game.score().to_string()),
            Some(outcome) => comment(&outcome.describe()),
            None => self.game.diagram(),
        }));
    }

    /// Appends `lines` to the record. A file's game has steps that a sheet lacks, so an `undo` can
    /// mean something else there; the record then starts afresh.
    pub(super) fn record(&mut self, mut lines: String, events: &mut Events) {
        if let Some(recorded) = &mut self.recorded {
            let is_applied = Sheet::parse("", &lines)
                .is_ok_and(|sheet| sheet.entries().iter().all(|it| recorded.apply(it).is_ok()));
            let state = |it: &Game| (it.turn(), it.move_count(), it.captures(), it.is_over());
            if !is_applied
                || recorded.board() != self.game.board()
                || state(recorded) != state(&self.game)
            {
                lines = format!("new\n{}", self.game.to_log());
                self.recorded = lines.parse().ok();
            }
        }
        events.push(Event::Wrote(lines));
    }
}
