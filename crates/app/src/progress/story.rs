//! One game from start to end: its pace, its splits and its clears.

use banmen_blocks::{Game, Lock, Replay, Spin};
use banmen_language::{Language, msg};

use super::played::{BlockGame, Measure};
use crate::Score;
use crate::scores::Aim;
use crate::view::{Chart, Table, clear_name, clock};

/// The points of the pace graph.
const POINTS: u32 = 60;
/// Each is the pace over this share of the game.
const WINDOW: f64 = 0.12;
const SPLITS: u64 = 4;

pub(crate) struct Story<'a> {
    game: &'a Game,
    pieces: Vec<Piece>,
}

/// A lock, and the totals after it.
struct Piece {
    lock: Lock,
    progress: u32,
    score: u64,
    attack: u32,
}

impl<'a> Story<'a> {
    pub(crate) fn of(game: &'a Game) -> Self {
        let (mut replay, mut pieces) = (Replay::new(game.clone()), Vec::new());
        while replay.next_change().is_some() {
            replay.next_piece();
            let (shown, stats) = (replay.shown(), replay.shown().stats());
            let lock = shown.last_lock().filter(|_| stats.pieces as usize > pieces.len()).cloned();
            let (progress, score, attack) = (shown.progress(), stats.score, stats.attack);
            pieces.extend(lock.map(|lock| Piece { lock, progress, score, attack }));
        }
        Self { game, pieces }
    }

    /// Pieces a second, as the game went on.
    pub(crate) fn pace(&self, language: Language) -> Chart {
        let length = self.game.now() as f64;
        let reach = (length * WINDOW / 2.0).max(1500.0);
        let pace = |point: u32| {
            let middle = length * f64::from(point) / f64::from(POINTS - 1);
            let (from, to) = ((middle - reach).max(0.0), (middle + reach).min(length));
            1000.0 * (self.pieces_by(to) - self.pieces_by(from)) / (to - from)
        };
        let values = Vec::from_iter((0..POINTS).map(pace));
        Chart {
            title: language.label("chart-pace").to_owned(),
            ends: [0, self.game.now()].map(|ms| clock(ms, false)),
            ..Chart::of(&values, Some(0.0), |pps| format!("{pps:.1}"))
        }
    }

    /// In versus the rival's stand beside the player's.
    pub(crate) fn figures(&self, language: Language) -> Table {
        let label = |id| language.label(id).to_owned();
        let row = |measure: Measure, game| {
            Some([label(measure.label()), measure.show(BlockGame::of(game).get(measure)?)])
        };
        let (game, stats) = (self.game, self.game.stats());
        if let Some(rival) = game.rival() {
            let counts = [
                ("fact-attack", [game, rival].map(|it| it.stats().attack)),
                ("fact-lines", [game, rival].map(|it| it.stats().lines)),
                ("fact-pieces", [game, rival].map(|it| it.stats().pieces)),
            ];
            let counts =
                counts.map(|(id, [own, theirs])| [label(id), own.to_string(), theirs.to_string()]);
            let rates = [Measure::Apm, Measure::Pps].into_iter().filter_map(|measure| {
                let ([name, own], [_, theirs]) = (row(measure, game)?, row(measure, rival)?);
                Some([name, own, theirs])
            });
            let finesse = row(Measure::Finesse, game).map(|[name, own]| [name, own, String::new()]);
            return Table::new(
                ["", language.label("you"), language.label("rival")],
                rates.chain(counts).chain(finesse),
            );
        }
        let keys = format!("{:.2}", f64::from(stats.keys) / f64::from(stats.pieces.max(1)));
        let other = match Aim::of(game.course()) {
            Aim::Points => [label("fact-lines"), stats.lines.to_string()],
            _ => [label("fact-score"), stats.score.to_string()],
        };
        let rates = Measure::RATES.into_iter().filter_map(|measure| row(measure, game));
        let counts =
            [[label("fact-kpp"), keys], [label("fact-pieces"), stats.pieces.to_string()], other];
        Table::new([language.label("table-figures"), ""], rates.chain(counts))
    }

