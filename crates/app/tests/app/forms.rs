//! The forms, and the screens that open and save.

use std::path::Path;

use banmen_app::{
    Answer, Code, Effect, Folder, GoAdvice, Input, Key, Question, Reply, Settings, Source,
};
use banmen_go::{Game, Move, Point};

use super::Rig;

impl Rig {
    fn lists(&mut self, path: &str, folders: &[&str], files: &[&str]) -> &mut Self {
        let names = |names: &[&str]| names.iter().map(Into::into).collect();
        self.send(Input::Reply(Reply::Folder(Folder::new(
            path.into(),
            names(folders),
            names(files),
        ))))
    }

    fn last_path(&self) -> &Path {
        match self.effects.last().unwrap() {
            Effect::Load(Source::File(path), _) | Effect::ListFolder(path) => path,
            Effect::Save(path, ..) | Effect::Replace(path, ..) => path,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_form_sets_up_a_game_of_go() {
    let mut rig = Rig::menu("");
    rig.choose("Go").types("\n").choose("Board").types("7\n").choose("Rule").tap(Code::Right);
    rig.choose("Handicap")
        .tap(Code::Right)
        .choose("Komi, Japanese count")
        .types("-3,5")
        .tap(Code::Down);
    rig.choose("White").tap(Code::Left).choose("Black's name");
    rig.send(Input::Composing("いや".into()));
    assert!(rig.app.view().has_text_field());
    rig.send(Input::Text("井山".into())).types(" q\n").choose("Start").types("\na1\n");
    let game: Game = rig.record().parse().unwrap();
    assert_eq!((game.size().width(), game.handicap(), game.komi(game.settings.rule)), (7, 2, -3.5));
    assert_eq!((&*game.settings.player.black, game.settings.com.white), ("井山 q", false));
}

#[test]
fn the_form_refuses_a_value_that_no_game_could_have_and_keeps_the_old_one() {
    let mut rig = Rig::menu("");
    assert!(rig.line("new_go").choose("Board").types("99\n").notice().contains("2 to 25"));
    assert_eq!(rig.dialog().items[1].value, "19");
}

#[test]
fn an_engine_is_added_stored_and_tested() {
    let mut rig = Rig::menu("");
    rig.choose("Settings").types("\n").choose("Go and its engines").types("\n");
    rig.choose("Add an engine").types("\nkata\n'my katago' gtp\n\n");
    assert!(matches!(rig.question().1, Question::GoMove { engine, .. } if engine == "kata"));
    let choice = Some(Move::Play(Point::new(3, 3)));
    assert_eq!(
        rig.answer(Ok(Answer::Go(GoAdvice { choice, outlook: None }))).notice(),
        "kata works: it opens at D16"
    );
    assert!(rig.dialog().items.iter().any(|it| (&*it.label, &*it.value) == ("kata", "works")));
    let line = rig
        .effects
        .iter()
        .find_map(|it| if let Effect::Set(line) = it { Some(line) } else { None });
    let file = Settings::edit("settings", "engine other ./other\n", line.unwrap()).unwrap();
    assert_eq!(file, "engine other ./other\nengine kata 'my katago' gtp\n");
}

#[test]
fn typing_narrows_the_files_to_open_and_enter_takes_the_first() {
    let mut rig = Rig::menu("");
    rig.tap(Key::ctrl('o')).lists("/go", &["old"], &["b.sgf", "Quiz.txt"]);
    assert_eq!(rig.types("ol\n").last_path(), Path::new("/go/old"));
    assert_eq!(
        rig.lists("/go/old", &[], &["b.sgf", "Quiz.txt"]).types("qu\n").last_path(),
        Path::new("/go/old/Quiz.txt")
    );
}

#[test]
fn saving_offers_a_name_asks_before_replacing_and_returns_to_the_menu() {
    let mut rig = Rig::playing("com_white no; play D4");
    rig.tap(Code::Esc).choose("Save").types("\n").lists("/go", &[], &["a.txt"]);
    assert_eq!((&*rig.dialog().items[0].value, rig.app.view().console), ("game.sgf", None));
    rig.types("a").choose("Format").tap(Code::Left).tap(Code::Right).choose("Name").types("\n");
    assert_eq!(rig.last_path(), Path::new("/go/a.sgf"));
    rig.send(Input::Reply(Reply::Occupied("/go/a.sgf".into()))).choose("Replace it").types("\n");
    assert!(matches!(rig.effects.last(), Some(Effect::Replace(..))));
    assert_eq!(rig.send(Input::Reply(Reply::Done("Saved".into()))).dialog().title, "Go");
}

#[test]
fn the_queue_has_a_form_which_stays_open_on_a_mistake() {
    let mut rig = Rig::playing("mode practice");
    assert!(rig.types("nsq\n").notice().contains("not a piece"));
    assert_eq!(rig.tap(Code::Backspace).types("z\n").well().next[0].letter(), 'Z');
    assert!(rig.app.view().dialog.is_none());
}

#[test]
fn an_engine_can_be_taken_out_of_the_settings() {
    let mut rig = Rig::menu("");
    rig.line("add_engine").types("kata\nkatago gtp\n\n").line("go_settings");
    rig.choose("  Change or remove it").types("\n").choose("Remove it").types("\n");
    assert!(rig.dialog().items.iter().all(|item| item.label != "kata"));
    let Some(banmen_app::Effect::Unset(line)) = rig.effects.last() else {
        panic!("nothing is unset")
    };
    let left = banmen_app::Settings::unset("", "engine kata x\nengine leela y\n", line);
    assert_eq!(left.unwrap(), "engine leela y\n");
}

#[test]
fn a_name_with_no_extension_is_saved_in_the_format_that_is_shown() {
    let mut rig = Rig::playing("board_size 9; com_white no");
    rig.types("ｃ３\n").line("save").types("対局１\n");
    let Some(banmen_app::Effect::Save(path, ..)) = rig.effects.last() else {
        panic!("nothing is saved")
    };
    assert_eq!((path.to_str(), &*rig.fact("Move")), (Some("対局１.sgf"), "1 (C3)"));
}
