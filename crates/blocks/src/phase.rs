//! The life of a piece, as a state machine.

use banmen_fsm::{Context, Next, State, machine};

use crate::active::{Active, Outcome};
use crate::table::Table;
use crate::{Action, Ending, Holding, MS, Micros, Piece};

/// What makes the machine run.
#[derive(Clone, Copy)]
pub(crate) enum Cue {
    /// The clock has reached `Table::now`.
    Time,
    Act(Action),
}

machine! {
    type Owner = Table;
    type Input = Cue;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) enum Phase {
        /// This piece appears, or else the next one.
        Appearing(Option<Piece>) => Falling | Over,
        Falling(Active) => Landed | Clearing | Appearing,
        /// The piece rests on something, and has not locked yet.
        Landed(Active) => Falling | Clearing | Appearing,
        /// The piece has locked, and the next waits until this time. Full rows flash meanwhile.
        Clearing(Micros) => Appearing | Over,
        Over(Ending),
        _ => reset Appearing | reset Falling | reset Over,
    }
}

impl Phase {
    pub(crate) fn active(&self) -> Option<&Active> {
        match self {
            Self::Falling(Falling(active)) | Self::Landed(Landed(active)) => Some(active),
            _ => None,
        }
    }

    pub(crate) fn active_mut(&mut self) -> Option<&mut Active> {
        match self {
            Self::Falling(Falling(active)) | Self::Landed(Landed(active)) => Some(active),
            _ => None,
        }
    }
}

impl State for Appearing {
    fn enter(&mut self, cx: Context<Self>) -> Next<Self> {
        let piece = self.0.unwrap_or_else(|| cx.owner.deal());
        match cx.owner.spawn(piece) {
            Some(active) => Next::to(Falling(active)),
            None => Next::to(Over(Ending::ToppedOut)),
        }
    }
}

impl State for Falling {
    fn execute(&mut self, cx: Context<Self>, cue: Cue) -> Next<Self> {
        match fate(&mut self.0, cx.owner, cue) {
            Fate::InAir => Next::stay(),
            Fate::Resting => Next::to(Landed(self.0)),
            Fate::Locked(clearing) => Next::to(clearing),
            Fate::Swapped(piece) => Next::to(Appearing(piece)),
        }
    }
}

impl State for Landed {
    fn execute(&mut self, cx: Context<Self>, cue: Cue) -> Next<Self> {
        match fate(&mut self.0, cx.owner, cue) {
            Fate::InAir => Next::to(Falling(self.0)),
            Fate::Resting => Next::stay(),
            Fate::Locked(clearing) => Next::to(clearing),
            Fate::Swapped(piece) => Next::to(Appearing(piece)),
        }
    }
}

impl State for Clearing {
    fn enter(&mut self, cx: Context<Self>) -> Next<Self> {
        self.execute(cx, Cue::Time)
    }

    fn execute(&mut self, cx: Context<Self>, _: Cue) -> Next<Self> {
        let table = cx.owner;
        if table.now >= self.0 {
            return table.sweep().map_or(Next::to(Appearing(None)), |end| Next::to(Over(end)));
        }
        // The fall clock of the older rule sets runs on with no piece to move.
        if table.gravity.next.is_some_and(|at| at <= table.now) {
            table.restart_fall();
        }
        Next::stay()
    }
}

impl State for Over {}

enum Fate {
    InAir,
    Resting,
    Locked(Clearing),
    /// It went to the hold, and this came out.
    Swapped(Option<Piece>),
}

fn fate(active: &mut Active, table: &mut Table, cue: Cue) -> Fate {
    let outcome = match cue {
        Cue::Act(Action::Hold) if !table.has_held && table.target.is_none() => {
            table.has_held = table.rules.holding() == Holding::Once;
            return Fate::Swapped(table.held.replace(active.placed.piece));
        }
        Cue::Act(action) => active.act(action, table),
        Cue::Time => active.catch_up(table),
    };
    if outcome == Outcome::Locks {
        table.lock(*active, matches!(cue, Cue::Time));
        let (rules, flashes) = (table.rules.parts(), !table.board.full_rows().is_empty());
        let delay = rules.entry_delay + if flashes { rules.clear_delay } else { 0 };
        Fate::Locked(Clearing(table.now + Micros::from(delay) * MS))
    } else if active.is_resting(table) {
        Fate::Resting
    } else {
        Fate::InAir
    }
}
