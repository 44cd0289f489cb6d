//! `kata-analyze` and `lz-analyze`: a search that reports as it goes, until the next line arrives.
//! Their `genmove` forms report once, and play.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banmen_go::{Color, Coordinates, Move, Outlook};
use web_time::Instant;

use super::arguments::{Arguments, expected};
use super::{Reply, Server};
use crate::analyst::Line;
use crate::{Analyst, Budget};

/// Options that are understood, and whose figures are left out of the reports.
const PASSED_OVER: [&str; 6] = [
    "ownershipStdev",
    "movesOwnership",
    "movesOwnershipStdev",
    "pvVisits",
    "pvEdgeVisits",
    "noResultValue",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    KataGo,
    LeelaZero,
}

/// What an analysis command asks for.
pub(super) struct Request {
    dialect: Dialect,
    turn: Color,
    interval: Duration,
    fewest_moves: usize,
    most_moves: usize,
    shows_root: bool,
    shows_ownership: bool,
    avoided: Vec<Move>,
    allowed: Option<Vec<Move>>,
}

impl Request {
    fn parse(dialect: Dialect, turn: Color, mut words: Arguments) -> Result<Request, String> {
        let interval =
            |centiseconds: u32| Duration::from_millis(10 * u64::from(centiseconds.max(1)));
        let mut request = Request {
            dialect,
            turn: words.next_if(Color::parse).unwrap_or(turn),
            interval: interval(words.next_if(|word| word.parse().ok()).unwrap_or(100)),
            fewest_moves: 1,
            most_moves: usize::MAX,
            shows_root: false,
            shows_ownership: false,
            avoided: Vec::new(),
            allowed: None,
        };
        while !words.is_empty() {
            match words.word("an option")? {
                "interval" => request.interval = interval(words.number()?),
                "minmoves" => request.fewest_moves = words.number::<usize>()?.max(1),
                "maxmoves" => request.most_moves = words.number()?,
                "rootInfo" => request.shows_root = words.switch()?,
                "ownership" => request.shows_ownership = words.switch()?,
                option @ ("avoid" | "allow") => {
                    let (color, moves) = (words.color()?, words.vertices()?);
                    // Only the first move is held to it, however deep it is asked for.
                    match (words.number::<u32>()?, option) {
                        (1.., "avoid") if color == request.turn => request.avoided.extend(moves),
                        (1.., _) if color == request.turn => request.allowed = Some(moves),
                        _ => {}
                    }
                }
                option if PASSED_OVER.contains(&option) => drop(words.switch()?),
                _ => return Err(expected("an option such as interval or ownership")),
            }
        }
        Ok(request)
    }

    fn allows(&self, mv: Move) -> bool {
        !self.avoided.contains(&mv) && self.allowed.as_ref().is_none_or(|it| it.contains(&mv))
    }

    /// The chance to win and the lead of the player to move.
    fn own(&self, outlook: Outlook) -> (f32, f32) {
        let lead = outlook.lead.unwrap_or_default();
        if self.turn == Color::Black {
            (outlook.winrate, lead)
        } else {
            (1.0 - outlook.winrate, -lead)
        }
    }

    fn info(&self, order: usize, line: &Line, names: Coordinates) -> String {
        let Line { candidate, prior, doubt, spread } = line;
        let (winrate, lead) = self.own(candidate.outlook);
        let lcb = (winrate - doubt).max(0.0);
        let figures = match self.dialect {
            Dialect::KataGo => {
                let spread = spread.map(|it| format!(" scoreStdev {it:.3}")).unwrap_or_default();
                let score = format!("scoreMean {lead:.3}{spread} scoreLead {lead:.3}");
                format!("winrate {winrate:.6} {score} prior {prior:.6} lcb {lcb:.6}")
            }
            Dialect::LeelaZero => {
                let [winrate, prior, lcb] = [winrate, *prior, lcb].map(|it| (1e4 * it).round());
                format!("winrate {winrate} prior {prior} lcb {lcb}")
            }
        };
        let (mv, visits) = (names.move_name(candidate.mv), candidate.visits);
        let pv: Vec<String> = candidate.line.iter().map(|&mv| names.move_name(mv)).collect();
        format!("info move {mv} visits {visits} {figures} order {order} pv {}", pv.join(" "))
    }

