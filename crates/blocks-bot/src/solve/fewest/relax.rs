//! The Lagrangian relaxation of a set cover, which bounds it from below and guides a greedy cover.
//!
//! Each row gets a price, and a column's *cost* is 1 less the prices of its rows. Whatever the prices,
//! no cover is smaller than their sum plus all the costs that are below zero.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Problem;
use crate::solve::Search;

/// How often the prices are corrected, and after how many vain corrections they get smaller.
const ROUNDS: usize = 120;
const PATIENCE: usize = 6;
/// More than any rounding error in a bound.
const SLACK: f64 = 1e-6;

pub(super) struct Relaxed {
    value: f64,
    costs: Vec<f64>,
    /// The names of some columns that cover every row.
    pub cover: Vec<u32>,
}

impl Relaxed {
    /// It works no further once the bound reaches `limit`.
    pub(super) fn of(problem: &Problem, limit: usize, search: &Search) -> Self {
        let columns = problem.columns();
        let widest = |row: &Vec<u32>| row.iter().map(|&it| columns[it as usize].len()).max();
        let mut prices: Vec<f64> =
            problem.rows.iter().map(|row| 1.0 / widest(row).unwrap_or(1) as f64).collect();
        let cover = greedy(problem, &columns, &prices);
        let (mut best, mut best_prices) =
            (Self { value: -1.0, costs: Vec::new(), cover }, Vec::new());
        let (target, mut pace, mut vain) = (limit.min(best.cover.len()), 1.0, 0);
        for _ in 0..ROUNDS {
            let cost =
                |rows: &Vec<u32>| 1.0 - rows.iter().map(|&it| prices[it as usize]).sum::<f64>();
            let costs: Vec<f64> = columns.iter().map(cost).collect();
            let value =
                prices.iter().sum::<f64>() + costs.iter().map(|it| it.min(0.0)).sum::<f64>();
            let mut lacks = vec![1.0; prices.len()];
            for (rows, _) in columns.iter().zip(&costs).filter(|(_, cost)| **cost < 0.0) {
                rows.iter().for_each(|&row| lacks[row as usize] -= 1.0);
            }
            if value > best.value {
                (best.value, best.costs, best_prices, vain) = (value, costs, prices.clone(), 0);
            } else if vain == PATIENCE {
                (pace, vain) = (pace / 2.0, 0);
            }
            vain += 1;
            let movable =
                lacks.iter().zip(&prices).filter(|&(&lack, &price)| lack > 0.0 || price > 0.0);
            let norm: f64 = movable.map(|(lack, _)| lack * lack).sum();
            if best.bound() >= target || norm == 0.0 || (search.stop)() {
                break;
            }
            let step = pace * (target as f64 - value) / norm;
            prices
                .iter_mut()
                .zip(lacks)
                .for_each(|(price, lack)| *price = (*price + step * lack).max(0.0));
        }
        if best.bound() < target {
            best.cover =
                std::cmp::min_by_key(best.cover, greedy(problem, &columns, &best_prices), Vec::len);
        }
        best
    }

    /// No cover has fewer columns.
    pub(super) fn bound(&self) -> usize {
        (self.value - SLACK).ceil() as usize
    }

    /// For each column, whether every cover that takes it has `limit` columns or more.
    pub(super) fn hopeless(&self, limit: usize) -> Vec<bool> {
        self.costs.iter().map(|cost| self.value + cost - SLACK > limit as f64 - 1.0).collect()
    }

    /// The most promising column of the row that has the fewest.
    pub(super) fn branch(&self, problem: &Problem) -> u32 {
        let row = problem.rows.iter().min_by_key(|row| row.len()).into_iter().flatten();
        let cost = |column: u32| self.costs[column as usize];
        row.copied().min_by(|&one, &other| cost(one).total_cmp(&cost(other))).expect("it has a row")
    }
}

/// Takes the column whose uncovered rows are worth most until all are covered, and then drops any
/// that has become needless.
fn greedy(problem: &Problem, columns: &[Vec<u32>], prices: &[f64]) -> Vec<u32> {
    let mut covers = vec![0u32; prices.len()];
    // In millionths, with a little for a row that has no price.
    let worth = |column: usize, covers: &[u32]| {
        let open = columns[column].iter().filter(|&&row| covers[row as usize] == 0);
        open.map(|&row| (prices[row as usize] * 1e6) as u64 + 1000).sum::<u64>()
    };
    let mut heap: BinaryHeap<_> =
        (0..columns.len()).map(|it| (worth(it, &covers), Reverse(it))).collect();
    let mut chosen = Vec::new();
    while let Some((was @ 1.., Reverse(column))) = heap.pop() {
        let now = worth(column, &covers);
        if now < was {
            heap.push((now, Reverse(column)));
        } else {
            columns[column].iter().for_each(|&row| covers[row as usize] += 1);
            chosen.push(column);
        }
    }
    chosen.reverse();
    chosen.retain(|&column| {
        let is_needed = columns[column].iter().any(|&row| covers[row as usize] == 1);
        columns[column].iter().for_each(|&row| covers[row as usize] -= u32::from(!is_needed));
        is_needed
    });
    chosen.into_iter().map(|column| problem.names[column]).collect()
}
