//! The engine with a network: a tiny random one, and in the ignored tests a real one.
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Write};
use std::sync::atomic::AtomicBool;

use banmen_go::{Game, Move};
use banmen_go_bot::gtp::Server;
use banmen_go_bot::{Analyst, Budget, Choice, Engine, Level, Network, Verdict, dead_stones_with};

/// Black has the left and White the right, where no point is left to take. A6 is dead.
const FINISHED: &str = "komi 0.5\nfen 2xxo2/o1xxo2/2xxooo/xxxxo2/2xxo2/2xxooo/2xxo2";

fn random() -> Option<Network> {
    Some(Network::read(&banmen_go_net::random_network(1)[..]).unwrap())
}

fn real() -> Option<Network> {
    let home = std::env::var("KATAGO_HOME").expect("it names conda-forge's KataGo");
    let models = "etc/conda/test-files/katago/0/cpp/tests/models";
    let file =
        std::fs::File::open(format!("{home}/{models}/g170-b6c96-s175395328-d26788732.bin.gz"));
    Some(Network::read(file.unwrap()).unwrap())
}

fn engine(network: Option<Network>) -> Engine {
    Engine::new(Level::STRONGEST, 7, 1).with_network(network)
}

fn think(engine: &mut Engine, game: &Game, visits: u32) -> Verdict {
    engine.think(game, Budget::playouts(visits), &AtomicBool::new(false))
}

fn opening(mut engine: Engine, sheet: &str, visits: u32) -> String {
    let mut game: Game = sheet.parse().unwrap();
    let play = |_| {
        let best = think(&mut engine, &game, visits).best;
        game.play(best).unwrap();
        game.coordinates().move_name(best)
    };
    (0..12).map(play).collect::<Vec<_>>().join(" ")
}

