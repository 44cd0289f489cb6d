//! A view as words: for a screen reader, and for the buttons under the picture.

use banmen_app::view::{Fact, Role, Stage, View};
use serde_json::{Value, json};

/// `web/site/outline.js` gives its type, and puts it in the document.
pub(crate) fn of(view: &View) -> Value {
    let fact = |(label, figure): &Fact| format!("{label} {figure}");
    let (title, mut lines, mut news) = match &view.stage {
        Stage::Title => ("Banmen".to_owned(), Vec::new(), Vec::new()),
        Stage::Wells(wells) => {
            // A running clock would be read out without end.
            let still =
                wells[0].figures().filter(|it| it.role != Role::Clock).map(|it| fact(it.fact));
            let news =
                [&wells[0].banner, &wells[0].status].into_iter().flatten().chain([&wells[0].note]);
            (
                wells[0].title.clone(),
                still.collect(),
                news.chain(&wells[0].callouts).cloned().collect(),
            )
        }
        Stage::Goban(goban) => {
            let counts = goban.counts.iter().map(|(heading, _)| heading.clone());
            let cursor = goban.cursor.map(|point| goban.coordinates.name(point));
            let news = goban
                .facts
                .iter()
                .take(1)
                .map(fact)
                .chain([goban.status.clone(), goban.note.clone()]);
            (
                goban.status.clone(),
                goban.facts.iter().map(fact).collect(),
                news.chain(counts).chain(cursor).collect(),
            )
        }
    };
    let item = |it: &banmen_app::view::Item| format!("{} {}", it.label, it.value).trim().to_owned();
    if let Some(dialog) = &view.dialog {
        let selected = dialog.selected.and_then(|index| dialog.items.get(index)).map(item);
        lines = dialog
            .facts
            .iter()
            .map(fact)
            .chain(view.invitation.iter().map(|it| it.link.clone()))
            .collect();
        // Beside a report, the note is for a screen that is too small for that.
        let note = view.report.is_none().then(|| dialog.note.clone());
        news = Vec::from_iter([dialog.title.clone()].into_iter().chain(selected).chain(note));
        news.extend(dialog.text.iter().map(|(before, after)| format!("{before}{after}")));
    }
    if let Some(report) = &view.report {
        let rows = report.tables.iter().flat_map(|it| [&it.heading].into_iter().chain(&it.rows));
        lines = [&report.headline, &report.caption]
            .map(String::clone)
            .into_iter()
            .chain(rows.map(|row| row.join(" ")))
            .collect();
    }
    if let Some(console) = &view.console {
        lines = console.lines.iter().map(|line| line.text.clone()).collect();
        news = Vec::from_iter(lines.last().cloned());
    }
    news.retain(|it| !it.is_empty());
    let dialog = view.dialog.as_ref();
    json!({
        "language": view.look.language.code(),
        "title": dialog.map(|it| &it.title).filter(|it| !it.is_empty()).unwrap_or(&title),
        "lines": lines,
        "items": Vec::from_iter(dialog.iter().flat_map(|it| &it.items).map(item)),
        "selected": dialog.and_then(|it| it.selected),
        "news": news.join(". "),
        "notice": view.notice.as_ref().map_or("", |it| &it.text),
        "hints": Vec::from_iter(view.hints.iter().map(|it| match view.look.is_touch {
            true => it.label.to_owned(),
            false => format!("{}: {}", it.name, it.label),
        })),
        "pad": Vec::from_iter(view.pad.iter().map(|(action, it)| [action.name(), it.label])),
        "isTouch": view.look.is_touch,
        "isTyping": view.has_text_field(),
    })
}
