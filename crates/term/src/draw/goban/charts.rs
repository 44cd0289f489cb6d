//! A study's tree and graph.

use std::collections::BTreeMap;

use banmen_app::Target;
use banmen_app::view::{Graph, Plot};
use banmen_go::{Color, Twig};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use crate::colors::{
    ACCENT, CHANCE, CURSOR, DARK, GRAIN, GRID, Ink, LIGHT, MARKER, MUTED, SHELL, WOOD,
};
use crate::draw::canvas::{Canvas, EIGHTHS, Zone};

/// The columns at the right of the graph that say what its edges are.
const SCALE: u16 = 6;

/// Two columns to a step. A step with a comment is underlined.
pub(super) fn tree(canvas: &mut Canvas<'_>, area: Rect, twigs: &[Twig]) {
    let Some(here) = twigs.iter().find(|it| it.is_here).filter(|_| area.height > 0) else { return };
    let top = (here.row + 1).saturating_sub(area.height.into());
    let left = (here.column + 5).saturating_sub(usize::from(area.width / 2));
    let place = |column: usize, row: usize| {
        let (x, y) = (2 * column.checked_sub(left)? as u16, row.checked_sub(top)? as u16);
        (x + 1 < area.width && y < area.height).then_some((area.x + x, area.y + y))
    };
    let blank = " ".repeat(area.width.into());
    area.rows()
        .for_each(|row| _ = canvas.text(row.x, row.y, &blank, canvas.palette.on(GRAIN, WOOD)));
    // A later variation runs past the joints of earlier ones, so those are drawn over it.
    let mut lowest = BTreeMap::new();
    for twig in twigs.iter().rev().filter(|it| place(it.column, top).is_some()) {
        let Some(parent_row) = twig.parent_row else { continue };
        let lowest: &mut usize = lowest.entry((twig.column, parent_row)).or_default();
        *lowest = twig.row.max(*lowest);
        let is_passed = |row| *lowest > row;
        for row in parent_row.max(top)..=twig.row.min(top + usize::from(area.height)) {
            let joint = match (row == parent_row, row == twig.row, is_passed(row)) {
                (true, _, true) => "┬",
                (true, ..) => "─",
                (_, true, true) => "├",
                (_, true, _) => "╰",
                _ => "│",
            };
            let ink = if twig.is_on_path { MARKER } else { GRAIN };
            if let Some((x, y)) = place(twig.column, row) {
                canvas.text(x, y, joint, canvas.palette.on(ink, WOOD));
            }
        }
    }
    for twig in twigs {
        let Some((x, y)) = place(twig.column, twig.row) else { continue };
        let (glyph, ink) = match twig.mover {
            Some(Color::Black) => ("●", DARK),
            Some(Color::White) => ("○", LIGHT),
            None => ("◆", GRAIN),
        };
        let style = match (twig.is_here, canvas.palette.has_color()) {
            (true, false) => Style::new().reversed(),
            (is_here, _) => canvas.palette.on(ink, if is_here { CURSOR } else { WOOD }).bold(),
        };
        canvas.text(x + 1, y, glyph, if twig.has_comment { style.underlined() } else { style });
        canvas.zones.push((Rect::new(x, y, 2, 1), Zone::Is(Target::Step(twig.step))));
    }
}

/// The lead above the winning chance, with Black's share of each at the bottom. Beneath them are the
/// mistakes and the present move.
pub(super) fn graph(canvas: &mut Canvas<'_>, area: Rect, graph: &Graph) {
    if area.height < 3 || graph.plots.is_empty() {
        return;
    }
    let area = Rect { width: area.width - SCALE, ..area };
    let (muted, foot) = (canvas.palette.text(MUTED), area.bottom() - 1);
    let has_lead = graph.plots.iter().flatten().any(|it| it.outlook.lead.is_some());
    let lead = Rect {
        height: if has_lead {
            (area.height * 3 / 5).next_multiple_of(2).min(area.height - 2)
        } else {
            0
        },
        ..area
    };
    let chance = Rect { y: lead.bottom(), height: foot - lead.bottom(), ..area };
    bars(canvas, lead, graph, GRID, |plot| {
        0.5 + plot.outlook.lead.unwrap_or(0.0) / graph.range / 2.0
    });
    bars(canvas, chance, graph, CHANCE, |plot| plot.outlook.winrate);
    if has_lead {
        canvas.text(area.right() + 1, lead.bottom() - 1, &graph.edges[1], muted);
        canvas.text(area.right() + 1, lead.y, &graph.edges[0], muted);
    }
    canvas.text(
        area.right() + 1,
        chance.y + chance.height / 2,
        "%",
        canvas.palette.text(CHANCE).reversed(),
    );
    let column =
        |index: usize| area.x + rescale(index, graph.plots.len(), area.width.into()) as u16;
    for (index, plot) in graph.plots.iter().enumerate() {
        if let Some(hue) = plot.and_then(|it| it.mistake) {
            canvas.text(column(index), foot, "▲", canvas.palette.text(hue));
        }
    }
    canvas.text(column(graph.here), foot, "↑", canvas.palette.text(ACCENT).bold().reversed());
    canvas.zones.push((area, Zone::Timeline));
}

fn bars(
    canvas: &mut Canvas<'_>,
    area: Rect,
    graph: &Graph,
    ink: Ink,
    blacks_share: impl Fn(Plot) -> f32,
) {
    for (column, x) in (area.left()..area.right()).enumerate() {
        let plot = graph.plots[rescale(column, area.width.into(), graph.plots.len())];
        let eighths = plot.map(|it| (blacks_share(it) * f32::from(8 * area.height)).round() as i32);
        for (up, y) in (0..).zip((area.top()..area.bottom()).rev()) {
            let is_even = area.height.is_multiple_of(2) && up == i32::from(area.height / 2);
            let style = canvas.palette.on(ink, SHELL);
            match eighths {
                Some(it) => canvas.text(
                    x,
                    y,
                    EIGHTHS[(it - 8 * up).clamp(0, 8) as usize],
                    if is_even { style.underlined() } else { style },
                ),
                None => canvas.text(x, y, "·", canvas.palette.text(MUTED)),
            };
        }
    }
}

/// Place `index` of `from` evenly spaced ones, as the nearest of `to`.
fn rescale(index: usize, from: usize, to: usize) -> usize {
    (index as f32 * (to - 1) as f32 / (from - 1).max(1) as f32).round() as usize
}
