//! The app, driven as a front end and a host would drive it.
#![allow(clippy::unwrap_used)]

mod analysis;
mod blocks;
mod coach;
mod commands;
mod console;
mod exercises;
mod feel;
mod files;
mod forms;
mod go;
mod handling;
mod page;
mod progress;
mod results;
mod rooms;
mod settings;
mod solutions;
mod study;
mod timed;
mod training;
mod versus;

use banmen_app::view::{Dialog, Goban, Square, Stage, Well};
use banmen_app::{
    App, Code, Effect, Input, Key, Purpose, Question, Record, Reply, Request, Settings, Stroke,
};

/// An app with a clock that the test moves, and every effect that it has asked for.
struct Rig {
    app: App,
    now: u64,
    effects: Vec<Effect>,
}

impl Rig {
    fn menu(settings: &str) -> Self {
        let app = App::new(Settings::read("settings", &settings.replace("; ", "\n")), 1);
        let mut rig = Self { app, now: 0, effects: Vec::new() };
        rig.send(Input::Time);
        rig
    }

    /// Plays on from a sheet whose lines are separated by `; `.
    fn playing(sheet: &str) -> Self {
        Self::opening(sheet, Purpose::Play)
    }

    fn opening(sheet: &str, purpose: Purpose) -> Self {
        let mut rig = Self::menu("");
        let opened =
            Settings::default().opener().open("sheet", sheet.replace("; ", "\n").as_bytes());
        rig.app.open(opened.unwrap(), purpose);
        rig.send(Input::Time);
        rig
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.effects.extend(self.app.update(self.now, input));
        self
    }

    fn tap(&mut self, key: impl Into<Key>) -> &mut Self {
        self.send(Input::Key(key.into(), Stroke::Tap))
    }

    fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        self.send(Input::Key(key.into(), Stroke::Press))
    }

    fn release(&mut self, key: impl Into<Key>) -> &mut Self {
        self.send(Input::Key(key.into(), Stroke::Release))
    }

    fn types(&mut self, text: &str) -> &mut Self {
        let key = |c| if c == '\n' { Code::Enter.into() } else { Key::typing(c) };
        text.chars().fold(self, |rig, c| rig.tap(key(c)))
    }

    /// Lets time pass, waking the app at each deadline as a front end does.
    fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + ms;
        while self.now < end {
            self.now = self.app.next_deadline().map_or(end, |at| at.clamp(self.now + 1, end));
            self.send(Input::Time);
        }
        self
    }

    /// Moves down to the row with this label.
    fn choose(&mut self, label: &str) -> &mut Self {
        let row = self.dialog().items.iter().position(|item| item.label == label);
        while self.dialog().selected != Some(row.unwrap_or_else(|| panic!("no row `{label}`"))) {
            self.tap(Code::Down);
        }
        self
    }

    fn line(&mut self, line: &str) -> &mut Self {
        self.send(Input::Line(line.to_owned()))
    }

    fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit))
    }

    fn question(&self) -> (u64, &Question) {
        let asked = |effect| {
            if let &Effect::Ask(id, ref question) = effect { Some((id, question)) } else { None }
        };
        self.effects.iter().rev().find_map(asked).unwrap()
    }

    fn answer(&mut self, answer: Result<banmen_app::Answer, String>) -> &mut Self {
        self.send(Input::Reply(Reply::Answer(self.question().0, answer)))
    }

    fn well(&self) -> Well {
        let Stage::Wells(mut wells) = self.app.view().stage else { panic!("no well is shown") };
        wells.remove(0)
    }

    fn goban(&self) -> Goban {
        let Stage::Goban(goban) = self.app.view().stage else { panic!("no Go board is shown") };
        *goban
    }

    /// The figure beside the Go board that has this label.
    fn fact(&self, label: &str) -> String {
        let fact = self.goban().facts.into_iter().find(|fact| fact.0 == label);
        fact.unwrap_or_else(|| panic!("no `{label}` is shown")).1
    }

    /// The game as SGF, from its first move on.
    fn moves(&mut self) -> String {
        let sgf = self.line("copy sgf").copied().replace('\n', "");
        sgf[sgf[2..].find(['(', ';']).map_or(sgf.len(), |at| at + 2)..].to_owned()
    }

    fn copied(&self) -> &str {
        let text = |effect| {
            if let &Effect::Request(Request::Copy(ref text)) = effect { Some(text) } else { None }
        };
        self.effects.iter().rev().find_map(text).unwrap()
    }

    fn asks(&self) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, Effect::Ask(..))).count()
    }

    fn dialog(&self) -> Dialog {
        self.app.view().dialog.unwrap()
    }

    fn notice(&self) -> String {
        self.app.view().notice.unwrap_or_default().text
    }

    /// The column and row of the lowest left cell of the piece in play.
    fn piece(&self) -> (i32, i32) {
        let well = self.well();
        let mut cells =
            (0..well.rows as i32).flat_map(|y| (0..well.width as i32).map(move |x| (x, y)));
        cells.find(|&cell| matches!(well.square(cell), Square::Active(_))).unwrap()
    }

    /// The text of the latest record.
    fn record(&self) -> String {
        self.effects.iter().fold(String::new(), |text, effect| match effect {
            Effect::Record(Record::Begin(_, start)) => start.clone(),
            Effect::Record(Record::Append(more)) => text + more,
            _ => text,
        })
    }

    fn recorded_blocks(&self) -> banmen_blocks::Game {
        self.record().parse().unwrap()
    }
}

fn proptest_config(cases: u32) -> proptest::prelude::ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::prelude::ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