fn replies(network: Option<Network>, input: &str) -> Vec<String> {
    let mut output = Vec::new();
    let mut server = Server::new(engine(network), Some(Budget::playouts(60)));
    server.serve(input.as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap().split_terminator("\n\n").map(Into::into).collect()
}

fn last(network: Option<Network>, input: &str) -> String {
    replies(network, input).pop().unwrap()
}

/// The number after each `key`.
fn figures(report: &str, key: &str) -> Vec<f32> {
    let words: Vec<&str> = report.split_whitespace().collect();
    words.windows(2).filter(|pair| pair[0] == key).map(|pair| pair[1].parse().unwrap()).collect()
}

/// A CPU that cannot fuse a multiplication with an addition rounds differently.
fn assert_fingerprint(network: fn() -> Option<Network>, expected: &str) {
    let moves = opening(engine(network()), "board_size 9", 100);
    assert_eq!(opening(engine(network().map(Network::without_avx512)), "board_size 9", 100), moves);
    #[cfg(target_arch = "x86_64")]
    if !is_x86_feature_detected!("avx2") {
        return;
    }
    assert_eq!(moves, expected);
}

/// A change to the arithmetic or the search changes these lines, and should come with match results.
#[test]
fn the_fingerprint_is_unchanged() {
    assert_fingerprint(random, "A2 C8 J7 H1 G1 J5 G9 J3 B1 J6 B3 D9");
}

#[test]
#[ignore = "needs KataGo's networks"]
fn the_fingerprint_with_a_real_network_is_unchanged() {
    assert_fingerprint(real, "D5 F5 E7 F7 E3 E6 D6 D7 C7 E8 G4 C8");
}

#[test]
fn playouts_take_over_on_a_board_that_the_network_does_not_know() {
    for sheet in ["board_size 6", "board_size 21x7"] {
        assert_eq!(opening(engine(random()), sheet, 30), opening(engine(None), sheet, 30));
    }
    assert_ne!(
        opening(engine(random()), "board_size 7", 30),
        opening(engine(None), "board_size 7", 30)
    );
}

#[test]
fn its_moves_are_legal_under_every_rule_set_and_at_every_kind_of_level() {
    for (rules, level) in banmen_go::RuleSet::WORDS.iter().zip([1, 5, 8, 10, 13, 13]) {
        let mut game: Game = format!("board_size 7x8\nrule {rules}").parse().unwrap();
        let mut engine = Engine::new(Level::new(level).unwrap(), 1, 2).with_network(random());
        while !game.is_over() && game.move_count() < 150 {
            assert_eq!(game.play(think(&mut engine, &game, 40).best), Ok(()));
        }
    }
}

#[test]
fn a_seeded_engine_repeats_its_game() {
    let game = format!("boardsize 7\nclear_board\n{}", "genmove b\ngenmove w\n".repeat(4));
    let replies = replies(random(), &game.repeat(2));
    assert_eq!(replies[..10], replies[10..]);
}

#[test]
fn a_stopped_search_still_gives_a_stone() {
    let (game, stop) = ("board_size 19".parse::<Game>().unwrap(), AtomicBool::new(true));
    let verdict = engine(random()).think(&game, Budget::playouts(u32::MAX), &stop);
    assert!(verdict.playouts == 1 && verdict.best != Move::Pass);
}

#[test]
fn an_analyst_counts_visits_and_deepens() {
    let (game, never) = ("board_size 9".parse::<Game>().unwrap(), AtomicBool::new(false));
    let mut analyst = Analyst::with_network(&game, 1, 1, random().as_ref());
    analyst.deepen(Budget::playouts(40), &never);
    let analysis = analyst.deepen(Budget::playouts(40), &never);
    assert!(analysis.visits == 80 && analysis.ownership.is_some() && analysis.best().is_some());
}

#[test]
fn kata_analyze_reports_moves_the_root_and_ownership_with_either_engine() {
    for network in [random(), None] {
        let ask = "boardsize 7\n3 kata-analyze b 10 maxmoves 2 rootInfo true ownership true";
        let reply = last(network, ask);
        assert!(reply.starts_with("=3\ninfo move "), "{reply}");
        assert_eq!(figures(&reply, "order"), [0.0, 1.0]);
        assert!(figures(&reply, "visits")[2] >= 60.0);
        assert!(figures(&reply, "winrate").iter().all(|it| (0.0..=1.0).contains(it)));
        assert_eq!(reply.split_once(" ownership ").unwrap().1.split(' ').count(), 49);
    }
}

#[test]
fn analysis_is_for_the_player_to_move() {
    let walls: String = (1..=7).map(|row| format!("play b E{row}\nplay w F{row}\n")).collect();
    let [black, white] = ["b", "w"].map(|color| {
        let ask = format!("boardsize 7\nkomi -45\n{walls}kata-analyze {color} ownership true");
        let reply = last(None, &ask);
        (figures(&reply, "scoreLead")[0] > 0.0, figures(&reply, "ownership")[0] > 0.0)
    });
    assert_eq!((black, white), ((true, true), (false, false)));
}

#[test]
fn lz_analyze_gives_whole_numbers_and_heeds_allow_and_avoid() {
    let reply = last(random(), "boardsize 7\nlz-analyze interval 5 allow b A1,B2 1 avoid b B2 1");
    assert!(reply.starts_with("=\ninfo move A1 visits 61 winrate ") && !reply.contains('.'));
    assert_eq!(figures(&reply, "order"), [0.0]);
    assert!(last(random(), "lz-analyze 10 wrong 1").starts_with("? syntax error"));
}

#[test]
fn genmove_analyze_plays_the_game_that_genmove_does() {
    for network in [random, || None] {
        let game = |command: &str| {
            let pair = format!("{command} b\n{command} w\n");
            replies(network(), &format!("boardsize 7\n{}showboard", pair.repeat(3)))
        };
        let plain = game("genmove");
        for told in [game("lz-genmove_analyze"), game("kata-genmove_analyze")] {
            assert_eq!(told.last(), plain.last());
            assert!(told[1].ends_with(&format!("\nplay {}", &plain[1][2..])), "{told:?}");
            assert_eq!(told[1].contains("\ninfo move "), network().is_some());
        }
    }
}

#[test]
fn genmove_analyze_reports_its_search_and_refuses_to_be_steered() {
    let reply = last(random(), "boardsize 7\nkata-genmove_analyze w 50 maxmoves 1 rootInfo true");
    assert!(figures(&reply, "visits")[1] > 30.0 && figures(&reply, "scoreStdev")[0] > 0.0);
    assert!(last(random(), "lz-genmove_analyze b 50 avoid b D4 1").starts_with("? allow and"));
}

#[test]
fn a_live_analysis_goes_on_until_the_next_command() {
    let ((input, mut commands), (reports, output)) =
        (std::io::pipe().unwrap(), std::io::pipe().unwrap());
    let serve = || Server::new(engine(random()), None).serve_live(BufReader::new(input), output);
    let server = std::thread::spawn(serve);
    let mut lines = BufReader::new(reports).lines().map(Result::unwrap);
    writeln!(commands, "kata-analyze 1 rootInfo true").unwrap();
    assert_eq!(lines.next().unwrap(), "=");
    let mut visits = lines.by_ref().map(|line| *figures(&line, "visits").last().unwrap());
    assert!(visits.any(|visits| visits > 300.0));
    writeln!(commands, "name\nquit").unwrap();
    let rest: Vec<String> = lines.skip_while(|line| line.starts_with("info")).collect();
    assert_eq!(rest, ["", "= Banmen", "", "=", ""]);
    server.join().unwrap().unwrap();
}

#[test]
fn kata_raw_nn_gives_a_policy_over_the_legal_moves() {
    let reply = last(random(), "boardsize 7\nplay b A7\nkata-raw-nn 3");
    let policy = reply.split_once("policy\n").unwrap().1.split_once("whiteOwnership").unwrap().0;
    let chances: Vec<f32> = policy.split_whitespace().filter_map(|it| it.parse().ok()).collect();
    assert!(reply.starts_with("= symmetry 3\nwhiteWin ") && chances[0].is_nan());
    assert!(chances.len() == 50 && (chances[1..].iter().sum::<f32>() - 1.0).abs() < 1e-3);
    assert_eq!(figures(&last(random(), "kata-raw-nn all"), "symmetry").len(), 8);
    assert!(last(random(), "kata-raw-nn 8").starts_with("? syntax error"));
    assert_eq!(last(None, "kata-raw-nn 0"), "? no network");
}

fn real_choice(sheet: &str) -> String {
    let game: Game = sheet.parse().unwrap();
    match think(&mut engine(real()), &game, 200).choice {
        Choice::Move(mv) => game.coordinates().move_name(mv),
        Choice::Resign => "resign".into(),
    }
}

#[test]
#[ignore = "needs KataGo's networks"]
fn it_passes_when_the_borders_are_closed_and_not_before() {
    for rules in ["chinese", "japanese", "aga"] {
        assert_eq!(real_choice(&format!("rule {rules}\n{FINISHED}")), "pass", "{rules}");
        assert_eq!(real_choice(&format!("rule {rules}\n{FINISHED} w\npass")), "pass", "{rules}");
        assert_ne!(real_choice(&format!("rule {rules}\nboard_size 9\nplay E5\npass")), "pass");
        let gap = "komi 0.5\nfen 3xo2/3xo2/3xo2/4o2/3xo2/3xo2/3xo2 w\npass";
        assert_ne!(real_choice(&format!("rule {rules}\n{gap}")), "pass", "{rules}");
    }
    assert_ne!(real_choice(&format!("rule tromp-taylor\n{FINISHED} w\npass")), "pass");
}

#[test]
#[ignore = "needs KataGo's networks"]
fn it_can_be_told_to_capture_dead_stones_first() {
    for rules in ["chinese", "japanese"] {
        let mut game: Game = format!("rule {rules}\n{FINISHED}").parse().unwrap();
        let mut engine = engine(real());
        engine.cleans_up = true;
        while !game.is_over() && game.move_count() < 100 {
            game.play(think(&mut engine, &game, 50).best).unwrap();
        }
        assert!(game.is_over() && dead_stones_with(&game, real().as_ref()).is_empty());
    }
}

#[test]
#[ignore = "needs KataGo's networks"]
fn games_end_at_every_kind_of_level() {
    for (rules, level) in banmen_go::RuleSet::WORDS.iter().zip([1, 1, 3, 6, 9, 13]) {
        let mut game: Game = format!("board_size 9\nrule {rules}\nhandicap 2").parse().unwrap();
        let mut engine = Engine::new(Level::new(level).unwrap(), 1, 1).with_network(real());
        while !game.is_over() {
            game.play(think(&mut engine, &game, 30).best).unwrap();
            assert!(game.move_count() < 300, "{}", game.to_sheet());
        }
    }
}

/// The space is too large to read out, and playouts kill the group only half of the time.
#[test]
#[ignore = "needs KataGo's networks"]
fn a_network_settles_a_corner_that_playouts_leave_in_doubt() {
    let corner = "13/2oox8/1oxxx6x1/1ox10/1xx10/1x1x1x1x1x1x1/13";
    let rest = "xxxxxxxxxxxxx/ooooooooooooo/2o3o3o2/2o3o3o2/13/13";
    let game: Game = format!("fen {corner}/{rest}").parse().unwrap();
    let dead = dead_stones_with(&game, real().as_ref());
    assert_eq!(game.coordinates().names(&dead), "C12 D12 B11 B10");
}

#[test]
#[ignore = "needs KataGo's networks"]
fn it_resigns_a_lost_game() {
    assert_eq!(
        real_choice("fen 1x1oo1o/xx1oooo/1x1oo1o/xx1oooo/1x1oo1o/xx1oooo/1x1oo1o"),
        "resign"
    );
}
