//! What the playouts of a search say about the position as a whole.

use banmen_go::Size;

use crate::board::{Board, ByVertex, Vertex};
use crate::dice::Dice;
use crate::playout::policy::Policy;
use crate::prior::features::Ownership;

/// Ownership is counted in every playout at first, and in one of this many later.
const SAMPLING: u32 = 8;
const ALL_SAMPLED: u32 = 256;

pub(crate) struct Findings {
    size: Size,
    pub playouts: u32,
    /// How many playouts ended with each lead for Black, from the lowest possible.
    leads: Vec<u32>,
    sampled: u32,
    owners: ByVertex<i32>,
    by_first_move: ByVertex<Leads>,
}

/// Black's leads in some playouts.
#[derive(Clone, Copy, Default)]
pub(crate) struct Leads {
    pub sum: i64,
    pub count: u32,
}

impl Findings {
    pub(crate) fn new(size: Size) -> Findings {
        let leads = vec![0; 2 * size.area() + 1];
        let (owners, by_first_move) = (ByVertex::filled(0), ByVertex::filled(Leads::default()));
        Findings { size, playouts: 0, leads, sampled: 0, owners, by_first_move }
    }

    /// What plain playouts from `start` say, with no tree.
    pub(crate) fn of_playouts(
        start: &Board,
        count: u32,
        policy: &Policy,
        dice: &mut Dice,
    ) -> Findings {
        let (mut findings, mut board) = (Findings::new(start.size), start.clone());
        let mut moves = Vec::new();
        for _ in 0..count {
            board.copy_from(start);
            moves.clear();
            policy.play_out(&mut board, i32::MAX, dice, &mut moves);
            findings.add(&board, board.area_lead(), true);
        }
        findings
    }

    /// Whether the next playout counts towards ownership, and so must be played to the very end.
    pub(super) fn samples_next(&self) -> bool {
        self.playouts < ALL_SAMPLED || self.playouts.is_multiple_of(SAMPLING)
    }

    pub(super) fn add(&mut self, board: &Board, lead: i32, is_sampled: bool) {
        self.leads[(lead + self.size.area() as i32) as usize] += 1;
        if is_sampled {
            self.sampled += 1;
            board.vertices().for_each(|vertex| self.owners[vertex] += board.owner(vertex));
        }
        self.playouts += 1;
    }

    pub(super) fn add_after(&mut self, first: Vertex, lead: i32) {
        self.by_first_move[first].sum += i64::from(lead);
        self.by_first_move[first].count += 1;
    }

    /// Those of the playouts that began with this move in the tree.
    pub(crate) fn leads_after(&self, first: Vertex) -> Leads {
        self.by_first_move[first]
    }

    pub(crate) fn merge(&mut self, other: &Findings) {
        self.playouts += other.playouts;
        self.sampled += other.sampled;
        self.leads.iter_mut().zip(&other.leads).for_each(|(sum, add)| *sum += add);
        self.size.points().map(Vertex::at).for_each(|v| self.owners[v] += other.owners[v]);
        for vertex in self.size.points().map(Vertex::at).chain([Vertex::NONE]) {
            self.by_first_move[vertex].sum += other.by_first_move[vertex].sum;
            self.by_first_move[vertex].count += other.by_first_move[vertex].count;
        }
    }

    pub(crate) fn ownership(&self) -> Ownership {
        let mut ownership = ByVertex::filled(0.0);
        for vertex in self.size.points().map(Vertex::at) {
            ownership[vertex] = self.owners[vertex] as f32 / self.sampled.max(1) as f32;
        }
        ownership
    }

    fn leads(&self) -> impl Iterator<Item = (f32, u32)> {
        (-(self.size.area() as i32)..).map(|lead| lead as f32).zip(self.leads.iter().copied())
    }

    /// Black's average lead in area.
    pub(crate) fn mean_lead(&self) -> f32 {
        self.leads().map(|(lead, count)| lead * count as f32).sum::<f32>()
            / self.playouts.max(1) as f32
    }

    /// The lead in area that Black reaches in half of the playouts.
    pub(crate) fn median_lead(&self) -> f32 {
        let mut seen = 0;
        let mut leads = self.leads().skip_while(|&(_, count)| {
            seen += count;
            2 * seen < self.playouts
        });
        leads.next().map_or(0.0, |(lead, _)| lead)
    }

    /// The share of the playouts that Black wins with this `komi`. A draw is half a win.
    pub(crate) fn black_wins(&self, komi: f32) -> f32 {
        let halves = |lead: f32| u32::from(lead >= komi) + u32::from(lead > komi);
        let won: u32 = self.leads().map(|(lead, count)| halves(lead) * count).sum();
        won as f32 / (2 * self.playouts.max(1)) as f32
    }
}
