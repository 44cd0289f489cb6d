//! A game as a sheet.

use banmen_sheet::write::{comment, fen, heading, line};

use super::diagram;
use crate::tree::{Ending, Tree};
use crate::{ByColor, Color, Game, Move, Rule};

impl Game {
    /// The settings, the starting board, the moves that lead here, and the board as it stands.
    pub fn to_sheet(&self) -> String {
        if self.tree[Tree::ROOT].played.is_some() {
            return self.with_a_start_before_its_first_move().to_sheet();
        }
        let mut replay = self.clone();
        replay.seek(0);
        let mut steps = self.path[1..].iter().copied().peekable();
        let mut notes = comment(replay.comment());
        while let Some(step) = steps.next_if(|&step| self.tree[step].played.is_none()) {
            replay.enter(step);
            notes += &comment(replay.comment());
        }
        let mut text = heading("go") + &notes + &replay.opening();
        let has_moves = steps.peek().is_some();
        for step in steps {
            text += &replay.enter_and_tell(step);
        }
        if has_moves {
            text += &self.diagram();
        }
        text + &self.closing()
    }

    /// The settings and the board as it stands, without the moves that led to it.
    pub fn to_position_sheet(&self) -> String {
        heading("go") + &self.opening() + &self.dead_line()
    }

    /// The board on one line, such as `fen 3/1x1/3 w`, with its line end.
    pub fn to_fen(&self) -> String {
        let turn = if self.turn() == Color::White { " w" } else { "" };
        format!("fen {}{turn}\n", fen(&self.board().rows()))
    }

    /// The `board` line and the rows under it.
    pub fn diagram(&self) -> String {
        diagram::draw(self.board(), self.settings.rows)
    }

    /// The line that plays a move, such as `play black D4`, with its line end.
    pub fn move_line(&self, color: Color, mv: Move) -> String {
        match mv {
            Move::Play(point) => {
                format!("play {} {}\n", color.word(), self.coordinates().name(point))
            }
            Move::Pass => line("pass", color.word()),
        }
    }

    /// The line that marks the dead stones, with its line end; nothing if none were ever marked.
    pub fn dead_line(&self) -> String {
        match self.dead() {
            None => String::new(),
            Some([]) => line("dead", "none"),
            Some(stones) => line("dead", self.coordinates().names(stones)),
        }
    }

    /// The lines that set up the present position.
    fn opening(&self) -> String {
        let (settings, size, board) = (&self.settings, self.size(), self.board());
        let mut text = match size.width() == size.height() {
            true => line("board_size", size.width()),
            false => line("board_size", size),
        };
        text += &line("rule", settings.rule_set().word());
        for rule in Rule::ALL {
            text += &line(&format!("komi_{}", rule.word()), self.komi(rule));
        }
        if self.handicap > 0 {
            text += &line("handicap", self.handicap);
        }
        let belies_handicap = self.handicap >= 2
            && board.count(Color::White) == 0
            && board.count(Color::Black) != usize::from(self.handicap);
        for color in Color::ALL {
            let named = |name| format!("{name}_{}", color.word());
            text += &line(&named("com"), settings.com[color]);
            if settings.engine[color] != "builtin" {
                text += &line(&named("engine"), &settings.engine[color]);
            }
            if !settings.player[color].is_empty() {
                text += &line(&named("player"), &settings.player[color]);
            }
            if self.captures() != ByColor::default() || belies_handicap {
                text += &line(&named("captured_by"), self.captures()[color]);
            }
        }
        if let Some(seed) = settings.seed {
            text += &line("seed", seed);
        }
        text + &self.diagram() + &line("turn", self.turn().word())
    }

    /// Goes on to `step`, and returns the lines that do the same.
    fn enter_and_tell(&mut self, step: crate::tree::NodeId) -> String {
        let node = self.tree[step].clone();
        let mut text = String::new();
        let mut board = self.board().clone();
        node.edits.iter().for_each(|&(point, stone)| board.set(point, stone));
        let is_edited = board != *self.board();
        if is_edited {
            text += &diagram::draw(&board, self.settings.rows);
        }
        if let Some((color, mv)) = node.played {
            let play = self.move_line(color, mv);
            let is_legal = !is_edited && self.check(color, mv).is_ok();
            text += &if is_legal { play } else { play.replacen("play", "force", 1) };
        }
        self.enter(step);
        if let Some(turn) = node.turn {
            text += &line("turn", turn.word());
        }
        for color in Color::ALL {
            if let Some(stones) = node.captures[color] {
                text += &line(&format!("captured_by_{}", color.word()), stones);
            }
        }
        text + &comment(&node.comment)
    }

    fn closing(&self) -> String {
        self.dead_line()
            + &match self.ending() {
                Some(Ending::Resigned(loser)) => line("resign", loser.word()),
                Some(Ending::Recorded(text)) => line("result", text),
                None => String::new(),
            }
    }
}
