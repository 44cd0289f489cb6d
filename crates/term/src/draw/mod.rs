//! A view laid out in cells.

mod canvas;
mod dialog;
mod goban;
mod invitation;
mod panels;
mod report;
mod squeezed;
mod well;

use banmen_app::Target;
use banmen_app::view::{Console, Hint, Hue, LOGO, Stage, View, hue};
use banmen_blocks::{Rule, Tile};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use canvas::width;
pub(crate) use canvas::{Canvas, Zone};

use crate::colors::{ACCENT, FAULT, MUTED};

/// Columns and rows.
type Size = (u16, u16);

/// What a menu needs.
const SMALLEST: Size = (46, 14);
const CONSOLE_ROWS: u16 = 11;
const TIMELINE: u16 = 14;
const MARKED_TIMELINE: u16 = 24;

/// Draws `view`, or else says what size it needs. Returns whether it fits.
pub(crate) fn view(canvas: &mut Canvas<'_>, view: &View) -> bool {
    let screen = canvas.grid.area;
    let mut stage = Rect { height: screen.height.saturating_sub(1), ..screen };
    let has_room = stage.width >= report::LEAST.0 && stage.height >= report::LEAST.1;
    if let Some((report, menu)) =
        view.report.as_ref().zip(view.dialog.as_ref()).filter(|_| has_room)
    {
        report::draw(canvas, stage, report, menu);
        view.console.iter().for_each(|it| console(canvas, stage, it));
        footer(canvas, view);
        return true;
    }
    let fits = screen.width >= SMALLEST.0 && screen.height >= SMALLEST.1;
    if let Some((link, menu)) = view.invitation.as_ref().zip(view.dialog.as_ref()).filter(|_| fits)
    {
        invitation::draw(canvas, stage, link, menu);
        view.console.iter().for_each(|it| console(canvas, stage, it));
        footer(canvas, view);
        return true;
    }
    let mut dialog_area = stage;
    let beside = view.dialog.as_ref().filter(|it| it.is_beside).map_or(0, |_| dialog::WIDE);
    let least = match &view.stage {
        Stage::Title => SMALLEST,
        Stage::Wells(wells) => well::least_size(wells, view.look.cjk_width),
        Stage::Goban(goban) => goban::least_size(goban),
    };
    let least = ((least.0 + beside).max(SMALLEST.0), (least.1 + 1).max(SMALLEST.1));
    if screen.width < least.0 || screen.height < least.1 {
        too_small(canvas, &view.too_small(least, (screen.width, screen.height)));
        return false;
    }
    if beside > 0 {
        let both = canvas::centred(stage, (beside + 30, stage.height));
        dialog_area = Rect { width: beside, ..both };
        stage = Rect { x: both.x + beside, width: both.width - beside, ..both };
    }
    match &view.stage {
        Stage::Title => {
            dialog_area =
                title(canvas, stage, view.motto(), view.dialog.as_ref().map_or(0, dialog::height))
        }
        Stage::Wells(wells) => {
            let is_covered = view.dialog.as_ref().is_some_and(dialog::is_wide);
            well::draw(canvas, stage, wells, !is_covered);
        }
        Stage::Goban(goban) => goban::draw(canvas, stage, goban),
    }
    if let Some(dialog) = &view.dialog {
        canvas.zones.clear();
        dialog::draw(canvas, dialog_area, dialog);
    }
    view.console.iter().for_each(|it| console(canvas, stage, it));
    footer(canvas, view);
    true
}

fn too_small(canvas: &mut Canvas<'_>, text: &str) {
    let screen = canvas.grid.area;
    let area = canvas::centred(screen, (screen.width, 3));
    for (row, line) in (area.y..).zip(text.lines().skip(usize::from(screen.height < 2))) {
        canvas.centre(area, row, line, Style::new());
    }
}

/// Draws the name if there is room above the menu, and returns the room for the menu.
fn title(canvas: &mut Canvas<'_>, area: Rect, motto: &str, menu_rows: u16) -> Rect {
    let (columns, rows) = (2 * LOGO[0].len() as u16, LOGO.len() as u16 + 3);
    if area.width < columns || area.height < rows + menu_rows {
        return area;
    }
    let block = canvas::centred(area, (columns, rows + menu_rows.max(13)));
    for (y, row) in (block.y..).zip(LOGO) {
        for (x, letter) in (block.x..).step_by(2).zip(row.chars()) {
            if let Some(tile) = Tile::from_letter(letter) {
                let hue = canvas.look.tile_hue(hue(Rule::Modern, tile));
                canvas.text(x, y, "  ", canvas.palette.text(hue).reversed());
            }
        }
    }
    canvas.centre(area, block.y + rows - 2, motto, canvas.palette.text(MUTED));
    Rect { y: block.y + rows, height: menu_rows, ..area }
}

