//! `kata-raw-nn`: the network's first impression, in KataGo's layout. Its figures are White's.

use banmen_go::{Point, Size};
use banmen_go_net::Evaluation;

use super::arguments::{Arguments, expected};
use super::{Reply, Server};

impl Server {
    pub(super) fn raw_network(&mut self, mut words: Arguments) -> Reply {
        const SYMMETRY: &str = "a symmetry from 0 to 7, or all";
        let turn = words.next_if(banmen_go::Color::parse).unwrap_or(self.game.turn());
        let symmetries: Vec<u8> = match words.word(SYMMETRY)? {
            "all" => (0..8).collect(),
            word => vec![word.parse().ok().filter(|&it| it < 8).ok_or_else(|| expected(SYMMETRY))?],
        };
        let network = self.engine.network().ok_or("no network")?;
        let evaluations = network.evaluate(&self.game, turn, &symmetries);
        let evaluations = evaluations.ok_or("the network does not know this board size")?;
        Ok(symmetries.iter().zip(&evaluations).map(|(&symmetry, it)| text(symmetry, it)).collect())
    }
}

fn text(symmetry: u8, evaluation: &Evaluation) -> String {
    let Evaluation { win, loss, lead, score, spread, pass, policy, ownership, .. } = evaluation;
    let [time, value_error, score_error] = evaluation.doubts.unwrap_or([-1.0; 3]);
    let chance = |point| policy[point].map_or("     NAN".into(), |it: f32| format!("{it:8.6}"));
    let lines = [
        format!("symmetry {symmetry}"),
        format!("whiteWin {loss:.6}"),
        format!("whiteLoss {win:.6}"),
        format!("noResult {:.6}", (1.0 - win - loss).max(0.0)),
        format!("whiteLead {:.3}", -lead),
        format!("whiteScoreSelfplay {:.3}", -score),
        format!("whiteScoreSelfplaySq {:.3}", score * score + spread * spread),
        format!("varTimeLeft {time:.3}"),
        format!("shorttermWinlossError {value_error:.3}"),
        format!("shorttermScoreError {score_error:.3}"),
        format!("policy\n{}", table(policy.size(), chance)),
        format!("policyPass {pass:.6}"),
        format!("whiteOwnership\n{}", table(policy.size(), |it| format!("{:9.6}", -ownership[it]))),
    ];
    lines.join("\n") + "\n"
}

fn table(size: Size, cell: impl Fn(Point) -> String) -> String {
    let row = |y| (0..size.width()).map(|x| cell(Point::new(x, y))).collect::<Vec<_>>().join(" ");
    (0..size.height()).map(row).collect::<Vec<_>>().join("\n")
}
