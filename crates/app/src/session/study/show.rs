//! What a study shows.

use banmen_go::{Analysis, Candidate, Color, Mark, Move, Point};
use banmen_language::{Language, Message, msg};
use banmen_sheet::text::shorten;

use super::StudySession;
use super::exercise::{Exercise, Problem};
use crate::session::clock_face;
use crate::view::{Goban, Graph, Hue, Plot, Study, Suggestion, Tool, move_name, standing};

/// The columns of the tree that are laid out; a front end shows as many as it has room for.
const TREE_COLUMNS: usize = 28;
const SUGGESTIONS: usize = 8;
/// A move with under a fiftieth of the best one's visits is not shown: its figures are a guess.
const LEAST_SHARE: u64 = 50;
const MOST_PLOTS: usize = 400;
/// The leads that the top of the graph can stand for.
const RANGES: [f32; 4] = [10.0, 20.0, 40.0, 80.0];
/// The details that are shown at the start of a game, above its comment.
const HEADLINES: [&str; 6] = ["title", "event", "round", "date", "place", "result"];

impl StudySession {
    /// The line of play of a suggestion is drawn while it is `pointed` at.
    pub(crate) fn goban(&self, pointed: Option<Point>, language: Language) -> Goban {
        let mut goban = match &self.exercise {
            Some(Exercise::Problem(it)) if let Some(stray) = &it.stray => {
                let mut goban = Goban::worded(stray, language);
                goban.players = Goban::worded(&self.game, language).players;
                goban
            }
            _ => Goban::worded(&self.game, language),
        };
        goban.note_page = self.note_page;
        self.show_players(&mut goban);
        if self.shows_numbers {
            self.show_numbers(&mut goban);
        }
        let mut study = Study::default();
        match &self.exercise {
            Some(Exercise::Problem(problem)) => {
                (goban.part, goban.hint) = (problem.part, problem.hint);
                goban.status = problem.status().text(language);
                self.show_solver(&mut goban, problem);
                goban.note = crate::problems::translated(&goban.note, language).to_owned();
            }
            Some(Exercise::Guess(guess)) => {
                let (part, whole) = (guess.area.unwrap_or(goban.part), goban.part);
                let is_out = |it: &Point| {
                    !(part[0].x..=part[1].x).contains(&it.x)
                        || !(part[0].y..=part[1].y).contains(&it.y)
                };
                let out = goban.points().filter(|it| part != whole && is_out(it));
                goban.markup.marks.extend(out.map(|point| (point, Mark::Dim)));
                goban.facts.push((language.label("fact-guessed"), guess.score().text(language)));
                goban.hint = guess.hint;
                goban.status = guess.status(self.game.turn()).text(language);
            }
            Some(Exercise::Retry { loss, .. }) if self.waits_for_a_move() => {
                goban.status =
                    msg!("find-a-better-move", color = self.game.turn().title()).text(language);
                goban.facts.extend(loss.map(|it| lost("fact-game-move", it, language)));
                study.graph = self.graph(language);
            }
            exercise => {
                self.show_record(&mut goban, language);
                self.show_opinion(&mut goban, pointed, language);
                if let Some(Exercise::Retry { loss: Some(loss), .. }) = exercise {
                    goban.facts.push(lost("fact-game-move", *loss, language));
                }
                study = Study {
                    twigs: self.game.outline(TREE_COLUMNS),
                    graph: self.graph(language),
                    tool: Some(self.tool),
                };
            }
        }
        goban.study = Some(study);
        goban
    }

    /// Komi and prisoners are no part of a problem, and its record need not say whose turn it is.
    fn show_solver(&self, goban: &mut Goban, problem: &Problem) {
        goban.terms.truncate(1);
        goban.facts.drain(1..std::mem::replace(&mut goban.facts_in_terms, 1));
        if goban.last.is_none() {
            goban.terms[0].line = format!("turn {}", problem.solver.word());
        }
        for color in Color::ALL {
            goban.players[color].terms.clear();
            goban.players[color].is_to_play = color == problem.solver && problem.verdict.is_none();
        }
    }

    fn detail(&self, name: &str) -> Option<&str> {
        self.details.iter().find(|it| it.0 == name).map(|it| it.1.as_str())
    }

