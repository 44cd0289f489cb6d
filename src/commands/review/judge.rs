//! Walking the main line, and what each move of it cost.

use anyhow::Result;
use banmen_go::{Analysis, Color, Game, Move, Outlook};

pub(super) struct Review {
    /// The game, at its start.
    pub game: Game,
    pub analyst: String,
    /// How the game stood before its first move.
    pub start: Outlook,
    pub moves: Vec<Judged>,
}

pub(super) struct Judged {
    pub number: usize,
    /// The steps of the record that lead to the position after it.
    pub depth: usize,
    pub color: Color,
    pub played: Move,
    /// The play that the analyst expected, from its own choice on.
    pub best_line: Vec<Move>,
    /// In points, to the mover.
    pub loss: f32,
    pub after: Outlook,
}

impl Judged {
    pub(super) fn best(&self) -> Move {
        self.best_line.first().copied().unwrap_or(Move::Pass)
    }

    pub(super) fn is_mistake(&self) -> bool {
        Analysis::is_mistake(self.loss)
    }
}

impl Review {
    /// Each position is analysed once, unless the next move is out of turn or follows an edit.
    pub(super) fn of(
        game: &Game,
        analyst: &str,
        mut analyse: impl FnMut(&Game) -> Result<Analysis>,
    ) -> Result<Self> {
        let (mut game, mut moves, mut start) = (game.clone(), Vec::new(), None);
        game.seek(0);
        // The latest analysis, with the board and the turn that it is about.
        let mut latest = None;
        loop {
            if let Some((color, played)) = game.last_move()
                && game.move_count() > moves.last().map_or(0, |it: &Judged| it.number)
            {
                let before = before_the_move(&game, color)?;
                let before = match latest.take() {
                    Some((about, analysis)) if about == (before.board().clone(), color) => analysis,
                    _ => analyse(&before)?,
                };
                let after = analyse(&game)?;
                start.get_or_insert(before.outlook);
                moves.push(Judged {
                    number: game.move_count(),
                    depth: game.depth(),
                    color,
                    played,
                    loss: before.loss(color, played, after.outlook),
                    best_line: before
                        .candidates
                        .first()
                        .map(|it| it.line.clone())
                        .unwrap_or_default(),
                    after: after.outlook,
                });
                latest = Some(((game.board().clone(), game.turn()), after));
            }
            if !step(&mut game) {
                break;
            }
        }
        let start = start.unwrap_or_default();
        game.seek(0);
        Ok(Self { game, analyst: analyst.to_owned(), start, moves })
    }

    pub(super) fn moves_of(&self, color: Color) -> impl Iterator<Item = &Judged> {
        self.moves.iter().filter(move |it| it.color == color)
    }

    pub(super) fn mean_loss(&self, color: Color) -> f32 {
        let total = self.moves_of(color).fold(0.0, |total, it| total + it.loss);
        total / self.moves_of(color).count().max(1) as f32
    }

    pub(super) fn mistakes(&self) -> impl Iterator<Item = &Judged> {
        self.moves.iter().filter(|it| it.is_mistake())
    }

    pub(super) fn largest_mistake(&self) -> Option<&Judged> {
        self.mistakes().max_by(|a, b| a.loss.total_cmp(&b.loss))
    }

    pub(super) fn mistakes_of(&self, color: Color) -> usize {
        self.mistakes().filter(|it| it.color == color).count()
    }

    pub(super) fn name(&self, mv: Move) -> String {
        self.game.coordinates().move_name(mv)
    }
}

/// The number of the main line's last move.
pub(super) fn count_moves(game: &Game) -> usize {
    let mut game = game.clone();
    game.seek(0);
    while step(&mut game) {}
    game.move_count()
}

/// Goes a step along the main line, which ends at its result, and says whether there was one.
fn step(game: &mut Game) -> bool {
    game.forward(0) && (game.is_on_main_line() || !game.back())
}

/// The position in which `mover` chose the move that `game` has just reached.
pub(super) fn before_the_move(game: &Game, mover: Color) -> Result<Game> {
    let mut before = game.clone();
    let has_gone_back = before.back();
    let (board, moves) = game.history();
    // SGF can have a move in the very node that sets its board up.
    if !has_gone_back || moves.len() == 1 && *before.board() != board {
        before = Game::from_board(&board, game.handicap())?;
        before.settings = game.settings.clone();
    }
    if before.turn() != mover {
        before.set_turn(mover);
    }
    Ok(before)
}
