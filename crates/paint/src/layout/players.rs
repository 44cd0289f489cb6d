//! What stands beside a Go board: the two sides, the counts, the comment, and a study's charts.

use banmen_app::Target;
use banmen_app::view::{Goban, Player, Study, Tool};
use banmen_go::Color;

use super::{Frame, Zone, charts};
use crate::art::Subject;
use crate::canvas::Area;
use crate::text::{Face, Font};
use crate::theme::{ACCENT, GOLD, MUTED, TEXT, WOOD};

pub(super) const WIDTH: i32 = 272;
/// The least height beneath a board, on a phone.
pub(super) const LEAST_HEIGHT: i32 = 200;
/// The least width beside a study, and the most.
pub(super) const STUDY_WIDTHS: (i32, i32) = (380, 480);

pub(super) fn draw(frame: &mut Frame<'_>, area: Area, goban: &Goban) {
    let (size, heading) = if frame.is_small() { (17, 28) } else { (22, 40) };
    let font = frame.fitted(&goban.status, area.width, frame.bold(size, TEXT));
    frame.left(area.x, area.y + frame.px(heading * 2 / 5), &goban.status, font);
    let mut y = area.y + frame.px(heading);
    let (is_packed, gap) = (goban.study.is_some() || frame.is_small(), frame.px(10));
    let (width, height) =
        if is_packed { ((area.width - gap) / 2, frame.px(50)) } else { (area.width, frame.px(62)) };
    for (index, color) in (0..).zip(Color::ALL) {
        let (right, down) =
            if is_packed { (index * (width + gap), 0) } else { (0, index * (height + gap)) };
        player(
            frame,
            Area::new(area.x + right, y + down, width, height),
            color,
            &goban.players[color],
        );
    }
    y += if is_packed { height + frame.px(4) } else { 2 * (height + gap) };
    let text = area.inset(frame.px(4));
    // A small screen has them in two columns, and gives their room to the counts, or to a comment.
    let columns = if frame.is_small() { 2 } else { 1 };
    let width = (text.width + 2 * gap) / columns;
    let has_room = !frame.is_small() || goban.counts.is_empty();
    let is_commented = frame.is_small() && goban.study.is_some() && !goban.note.is_empty();
    let plain = if is_commented { goban.facts_in_terms.min(goban.facts.len()) } else { 0 };
    for row in goban.facts[plain..].chunks(columns as usize).filter(|_| has_room) {
        for (column, fact) in (0..).zip(row) {
            let cell = Area { x: text.x + column * width, width: width - 2 * gap, ..text };
            frame.fact(cell, y + frame.px(14), fact, if is_packed { 13 } else { 14 });
        }
        y += frame.px(if is_packed { 20 } else { 25 });
    }
    y = counts(frame, Area { y, ..area }, goban) + frame.px(12);
    let mut rest = Area { y, height: area.bottom() - y, ..area };
    goban.study.iter().for_each(|it| study(frame, &mut rest, it, !goban.note.is_empty()));
    y = note(frame, Area { y: rest.y, height: rest.height, ..text }, goban);
    exchange(frame, Area { y, height: rest.bottom() - y, ..area }, &goban.exchange);
}

fn player(frame: &mut Frame<'_>, card: Area, color: Color, player: &Player) {
    if player.is_to_play {
        frame.canvas.round(card.inset(-frame.px(2)), frame.px(12), ACCENT, 1.0);
    }
    frame.card(card);
    let bowl = Area { width: card.height, ..card }.inset(card.height / 7);
    frame.canvas.round(bowl, frame.px(8), WOOD, 1.0);
    frame.sprite(bowl.inset(-frame.px(2)), Subject::Stone(color));
    let (x, right) = (card.x + card.height, card.right() - frame.px(10));
    let (upper, lower) = (card.y + card.height * 35 / 100, card.y + card.height * 70 / 100);
    let name = format!(
        "{} {}",
        if player.name.is_empty() { &player.title } else { &player.name },
        player.rank
    );
    let font = Font { size: card.height * 28 / 100, ..frame.plain(0, TEXT) };
    let font = frame.fitted(name.trim_end(), right - x, font);
    frame.left(x, upper, &name, font);
    let clock = Font {
        size: card.height * 26 / 100,
        ..frame.bold(0, if player.is_to_play { GOLD } else { MUTED })
    };
    let room = frame.right(right, lower, &player.clock, clock) - x - frame.px(4);
    let font = frame.fitted(&player.captured, room, frame.plain(13, MUTED));
    frame.left(x, lower, &player.captured, font);
}

