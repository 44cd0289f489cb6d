//! The way to each screen.

use banmen_app::view::View;
use banmen_app::{
    Answer, App, Code, Dial, Dialled, Effect, Folder, Input, Key, Played, Progress, Purpose,
    Record, Reply, Scores, Settings, Stroke,
};
use banmen_go::{Analysis, Candidate, Move, Outlook, Point};
use banmen_room::Room;
use banmen_room::wire::{self, Call};

const GAME: &str = "queue IOTSZJL; seed 1; fen XXX4XXX/XXXXXXXXX1";
const LARGE: &str = "rule teteris; width 20; height 30; bw; queue TL; \
    fen L7OO10/LLSSZZ1TTT1JJJTTT1I1/OOJ2ZZ1TLLLSS1ZZOO1/OOJJJIIIIL1SS3ZOO1";
const QUAD: &str = "mode versus; seed 1; queue IT; \
    fen 2TTT5/IIOOTTSSZ1/JJJLLZZSS1/LOOTTTIII1/IIOOTTSSZ1";
const GO: &str = "board_size 9; com_white no; player_black Ann; play E5; play C3; play G3";
const ENDED: &str = "com_white no; komi 0.5; fen 1x1o1/ox1o1/1x1o1; pass; pass; dead A2";
const RECORD: &str = "(;SZ[9]PB[Ann];B[ee]C[The centre.]LB[cg:A]TR[ee]AR[gc:ge](;W[cc])(;W[gg]))";
const SCORES: &str = "best modern marathon 5400 31 95000 2026-01-31-093000-000-blocks.txt";

const LINK: &str = "http://192.168.1.5:40123/0123456789abcdef0123";

const DAYS: u64 = 28;

/// A name, the sheet to open, and the keys. `|` parts those that have names, and a number waits.
const SCRIPTS: &[(&str, &str, &str)] = &[
    ("title", "", ""),
    ("modes", "", "Down|Enter"),
    ("drills", "", "Down|Enter|Up|Up|Enter"),
    ("new-go", "", "Down|Down|Enter"),
    ("scores", "", "Down|Down|Down|Enter|Down"),
    ("settings", "", "Down|Down|Down|Down|Enter"),
    ("go-settings", "", ":go_settings|Enter"),
    ("new-engine", "", ":add_engine|Enter|kata|Enter|katago gtp"),
    ("open", "", ":open|Enter|Down|Down"),
    ("save", GO, "Esc|:save|Enter"),
    ("quit", GAME, "q"),
    ("marathon", GAME, " |300|c"),
    ("countdown", "mode sprint; seed 1", "600"),
    ("practice", "mode practice; seed 1; comment Clear it all; fen XXX4XXX", "e"),
    ("finesse", "mode finesse; seed 1", ""),
    ("versus", "mode versus; seed 1; queue IO; fen XXX4XXX", "1600| "),
    ("league", "mode versus; rule league; seed 1; queue IO; fen XXX4XXX", "1600| "),
    ("openers", "", ":openers|Enter|Down"),
    ("training", "", ":train tki|Enter|Esc"),
    ("training-wrong", "", ":train dt-cannon|Enter|Esc| "),
    ("training-drill", "", ":train perfect-clears|Enter|Esc|h"),
    ("teteris", "rule teteris; seed 1", "2500"),
    ("teteris-large", LARGE, "9500"),
    ("danger", "queue T; garbage 16 0; drop; garbage 2 5", "1000"),
    ("quad", QUAD, "1600|x|Right|Right|Right|Right| |200"),
    ("colour-blind", "color_blind; queue IOTSZJL; fen IIOOTTSSZ1/1JJLLZZXXX", ""),
    ("classic", "rule classic; seed 1", ""),
    ("paused", GAME, "p"),
    ("keys", GAME, "?"),
    ("results", "mode practice; goal perfect-clear; queue I; fen XXX4XXX", "900| "),
    (
        "results-best",
        "mode survival; seed 1",
        "1600| |900|x |700| |500|x |400| |900| |900|x |600| |600| |600| |600| |600",
    ),
    ("progress", "", ":progress|Enter"),
    ("recent-games", "", ":records|Enter"),
    ("mode-options", "", ":mode_options|Enter|Enter"),
    ("console", GAME, ":help das|Enter|dass 3|Enter|que"),
    ("go", GO, "Left"),
    ("go-menu", GO, "Esc"),
    ("go-edit", GO, "Tab|o"),
    ("go-illegal", GO, "e5|Enter"),
    ("go-count", ENDED, ""),
    ("replay-blocks", "queue IOT; seed 1; wait 300; drop; wait 300; drop; wait 900", "700"),
    (
        "replay-coach",
        "mode practice; queue OTLJSZ; fen 2XX6/2X3XXXX/XXXX1XXXXX; wait 900; left 4; drop; wait 900; drop; wait 900",
        "c|>",
    ),
    ("study", RECORD, "Right"),
    ("study-menu", RECORD, "Esc"),
    ("study-review", RECORD, "Right|Right|:review|Enter|Esc|%"),
    ("comment", RECORD, "Right|:edit_comment|Enter|Enter|A second line"),
    ("problem", "", ":problems|Enter|Esc"),
    ("friend", "", ":friend|Enter"),
    ("room", "", ":invite go|Enter"),
    ("room-go", "", ":invite go|Enter|Enter|e5|Enter"),
    ("room-blocks", "", ":invite blocks|Enter|Enter|1600| |300"),
    ("duel", "", ":begin duel|Enter|Esc|1600|w|Right|Up|300"),
];

