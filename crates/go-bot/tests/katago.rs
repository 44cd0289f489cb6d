//! Real networks beside KataGo itself. `KATAGO_HOME` names a conda-forge installation of it.
//!
//! With `--nocapture` they print the largest differences. `GO_RECORDS` may name a folder of SGF
//! files to compare as well.

mod peer;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use banmen_go::{Coordinates, Format, Game, Move};
use banmen_go_bot::gtp::Server;
use banmen_go_bot::{Budget, Engine, Level, Network};
use peer::Peer;

const SMALL: &str = "etc/conda/test-files/katago/0/cpp/tests/models";
const B6: &str = "g170-b6c96-s175395328-d26788732.bin.gz";
const B10: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";
const SETTINGS: &str = "rules=chinese,numSearchThreads=1,numEigenThreadsPerModel=1,\
    logToStderr=false,logAllGTPCommunication=false,logSearchInfo=false,\
    assumeMultipleStartingBlackMovesAreHandicap=false";

fn installed(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("KATAGO_HOME").expect("KATAGO_HOME is set")).join(path)
}

fn small(name: &str) -> PathBuf {
    installed(SMALL).join(name)
}

fn read(path: &Path) -> Network {
    Network::read(File::open(path).expect("the network is installed")).expect("it can be run")
}

/// A game to the end between careless players, so that it has kos, ladders and dead stones.
fn careless_game(sheet: &str, seed: u64) -> Game {
    let mut game: Game = sheet.parse().expect("it is a sheet");
    let level = Level::new(5).expect("it is a level");
    let mut engine = Engine::new(level, seed, 1).with_network(Some(read(&small(B6))));
    while !game.is_over() && game.move_count() < 2 * game.size().area() {
        let verdict = engine.think(&game, Budget::playouts(2), &AtomicBool::new(false));
        game.play(verdict.best).expect("its moves are legal");
    }
    game
}

fn records() -> Vec<Game> {
    let files = std::env::var_os("GO_RECORDS").into_iter().flat_map(std::fs::read_dir).flatten();
    let bytes = files.flatten().flat_map(|file| std::fs::read(file.path()));
    let games = bytes.filter_map(|it| Some(Format::of(&it)?.read("", &it, 1, None).ok()?.game));
    let is_plain = |game: &Game| game.history().0.stones().count() == usize::from(game.handicap());
    games.filter(is_plain).filter(|game| game.komi(game.settings.rule).abs() < 50.0).collect()
}

/// The largest differences from KataGo.
#[derive(Debug, Default)]
struct Differences {
    positions: usize,
    policy: f32,
    win: f32,
    lead: f32,
    ownership: f32,
}

struct Pair {
    ours: Server,
    theirs: Peer,
    found: Differences,
}

impl Pair {
    fn new(network: &Path) -> Pair {
        let engine = Engine::new(Level::FULL, 0, 1).with_network(Some(read(network)));
        let mut katago = Command::new(installed("bin/katago"));
        katago.args(["gtp", "-config", "/dev/null", "-override-config", SETTINGS, "-model"]);
        let theirs = Peer::start(katago.arg(network));
        Pair { ours: Server::new(engine, None), theirs, found: Differences::default() }
    }

    fn ask(&mut self, command: &str) -> [String; 2] {
        let mut reply = Vec::new();
        self.ours.serve(command.as_bytes(), &mut reply).expect("it writes to memory");
        let reply = String::from_utf8_lossy(&reply);
        [reply.strip_prefix('=').expect("it succeeds").to_owned(), self.theirs.ask(command)]
    }

    /// Compares every `step`th position, up to the one after the first pass.
    fn compare(&mut self, game: &Game, step: usize) {
        let (size, (start, moves)) = (game.size(), game.history());
        let (names, rules) = (Coordinates::gtp(size), game.settings.rule_set().word());
        self.ask(&format!("boardsize {}", size.width()));
        self.ask("clear_board");
        self.ask(&format!("kata-set-rules {}", rules.replace("chinese", "chinese-ogs")));
        self.ask(&format!("komi {}", game.komi(game.settings.rule)));
        if !start.is_empty() {
            let stones: Vec<_> = start.stones().map(|(point, _)| point).collect();
            self.ask(&format!("set_free_handicap {}", names.names(&stones)));
        }
        for (number, &(color, mv)) in moves.iter().enumerate() {
            self.ask(&format!("play {} {}", color.word(), names.move_name(mv)));
            if number % step == step / 2 || mv == Move::Pass && step == 1 {
                let replies = self.ask(&format!("kata-raw-nn {}", self.found.positions % 8));
                self.weigh(&replies, &format!("move {} under {rules} rules", number + 1));
            }
            if mv == Move::Pass {
                break;
            }
        }
    }

