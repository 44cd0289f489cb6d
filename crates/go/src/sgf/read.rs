//! Gives the properties of a parsed file their meaning.

use banmen_language::{Message, msg};
use banmen_sheet::limits;
use banmen_sheet::text::{plain, shorten};

use super::PRIVATE;
use super::header::{Header, read_result};
use super::parse::{Parsed, within};
use super::syntax::{Fault, Token, Tokens, unescape};
use super::value::{read_move, read_points};
use crate::tree::{Node, Property, Tree};
use crate::{Color, Game, Imported, Point, Size};

/// Only so many illegal moves are listed.
const MOST_WARNINGS: usize = 10;

pub(super) fn read(parsed: Parsed) -> Result<Imported, Fault> {
    let Parsed { mut tree, nodes, mut warnings, .. } = parsed;
    let mut header = Header::of(&tree);
    let size = header.size().map_err(|message| Fault::new(nodes[0].1, message))?;
    let (handicap, settings) = (header.handicap(size), header.settings(size));
    // Banmen's own count is not a result to keep: the dead stones give it again.
    let (is_counted, is_ours) = (header.has_line("counted"), header.has_line(""));
    let ending = header.ending().filter(|_| !is_counted);
    warnings.extend(header.warnings);
    let mut stones = 0;
    for &(id, offset) in &nodes {
        interpret(&mut tree[id], size).map_err(|message| Fault::new(offset, message))?;
        stones += tree[id].edits.len();
        within(stones, limits::SGF_VALUES, msg!("sgf-set-up-stones"), offset)?;
    }
    warnings.extend(place_missing_handicap(&mut tree, size, handicap, is_ours));
    let mut game = Game::at_root(size, settings, handicap, tree);
    play_main_line(&mut game, &mut warnings);
    game.node_mut().dead = marked_dead(&game);
    let last = game.node_mut();
    (last.ending, last.keeps_ending) = (ending.or(last.ending.take()), is_counted);
    game.keep_record();
    Ok(Imported {
        game,
        warnings: Vec::new(),
        notes: warnings,
        games: 1,
        is_ours,
        is_damaged: false,
    })
}

/// Gives Black the standard stones where `HA` promises a handicap and nothing sets one up.
fn place_missing_handicap(
    tree: &mut Tree,
    size: Size,
    stones: u16,
    is_ours: bool,
) -> Option<Message> {
    let line = || tree.main_line(Tree::ROOT).map(|id| &tree[id]);
    let first_step = line().find(|node| !node.edits.is_empty() || node.played.is_some());
    if stones < 2 || first_step.map_or(is_ours, |node| !node.edits.is_empty()) {
        return None;
    }
    let movers: Vec<Color> = line().filter_map(|node| Some(node.played?.0)).take(2).collect();
    if movers.first() == Some(&Color::Black) {
        // Fox can give the stones as moves in a row.
        let is_played_out = !movers.contains(&Color::White);
        return (!is_played_out).then(|| msg!("handicap-black-first", stones = stones));
    }
    let Some(points) = size.handicap_points(stones) else {
        return Some(msg!("handicap-no-points", stones = stones, size = size.to_string()));
    };
    tree[Tree::ROOT].edits.extend(points.into_iter().map(|point| (point, Some(Color::Black))));
    Some(msg!("handicap-placed", stones = stones))
}

/// The properties in `text`, as the node that they would make.
pub(crate) fn read_node(text: &str, size: Size) -> Result<Node, Message> {
    let (text, mut node) = (format!("{text})"), Node::default());
    let mut tokens = Tokens::new(&text, 0);
    loop {
        match tokens.next().map_err(|fault| fault.message)? {
            Some((_, Token::Property(property))) => node.properties.push(property),
            Some((at, Token::Close)) if at + 1 == text.len() => break,
            _ => return Err(msg!("sgf-expected-property")),
        }
    }
    interpret(&mut node, size).map(|()| node)
}

/// Fills the node's fields. The properties that the writer makes from them are dropped.
fn interpret(node: &mut Node, size: Size) -> Result<(), Message> {
    for mut property in std::mem::take(&mut node.properties) {
        let Property { name, values } = &property;
        let refuse = |value: &str| {
            msg!("sgf-no-point", name = name, value = shorten(value, 20), size = size.to_string())
        };
        match name.as_str() {
            "B" | "W" if node.played.is_some() || values.len() > 1 => {
                return Err(msg!("sgf-two-moves"));
            }
            "B" | "W" => {
                let mv = read_move(&values[0], size).ok_or_else(|| refuse(&values[0]))?;
                node.played = Color::parse(name).map(|color| (color, mv));
            }
            "AB" | "AW" | "AE" => {
                for value in values {
                    let points = read_points(value, size).ok_or_else(|| refuse(value))?;
                    node.edits.extend(points.into_iter().map(|p| (p, Color::parse(&name[1..]))));
                    if node.edits.len() > limits::SGF_VALUES {
                        return Ok(());
                    }
                }
            }
            "PL" => {
                let color = values[0].trim();
                node.turn = Color::parse(&color.replace('1', "B").replace('2', "W"));
                node.properties.extend(node.turn.is_none().then_some(property));
            }
            "C" => {
                let text: Vec<String> = values.iter().map(|value| unescape(value)).collect();
                node.comment.extend(text.iter().flat_map(|t| t.lines()).map(|l| plain(l) + "\n"));
                node.properties.push(property);
            }
            PRIVATE => {
                property.values.retain(|line| !take_private_line(node, line));
                node.properties.extend(Some(property).filter(|it| !it.values.is_empty()));
            }
            _ => node.properties.push(property),
        }
    }
    Ok(())
}

/// Says whether `line` is one that the writer makes anew. The header has read the settings.
fn take_private_line(node: &mut Node, line: &str) -> bool {
    let (name, value) = line.split_once(' ').unwrap_or((line, ""));
    if let Some(color) = name.strip_prefix("captured_by_").and_then(Color::parse) {
        node.captures[color] = value.parse().ok();
    } else if name == "result" && node.children.is_empty() && !value.trim().is_empty() {
        node.ending = Some(read_result(plain(&unescape(value))));
    }
    ["format", "counted"].contains(&name) || crate::WORDS.iter().any(|word| word.name == name)
}

fn play_main_line(game: &mut Game, warnings: &mut Vec<Message>) {
    while let Some(&next) = game.node().children.first() {
        let step = &game.tree[next];
        if let Some((color, mv)) = step.played.filter(|_| step.edits.is_empty())
            && warnings.len() < MOST_WARNINGS
            && let Err(why) = game.check(color, mv)
        {
            let (number, why) = (game.move_count() + 1, why.explanation(game.coordinates()));
            warnings.push(msg!("played-as-recorded", number = number, why = why));
        }
        game.enter(next);
    }
}

/// The stones that stand in the territory which the file gives to their opponent.
fn marked_dead(game: &Game) -> Option<Vec<Point>> {
    let (board, size) = (game.board(), game.size());
    let territory = |owner: Color| {
        let name = format!("T{}", owner.initial());
        let marks = game.node().properties.iter().filter(move |property| property.name == name);
        marks.flat_map(|property| &property.values).take(size.area()).map(move |v| (owner, v))
    };
    let marks: Vec<_> = Color::ALL.into_iter().flat_map(territory).collect();
    let lost = marks.iter().flat_map(|&(owner, value)| {
        let points = read_points(value, size).into_iter().flatten();
        points.filter(move |&point| board.get(point) == Some(!owner))
    });
    (!marks.is_empty()).then(|| board.whole_chains(&lost.collect::<Vec<_>>()))
}