    fn show_players(&self, goban: &mut Goban) {
        for (color, rank) in Color::ALL.into_iter().zip(["black_rank", "white_rank"]) {
            goban.players[color].rank = shorten(self.detail(rank).unwrap_or(""), 10);
            // A record that notes no times would show the full time all through.
            let full = self.game.settings.clock.map(|clock| clock.start());
            let left = self.game.time_left(color).filter(|&left| Some(left) != full);
            goban.players[color].clock = left.map(clock_face).unwrap_or_default();
        }
    }

    /// A variation counts from its own first move, as in a book.
    fn show_numbers(&self, goban: &mut Goban) {
        let path = &self.line[..=self.game.depth()];
        let fork = self.game.address_of(self.game.step()).first_turn().unwrap_or(0);
        for (number, (color, played)) in (1..).zip(path[fork..].iter().filter_map(|it| it.1)) {
            if let Some(point) = played.point().filter(|&it| goban.spots[it].stone == Some(color)) {
                goban.spots[point].number = Some(number);
            }
        }
    }

    fn show_record(&self, goban: &mut Goban, language: Language) {
        let ways = self.game.variations();
        for (letter, (color, played)) in
            ('a'..='z').zip(&ways).filter_map(|(it, way)| Some((it, (*way)?)))
        {
            if let Some(spot) = played.point().map(|it| &mut goban.spots[it]) {
                spot.letter = (ways.len() > 1).then_some(letter);
                spot.next = (ways.len() > 1 || self.is_analysing()).then_some(color);
            }
        }
        if let (index, count @ 2..) = self.game.variation() {
            let place = msg!("out-of", part = index + 1, whole = count);
            goban.facts.push((language.label("fact-variation"), place.text(language)));
        }
        if self.tool != Tool::Move {
            goban.facts.push((language.label("tool"), self.tool.title().text(language)));
        }
        goban.markup.marks.extend(self.anchor.map(|point| (point, Mark::Selected)));
        if self.game.depth() == 0 {
            let headlines = HEADLINES.iter().filter_map(|name| {
                let label = language.label(&format!("detail-{name}"));
                Some(format!("{label}: {}\n", shorten(self.detail(name)?, 200)))
            });
            goban.note.insert_str(0, &headlines.collect::<String>());
        }
    }

    fn show_opinion(&self, goban: &mut Goban, pointed: Option<Point>, language: Language) {
        let opinions = &self.opinions;
        if !(opinions.shows_moves
            || opinions.shows_owners
            || self.has_review()
            || self.is_retrying())
        {
            return;
        }
        let (analysis, name) = (opinions.of(self.game.step()), shorten(&opinions.analyst, 20));
        let work = match (opinions.progress(), analysis) {
            (Some((done, all)), _) if self.is_reviewing() => {
                msg!("analyst-reviews", name = name, percent = 100 * done / all)
            }
            (_, Some(it)) if opinions.is_thinking() => {
                msg!("analyst-deepens", name = name, visits = it.visits)
            }
            (_, Some(it)) => msg!("analyst-rests", name = name, visits = it.visits),
            (_, None) if opinions.is_thinking() => msg!("analyst-thinks", name = name),
            (_, None) => name.into(),
        };
        let mut facts = vec![("analyst", work)];
        facts.extend(analysis.map(|it| ("fact-estimate", standing(it.outlook))));
        if let Some(judged) = opinions.judge(&self.line, self.game.depth()) {
            let is_best = judged.best == self.game.last_move().map(|it| it.1);
            let best = judged.best.map(|it| move_name(&self.game, it)).unwrap_or_default();
            let points = format!("{:.1}", judged.loss);
            let verdict = match (is_best, opinions.shows_moves) {
                (true, _) => msg!("is-best"),
                (_, true) => msg!("loses-and-best", points = points, best = best),
                // The better move is kept back, for the user may want to find it.
                (_, false) => msg!("loses", points = points),
            };
            facts.push(("fact-last-move", verdict));
            goban.last_loss = Some(if is_best { Hue::BEST } else { Hue::of_loss(judged.loss) });
            let is_marked = Analysis::is_mistake(judged.loss) && opinions.shows_moves;
            goban.hint = judged.best.and_then(Move::point).filter(|_| is_marked);
        }
        facts.extend(opinions.mean_losses().map(|it| {
            let [black, white] = [it.black, it.white].map(|loss| format!("{loss:.1}"));
            ("fact-mean-loss", msg!("mean-losses", black = black, white = white))
        }));
        goban.facts.extend(facts.iter().map(|(id, it)| (language.label(id), it.text(language))));
        let Some(analysis) = analysis else { return };
        analysis
            .ownership
            .iter()
            .filter(|_| opinions.shows_owners)
            .for_each(|it| goban.show_owners(it));
        if opinions.shows_moves {
            self.show_candidates(goban, analysis, pointed, language);
        }
    }

