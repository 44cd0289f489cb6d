//! From tokens to a tree of nodes whose properties have no meaning yet.

use banmen_language::{Message, msg};
use banmen_sheet::limits;

use super::find::next_game;
use super::syntax::{Fault, Token, Tokens, mentions_a_move};
use crate::tree::{Node, NodeId, Tree};

pub(super) struct Parsed {
    pub tree: Tree,
    /// Each node, and the byte at which it starts.
    pub nodes: Vec<(NodeId, usize)>,
    /// The byte after the game's last.
    pub end: usize,
    pub warnings: Vec<Message>,
}

/// Parses the game that opens at `start`.
pub(super) fn parse(text: &str, start: usize) -> Result<Parsed, Fault> {
    let mut parsed = Parsed {
        tree: Tree::new(Node::default()),
        nodes: vec![(Tree::ROOT, start)],
        end: text.len(),
        warnings: Vec::new(),
    };
    let mut tokens = Tokens::new(text, start + 1);
    // The node that is being filled and its depth; and the same for each open bracket.
    let (mut here, mut forks) = ((Tree::ROOT, 0), Vec::new());
    let (mut is_first, mut needs_node, mut values) = (true, false, 0);
    loop {
        let Some((offset, token)) = tokens.next()? else {
            parsed.warnings.push(msg!("sgf-cut-short"));
            return Ok(parsed);
        };
        let begins_node = match token {
            Token::Node => !is_first,
            Token::Property(_) => needs_node,
            Token::Open | Token::Close => false,
        };
        if begins_node {
            here = (parsed.tree.add(here.0, Node::default()), here.1 + 1);
            parsed.nodes.push((here.0, offset));
        }
        (is_first, needs_node) = (false, matches!(token, Token::Open | Token::Close));
        match token {
            Token::Node => {}
            Token::Open => forks.push(here),
            Token::Close => match forks.pop() {
                Some(fork) => here = fork,
                None => break,
            },
            Token::Property(property) => {
                values += property.values.len();
                parsed.tree[here.0].properties.push(property);
            }
        }
        within(here.1, limits::GO_STEPS, msg!("sgf-moves-in-line"), offset)?;
        within(parsed.nodes.len().max(forks.len()), limits::SGF_NODES, msg!("sgf-nodes"), offset)?;
        within(values, limits::SGF_VALUES, msg!("sgf-values"), offset)?;
    }
    let rest = tokens.rest();
    if mentions_a_move(&rest[..next_game(rest).unwrap_or(rest.len())]) {
        let message = msg!("sgf-closed-early");
        return Err(Fault::new(tokens.offset - 1, message));
    }
    Ok(Parsed { end: tokens.offset, ..parsed })
}

pub(super) fn within(count: usize, most: usize, what: Message, offset: usize) -> Result<(), Fault> {
    match count <= most {
        true => Ok(()),
        false => Err(Fault::new(offset, msg!("sgf-too-many", most = most, what = what))),
    }
}
