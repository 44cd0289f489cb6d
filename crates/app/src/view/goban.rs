//! A game of Go, as it is shown.

use banmen_go::{
    ByColor, Color, Coordinates, Game, Grid, Markup, Move, Outcome, Point, Rule, RuleSet, Score,
};
use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;

use super::{Fact, Hue, Study, Suggestion, Term, terms};

/// The most characters of a comment that are shown.
const LONGEST_NOTE: usize = 50_000;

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
    /// The colour of the stone that the record plays here next.
    pub next: Option<Color>,
    /// The number of the stone's move.
    pub number: Option<u32>,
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
    /// Their rank, if the record gives one.
    pub rank: String,
    /// What their clock shows, if they have one.
    pub clock: String,
    /// The same things as the lines of a sheet.
    pub terms: Vec<Term>,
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
    /// Which page of the note to show, if it has more than fits. It goes round at both ends.
    pub note_page: i32,
    /// The turn, the rule and so on, as the lines of a sheet.
    pub terms: Vec<Term>,
    /// How many of the first `facts` those lines say too.
    pub facts_in_terms: usize,
    /// What is drawn over the board.
    pub markup: Markup,
    /// The top left and bottom right of the part of the board that is shown.
    pub part: [Point; 2],
    /// The analyst's moves, best first.
    pub suggestions: Vec<Suggestion>,
    /// The colour of what the last move lost, once that is known.
    pub last_loss: Option<Hue>,
    /// The latest lines between Banmen and its engines, oldest first.
    pub exchange: Vec<String>,
    /// The tree and the graph, on the study screen.
    pub study: Option<Study>,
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
                format!("{} ({})", game.move_count(), move_name(game, played).text(language))
            }
            None => game.move_count().to_string(),
        };
        let label = language.label("fact-move");
        let terms = terms::of_game(game, format!("{label} {last}"), language);
        let facts = Vec::from_iter([(label, last)].into_iter().chain(rule_facts(game, language)));
        let (size, note) = (game.size(), game.comment());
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
                terms: terms::of_player(game, color, language),
                ..Player::default()
            }),
            status: shorten(&status(game).text(language), 60),
            facts_in_terms: facts.len(),
            facts,
            counts: Vec::new(),
            note: note.chars().take(LONGEST_NOTE).collect(),
            typed: String::new(),
            note_page: 0,
            terms,
            markup: game.markup(),
            part: size.corners(),
            suggestions: Vec::new(),
            last_loss: None,
            exchange: Vec::new(),
            study: None,
        };
        if game.dead().is_some() {
            goban.show_count(&game.score(), rule, language);
        }
        goban
    }

    /// The points of the part that is shown, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let [first, last] = self.part;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Point::new(x, y)))
    }

    /// Whether `point` is in that part.
    pub fn shows(&self, point: Point) -> bool {
        let [first, last] = self.part;
        (first.x..=last.x).contains(&point.x) && (first.y..=last.y).contains(&point.y)
    }

    /// The page of a note of `lines` that is on show where `room` of them fit, and then which page
    /// that is, such as `2/3`. With more than one page, a line is left for that.
    pub fn page_of<'a>(&self, lines: &'a [String], room: usize) -> (&'a [String], Option<String>) {
        if lines.len() <= room || room < 2 {
            return (&lines[..room.min(lines.len())], None);
        }
        let pages = lines.len().div_ceil(room - 1);
        let page = self.note_page.rem_euclid(pages as i32) as usize;
        let shown = lines.chunks(room - 1).nth(page).unwrap_or_default();
        (shown, Some(format!("{}/{pages}", page + 1)))
    }

    pub(crate) fn show_owners(&mut self, owners: &Grid<f32>) {
        if owners.size() == self.coordinates.size {
            owners.size().points().for_each(|point| self.spots[point].owner = owners[point]);
        }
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

/// A point as the game names it, or the word for a pass.
pub(crate) fn move_name(game: &Game, played: Move) -> Message {
    played.point().map_or(msg!("hint-pass"), |point| game.coordinates().name(point).into())
}

/// The rules and the komi. What a record leaves unsaid is not shown as if it had said it.
fn rule_facts(game: &Game, language: Language) -> Vec<Fact> {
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

pub(crate) fn is_on_time(outcome: &Outcome) -> bool {
    outcome.to_string().to_lowercase().trim_end_matches("ime").ends_with("+t")
}

fn status(game: &Game) -> Message {
    let next = game.turn().title();
    match (game.outcome(), game.last_move()) {
        (Some(outcome), _)
            if let Some(winner) = outcome.winner().filter(|_| is_on_time(&outcome)) =>
        {
            msg!("wins-on-time", color = winner.title())
        }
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
        let given = if is_white { count.komi + f64::from(count.compensation) } else { 0.0 };
        format!("{initial} {} = {}", terms.join(" + "), f64::from(tally.total()) + given)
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
