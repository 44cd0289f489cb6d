//! Gives the properties of a parsed file their meaning.

use banmen_sheet::text::{fold, plain, shorten};
use banmen_sheet::{Entry, limits};

use super::parse::{Parsed, within};
use super::syntax::{Fault, unescape};
use super::value::{fox_komi, read_komi, read_move, read_points};
use super::{Imported, PRIVATE};
use crate::sheet::set_term;
use crate::tree::{Ending, Node, NodeId, Property, Tree};
use crate::{Color, Game, Point, Rule, Settings, Size};

/// Only so many illegal moves are listed.
const MOST_WARNINGS: usize = 10;

pub(super) fn read(parsed: Parsed) -> Result<Imported, Fault> {
    let Parsed { mut tree, nodes, other_games, mut warnings } = parsed;
    let mut header = Header::new(&mut tree, &mut warnings);
    let size = header.size().map_err(|message| Fault::new(nodes[0].1, message))?;
    let (handicap, settings, ending) = (header.handicap(size), header.settings(), header.ending());
    let mut stones = 0;
    for &(id, offset) in &nodes {
        interpret(&mut tree[id], size).map_err(|message| Fault::new(offset, message))?;
        stones += tree[id].edits.len();
        within(stones, limits::SGF_VALUES, "set-up stones", offset)?;
    }
    let mut game = Game::at_root(size, settings, handicap, tree);
    game.other_games = other_games;
    play_main_line(&mut game, &mut warnings);
    game.node_mut().dead = marked_dead(&game);
    game.node_mut().ending = ending;
    Ok(Imported { game, warnings })
}

/// The properties that describe the whole game. They stand anywhere before the first move.
struct Header<'a> {
    tree: &'a mut Tree,
    nodes: Vec<NodeId>,
    warnings: &'a mut Vec<String>,
    /// Whether the result is Banmen's own count, which the dead stones give again.
    is_counted: bool,
}

