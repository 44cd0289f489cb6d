//! A game of Go, as it is shown.

use banmen_go::{ByColor, Color, Coordinates, Game, Grid, Move, Point, Rule, RuleSet, Score};
use banmen_language::{Language, Message, msg};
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
    /// The name of their colour.
    pub title: String,
    /// The stones that they have captured.
    pub captures: u32,
    /// The same, in words.
    pub captured: String,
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
        Self::worded(game, Language::English)
    }

    pub(crate) fn worded(game: &Game, language: Language) -> Self {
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
                title: color.title().text(language),
                captured: msg!("captured", count = game.captures()[color]).text(language),
                captures: game.captures()[color],
                is_to_play: game.turn() == color && !game.is_over(),
            }),
            status: shorten(&status(game).text(language), 60),
            facts: [(language.label("fact-move"), last)]
                .into_iter()
                .chain(terms(game, language))
                .collect(),
            counts: Vec::new(),
            note: game.comment().lines().take(40).map(|line| shorten(line, 600) + "\n").collect(),
            typed: String::new(),
        };
        if game.dead().is_some() {
            goban.show_count(&game.score(), rule, language);
        }
        goban
    }

    /// Adds the dead stones, the territory and both counts.
    pub(crate) fn show_count(&mut self, score: &Score, official: Rule, language: Language) {
        for point in self.coordinates.size.points() {
            let owner = score.official().territory[point];
            self.spots[point].owner =
                owner.map_or(0.0, |it| if it == Color::Black { 1.0 } else { -1.0 });
        }
        score.dead().iter().for_each(|&point| self.spots[point].is_dead = true);
        self.counts =
            [official, official.other()].map(|rule| count(score, rule, official, language)).into();
        if score.winners_differ() {
            self.note.insert_str(0, &format!("{}\n", language.label("winners-differ")));
        }
    }
}

/// The rules and the komi. What a record leaves unsaid is not shown as if it had said it.
fn terms(game: &Game, language: Language) -> Vec<Fact> {
    let (rules, komi) = (game.settings.rule_set().title(), game.komi(game.settings.rule));
    let fact = |label, value: Message, is_assumed| {
        (
            language.label(label),
            if is_assumed { msg!("assumed", value = value) } else { value }.text(language),
        )
    };
    match (game.assumes_rules(), game.assumes_komi()) {
        (false, false) => {
            vec![fact("fact-rule", msg!("rules-and-komi", rules = rules, komi = komi), false)]
        }
        (no_rules, no_komi) => {
            vec![
                fact("fact-rule", rules, no_rules),
                fact("fact-komi", komi.to_string().into(), no_komi),
            ]
        }
    }
}

fn status(game: &Game) -> Message {
    let next = game.turn().title();
    match (game.outcome(), game.last_move()) {
        (Some(outcome), _) => outcome.message(),
        _ if game.is_over() => msg!("both-passed"),
        (_, Some((color, Move::Pass))) => {
            msg!("passed-to-play", color = color.title(), next = next)
        }
        _ => msg!("to-play", color = next),
    }
}

fn count(score: &Score, rule: Rule, official: Rule, language: Language) -> (String, [String; 2]) {
    let count = score.count(rule);
    let working = Color::ALL.map(|color| {
        let (tally, is_white) = (count.tally[color], color == Color::White);
        let terms = [
            Some(msg!("count-territory", count = tally.territory)),
            Some(match rule {
                Rule::Chinese => msg!("count-stones", count = tally.stones),
                _ => msg!("count-prisoners", count = tally.prisoners),
            }),
            is_white.then(|| msg!("count-komi", points = count.komi)),
            (is_white && count.compensation > 0)
                .then(|| msg!("handicap-points", points = count.compensation)),
        ];
        let terms: Vec<String> = terms.iter().flatten().map(|term| term.text(language)).collect();
        let initial = language.label(if is_white { "white-initial" } else { "black-initial" });
        format!("{initial} {}", terms.join(" + "))
    });
    let (title, result) = (RuleSet::from(rule).title(), count.outcome().to_string());
    let heading = match rule == official {
        true => msg!(
            "count-heading-official",
            rule = title,
            result = result,
            standing = score.standing()
        ),
        false => msg!("count-heading", rule = title, result = result),
    };
    (heading.text(language), working)
}
