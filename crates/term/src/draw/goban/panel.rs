//! What stands beside a Go board.

use banmen_app::Target;
use banmen_app::view::{Goban, Term};
use banmen_go::Color;
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::charts;
use crate::colors::{ACCENT, DARK, LIGHT, MUTED, WOOD};
use crate::draw::canvas::{Canvas, Zone, wrap};

/// The rows that have yet to be written on.
struct Panel<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    room: Rect,
}

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, goban: &Goban) {
    let (is_roomy, muted) = (goban.study.is_none() || room.height > 30, canvas.palette.text(MUTED));
    let gap = u16::from(is_roomy && goban.counts.is_empty());
    let mut panel = Panel { canvas, room };
    panel.comment(&[(&goban.status, panel.canvas.palette.text(ACCENT).bold())]);
    goban.terms.iter().for_each(|term| panel.term(term));
    if goban.part != goban.coordinates.size.corners() {
        // So that a copy of a corner is never taken for a small board.
        let mut size = Term::default();
        size.line = format!("board_size {}", goban.coordinates.size);
        panel.term(&size);
    }
    panel.take(gap);
    Color::ALL.into_iter().for_each(|color| panel.player(goban, color));
    panel.take(gap);
    for (label, figure) in &goban.facts[goban.facts_in_terms.min(goban.facts.len())..] {
        panel.comment(&[(label, muted), (" ", muted), (figure, Style::new())]);
    }
    for (heading, working) in &goban.counts {
        panel.comment(&[(heading, Style::new().bold())]);
        let lines = wrap(&working.join("\n").replace(" + ", "+"), usize::from(room.width - 2));
        lines.iter().for_each(|line| panel.comment(&[(line, Style::new())]));
    }
    let note = if goban.note.is_empty() {
        Vec::new()
    } else {
        wrap(&goban.note, usize::from(room.width - 2))
    };
    if let Some(study) = &goban.study {
        panel.suggestions(goban, if is_roomy { 5 } else { 1 });
        if let Some(graph) = &study.graph {
            let area = panel.take_last(if room.height > 36 {
                11
            } else if is_roomy {
                7
            } else {
                4
            });
            charts::graph(panel.canvas, area, graph);
        }
        let rows = study.twigs.iter().map(|it| it.row as u16 + 1).max().unwrap_or(0);
        let area = panel.take_last(rows.min((panel.room.height / 3).max(2)));
        charts::tree(panel.canvas, area, &study.twigs);
    }
    panel.take(gap.min(note.len() as u16));
    panel.note(goban, &note);
    let talk = goban.exchange.iter().rev().take(panel.room.height.into()).rev();
    talk.for_each(|line| panel.comment(&[(line, muted)]));
}

impl Panel<'_, '_> {
    fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.room.height), ..self.room };
        self.room = Rect { y: taken.bottom(), height: self.room.height - taken.height, ..taken };
        taken
    }

    /// Takes rows from the bottom, makes them comments, and returns the room in those.
    fn take_last(&mut self, rows: u16) -> Rect {
        let rows = rows.min(self.room.height);
        self.room.height -= rows;
        let area = Rect { y: self.room.bottom(), height: rows, ..self.room };
        area.rows().for_each(|row| {
            _ = self.canvas.text(row.x, row.y, "#", self.canvas.palette.text(MUTED))
        });
        Rect { x: area.x + 2, width: area.width - 2, ..area }
    }

    fn row(&mut self, parts: &[(&str, Style)]) {
        let (row, mut x) = (self.take(1), self.room.x);
        for (text, style) in parts.iter().filter(|_| row.height > 0) {
            x = self.canvas.text(x, row.y, &self.canvas.clipped(text, row.right() - x), *style);
        }
    }

    fn comment(&mut self, parts: &[(&str, Style)]) {
        self.row(&[&[("# ", self.canvas.palette.text(MUTED))], parts].concat());
    }

    fn term(&mut self, term: &Term) {
        self.term_with(term, &[(&term.remark, self.canvas.palette.text(MUTED))]);
    }

    /// The remark is left out where only its `#` would fit.
    fn term_with(&mut self, term: &Term, remark: &[(&str, Style)]) {
        let (muted, (name, value)) =
            (self.canvas.palette.text(MUTED), term.line.split_once(' ').unwrap_or_default());
        let has_remark = remark.iter().any(|it| !it.0.is_empty())
            && self.canvas.width(&term.line) + 6 < self.room.width;
        let line = [(name, muted), (" ", muted), (value, Style::new()), ("  # ", muted)];
        self.row(&if has_remark { [&line, remark].concat() } else { line[..3].to_vec() });
    }

    /// The stone lies on wood, where it has its own colour on any terminal.
    fn player(&mut self, goban: &Goban, color: Color) {
        let (player, palette) = (&goban.players[color], self.canvas.palette);
        let stone = match color {
            Color::Black => (" ● ", palette.on(DARK, WOOD)),
            Color::White => (" ○ ", palette.on(LIGHT, WOOD).bold()),
        };
        let style = if player.is_to_play { Style::new().bold() } else { Style::new() };
        let spaced = |parts: &[&String]| {
            String::from_iter(parts.iter().filter(|it| !it.is_empty()).map(|it| format!(" {it}")))
        };
        let brief = spaced(&[&player.rank, &player.clock]);
        let fits = |it: &&Term| {
            self.canvas.width(&it.line) + 7 + self.canvas.width(&brief) <= self.room.width
        };
        let named = player.terms.first().filter(|it| it.names.is_some()).filter(fits);
        match named {
            Some(term) => self.term_with(term, &[stone, (&brief, style)]),
            None if player.terms.iter().any(|it| it.names.is_some()) => {
                self.comment(&[stone, (&(spaced(&[&player.title]) + &brief), style)]);
            }
            None => self.comment(&[
                stone,
                (&spaced(&[&player.title, &player.clock, &player.name, &player.rank]), style),
            ]),
        }
        player.terms.iter().skip(named.is_some().into()).for_each(|term| self.term(term));
    }

    fn suggestions(&mut self, goban: &Goban, most: u16) {
        for it in goban.suggestions.iter().take(most.into()) {
            let name = format!(" {:<3} ", goban.coordinates.name(it.point));
            let figures = format!(" {:>5} {:>4}  ({:.1})", it.lead, it.chance, -it.loss.abs());
            let area = Rect { height: self.room.height.min(1), ..self.room };
            self.comment(&[
                (&name, self.canvas.palette.on(DARK, it.hue.into())),
                (&figures, Style::new()),
            ]);
            self.canvas.zones.push((area, Zone::Is(Target::Point(it.point))));
        }
    }

    fn note(&mut self, goban: &Goban, lines: &[String]) {
        let (area, (shown, page)) = (self.room, goban.page_of(lines, self.room.height.into()));
        shown.iter().for_each(|line| self.comment(&[(line, Style::new())]));
        if let Some(page) = page {
            self.comment(&[(&format!("… {page}"), self.canvas.palette.text(ACCENT))]);
            self.canvas.zones.push((area, Zone::Is(Target::Note)));
        }
    }
}
