//! A study's graph, tree and tools.

use banmen_app::Target;
use banmen_app::view::{Graph, Plot, Tool};
use banmen_go::{Color, Mark, Twig};

use super::markup::{self, centre};
use super::{Frame, Zone};
use crate::art::Subject;
use crate::canvas::Area;
use crate::theme::{ACCENT, CARD, EDGE, GOLD, MUTED, TEXT, WELL, mix};

pub(super) const TWIG: i32 = 22;
const CHANCE: u32 = 0x6fcf57;

/// The lead fills the graph from its middle, and the winning chance is a line over that.
/// Each mistake has a tick beneath.
pub(super) fn graph(frame: &mut Frame<'_>, card: Area, graph: &Graph) {
    frame.card(card);
    let area = Area {
        x: card.x + frame.px(42),
        width: card.width - frame.px(84),
        ..card.inset(frame.px(10))
    };
    let (middle, last) = (area.middle().1, graph.plots.len().saturating_sub(1).max(1) as f32);
    let x = |index: usize| area.x as f32 + index as f32 / last * (area.width - 1) as f32;
    let y = |share: f32| area.bottom() as f32 - share.clamp(0.0, 1.0) * area.height as f32;
    let lead = |plot: Plot| Some(y(0.5 + plot.outlook.lead? / graph.range / 2.0));
    let chance = |plot: Plot| Some(y(plot.outlook.winrate));
    frame.canvas.fill(area, mix(CARD, EDGE, 0.55));
    for column in 0..area.width {
        let at = column as f32 / (area.width - 1).max(1) as f32 * last;
        let height = |index: f32| lead((*graph.plots.get(index as usize)?)?);
        if let Some((before, after)) = height(at.floor()).zip(height(at.ceil())) {
            let top = (before + (after - before) * at.fract()).round() as i32;
            let bar = Area::new(area.x + column, top.min(middle), 1, (top - middle).abs());
            frame.canvas.fill(bar, if top < middle { WELL } else { mix(TEXT, CARD, 0.2) });
        }
    }
    frame.canvas.fill(Area { y: middle, height: 1, ..area }, MUTED);
    for (height, color) in [(&chance as &dyn Fn(Plot) -> Option<f32>, CHANCE), (&lead, ACCENT)] {
        let point = |index: usize| Some((x(index), height(graph.plots[index]?)?));
        for (from, to) in (1..graph.plots.len()).filter_map(|at| point(at - 1).zip(point(at))) {
            frame.canvas.stroke([from, to], frame.scale * 1.4, color, 1.0);
        }
    }
    frame.canvas.fill(Area { x: x(graph.here) as i32, width: frame.px(2), ..area }, GOLD);
    for (index, plot) in graph.plots.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
        let tick =
            Area::new(x(index) as i32, area.bottom() + frame.px(2), frame.px(2), frame.px(6));
        plot.mistake.into_iter().for_each(|hue| frame.canvas.fill(tick, hue.rgb));
    }
    let edges = [area.y + frame.px(5), area.bottom() - frame.px(5)];
    for ((y, edge), percent) in edges.into_iter().zip(&graph.edges).zip(["100%", "0%"]) {
        frame.right(area.x - frame.px(5), y, edge, frame.plain(11, ACCENT));
        frame.left(area.right() + frame.px(5), y, percent, frame.plain(11, CHANCE));
    }
    frame.zones.push((Area { x: area.x, width: area.width, ..card }, Zone::Timeline));
}