    /// Each quarter of the lines or of the time, and how it stands to the `best` game.
    pub(crate) fn splits(&self, best: Option<&Score>, language: Language) -> Table {
        let (course, label) = (self.game.course(), |id| language.label(id));
        let whole =
            course.line_target().map_or(self.game.now(), |it| it.min(self.game.progress()).into());
        let mut marks = Vec::from_iter((1..=SPLITS).map(|part| (whole * part).div_ceil(SPLITS)));
        marks.dedup();
        marks.retain(|&mark| mark > 0);
        let aim = if course.line_target().is_some() { Aim::Fastest } else { Aim::Points };
        let is_versus = self.game.rival().is_some();
        let row = |mark: u64| {
            let (name, figure) = if aim == Aim::Fastest {
                let piece = self.pieces.iter().find(|it| u64::from(it.progress) >= mark)?;
                (mark.to_string(), piece.lock.at)
            } else {
                let piece = self.pieces.iter().rfind(|it| it.lock.at <= mark);
                (
                    clock(mark, false),
                    piece.map_or(0, |it| if is_versus { it.attack.into() } else { it.score }),
                )
            };
            let gap = best
                .and_then(|best| best.split(mark))
                .map(|best| (figure as i64).saturating_sub(best as i64));
            Some([name, aim.figure(figure), gap.map(|gap| aim.difference(gap)).unwrap_or_default()])
        };
        let rows = Vec::from_iter(marks.into_iter().filter_map(row));
        let figure = label(if is_versus { "fact-attack" } else { aim.label() });
        let gap =
            if rows.iter().any(|[.., gap]| !gap.is_empty()) { label("fact-best") } else { "" };
        Table::new([label("table-splits"), figure, gap], rows)
    }

    /// How often each clear was made, the rarest kinds first, and the longest combo.
    pub(crate) fn clears(&self, language: Language) -> Table {
        let locks = || self.pieces.iter().map(|it| &it.lock).filter(|it| it.clear.lines > 0);
        let mut kinds = Vec::from_iter(locks());
        // A mini is counted by its rows, so that seven pieces' minis do not fill the table.
        let kind = |it: &Lock| std::cmp::Reverse((it.clear.spin == Spin::Full, it.clear.lines));
        kinds.sort_by_key(|it| kind(it));
        let row = |same: &[&Lock]| {
            let name = match same[0].clear.spin {
                Spin::Full => clear_name(same[0]),
                _ => Some(msg!("clear-plain", lines = same[0].clear.lines)),
            };
            [name.unwrap_or_default().text(language), same.len().to_string()]
        };
        let feat = |id, count: usize| {
            (count > 0).then(|| [language.label(id).to_owned(), count.to_string()])
        };
        let perfect = feat("clear-perfect", locks().filter(|it| it.clear.perfect).count());
        let combo =
            feat("longest-combo", locks().map(|it| it.clear.combo as usize).max().unwrap_or(0));
        let rows = perfect.into_iter().chain(kinds.chunk_by(|a, b| kind(a) == kind(b)).map(row));
        let none =
            kinds.is_empty().then(|| [language.label("no-clears").to_owned(), String::new()]);
        Table::new([language.label("table-clears"), ""], rows.chain(combo).chain(none))
    }

    /// The pieces placed by this time, with a share of the one in play.
    fn pieces_by(&self, ms: f64) -> f64 {
        let done = self.pieces.partition_point(|it| it.lock.at as f64 <= ms);
        let since = done.checked_sub(1).map_or(0.0, |last| self.pieces[last].lock.at as f64);
        let share = self.pieces.get(done).map(|next| (ms - since) / (next.lock.at as f64 - since));
        done as f64 + share.unwrap_or(0.0)
    }
}
