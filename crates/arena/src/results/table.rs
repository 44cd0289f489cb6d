//! The standings as text and as JSON.

use std::fmt;

use banmen_sheet::text::plain;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::standings::Tally;
use super::trial::Verdict;
use super::{Sprt, Standings};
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
            "repeats": self.repeats,
        "unpaired": self.unpaired.count(),
        "warnings": self.warnings(),
            "at_move_limit": self.at_move_limit,
        });
        if self.is_go {
            all["counted"] = self.counted.into();
            all["winners_differ"] = self.winners_differ.into();
            all["judged"] = self.judged.into();
        }
        if let Some(sprt) = self.sprt {
            all["sprt"] = json!(sprt);
            let verdict = self.verdict();
            all["sprt"]["llr"] = sprt.ratio(self.players[0].evidence.weighed()).into();
            all["sprt"]["accepts"] = verdict.map(|it| format!("H{}", it.hypothesis)).into();
            all["sprt"]["at_game"] = verdict.map(|it| it.game).into();
            all["sprt"]["games_at_verdict"] = verdict.map(|it| it.games).into();
            all["sprt"]["llr_at_verdict"] = verdict.map(|it| it.ratio).into();
        }
        all
    }

    /// Why the figures may not mean what they seem to. Each is a line of the table's notes.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.has_broken_bags {
            let text = "This match was begun by an older Banmen, and keeps its dealing: a game's first bag may be impossible. A new folder has whole bags.";
            warnings.push(text.to_owned());
        }
        if self.has_rival_tests {
            let text = "The folders ask for different SPRTs, so there is no verdict. Go on with each under the same --sprt.";
            warnings.push(text.to_owned());
        }
        for Tally { name, ponder_games, ponder_ms, .. } in &self.players {
            if *ponder_games > 0 {
                let seconds = *ponder_ms as f64 / 1000.0;
                warnings.push(format!(
                    "{name} used {seconds:.1} s of CPU on its opponent's turn, in {ponder_games} of its games. Turn its pondering off."
                ));
            }
        }
        warnings
    }

    fn player_json(&self, player: &Tally) -> Value {
        let [low, elo, high] = player.evidence.weighed().elo().unwrap_or([f64::NAN; 3]);
        let mut all = json!({
            "name": player.name,
            "wins": player.won(),
            "losses": player.losses,
            "draws": player.draws(),
            "forfeits": player.forfeits,
            "cpu_ms_per_move": player.cpu_ms_per_move(),
            "cpu_seconds": player.cpu_ms_per_move().map(|_| player.cpu.0 / 1000.0),
            "ponder_seconds": player.ponder_ms as f64 / 1000.0,
            "pentanomial": player.evidence.pairs,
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
            row.extend(player.evidence.weighed().elo().map_or(["-".into(), "-".into()], figures));
            row.extend((!self.is_go).then(|| format!("{:.2}", player.attack_per_piece())));
            rows.push(row);
        }
        rows
    }

    fn write_sprt(&self, sprt: Sprt, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (evidence, [low, high]) = (&self.players[0].evidence, sprt.bounds());
        let (all, now) = (evidence.games(), sprt.ratio(evidence.weighed()));
        let bounds = format!("bounds {low:.2} and {high:.2}");
        let Some(Verdict { hypothesis, game, games, ratio }) = self.verdict() else {
            return writeln!(f, "SPRT has not decided: LLR {now:.2}, {bounds}");
        };
        let lead = [sprt.elo0, sprt.elo1][hypothesis];
        write!(f, "SPRT accepts H{hypothesis}, a lead of {lead} Elo, at game {game}: ")?;
        writeln!(f, "LLR {ratio:.2}, {bounds}")?;
        if games != game || games != all {
            writeln!(
                f,
                "That verdict rests on {games} games. Over all {all}, the LLR is {now:.2}."
            )?;
        }
        Ok(())
    }

    fn write_notes(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\nGames: {}", self.games())?;
        if let [first, _] = &self.players[..] {
            let pairs = first.evidence.pairs.map(|pairs| pairs.to_string()).join(", ");
            writeln!(f, "Pairs in which {} scored 0, 0.5, 1, 1.5 and 2: {pairs}", first.name)?;
        }
        if let games @ 1.. = self.unpaired.count() {
            writeln!(f, "Without a return game, and so left out of Elo and SPRT: {games}")?;
        }
        if let repeats @ 1.. = self.repeats {
            writeln!(
                f,
                "Repeats of another game, move for move: {repeats}. They are not evidence; vary the openings."
            )?;
        }
        self.warnings().iter().try_for_each(|warning| writeln!(f, "{warning}"))?;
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
        self.sprt.iter().try_for_each(|&sprt| self.write_sprt(sprt, f))?;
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
