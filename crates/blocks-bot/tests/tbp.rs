//! The protocol's messages, and the server.
#![allow(clippy::unwrap_used)]

use std::io::Cursor;

use banmen_blocks::{Game, Piece, Spin};
use banmen_blocks_bot::route;
use banmen_blocks_bot::tbp::{Reply, Request, Start, serve};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// The server's replies after its `info`, and its complaints.
fn converse(input: impl Into<Vec<u8>>) -> (Vec<Reply>, Vec<String>) {
    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    serve(Cursor::new(input.into()), &mut output, 1, 0, |why| complaints.push(why.to_string()))
        .unwrap();
    let mut replies: Vec<Reply> =
        String::from_utf8(output).unwrap().lines().map(|line| line.parse().unwrap()).collect();
    assert!(matches!(replies.remove(0), Reply::Info(..)));
    (replies, complaints)
}

fn game() -> Game {
    "queue OISZTL\nfen XXX4XXX".parse().unwrap()
}

fn dialogue() -> Vec<Request> {
    let placed = game().board().landing(game().piece().unwrap());
    let (start, play) = (Request::Start(Start::of(&game())), Request::Play(placed, Spin::Mini));
    vec![
        Request::Rules,
        start,
        Request::Suggest,
        play,
        Request::NewPiece(Piece::J),
        Request::Suggest,
        Request::Stop,
    ]
}

fn lines() -> String {
    dialogue().iter().map(|request| format!("{request}\n")).collect()
}

#[test]
fn requests_read_back_unchanged() {
    for request in dialogue() {
        assert_eq!(request.to_string().parse(), Ok(request));
    }
}

#[test]
fn the_server_suggests_a_move_that_can_be_played() {
    let (replies, complaints) = converse(lines());
    let [Reply::Ready, Reply::Suggestion(first, _), Reply::Suggestion(second, _)] = &replies[..]
    else {
        panic!("{replies:?}")
    };
    assert!(route(&game(), first[0].0, first[0].1).is_some());
    assert!([Piece::I, Piece::S].contains(&second[0].0.piece));
    assert!(complaints.is_empty());
}

#[test]
fn the_server_survives_blank_unknown_and_malformed_lines() {
    let long = "x".repeat(200_000);
    let noise = format!(
        "\n \r\n{{\"type\":\"dance\"}}\nhello\n{{\"type\":\"new_piece\",\"piece\":7}}\n{long}\n"
    );
    let (replies, complaints) =
        converse([noise.as_bytes(), b"\xff\n", lines().as_bytes()].concat());
    assert_eq!(replies.len(), 3);
    assert_eq!(complaints.len(), 4);
    assert!(complaints[1].contains("`piece` must be one of"), "{complaints:?}");
}

#[test]
fn suggest_without_a_position_gets_no_moves() {
    assert_eq!(converse("{\"type\":\"suggest\"}").0, [Reply::Suggestion(Vec::new(), Some(0))]);
}

#[test]
fn damaged_messages_never_stop_the_server() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let words = [
        "-1", "0", "9", "31", "39", "255", "1e30", "null", "[]", "\"I\"", "\"G\"", "\"west\"", "{}",
    ];
    let sound = lines();
    for _ in 0..300 {
        let mut parts: Vec<&str> = sound.split_inclusive([':', ',']).collect();
        let swaps: Vec<String> =
            (0..4).map(|_| format!("{},", words[dice.next_u32() as usize % words.len()])).collect();
        for swap in &swaps {
            // Most of the text is the board, so favour what follows it.
            let back = dice.next_u32() as usize % [30, parts.len()][dice.next_u32() as usize % 2];
            let index = parts.len() - 1 - back;
            parts[index] = swap;
        }
        let text = format!("{}\n{}\n", parts.concat(), Request::Rules);
        text.lines().for_each(|line| drop(line.parse::<Reply>()));
        assert_eq!(converse(text).0.last(), Some(&Reply::Ready));
    }
}
