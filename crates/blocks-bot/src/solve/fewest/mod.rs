//! An exact set cover: the fewest solutions such that every queue has one.
//!
//! `reduce.rs` strikes out what cannot matter, which often leaves little or nothing. What remains is
//! split into independent pieces and searched by branch and bound, with the bound of `relax.rs`.

mod reduce;
mod relax;

use self::reduce::Problem;
use self::relax::Relaxed;
use super::Search;

/// Each of `rows` lists, in order, the columns that cover it. This gives a choice of columns that
/// covers them all, and a size that none goes under: its own, unless `search` was stopped.
pub(super) fn cover(rows: Vec<Vec<u32>>, columns: usize, search: &Search) -> (Vec<u32>, usize) {
    let mut problem = Problem { rows, names: (0..columns as u32).collect() };
    let mut chosen = problem.reduce(search);
    let (mut bound, pieces) = (chosen.len(), problem.split());
    let solve = |(): &mut (), index: usize| {
        let piece: &Problem = &pieces[index];
        let first = Relaxed::of(piece, usize::MAX, search);
        let best = smaller(piece.clone(), first.cover.len(), search).unwrap_or(first.cover.clone());
        let bound = if (search.stop)() { first.bound() } else { best.len() };
        Ok((best, bound))
    };
    // Even once time is up, each piece must give some cover.
    let to_the_end = Search { stop: &|| false, ..*search };
    for (best, least) in to_the_end.share(pieces.len(), || (), solve).expect("no job fails") {
        chosen.extend(best);
        bound += least;
    }
    (chosen, bound)
}

/// The smallest cover, if it has fewer than `limit` columns. If stopped, the best so far.
fn smaller(mut problem: Problem, mut limit: usize, search: &Search) -> Option<Vec<u32>> {
    let (mut chosen, mut best) = (Vec::new(), None);
    while !(search.stop)() {
        chosen.extend(problem.reduce(search));
        let Some(room) = limit.checked_sub(chosen.len()).filter(|&room| room > 0) else { break };
        let mut pieces = problem.split();
        if pieces.len() != 1 {
            return apart(pieces, room, search).map(|rest| [chosen, rest].concat()).or(best);
        }
        problem = pieces.remove(0);
        let mut keep = |rest: &[u32], limit: &mut usize| {
            if chosen.len() + rest.len() < *limit {
                (*limit, best) = (chosen.len() + rest.len(), Some([&chosen, rest].concat()));
            }
        };
        let relaxed = Relaxed::of(&problem, room, search);
        keep(&relaxed.cover, &mut limit);
        let room = limit - chosen.len();
        if relaxed.bound() >= room {
            break;
        }
        let mut barred = relaxed.hopeless(room);
        if !barred.contains(&true) {
            let column = relaxed.branch(&problem);
            if let Some(mut rest) = smaller(problem.taking(column), room - 1, search) {
                rest.push(problem.names[column as usize]);
                keep(&rest, &mut limit);
            }
            barred[column as usize] = true;
        }
        problem.rows.iter_mut().for_each(|row| row.retain(|&column| !barred[column as usize]));
        if problem.rows.iter().any(Vec::is_empty) {
            break;
        }
    }
    best
}

/// The same for pieces that share no column.
fn apart(pieces: Vec<Problem>, limit: usize, search: &Search) -> Option<Vec<u32>> {
    let bounds: Vec<usize> =
        pieces.iter().map(|it| Relaxed::of(it, limit, search).bound()).collect();
    let (mut chosen, mut later) = (Vec::new(), bounds.iter().sum::<usize>());
    for (piece, bound) in pieces.into_iter().zip(bounds) {
        later -= bound;
        chosen.extend(smaller(piece, limit.checked_sub(chosen.len() + later)?, search)?);
    }
    Some(chosen)
}
