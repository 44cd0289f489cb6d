//! The game's terms as one number, since playouts always count area.

use banmen_go::{Color, Game, Rule};

/// What the engine expects a handicap stone to be worth at the start of a 19x19 game.
const STONE_WORTH: f32 = 8.0;
/// The share of the board that is played by the time the handicap no longer counts.
const HANDICAP_LIFE: f32 = 0.55;

/// The lead in area at which `game` is drawn, with `turn` to play.
pub(crate) fn in_area(game: &Game, turn: Color) -> f32 {
    let rule = game.settings.rule;
    let komi = game.komi(rule) as f32 + f32::from(game.compensation(rule));
    if rule == Rule::Chinese {
        return komi;
    }
    // Area exceeds territory and prisoners by a point for every stone that a player has placed.
    // From here on the player to move places as many as the other, or one more.
    let placed = |color| game.board().count(color) as f32 + game.captures()[!color] as f32;
    let to_come = if turn == Color::Black { 0.5 } else { -0.5 };
    komi + placed(Color::Black) - placed(Color::White) + to_come
}

/// Komi that the engine imagines early in a handicap game. Without it every move looks won for
/// Black and lost for White, and neither would try.
pub(crate) fn for_handicap(game: &Game) -> f32 {
    let area = game.size().area() as f32;
    let played = game.board().stones().count().max(game.move_count()) as f32;
    let stones = f32::from(game.handicap().saturating_sub(1));
    let left = (1.0 - played / (HANDICAP_LIFE * area)).max(0.0);
    ((STONE_WORTH * stones).min(area / 2.0) * left).round()
}
