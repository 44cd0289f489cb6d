//! The standings as text and as JSON.

use std::fmt;

use banmen_sheet::text::plain;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::Standings;
use super::standings::Tally;
use crate::referee::{blocks, go};

impl Standings {
    /// The running score on one line, such as `builtin 7 : 3 gnugo`.
    pub fn score(&self) -> String {
        match &self.players[..] {
            [first, second] => {
                format!("{} {} : {} {}", first.name, first.won(), second.won(), second.name)
            }
            all => all
                .iter()
                .map(|player| format!("{} {}", player.name, player.won()))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    /// What `--format json` prints. An Elo figure that is infinite or unknown is `null`.
    pub fn to_json(&self) -> Value {
        let players: Vec<Value> =
            self.players.iter().map(|player| self.player_json(player)).collect();
        let mut all = json!({
            "game": if self.is_go { "go" } else { "blocks" },
            "games": self.games(),
            "players": players,
            "repeats": self.repeats(),
            "at_move_limit": self.at_move_limit,
        });
        if self.is_go {
            all["counted"] = self.counted.into();
            all["winners_differ"] = self.winners_differ.into();
            all["judged"] = self.judged.into();
        }
        if let Some(sprt) = self.sprt {
            all["sprt"] = json!(sprt);
            all["sprt"]["llr"] = sprt.ratio(self.players[0].points).into();
            all["sprt"]["accepts"] = self.verdict.map(|number| format!("H{number}")).into();
        }
        all
    }

    fn player_json(&self, player: &Tally) -> Value {
        let [low, elo, high] = player.points.elo().unwrap_or([f64::NAN; 3]);
        let mut all = json!({
            "name": player.name,
            "wins": player.won(),
            "losses": player.losses,
            "draws": player.draws(),
            "forfeits": player.forfeits,
            "cpu_ms_per_move": player.cpu_ms_per_move(),
            "cpu_seconds": player.cpu_ms_per_move().map(|_| player.cpu.0 / 1000.0),
            "elo": elo,
            "elo_low": low,
            "elo_high": high,
        });
        for (side, name) in self.sides().into_iter().enumerate() {
            all[name] = json!({ "games": player.games[side], "wins": player.wins[side] });
        }
        if !self.is_go {
            all["attack_per_piece"] = player.attack_per_piece().into();
        }
        all
    }

    fn sides(&self) -> [&'static str; 2] {
        if self.is_go { go::SIDES } else { blocks::SIDES }
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let [first, second] = self.sides();
        let heads = [
            "player",
            "wins",
            "losses",
            "draws",
            "forfeits",
            first,
            second,
            "CPU ms/move",
            "Elo",
            "95% interval",
        ];
        let mut rows = vec![heads.map(String::from).to_vec()];
        rows[0].extend((!self.is_go).then(|| "attack/piece".into()));
        for player in &self.players {
            let mut row = vec![player.name.clone()];
            row.extend(
                [player.won(), player.losses, player.draws(), player.forfeits]
                    .map(|count| count.to_string()),
            );
            row.extend([0, 1].map(|side| format!("{}/{}", player.wins[side], player.games[side])));
            row.push(player.cpu_ms_per_move().map_or("-".into(), |ms| format!("{ms:.1}")));
            let figures = |[low, elo, high]: [f64; 3]| {
                [format!("{elo:+.0}"), format!("{low:+.0} to {high:+.0}")]
            };
            row.extend(player.points.elo().map_or(["-".into(), "-".into()], figures));
            row.extend((!self.is_go).then(|| format!("{:.2}", player.attack_per_piece())));
            rows.push(row);
        }
        rows
    }

    fn write_notes(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\nGames: {}", self.games())?;
        if self.repeats() > 0 {
            writeln!(
                f,
                "Repeats of another game, move for move: {}. They are not evidence; vary the openings.",
                self.repeats()
            )?;
        }
        if self.counted > 0 {
            let Self { counted, winners_differ, judged, .. } = self;
            writeln!(
                f,
                "Counted: {counted}. The Chinese and Japanese winners differ in {winners_differ}."
            )?;
            writeln!(
                f,
                "Dead stones: the engines agreed in {}, and Banmen judged {judged}.",
                counted - judged
            )?;
        }
        if self.at_move_limit > 0 {
            writeln!(f, "Stopped at the move limit: {}", self.at_move_limit)?;
        }
        if let Some(sprt) = self.sprt {
            let (ratio, [low, high]) = (sprt.ratio(self.players[0].points), sprt.bounds());
            let accepts = |number| {
                format!("accepts H{number}, a lead of {} Elo", [sprt.elo0, sprt.elo1][number])
            };
            let verdict = self.verdict.map_or("has not decided".into(), accepts);
            writeln!(f, "SPRT {verdict}: LLR {ratio:.2}, bounds {low:.2} and {high:.2}")?;
        }
        for record in &self.forfeits {
            let loser = &self.players[record.players[1 - record.winner.unwrap_or(0)]].name;
            writeln!(f, "Forfeit in game {}: {loser} {}", record.game, plain(&record.reason))?;
            record.last_output.iter().try_for_each(|line| writeln!(f, "    {}", plain(line)))?;
        }
        Ok(())
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.rows();
        let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        for row in &rows {
            let padding = |column: usize| " ".repeat(width(column) - row[column].width());
            write!(f, "{}{}", row[0], padding(0))?;
            (1..row.len())
                .try_for_each(|column| write!(f, "  {}{}", padding(column), row[column]))?;
            writeln!(f)?;
        }
        self.write_notes(f)
    }
}