impl<'a> Header<'a> {
    fn new(tree: &'a mut Tree, warnings: &'a mut Vec<String>) -> Header<'a> {
        let is_move = |property: &Property| matches!(property.name.as_str(), "B" | "W");
        let has_move = |id| tree[id].properties.iter().any(is_move);
        let nodes = tree.main_line(Tree::ROOT).take_while(|&id| id == Tree::ROOT || !has_move(id));
        Header { nodes: nodes.collect(), tree, warnings, is_counted: false }
    }

    fn values(&self, name: &str) -> impl Iterator<Item = String> {
        let properties = self.nodes.iter().flat_map(|&id| &self.tree[id].properties);
        let values = properties.filter(move |p| p.name == name).flat_map(|p| &p.values);
        values.map(|value| plain(&unescape(value))).filter(|value| !value.trim().is_empty())
    }

    fn get(&self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    /// The same as `get`, for a property that the writer makes anew.
    fn take(&mut self, name: &str) -> Option<String> {
        let value = self.get(name);
        self.nodes.iter().for_each(|&id| self.tree[id].properties.retain(|p| p.name != name));
        value
    }

    fn size(&mut self) -> Result<Size, String> {
        self.take("FF");
        self.take("CA");
        if let Some(game) = self.take("GM").filter(|game| game.trim() != "1") {
            return Err(format!("this is not a game of Go: it says GM[{}]", shorten(&game, 20)));
        }
        let Some(size) = self.take("SZ") else { return Ok(Size::default()) };
        fold(&size).parse().map_err(|why| format!("SZ[{}]: {why}", shorten(&size, 20)))
    }

    fn handicap(&mut self, size: Size) -> u16 {
        let Some(text) = self.take("HA") else { return 0 };
        let stones = fold(&text).trim().parse().ok().filter(|&n| usize::from(n) < size.area());
        stones.unwrap_or_else(|| {
            self.warnings
                .push(format!("HA[{}] is no handicap; it is left out", shorten(&text, 20)));
            0
        })
    }

    fn settings(&mut self) -> Settings {
        let mut settings = Settings::default();
        // `RU` stays among the properties, so that AGA is not written back as Chinese.
        let rule = self.get("RU").and_then(|name| Rule::nearest_to(&name));
        settings.rule = rule.unwrap_or_default();
        let komi = self.komi();
        for counted in Rule::ALL.into_iter().filter(|&counted| rule.is_none_or(|r| r == counted)) {
            *settings.komi_mut(counted) = komi;
        }
        settings.player.black = self.take("PB").unwrap_or_default();
        settings.player.white = self.take("PW").unwrap_or_default();
        for line in self.values(PRIVATE).collect::<Vec<_>>() {
            let (name, value) = line.split_once(' ').unwrap_or((&line, ""));
            self.is_counted |= name == "counted";
            // A later release may write lines that this one does not know.
            let _ = Entry::flag(name, value).and_then(|entry| set_term(&mut settings, &entry));
        }
        settings
    }

    fn komi(&mut self) -> Option<f64> {
        let Some(text) = self.take("KM") else { return read_komi(&self.get("KO")?) };
        let Some(komi) = read_komi(&text) else {
            self.warnings.push(format!("KM[{}] is no komi; it is left out", shorten(&text, 20)));
            return None;
        };
        let is_fox = self.values("AP").any(|program| program.starts_with("foxwq"));
        let is_ours = self.get(PRIVATE).is_some();
        let is_hundredths = is_fox && !is_ours && komi >= 50.0 && komi % 25.0 == 0.0;
        Some(if is_hundredths { fox_komi(komi) } else { komi + 0.0 })
    }

    fn ending(&mut self) -> Option<Ending> {
        let text = self.take("RE").filter(|text| text.trim() != "?" && !self.is_counted)?;
        let resigned = text.trim().split_once('+').and_then(|(winner, how)| {
            let is_resignation = matches!(how.to_ascii_lowercase().as_str(), "r" | "resign");
            Color::parse(winner).filter(|_| is_resignation)
        });
        Some(resigned.map_or(Ending::Recorded(text), |winner| Ending::Resigned(!winner)))
    }
}

/// Moves what Banmen understands out of the node's properties and into its fields.
fn interpret(node: &mut Node, size: Size) -> Result<(), String> {
    for property in std::mem::take(&mut node.properties) {
        let Property { name, values } = &property;
        let refuse =
            |value: &str| format!("{name}[{}] is no point of the {size} board", shorten(value, 20));
        match name.as_str() {
            "B" | "W" if node.played.is_some() || values.len() > 1 => {
                return Err("this node has two moves: put ; before each".into());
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
            }
            "C" => {
                let text: Vec<String> = values.iter().map(|value| unescape(value)).collect();
                node.comment.extend(text.iter().flat_map(|t| t.lines()).map(|l| plain(l) + "\n"));
            }
            PRIVATE => values.iter().for_each(|line| read_prisoners(node, line)),
            _ => node.properties.push(property),
        }
    }
    Ok(())
}

fn read_prisoners(node: &mut Node, line: &str) {
    let words = line.strip_prefix("captured_by_").and_then(|rest| rest.split_once(' '));
    if let Some((Some(color), stones)) = words.map(|(color, n)| (Color::parse(color), n)) {
        node.captures[color] = stones.parse().ok();
    }
}

fn play_main_line(game: &mut Game, warnings: &mut Vec<String>) {
    while let Some(&next) = game.node().children.first() {
        let step = &game.tree[next];
        if let Some((color, mv)) = step.played.filter(|_| step.edits.is_empty())
            && warnings.len() < MOST_WARNINGS
            && let Err(why) = game.check(color, mv)
        {
            let (number, why) = (game.move_count() + 1, why.explain(game.coordinates()));
            warnings.push(format!("move {number} is played as recorded, though {why}"));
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