const NAMED: [(&str, Code); 7] = [
    ("Up", Code::Up),
    ("Down", Code::Down),
    ("Left", Code::Left),
    ("Right", Code::Right),
    ("Enter", Code::Enter),
    ("Esc", Code::Esc),
    ("Tab", Code::Tab),
];

/// Each screen with its name, under these settings.
pub(crate) fn screens(settings: &str) -> impl Iterator<Item = (&'static str, View)> {
    SCRIPTS.iter().map(|&(name, sheet, keys)| {
        let settings = Settings::read("settings", settings);
        let opener = settings.opener();
        let mut player = Player { app: App::new(settings, 1), now: 0, room: Room::new(1) };
        if !sheet.is_empty() {
            let opened = opener.open("sheet", sheet.replace("; ", "\n").as_bytes()).unwrap();
            let is_replay = name.starts_with("replay");
            player.app.open(opened, if is_replay { Purpose::Replay } else { Purpose::Play });
        }
        player.send(Input::Time);
        keys.split('|').for_each(|keys| player.play(keys));
        (name, player.app.view())
    })
}

struct Player {
    app: App,
    now: u64,
    room: Room,
}

impl Player {
    fn play(&mut self, keys: &str) {
        if let Ok(ms) = keys.parse::<u64>() {
            let end = self.now + ms;
            while self.now < end {
                self.now = self.app.next_deadline().map_or(end, |at| at.clamp(self.now + 1, end));
                self.send(Input::Time);
            }
        } else if let Some(&(_, code)) = NAMED.iter().find(|(name, _)| *name == keys) {
            self.send(Input::Key(code.into(), Stroke::Tap));
        } else {
            keys.chars().for_each(|c| self.send(Input::Key(Key::typing(c), Stroke::Tap)));
        }
    }

    fn send(&mut self, input: Input) {
        for effect in self.app.update(self.now, input) {
            let reply = match effect {
                Effect::ReadScores => Reply::Scores(Scores::read("scores", SCORES).unwrap()),
                Effect::Record(Record::Rank(score)) => {
                    let scores = Scores::add("scores", SCORES, &score.named("a.txt")).unwrap();
                    Reply::Scores(Scores::read("scores", &scores).unwrap())
                }
                Effect::ListRecords => Reply::Records((1..=DAYS).rev().map(record).collect()),
                Effect::CountGames => {
                    Reply::Progress(Progress::of(&Vec::from_iter((1..=DAYS).map(played))).into())
                }
                Effect::ListFolder(_) => {
                    let files = ["club.sgf", "opener.txt", "本因坊戦.sgf"].map(Into::into);
                    Reply::Folder(Folder::new("/games".into(), vec!["old".into()], files.into()))
                }
                Effect::Ask(id, banmen_app::Question::DeadStones(_)) => {
                    Reply::Answer(id, Ok(Answer::Dead(Vec::new())))
                }
                Effect::Ask(id, banmen_app::Question::GoAnalysis { game, .. }) => {
                    Reply::Answer(id, Ok(opinion(&game)))
                }
                Effect::Ask(id, question @ banmen_app::Question::BlockReview(_)) => {
                    let answer = banmen_thinker::Thinker::new(1).answer(question, &false.into());
                    Reply::Answer(id, Ok(answer.unwrap()))
                }
                Effect::Dial(Dial::Make { .. }) => Reply::Dialled(Dialled::Made(LINK.into(), None)),
                Effect::Dial(Dial::Open(id, _)) => Reply::Dialled(Dialled::Opened(id, LINK.into())),
                Effect::Dial(Dial::Send(text)) => {
                    self.tell_room(&text);
                    continue;
                }
                _ => continue,
            };
            self.send(Input::Reply(reply));
        }
    }

    /// A friend comes at once, and is ready.
    fn tell_room(&mut self, text: &str) {
        self.room.hear(1, text, self.now);
        if let Ok((Some(Call::Hello(mut hello)), _)) = wire::read(text) {
            (hello.name, hello.secret) = ("Bob".into(), hello.secret + "Bob");
            self.room.hear(2, &wire::write(&Call::Hello(hello), ""), self.now);
            self.room.hear(2, &wire::write(&Call::Ready, ""), self.now);
        }
        for text in self.room.take_post().into_iter().filter(|it| it.to == 1).flat_map(|it| it.text)
        {
            self.send(Input::Reply(Reply::Dialled(Dialled::Text(1, text))));
        }
    }
}

fn record(day: u64) -> String {
    format!("2026-02-{day:02}-093000-000-blocks.txt")
}

/// The player grows faster, and loses to the bot on every seventh day.
fn played(day: u64) -> Played {
    let mode = if day.is_multiple_of(7) {
        "mode versus\nagainst builtin level 2"
    } else {
        "mode marathon"
    };
    let pieces = format!("wait {}\nleft\nright {}\ndrop\n", 900 - 20 * day + day % 3 * 60, day % 2)
        .repeat(15);
    let game: banmen_blocks::Game = format!("{mode}\nseed {day}\n{pieces}").parse().unwrap();
    Played::new(&record(day), &game.into())
}

/// Black gains four points a move.
fn opinion(game: &banmen_go::Game) -> Answer {
    let (moves, mut analysis) = (game.move_count() as f32, Analysis::default());
    let outlook = |lead: f32| Outlook::new(0.5 + lead / 30.0, Some(lead));
    let candidate = |(x, loss)| {
        Candidate::new(vec![Move::Play(Point::new(x, 6))], 99, outlook(4.0 * moves - loss))
    };
    (analysis.outlook, analysis.visits) = (outlook(4.0 * moves), 300);
    analysis.candidates = [(6, 0.0), (4, 1.0), (2, 5.0)].map(candidate).into();
    Answer::Analysis { analysis: analysis.into(), is_final: true }
}