/// A step with a comment has a golden dot.
pub(super) fn tree(frame: &mut Frame<'_>, card: Area, twigs: &[Twig]) {
    let Some(here) = twigs.iter().find(|it| it.is_here) else { return };
    frame.canvas.round(card, frame.px(10), mix(CARD, EDGE, 0.55), 1.0);
    let (area, step) = (card.inset(frame.px(6)), frame.px(TWIG));
    let (columns, rows) =
        ((area.width / step).max(1) as usize, (area.height / step).max(1) as usize);
    let (left, top) =
        ((here.column + 5).saturating_sub(columns), (here.row + 1).saturating_sub(rows));
    let cell = |column: usize, row: usize| {
        let (x, y) = (column as i32 - left as i32, row as i32 - top as i32);
        Area::new(area.x + x * step, area.y + y * step, step, step)
    };
    let inside = |(x, y): (f32, f32)| {
        (x.max(area.x as f32), y.clamp(card.y as f32 + 1.0, card.bottom() as f32 - 2.0))
    };
    let in_columns = || twigs.iter().filter(|it| (left..left + columns).contains(&it.column));
    for is_on_path in [false, true] {
        for twig in in_columns().filter(|it| it.is_on_path == is_on_path) {
            let Some(parent_row) = twig.parent_row.filter(|&it| it < top + rows && twig.row >= top)
            else {
                continue;
            };
            let (to, above) =
                (centre(cell(twig.column, twig.row)), centre(cell(twig.column, parent_row)));
            let from = (above.0 - step as f32, above.1);
            let bend = (from.0, (to.1 - step as f32).max(from.1));
            let color = if is_on_path { ACCENT } else { MUTED };
            for ends in [[from, bend], [bend, to]].into_iter().take(if twig.row > top + rows {
                1
            } else {
                2
            }) {
                frame.canvas.stroke(ends.map(inside), frame.scale * 1.5, color, 1.0);
            }
        }
    }
    for twig in in_columns().filter(|it| (top..top + rows).contains(&it.row)) {
        let cell = cell(twig.column, twig.row);
        if twig.is_here {
            frame.canvas.round(cell, cell.width, GOLD, 1.0);
        }
        match twig.mover {
            Some(color) => frame.sprite(cell.inset(-frame.px(1)), Subject::Stone(color)),
            None => frame.canvas.round(cell.inset(frame.px(5)), frame.px(3), MUTED, 1.0),
        }
        if twig.has_comment {
            let dot = cell.inset(step / 2 - frame.px(3));
            frame.canvas.round(dot, dot.width, 0xe09a1c, 1.0);
        }
        frame.zones.push((cell, Zone::Is(Target::Step(twig.step))));
    }
}

pub(super) fn tools(frame: &mut Frame<'_>, area: Area, chosen: Tool) {
    let width = area.width / Tool::ALL.len() as i32;
    frame.card(area);
    for (index, &tool) in (0..).zip(Tool::ALL) {
        let button = Area {
            x: area.centred(width * Tool::ALL.len() as i32, 0).x + index * width,
            width,
            ..area
        };
        let color = if tool == chosen { WELL } else { TEXT };
        frame.canvas.round(
            button.inset(frame.px(2)),
            frame.px(7),
            if tool == chosen { ACCENT } else { CARD },
            1.0,
        );
        icon(frame, button.centred(frame.px(14), frame.px(14)), tool, color);
        frame.zones.push((button, Zone::Is(Target::Tool(tool))));
    }
}

fn icon(frame: &mut Frame<'_>, area: Area, tool: Tool, color: u32) {
    let (stone, shift) = (area.inset(-frame.px(5)), frame.px(3));
    let slant =
        [(area.x as f32, area.bottom() as f32 - 1.0), (area.right() as f32 - 1.0, area.y as f32)];
    match tool {
        Tool::Move => {
            let small = stone.inset(frame.px(2));
            let at = |by: i32| Area { x: small.x + by, y: small.y + by, ..small };
            frame.sprite(at(-shift), Subject::Stone(Color::White));
            frame.sprite(at(shift), Subject::Stone(Color::Black));
        }
        Tool::Black => {
            frame.canvas.round(area.inset(-frame.px(2)), area.width, MUTED, 1.0);
            frame.sprite(stone, Subject::Stone(Color::Black));
        }
        Tool::White => frame.sprite(stone, Subject::Stone(Color::White)),
        Tool::Triangle => markup::mark(frame, area, Mark::Triangle, color),
        Tool::Square => markup::mark(frame, area, Mark::Square, color),
        Tool::Circle => markup::mark(frame, area, Mark::Circle, color),
        Tool::Cross => markup::mark(frame, area, Mark::Cross, color),
        Tool::Letter => frame.centre(area.middle(), "A", frame.bold(17, color)),
        Tool::Number => frame.centre(area.middle(), "1", frame.bold(17, color)),
        Tool::Line => frame.canvas.stroke(slant, frame.scale * 1.8, color, 1.0),
        Tool::Arrow => {
            for ends in markup::arrow(slant, frame.scale * 8.0) {
                frame.canvas.stroke(ends, frame.scale * 1.8, color, 1.0);
            }
        }
        _ => {
            let along = |part: f32| {
                (
                    slant[0].0 + part * (slant[1].0 - slant[0].0),
                    slant[0].1 + part * (slant[1].1 - slant[0].1),
                )
            };
            frame.canvas.stroke([along(0.2), along(0.8)], frame.scale * 8.0, color, 1.0);
            frame.canvas.stroke([along(0.2), along(0.3)], frame.scale * 8.0, 0xf58bc0, 1.0);
        }
    }
}