fn console(canvas: &mut Canvas<'_>, stage: Rect, console: &Console) {
    let room = usize::from(stage.width - 2);
    let lines = console.lines.iter().rev().take(usize::from(CONSOLE_ROWS)).flat_map(|line| {
        canvas::wrap(&line.text, room).into_iter().rev().map(|text| (text, line.is_fault))
    });
    let lines: Vec<(String, bool)> = lines.take(usize::from(CONSOLE_ROWS)).collect();
    let rows = lines.len() as u16 + 2;
    let area = Rect { y: stage.bottom() - rows, height: rows, ..stage };
    canvas.clear(area);
    canvas.text(area.x, area.y, &"─".repeat(area.width.into()), canvas.palette.text(ACCENT));
    let prompt = area.bottom() - 1;
    for (y, (text, is_fault)) in (area.y..prompt).rev().zip(&lines) {
        canvas.text(1, y, text, if *is_fault { canvas.palette.text(FAULT) } else { Style::new() });
    }
    let x = canvas.text(1, prompt, ": ", canvas.palette.text(ACCENT).bold());
    let (before, after) = &console.typed;
    canvas.field(Rect::new(x, prompt, stage.width - x - 1, 1), before, after, Style::new());
}

/// Under a Go board every line begins with `#`, so that the whole screen can be copied as a sheet.
fn footer(canvas: &mut Canvas<'_>, view: &View) {
    let screen = canvas.grid.area;
    let mut line = Rect { y: screen.bottom() - 1, height: 1, ..screen };
    let (muted, goban) = (
        canvas.palette.text(MUTED),
        if let Stage::Goban(it) = &view.stage { Some(it) } else { None },
    );
    let lead = if goban.is_some() { "# " } else { "" };
    if let Some(notice) = &view.notice {
        let style = canvas.palette.text(if notice.is_fault { FAULT } else { ACCENT }).bold();
        let lines = canvas::wrap(&notice.text, usize::from(line.width) - 2);
        for (y, text) in (0..=line.y).rev().zip(lines.iter().take(4).rev()) {
            canvas.clear(Rect { y, ..line });
            canvas.centre(line, y, &format!("{lead}{text}"), style);
        }
    } else if let Some(goban) = goban.filter(|goban| !goban.typed.is_empty()) {
        let x = canvas.text(line.width / 4, line.y, "# ", muted);
        let x = canvas.text(x, line.y, &goban.typed, Style::new().bold());
        canvas.text(x, line.y, " ", Style::new().reversed());
    } else {
        if let Some(part) = view.timeline.filter(|_| view.dialog.is_none()) {
            let width = if view.timeline_marks.is_empty() { TIMELINE } else { MARKED_TIMELINE };
            line.width -= width + 1;
            timeline(canvas, Rect { x: line.right(), width, ..line }, part, &view.timeline_marks);
        }
        hints(canvas, line, lead, &view.hints);
    }
}

fn timeline(canvas: &mut Canvas<'_>, area: Rect, part: f32, marks: &[(f32, Hue)]) {
    let done = (part * f32::from(area.width)).round() as usize;
    canvas.text(area.x, area.y, &"─".repeat(area.width.into()), canvas.palette.text(MUTED));
    canvas.text(area.x, area.y, &"━".repeat(done), canvas.palette.text(ACCENT));
    for &(at, hue) in marks {
        let column = ((at * f32::from(area.width)) as u16).min(area.width - 1);
        let glyph = if usize::from(column) < done { "┿" } else { "┼" };
        canvas.text(area.x + column, area.y, glyph, canvas.palette.text(hue));
    }
    canvas.zones.push((area, Zone::Timeline));
}

fn hints(canvas: &mut Canvas<'_>, line: Rect, lead: &str, hints: &[Hint]) {
    let ends = hints.iter().scan(width(lead), |end, hint| {
        *end += canvas.width(&hint.name) + width(hint.label) + 3;
        Some(*end - 2)
    });
    let (shown, total) =
        ends.take_while(|&end| end <= line.width).fold((0, 0), |(n, _), end| (n + 1, end));
    let mut x =
        canvas.text(line.x + (line.width - total) / 2, line.y, lead, canvas.palette.text(MUTED));
    for (index, hint) in hints.iter().take(shown).enumerate() {
        let middle = canvas.text(x, line.y, &hint.name, Style::new().bold());
        let end = canvas.text(middle + 1, line.y, hint.label, canvas.palette.text(MUTED));
        canvas.zones.push((Rect { x, width: end - x, ..line }, Zone::Is(Target::Hint(index))));
        x = end + 2;
    }
}