/// Returns the top of the room beneath them.
fn counts(frame: &mut Frame<'_>, area: Area, goban: &Goban) -> i32 {
    let (mut y, font, inside) = (area.y, frame.plain(12, MUTED), area.inset(frame.px(14)));
    for ((heading, working), color) in goban.counts.iter().zip([GOLD, TEXT]) {
        if frame.is_small() {
            frame.left(area.x + frame.px(4), y + frame.px(16), heading, frame.bold(15, color));
            let below = Area::new(area.x + frame.px(4), y + frame.px(26), area.width, frame.px(40));
            y = frame.paragraph(below, &working.join("\n"), font);
            continue;
        }
        let lines = frame.wrap(&working.join("\n"), inside.width, font).len() as i32;
        let card = Area {
            y: y + frame.px(10),
            height: frame.px(46) + lines * (font.size * 3 / 2),
            ..area
        };
        frame.card(card);
        frame.left(inside.x, card.y + frame.px(20), heading, frame.bold(16, color));
        frame.paragraph(
            Area { y: card.y + frame.px(35), height: card.height, ..inside },
            &working.join("\n"),
            font,
        );
        y = card.bottom();
    }
    y
}

/// Draws the tools, the tree and the graph upward from the bottom of `rest`, as far as they fit.
fn study(frame: &mut Frame<'_>, rest: &mut Area, study: &Study, has_note: bool) {
    let gap = frame.px(8);
    // A small screen leaves a comment some lines, and shows the tree only where there is no graph.
    let (is_small, kept) =
        (frame.is_small(), if frame.is_small() && has_note { frame.px(84) } else { 0 });
    let mut take = |height: i32| {
        (height + kept <= rest.height).then(|| {
            rest.height -= height + gap;
            Area { y: rest.bottom() + gap, height, ..*rest }
        })
    };
    let tool = study.tool.filter(|&it| !is_small || it != Tool::Move);
    if let Some((tool, area)) = tool.and_then(|tool| Some((tool, take(frame.px(32))?))) {
        charts::tools(frame, area, tool);
    }
    let most = if is_small {
        2
    } else if study.graph.is_some() {
        3
    } else {
        5
    };
    let rows = study.twigs.iter().map(|it| it.row as i32 + 1).max().map(|rows| rows.clamp(2, most));
    let rows = rows.filter(|_| !is_small || study.graph.is_none());
    if let Some(area) = rows.and_then(|rows| take(rows * frame.px(charts::TWIG) + 2 * frame.px(6)))
    {
        charts::tree(frame, area, &study.twigs);
    }
    if let Some(graph) = &study.graph {
        let heights = [124, 70];
        if let Some(area) = heights.into_iter().find_map(|height| take(frame.px(height))) {
            charts::graph(frame, area, graph);
        }
    }
}

/// Returns the top of the room beneath it.
fn note(frame: &mut Frame<'_>, area: Area, goban: &Goban) -> i32 {
    let font = frame.plain(14, TEXT);
    let (lines, step) = (frame.wrap(&goban.note, area.width, font), (font.size * 10 / 7).max(1));
    let (shown, page) = goban.page_of(&lines, (area.height / step).max(0) as usize);
    for (index, line) in (0..).zip(shown) {
        frame.left(area.x, area.y + index * step + step / 2, line, font);
    }
    if let Some(page) = page {
        frame.right(
            area.right(),
            area.bottom() - step / 2,
            &format!("{page} ›"),
            frame.bold(12, ACCENT),
        );
        frame.zones.push((area, Zone::Is(Target::Note)));
    }
    area.y + step * shown.len() as i32
}

fn exchange(frame: &mut Frame<'_>, area: Area, lines: &[String]) {
    let (font, step) = (Font { face: Face::Mono, ..frame.plain(12, MUTED) }, frame.px(17));
    let inside = area.inset(frame.px(10));
    if lines.is_empty() || inside.height < step {
        return;
    }
    frame.card(area);
    for (index, line) in (0..).zip(lines.iter().rev().take((inside.height / step) as usize).rev()) {
        let line = frame.clipped(line, inside.width, font);
        frame.left(inside.x, inside.y + index * step + step / 2, &line, font);
    }
}
