//! Playing a friend.

mod wires;

use banmen_app::view::{Square, Stage, Well};
use banmen_app::{Answer, Code, Dial, Dialled, Effect, Input, Key, Question, Reply};
use banmen_blocks::{Game, Step};

use super::Rig;
use wires::Table;

const GO: &str = "game go; board_size 5; komi 0.5";

fn wells(rig: &Rig) -> Vec<Well> {
    if let Stage::Wells(wells) = rig.app.view().stage { wells } else { panic!("no wells") }
}

fn locked(well: &Well) -> usize {
    let cells = (0..well.rows as i32).flat_map(|y| (0..well.width as i32).map(move |x| (x, y)));
    cells.filter(|&cell| matches!(well.square(cell), Square::Locked(_))).count()
}

fn has_dialog(table: &mut Table, party: usize) -> bool {
    table.rig(party).app.view().dialog.is_some()
}

#[test]
fn a_key_is_drawn_at_once_however_slow_the_line() {
    let mut table = Table::playing("queue O", 1);
    table.wait(1600).delay_ms = 2000;
    assert_eq!(table.rig(0).tap(Code::Left).piece().0, 3);
    assert_eq!(locked(&table.rig(0).types(" ").well()), 4);
    assert_eq!(locked(&wells(table.rig(1))[1]), 0);
    table.wait(4200);
    assert_eq!([locked(&wells(table.rig(1))[1]), locked(&wells(table.rig(2))[0])], [4, 4]);
}

#[test]
fn no_step_is_lost_or_doubled_when_lines_are_slow_and_cut() {
    for seed in 0..12 {
        // The first drop attacks.
        let mut table = Table::playing("queue IIIII; fen XXX4XXX/XXX4XXX/XXX4XXX", seed);
        table.wait(1600).delay_ms = 400;
        let mut played = [0, 1].map(|_| String::new());
        for turn in 0..2000 {
            let party = table.dice.below(2) as usize;
            if has_dialog(&mut table, 0) || has_dialog(&mut table, 1) {
                break;
            } else if turn % 12 == 5 && turn < 80 {
                let (party, is_silent) = (table.dice.below(3) as usize, table.dice.below(2) == 0);
                table.cut(party, is_silent);
            }
            let keys = [Code::Left.into(), Code::Right.into(), Key::typing('x'), Key::typing(' ')];
            let key = keys[if turn < 8 { 3 } else { table.dice.below(4) as usize }];
            let rig = table.rig(party).tap(key);
            played[party] = rig.line("copy sheet").copied().to_owned();
            table.wait(130);
        }
        table.wait(25_000);
        let [ann, bob] = [0, 1].map(|party| table.rig(party).recorded_blocks());
        assert_eq!(ann.steps(), bob.rival().unwrap().steps(), "seed {seed}");
        assert_eq!(bob.steps(), ann.rival().unwrap().steps(), "seed {seed}");
        assert_ne!(ann.ending().is_some(), bob.ending().is_some(), "seed {seed}");
        for (kept, played) in [&ann, &bob].into_iter().zip(played) {
            let played: Game = played.parse().unwrap();
            let (has_lost, kept, played) = (kept.ending().is_some(), kept.steps(), played.steps());
            // The winner may have gone on until the news came.
            let is_cut_short = !has_lost && played.starts_with(kept);
            assert!(played.len() > 10 && (kept.starts_with(played) || is_cut_short), "seed {seed}");
            assert!(kept.iter().all(|it| it.1 != Step::GiveUp), "seed {seed}");
        }
        let watched: Game = table.rig(2).line("copy sheet").copied().parse().unwrap();
        assert_eq!(watched.steps(), ann.steps(), "seed {seed}");
    }
}

#[test]
fn no_stone_is_lost_or_doubled_when_lines_are_slow_and_cut() {
    let moves = ["c3", "b2", "d4", "b4", "d2", "b3", "c4", "a1", "c2", "a5"];
    for seed in 0..12 {
        let mut table = Table::playing(GO, seed);
        table.delay_ms = 400;
        for (turn, point) in moves.iter().enumerate() {
            table.rig(turn % 2).types(point).types("\n");
            let [ms, party, kind] = [700, 3, 2].map(|it| table.dice.below(it));
            table.wait(ms).cut(party as usize, kind == 0);
            table.wait(23_000);
        }
        table.rig(0).line("resign");
        table.wait(1000);
        let wanted = ";B[cc];W[bd];B[db];W[bb];B[dd];W[bc];B[cb];W[ae];B[cd];W[aa])";
        (0..3).for_each(|party| assert_eq!(table.rig(party).moves(), wanted, "seed {seed}"));
        assert_eq!(table.rig(0).record(), table.rig(1).record());
        assert!(table.rig(0).record().ends_with("resign black\n"));
    }
}

