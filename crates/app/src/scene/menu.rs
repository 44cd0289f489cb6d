//! The scene that shows a page of choices.

use banmen_blocks::Rule;
use banmen_fsm::{Context, Next, State};
use banmen_sheet::write::line;

use super::cursor::{Cursor, Verb, cycle};
use super::pages::{Choice, Page};
use super::{Console, Options};
use crate::desk::{Desk, Route};
use crate::keymap::{Command, KeySet};
use crate::open::HANDLING;
use crate::session::Session;
use crate::view::{Dialog, Hint, View};
use crate::{Code, Effect, Input, Key, Kind, Purpose, Source};

/// Keys that were meant for a game that has just ended are ignored for this long, and Space always.
const SETTLE_MS: u64 = 400;

pub(crate) struct Menu {
    page: Page,
    cursor: Cursor,
    opened_at: u64,
}

impl Menu {
    pub(crate) fn new(page: Page) -> Self {
        Self { page, cursor: Cursor::default(), opened_at: 0 }
    }

    pub(super) fn show(&self, desk: &Desk, view: &mut View) {
        let rows = self.page.rows(desk);
        let selected = self.cursor.0.min(rows.len() - 1);
        let note = Some(rows[selected].note.clone()).filter(|note| !note.is_empty());
        view.hints =
            vec![Hint::new(Code::Down, "move").named("↑↓"), Hint::new(Code::Enter, "choose")];
        view.hints.extend(
            rows[selected].item.is_adjustable.then(|| Hint::new(Code::Right, "change").named("←→")),
        );
        view.hints.extend((self.page != Page::Title).then(|| Hint::new(Code::Esc, "back")));
        view.hints.push(Hint::new(Code::Char('q'), "quit"));
        let dialog = self.page.dialog(desk);
        view.dialog = Some(Dialog {
            items: rows.into_iter().map(|row| row.item).collect(),
            selected: Some(selected),
            note: note.unwrap_or(dialog.note),
            ..dialog
        });
    }

    /// The game's own keys go on working over it.
    fn shortcut(&self, desk: &Desk, key: Key) -> Option<Choice> {
        let set = match &desk.session {
            Session::Blocks(session) => KeySet::of(session.game.rule()),
            Session::Go(_) => KeySet::Go,
            Session::None => KeySet::Modern,
        };
        let is_over_game = matches!(self.page, Page::Paused | Page::Results);
        match desk.settings.keys.command(set, key) {
            _ if key.code == Code::Char('q') => Some(Choice::Quit),
            Some(Command::Help) if matches!(self.page, Page::Help(_)) => Some(Choice::Back),
            Some(Command::Help) => Some(Choice::Open(Page::Help(set))),
            Some(Command::Pause) if self.page == Page::Paused => Some(Choice::Back),
            Some(Command::Restart) if is_over_game => Some(Choice::Restart),
            Some(Command::Console) if is_over_game => Some(Choice::Console),
            Some(Command::Undo) if self.page == Page::Results => self
                .page
                .rows(desk)
                .into_iter()
                .map(|row| row.choice)
                .find(|it| *it == Choice::Undo),
            _ => None,
        }
    }

    fn pick(&mut self, choice: Choice, desk: &mut Desk) -> Next<Self> {
        match choice {
            Choice::Open(page) => return Next::push(Self::new(page)),
            Choice::Options => return Next::push(Options::new(desk)),
            Choice::Console => return Next::push(Console::default()),
            Choice::Save => {
                desk.editor.set("save ");
                return Next::push(Console::default());
            }
            Choice::Back => return Next::pop(),
            Choice::Undo | Choice::Pass | Choice::Resign => {
                choose_in_game(&choice, desk);
                return Next::pop();
            }
            Choice::PlayBlocks => desk.start_new(Kind::Blocks, &[]),
            Choice::Mode(mode) if mode.needs_modern() => {
                let usual =
                    [("mode", mode.name()), ("rule", "modern"), ("width", "10"), ("height", "20")];
                desk.start_new(Kind::Blocks, &usual);
            }
            Choice::Mode(mode) => desk.start_new(Kind::Blocks, &[("mode", mode.name())]),
            Choice::PlayGo => desk.start_new(Kind::Go, &[]),
            Choice::Drill(sheet) => {
                let opener = crate::Opener { defaults: Vec::new(), ..desk.settings.opener() };
                let flags = HANDLING
                    .into_iter()
                    .filter_map(|it| desk.settings.default_of(Kind::Blocks, it).cloned());
                let opened = crate::Opener { flags: flags.collect(), ..opener }
                    .open("drill", sheet.as_bytes());
                desk.begin_or_warn(opened);
            }
            Choice::Continue => {
                desk.out.effects.push(Effect::Load(Source::Unfinished, Purpose::Continue))
            }
            Choice::Record(name) => {
                desk.out.effects.push(Effect::Load(Source::Record(name), Purpose::Replay))
            }
            Choice::Watch => {
                desk.route = desk.session.game().map(|it| Route::Replay(it, desk.origin.clone()));
            }
            Choice::Replace => {
                desk.replace();
                return Next::pop();
            }
            Choice::Restart => desk.restart(),
            Choice::Leave => desk.leave_to_title(),
            Choice::Quit => desk.quit(),
            Choice::Table | Choice::Cycle(_) => self.adjust(choice, 1, desk),
            Choice::Nothing => {}
        }
        Next::stay()
    }