    fn report(&self, analyst: &Analyst, names: Coordinates) -> String {
        let (analysis, lines) = (analyst.analysis(), analyst.lines());
        let shown = lines.iter().enumerate().take(self.most_moves);
        let shown =
            shown.filter(|(order, it)| it.candidate.visits > 0 || *order < self.fewest_moves);
        let infos: Vec<String> = shown.map(|(order, line)| self.info(order, line, names)).collect();
        let mut report = infos.join(" ");
        if self.dialect == Dialect::KataGo && self.shows_root {
            let ((winrate, lead), visits) = (self.own(analysis.outlook), analysis.visits);
            _ = write!(report, " rootInfo visits {visits} winrate {winrate:.6}");
            _ = write!(report, " scoreMean {lead:.3} scoreLead {lead:.3}");
        }
        let is_asked = self.dialect == Dialect::KataGo && self.shows_ownership;
        if let Some(ownership) = analysis.ownership.filter(|_| is_asked) {
            let sign = if self.turn == Color::Black { 1.0 } else { -1.0 };
            report += " ownership";
            ownership
                .size()
                .points()
                .for_each(|it| _ = write!(report, " {:.4}", sign * ownership[it]));
        }
        report
    }
}

impl Server {
    /// The reports follow the head of the reply, which is all that this gives.
    pub(super) fn ask_analysis(&mut self, dialect: Dialect, words: Arguments) -> Reply {
        self.request = Some(Request::parse(dialect, self.game.turn(), words)?);
        Ok(String::new())
    }

    /// Only a network's tree can be reported, so with playouts this gives the move alone.
    pub(super) fn genmove_analyze(&mut self, dialect: Dialect, words: Arguments) -> Reply {
        let request = Request::parse(dialect, self.game.turn(), words)?;
        if request.allowed.is_some() || !request.avoided.is_empty() {
            return Err("allow and avoid are only for analysis".into());
        }
        let before = self.game.clone();
        let played = self.genmove(request.turn)?;
        if !self.is_guided() {
            return Ok(format!("\nplay {played}"));
        }
        let analyst = self.engine.lend_analyst(&before, request.turn);
        let report = request.report(&analyst, Coordinates::gtp(before.size()));
        self.engine.take_back(analyst);
        // An empty line would end the reply.
        let gap = if report.is_empty() { "" } else { "\n" };
        Ok(format!("{gap}{}\nplay {played}", report.trim_start()))
    }

    /// Reports at least once. With no way to hear that a line `is_waiting`, it reports only once.
    pub(super) fn analyse(
        &mut self,
        request: &Request,
        is_waiting: Option<&AtomicBool>,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let (never, names) = (AtomicBool::new(false), Coordinates::gtp(self.game.size()));
        let mut analyst = self.engine.lend_analyst(&self.game, request.turn);
        analyst.allow(|mv| request.allows(mv));
        analyst.search(Budget::playouts(2), &never);
        let budget = match is_waiting {
            Some(_) => Budget::time(request.interval),
            None => self.budget.unwrap_or(Budget::time(request.interval)),
        };
        let is_quiet = || is_waiting.is_some_and(|it| !it.load(Ordering::Relaxed));
        loop {
            let started = Instant::now();
            analyst.search(budget, is_waiting.unwrap_or(&never));
            // A search that has counted all the visits that it can returns at once.
            while started.elapsed() < request.interval && is_quiet() {
                std::thread::sleep(Duration::from_millis(5));
            }
            // An empty line would end the reply.
            let report = request.report(&analyst, names);
            if !report.is_empty() {
                writeln!(output, "{}", report.trim_start())?;
                output.flush()?;
            }
            if !is_quiet() {
                self.engine.take_back(analyst);
                return Ok(());
            }
        }
    }
}