#[test]
fn a_match_shows_its_score_and_enter_plays_the_next_round() {
    let mut table = Table::playing("game blocks", 1);
    for wanted in ["Next round", "Rematch"] {
        table.wait(1600).rig(1).line("give_up");
        assert_eq!(table.wait(1500).rig(0).dialog().items[0].label, wanted);
        assert_eq!(table.rig(0).recorded_blocks().setup().against, "Bob");
        assert!(table.rig(2).dialog().title.starts_with("Ann wins"));
        assert!(!has_dialog(table.types(0, "\n").types(1, "\n"), 0));
    }
}

#[test]
fn help_is_off_until_both_agree_on_the_count_and_then_review_opens() {
    let mut table = Table::playing(GO, 1);
    table.types(0, "c3\n").types(1, "a1\n");
    for line in ["hint", "analyse", "review", "score", "genmove", "komi 9"] {
        assert!(table.rig(0).line(line).notice().contains("off in a game"), "{line}");
    }
    assert_eq!(table.rig(0).asks(), 0);
    for party in [0, 1] {
        table.rig(party).line("pass");
        table.wait(50);
    }
    table.rig(0).answer(Ok(Answer::Dead(Vec::new())));
    table.wait(50).types(1, "a1\n");
    assert_eq!(table.rig(0).record(), "");
    table.rig(0).tap(Key::ctrl('p'));
    assert_eq!(table.wait(50).rig(1).goban().status, "Your friend agrees. Do you?");
    assert!(table.types(1, "a1\n").rig(0).notice().contains("have changed"));
    table.types(1, "a1\n");
    [0, 1].into_iter().for_each(|party| _ = table.rig(party).tap(Key::ctrl('p')));
    assert!(table.wait(50).rig(1).record().ends_with("dead A1\n"));
    let stored: banmen_go::Game = table.rig(1).record().parse().unwrap();
    assert_eq!(stored.outcome().unwrap().to_string(), "B+24.5");
    assert!(matches!(table.rig(1).line("review").question().1, Question::GoAnalysis { .. }));
}

#[test]
fn a_take_back_is_asked_for_and_allowed_with_one_key() {
    let mut table = Table::playing(GO, 1);
    table.types(0, "c3\n").rig(0).tap(Code::Backspace);
    assert_eq!(table.wait(50).rig(1).goban().status, "Black asks for a take-back");
    table.rig(1).tap(Code::Backspace);
    assert_eq!(table.wait(50).types(0, "b2\n").rig(2).moves(), ";B[bd])");
}

#[test]
fn chat_and_the_delay_are_shown() {
    let mut table = Table::playing(GO, 1);
    assert_eq!(table.types(0, "/good luck\n").rig(1).notice(), "Ann: good luck");
    assert!(table.wait(2000).rig(1).fact("Delay").ends_with("0 ms"));
    table.rig(1).send(Input::Reply(Reply::Dialled(Dialled::Closed(1, String::new()))));
    assert_eq!(table.rig(1).notice(), "The connection is lost. Trying again... Ann: good luck");
}

#[test]
fn a_server_can_start_no_engine_and_change_no_setting() {
    for lines in ["engine_black x\ncom_black true", "engine x=rm", "set volume 0", "save x.txt"] {
        let mut rig = Rig::menu("");
        rig.send(Input::Paste("http://server/room".to_owned()));
        assert!(matches!(rig.effects.last(), Some(Effect::Dial(Dial::Open(1, _)))));
        rig.effects.clear();
        let status = r#"{"seat":"second","phase":"playing","games":1}"#;
        let head = format!(r#"#! {{"game":{{"status":{status},"is_missed":false}}}}"#);
        for text in [
            format!("{head}\nnew\ngame go\n{lines}"),
            format!("#! {{\"status\":{status}}}\n{lines}"),
        ] {
            rig.send(Input::Reply(Reply::Dialled(Dialled::Text(1, text)))).wait(500);
        }
        assert!(
            rig.effects.iter().all(|it| matches!(
                it,
                Effect::Dial(_) | Effect::Begin(_) | Effect::FindUnfinished
            )),
            "{:?}",
            rig.effects
        );
    }
}

#[test]
fn two_players_share_one_keyboard() {
    let mut rig = Rig::menu("");
    rig.line("begin duel").wait(1600).press(Key::typing('a')).press(Code::Right).wait(600);
    rig.types("w").tap(Code::Up).wait(100);
    let is_filled =
        |well: &Well, x| (0..3).any(|y| matches!(well.square((x, y)), Square::Locked(_)));
    let wells = wells(&rig);
    assert!(is_filled(&wells[0], 0) && is_filled(&wells[1], 9));
    (0..30).for_each(|_| _ = rig.wait(200).tap(Code::Up));
    assert!(rig.wait(1000).dialog().title.starts_with("Player 1 wins"));
    assert!(rig.recorded_blocks().rival().unwrap().ending().is_some());
}