    fn adjust(&mut self, choice: Choice, step: i32, desk: &mut Desk) {
        match (choice, &mut self.page) {
            (Choice::PlayBlocks, _) => {
                let rule = cycle(Rule::ALL, &desk.settings.rule(), step);
                desk.set_for_now(&line("rule", rule.name()));
            }
            (Choice::Mode(banmen_blocks::Mode::Versus | banmen_blocks::Mode::Watch), _) => {
                let levels: Vec<u8> = (1..=crate::settings::BOT_LEVELS.len() as u8).collect();
                desk.set(line("bot_level", cycle(&levels, &desk.settings.bot_level, step)));
            }
            (Choice::Table, Page::Scores(rule, mode)) => {
                let tables: Vec<_> = Rule::ALL
                    .iter()
                    .flat_map(|&rule| crate::scores::RANKED.map(|mode| (rule, mode)))
                    .collect();
                (*rule, *mode) = cycle(&tables, &(*rule, *mode), step);
            }
            (Choice::Cycle(setting), _) => {
                let lines = cycle(&setting.lines, &setting.now, step);
                if lines.starts_with("go_level") {
                    desk.set(lines)
                } else {
                    desk.set_for_now(&lines)
                }
            }
            _ => {}
        }
    }
}

fn choose_in_game(choice: &Choice, desk: &mut Desk) {
    match (choice, &mut desk.session) {
        (Choice::Undo, Session::Blocks(session)) => session.undo_or_redo(true, &mut desk.out),
        (Choice::Pass, Session::Go(session)) => {
            _ = session.play(banmen_go::Move::Pass, &mut desk.out)
        }
        (Choice::Resign, Session::Go(session)) => {
            let (turn, com) = (session.game.turn(), session.game.settings.com);
            session.resign(if com[turn] && !com[!turn] { !turn } else { turn }, &mut desk.out);
        }
        _ => {}
    }
}

impl State for Menu {
    fn enter(&mut self, cx: Context<Self>) -> Next<Self> {
        self.opened_at = cx.owner.now;
        match self.page {
            Page::Scores(..) => cx.owner.out.effects.push(Effect::ReadScores),
            Page::Records => cx.owner.out.effects.push(Effect::ListRecords),
            _ => {}
        }
        Next::stay()
    }

    fn execute(&mut self, cx: Context<Self>, input: &Input) -> Next<Self> {
        let desk = cx.owner;
        let is_playable = matches!(&desk.session, Session::Blocks(session) if !session.is_over());
        if self.page == Page::Results && is_playable {
            return Next::pop();
        }
        if let Some(choice) = input.pressed().and_then(|key| self.shortcut(desk, key)) {
            return self.pick(choice, desk);
        }
        let is_stray =
            |key: Key| key.code == Code::Char(' ') || desk.now < self.opened_at + SETTLE_MS;
        if self.page == Page::Results && input.typed().is_some_and(is_stray) {
            return Next::stay();
        }
        let mut rows = self.page.rows(desk);
        match (self.cursor.follow(input, rows.len()), &self.page) {
            (Some(Verb::Pick), _) => {
                return self.pick(rows.swap_remove(self.cursor.0).choice, desk);
            }
            (Some(Verb::Adjust(step)), _) => {
                self.adjust(rows.swap_remove(self.cursor.0).choice, step, desk)
            }
            (Some(Verb::Back), Page::Results) => desk.leave_to_title(),
            (Some(Verb::Back), Page::Title) | (None, _) => {}
            (Some(Verb::Back), _) => return Next::pop(),
        }
        Next::stay()
    }
}
