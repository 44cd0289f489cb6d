//! The openers, the drills, and the end of a round.

use banmen_language::msg;

use crate::command::{Begin, Command, Page, Play};
use crate::drills::DRILLS;
use crate::scene::list::Row;
use crate::state::AppState;
use crate::training::{OPENERS, Subject};
use crate::view::clock;

/// Its note tells what it is, and then how the player has done.
fn row(subject: Subject, state: &AppState) -> Row {
    let (name, label) = (subject.name(), subject.label(state.language()));
    let (about, skill) =
        (state.label(&format!("subject-{name}-note")), state.scores().skill(&name));
    let (tries, successes) = (skill.tries, skill.successes);
    let note = match skill.mean_ms() {
        Some(ms) => msg!(
            "skill-note",
            about = about,
            successes = successes,
            tries = tries,
            time = clock(ms, true)
        ),
        None => about.into(),
    };
    let record = if tries > 0 { format!("{successes}/{tries}  ") } else { String::new() };
    let chance = match subject {
        Subject::Opener(index) => {
            state.text(&msg!("opener-chance", percent = format!("{:.0}", OPENERS[index].chance())))
        }
        _ => String::new(),
    };
    Row::new(label)
        .value((record + &chance).trim_end())
        .note(state.text(&note))
        .runs(Begin::Training(Some(subject)))
}

pub(super) fn openers(state: &AppState) -> impl Iterator<Item = Row> {
    Subject::named().filter(|it| !Subject::DRILLS.contains(it)).map(|it| row(it, state))
}

pub(super) fn drills(state: &AppState) -> impl Iterator<Item = Row> {
    let fixed = (0..).zip(&DRILLS);
    let fixed =
        fixed.map(|(index, drill)| Row::new(state.label(drill.label)).runs(Begin::Drill(index)));
    fixed.chain(Subject::DRILLS.map(|it| row(it, state)))
}

pub(super) fn results(subject: &Subject, state: &AppState) -> Vec<Row> {
    let row = |label| Row::new(state.label(label));
    let is_drill = Subject::DRILLS.contains(subject);
    vec![
        row("next-round").runs(Command::Restart),
        row("undo-last-piece").runs(Play::Undo),
        if is_drill {
            row("drills").runs(Page::Drills)
        } else {
            row("openers").runs(Page::Openers)
        },
        row("to-title").runs(Command::Leave),
    ]
}