    fn weigh(&mut self, [ours, theirs]: &[String; 2], place: &str) {
        assert_eq!(ours.split_whitespace().count(), theirs.split_whitespace().count());
        let (found, mut field) = (&mut self.found, "");
        found.positions += 1;
        for (ours, theirs) in ours.split_whitespace().zip(theirs.split_whitespace()) {
            let numbers = ours.parse::<f32>().ok().zip(theirs.parse::<f32>().ok());
            let Some(gap) = numbers.map(|(a, b)| (a - b).abs()).filter(|gap| !gap.is_nan()) else {
                assert_eq!(ours, theirs, "{place}");
                field = if ours == "NAN" { field } else { ours };
                continue;
            };
            let (largest, limit) = match field {
                "policy" | "policyPass" => (&mut found.policy, 0.01),
                "whiteWin" | "whiteLoss" | "noResult" => (&mut found.win, 0.01),
                "whiteLead" | "whiteScoreSelfplay" => (&mut found.lead, 0.5),
                "whiteOwnership" => (&mut found.ownership, 0.05),
                _ => (&mut 0.0, 0.01 + 0.05 * theirs.parse::<f32>().map_or(0.0, f32::abs)),
            };
            assert!(gap < limit, "{field} is {ours}, not {theirs}, after {place}");
            *largest = largest.max(gap);
        }
    }
}

fn agrees(network: &Path, games: &[(&str, usize)], record_step: usize) {
    let mut pair = Pair::new(network);
    for (seed, &(sheet, step)) in (1..).zip(games) {
        pair.compare(&careless_game(sheet, seed), step);
    }
    let known = records().into_iter().filter(|game| [9, 13, 19].contains(&game.size().width()));
    known.for_each(|game| pair.compare(&game, record_step));
    println!("{}: {:?}", network.display(), pair.found);
    assert!(pair.found.positions >= games.len());
}

#[test]
#[ignore = "needs KataGo and its networks"]
fn the_smallest_network_agrees_under_every_rule_set() {
    let games = [
        ("board_size 9", 1),
        ("board_size 9\nrule japanese", 1),
        ("board_size 9\nrule tromp-taylor\nkomi 7", 1),
        ("board_size 8\nrule new-zealand\nkomi -3", 1),
        ("board_size 13\nrule aga\nhandicap 3", 1),
        ("board_size 11\nrule korean\nhandicap 2", 1),
        ("board_size 19\nhandicap 4", 2),
    ];
    agrees(&small(B6), &games, 3);
}

#[test]
#[ignore = "needs KataGo and its networks"]
fn the_larger_small_network_agrees() {
    agrees(&small(B10), &[("board_size 9", 1), ("board_size 19\nrule japanese", 5)], 12);
}

#[test]
#[ignore = "needs KataGo and its networks"]
fn a_network_in_text_agrees() {
    agrees(&small(&B6.replace(".bin", ".txt")), &[("board_size 9", 5)], 1000);
}

#[test]
#[ignore = "needs KataGo and its networks"]
fn a_nested_bottleneck_network_agrees() {
    let weights = installed("var/katago/weights").read_dir().expect("it is installed");
    let network = weights.flatten().next().expect("the package has a large network").path();
    agrees(&network, &[("board_size 9", 5), ("board_size 19\nrule japanese", 70)], 300);
}

#[test]
#[ignore = "needs KataGo's networks"]
fn a_network_from_before_g170_is_refused_by_name() {
    let file = File::open(small("g103-b6c96-s103408384-d26419149.txt.gz")).unwrap();
    let why = Network::read(file).unwrap_err().to_string();
    assert!(why.contains("b6c96-s103408384") && why.contains("format 5"), "{why}");
}