    fn show_candidates(
        &self,
        goban: &mut Goban,
        analysis: &Analysis,
        pointed: Option<Point>,
        language: Language,
    ) {
        let (Some(best), turn) = (analysis.candidates.first(), self.game.turn()) else { return };
        let is_free = |point: &Point| goban.shows(*point) && goban.spots[*point].stone.is_none();
        let suggest = |candidate: &Candidate| {
            let (outlook, loss) = (candidate.outlook, best.outlook.loss(candidate.outlook, turn));
            let (chance, sign) = if turn == Color::Black {
                (outlook.winrate, 1.0)
            } else {
                (1.0 - outlook.winrate, -1.0)
            };
            Some(Suggestion {
                point: candidate.mv.point().filter(is_free)?,
                loss,
                hue: if candidate.mv == best.mv { Hue::BEST } else { Hue::of_loss(loss) },
                lead: outlook.lead.map(|it| format!("{:+.1}", sign * it)).unwrap_or_default(),
                chance: format!("{:.0}%", chance * 100.0),
            })
        };
        let tried = analysis.candidates.iter().filter(|it| it.visits >= best.visits / LEAST_SHARE);
        goban.suggestions = tried.filter_map(suggest).take(SUGGESTIONS).collect();
        let is_pointed = |it: &&Suggestion| Some(it.point) == pointed;
        let Some(shown) = goban.suggestions.iter().find(is_pointed).cloned() else { return };
        let candidate = analysis.candidates.iter().find(|it| it.mv == Move::Play(shown.point));
        let (mut game, mut numbers) = (self.game.line_only(), Vec::new());
        for &played in candidate.iter().flat_map(|it| &it.line) {
            if game.play(played).is_err() {
                break;
            }
            numbers.push(played.point());
        }
        for point in game.size().points() {
            let (spot, stone) = (&mut goban.spots[point], game.board().get(point));
            let number =
                numbers.iter().rposition(|it| *it == Some(point)).filter(|_| stone.is_some());
            (spot.is_dead, spot.next) = (spot.stone.is_some() && stone.is_none(), None);
            (spot.stone, spot.number) = (stone.or(spot.stone), number.map(|it| it as u32 + 1));
        }
        let name = self.game.coordinates().name(shown.point);
        let figures = format!("{name}  {}  {}", shown.lead, shown.chance);
        goban.facts.push((language.label("fact-line"), figures));
        (goban.suggestions, goban.markup) = Default::default();
    }

    fn graph(&self, language: Language) -> Option<Graph> {
        if !self.has_review() && !self.is_analysing() {
            return None;
        }
        let line = self.charted_line();
        let stride = line.len().div_ceil(MOST_PLOTS);
        let plot = |depth: usize| {
            let loss = self.opinions.judge(line, depth).map(|it| it.loss);
            let mistake = loss.filter(|&it| Analysis::is_mistake(it)).map(Hue::of_loss);
            Some(Plot { outlook: self.opinions.of(line[depth].0)?.outlook, mistake })
        };
        let plots: Vec<_> = (0..line.len()).step_by(stride).map(plot).collect();
        let leads = plots.iter().flatten().filter_map(|it| it.outlook.lead);
        let most = leads.map(f32::abs).reduce(f32::max);
        let range = RANGES.into_iter().find(|&it| Some(it) >= most).unwrap_or(RANGES[3]);
        let edges = ["black-initial", "white-initial"].map(|id| match most {
            Some(_) => format!("{}+{range}", language.label(id)),
            None => language.label(id).to_owned(),
        });
        Some(Graph { plots, here: self.charted_depth() / stride, range, edges })
    }
}

fn lost(label: &str, points: f32, language: Language) -> (&'static str, String) {
    let loss: Message = msg!("loses", points = format!("{points:.1}"));
    (language.label(label), loss.text(language))
}
