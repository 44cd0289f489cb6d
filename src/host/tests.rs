//! The host of a screen, with a channel in the screen's place.

use std::fs;
use std::path::Path;
use std::time::Duration;

use banmen_app::{Exchange, Question};
use clap::Parser;

use super::*;

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    launch: LaunchFlags,
}

struct Screen {
    host: System,
    inputs: mpsc::Receiver<Input>,
}

impl Screen {
    fn new(file: Option<&Path>, flags: &[&str]) -> Self {
        let words = ["banmen", "go"].iter().chain(flags);
        // A sheet's settings become flags only of a subcommand.
        let command = <Flags as clap::CommandFactory>::command().name("go");
        let matches = clap::Command::new("banmen").subcommand(command).get_matches_from(words);
        let (_, matches) = matches.subcommand().unwrap();
        let flags = <Flags as clap::FromArgMatches>::from_arg_matches(matches).unwrap();
        let host = flags.launch.launch(None, file, Vec::new(), true).unwrap().host;
        let (sender, inputs) = mpsc::channel();
        let mut host = host.with_mailbox(Arc::new(move |input| _ = sender.send(input)));
        assert!(host.perform(Effect::Watch(file.map(Path::to_owned))).is_none());
        Self { host, inputs }
    }

    fn reply(&self) -> Reply {
        match self.inputs.recv_timeout(Duration::from_secs(60)).unwrap() {
            Input::Reply(reply) => reply,
            input => panic!("{input:?}"),
        }
    }

    fn edited(&self) -> banmen_go::Game {
        match self.reply() {
            Reply::Edited(ref opened) if let Game::Go(game) = &opened.game => (**game).clone(),
            reply => panic!("{reply:?}"),
        }
    }

    /// Leaves the watch time to report what it should not, ahead of a true edit.
    fn hears_nothing_before_an_edit(&self, file: &Path) {
        std::thread::sleep(Duration::from_millis(400));
        fs::write(file, "game go\nboard_size 7").unwrap();
        assert_eq!(self.edited().size().width(), 7);
    }

    fn exchange(&mut self, sheet: &str, engine: &str) -> Vec<String> {
        let (game, engine) = (Box::new(sheet.parse().unwrap()), engine.to_owned());
        self.host.perform(Effect::Ask(1, Question::GoMove { game, engine, level: 1 }));
        let line = || match self.reply() {
            Reply::Exchange(Exchange::Sent { engine, line }) => Some(format!("{engine}< {line}")),
            Reply::Exchange(Exchange::Received { engine, line }) => {
                Some(format!("{engine}> {line}"))
            }
            _ => None,
        };
        std::iter::from_fn(line).collect()
    }
}

fn sheet_in(folder: &tempfile::TempDir) -> PathBuf {
    let file = folder.path().join("game.txt");
    fs::write(&file, "game go\nboard_size 9\n").unwrap();
    file
}

#[test]
fn an_edit_opens_under_the_same_flags_however_the_editor_saves() {
    let folder = tempfile::tempdir().unwrap();
    let (file, draft) = (sheet_in(&folder), folder.path().join("draft"));
    let screen = Screen::new(Some(&file), &["--komi", "3"]);
    for moves in ["play A1", "play A1\nplay B2"] {
        fs::write(&draft, format!("game go\n{moves}")).unwrap();
        fs::rename(&draft, &file).unwrap();
        let game = screen.edited();
        assert_eq!(game.move_count(), moves.lines().count());
        assert_eq!(game.settings.komi_chinese, Some(3.0));
    }
    fs::write(&file, "game go\nplay Z99").unwrap();
    assert!(matches!(screen.reply(), Reply::Refused(error) if error.brief().contains("Z99")));
    fs::write(&file, "").unwrap();
    screen.hears_nothing_before_an_edit(&file);
}

#[cfg(unix)]
#[test]
fn an_edit_is_seen_through_a_link() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (file, link) = (sheet_in(&folders[0]), folders[1].path().join("link.txt"));
    std::os::unix::fs::symlink(&file, &link).unwrap();
    Screen::new(Some(&link), &[]).hears_nothing_before_an_edit(&file);
}

#[test]
fn our_own_saves_and_log_are_no_edits() {
    let folder = tempfile::tempdir().unwrap();
    let file = sheet_in(&folder);
    let mut screen = Screen::new(Some(&file), &[]);
    let game = Game::Go(Box::new("board_size 9\nplay C3".parse().unwrap()));
    screen.host.perform(Effect::Begin(fs::read(&file).unwrap().into()));
    let saved = screen.host.perform(Effect::Save(file.clone(), game, "".into()));
    assert!(matches!(saved, Some(Reply::Saved(_))), "{saved:?}");
    screen.hears_nothing_before_an_edit(&file);

    let file = sheet_in(&folder);
    let mut screen = Screen::new(Some(&file), &["--log", file.to_str().unwrap()]);
    assert!(screen.host.perform(Effect::Log("game go\nplay C3\n".into())).is_none());
    screen.hears_nothing_before_an_edit(&file);
}

#[cfg(unix)]
#[test]
fn the_talk_with_a_player_is_posted_short_and_safe() {
    let script = r"while read -r word rest; do case $word in
        genmove) echo = C3;; komi) printf '= \033[2J%0900d\n' 0;; *) echo =;; esac; echo; done";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("engine.sh");
    fs::write(&file, script).unwrap();
    let mut screen = Screen::new(None, &["--engine", &format!("bot=sh '{}'", file.display())]);
    let lines = screen.exchange("board_size 9\nplay E5", "bot");
    assert_eq!(lines[..2], ["bot< boardsize 9", "bot> ="]);
    assert_eq!(lines[lines.len() - 2..], ["bot< genmove white", "bot> = C3"]);
    assert!(lines.iter().all(|line| line.len() < 300 && !line.contains('\x1b')), "{lines:?}");

    let lines = screen.exchange("board_size 5\nseed 1", "builtin");
    assert_eq!((lines.len(), &lines[0][..]), (2, "builtin< genmove black"));
    assert!(lines[1].starts_with("builtin> = "));
}
