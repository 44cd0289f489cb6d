//! A game of Go, as it is shown.

use banmen_go::{ByColor, Color, Coordinates, Game, Grid, Move, Point, Rule, Score};
use banmen_sheet::text::shorten;

use super::Fact;

/// What one point shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// The stone.
    pub stone: Option<Color>,
    /// Whether the stone is marked dead.
    pub is_dead: bool,
    /// Whether the board marks it with a dot.
    pub is_star: bool,
    /// Whose it is, or is likely to be: from -1 for White to 1 for Black.
    pub owner: f32,
    /// The letter of a variation that goes on here.
    pub letter: Option<char>,
}

/// One side.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Player {
    /// The player's name, or the engine's.
    pub name: String,
    /// The stones that they have captured.
    pub captures: u32,
    /// Whether it is their turn.
    pub is_to_play: bool,
}

/// A Go board and what stands beside it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goban {
    /// Its size, and the names of its rows and columns.
    pub coordinates: Coordinates,
    /// Its points.
    pub spots: Grid<Spot>,
    /// The last stone played.
    pub last: Option<Point>,
    /// The point that the keys are on.
    pub cursor: Option<Point>,
    /// The stone that a click would place.
    pub hover: Option<(Point, Color)>,
    /// The engine's suggestion.
    pub hint: Option<Point>,
    /// The two sides.
    pub players: ByColor<Player>,
    /// What is going on, in a few words.
    pub status: String,
    /// The move number, the rule and so on.
    pub facts: Vec<Fact>,
    /// Each count's heading and working, the official one first.
    pub counts: Vec<(String, [String; 2])>,
    /// The record's comment, or advice. It may have several lines, and need wrapping.
    pub note: String,
    /// A coordinate or command that is being typed.
    pub typed: String,
}

impl Goban {
    /// How `game` stands.
    pub fn of(game: &Game) -> Self {
        let (stars, rule) = (game.size().star_points(), game.settings.rule);
        let spot = |point| Spot {
            stone: game.board().get(point),
            is_star: stars.contains(&point),
            ..Spot::default()
        };
        let last = match game.last_move() {
            Some((_, played)) => {
                format!("{} ({})", game.move_count(), game.coordinates().move_name(played))
            }
            None => game.move_count().to_string(),
        };
        let mut goban = Self {
            coordinates: game.coordinates(),
            spots: Grid::from_fn(game.size(), spot),
            last: game.last_move().and_then(|(_, played)| played.point()),
            cursor: None,
            hover: None,
            hint: None,
            players: ByColor::from_fn(|color| Player {
                name: shorten(&game.settings.player[color], 40),
                captures: game.captures()[color],
                is_to_play: game.turn() == color && !game.is_over(),
            }),
            status: status(game),
            facts: [("Move", last)].into_iter().chain(terms(game)).collect(),
            counts: Vec::new(),
            note: game.comment().lines().take(40).map(|line| shorten(line, 600) + "\n").collect(),
            typed: String::new(),
        };
        if game.dead().is_some() {
            goban.show_count(&game.score(), rule);
        }
        goban
    }

    /// Adds the dead stones, the territory and both counts.
    pub(crate) fn show_count(&mut self, score: &Score, official: Rule) {
        for point in self.coordinates.size.points() {
            let owner = score.official().territory[point];
            self.spots[point].owner =
                owner.map_or(0.0, |it| if it == Color::Black { 1.0 } else { -1.0 });
        }
        score.dead().iter().for_each(|&point| self.spots[point].is_dead = true);
        self.counts = [official, official.other()].map(|rule| count(score, rule, official)).into();
        if score.winners_differ() {
            self.note.insert_str(0, "The two counts have different winners.\n");
        }
    }
}

/// The rules and the komi. What a record leaves unsaid is not shown as if it had said it.
fn terms(game: &Game) -> Vec<Fact> {
    let (rules, komi) = (game.settings.rule_set(), game.komi(game.settings.rule));
    let marked = |text: String, is_assumed| if is_assumed { text + " (assumed)" } else { text };
    match (game.assumes_rules(), game.assumes_komi()) {
        (false, false) => vec![("Rule", format!("{rules}, komi {komi}"))],
        (no_rules, no_komi) => vec![
            ("Rule", marked(rules.to_string(), no_rules)),
            ("Komi", marked(komi.to_string(), no_komi)),
        ],
    }
}

fn status(game: &Game) -> String {
    match (game.outcome(), game.last_move()) {
        (Some(outcome), _) => shorten(&outcome.describe(), 60),
        _ if game.is_over() => "Both have passed".to_owned(),
        (_, Some((color, Move::Pass))) => format!("{color} passed; {} to play", game.turn()),
        _ => format!("{} to play", game.turn()),
    }
}

fn count(score: &Score, rule: Rule, official: Rule) -> (String, [String; 2]) {
    let count = score.count(rule);
    let working = Color::ALL.map(|color| {
        let tally = count.tally[color];
        let mut line = format!("{} {} territory", color.initial(), tally.territory);
        line += &match rule {
            Rule::Chinese => format!(" + {} stones", tally.stones),
            _ => format!(" + {} prisoners", tally.prisoners),
        };
        if color == Color::White {
            line += &format!(" + {} komi", count.komi);
            line.extend(
                (count.compensation > 0).then(|| format!(" + {} handicap", count.compensation)),
            );
        }
        line
    });
    let mark = if rule == official { format!(" ({})", score.standing()) } else { String::new() };
    (format!("{rule} {}{mark}", count.outcome()), working)
}
