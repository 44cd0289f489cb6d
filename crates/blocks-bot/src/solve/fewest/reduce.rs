//! Making a set cover smaller without changing its answer.

use crate::solve::Search;

#[derive(Clone)]
pub(super) struct Problem {
    /// For each thing to be covered, the columns that cover it, in order. None is empty.
    pub rows: Vec<Vec<u32>>,
    /// What each column was called at the start.
    pub names: Vec<u32>,
}

impl Problem {
    /// For each column, the rows that it covers.
    pub(super) fn columns(&self) -> Vec<Vec<u32>> {
        let mut columns = vec![Vec::new(); self.names.len()];
        for (index, row) in (0..).zip(&self.rows) {
            row.iter().for_each(|&column| columns[column as usize].push(index));
        }
        columns
    }

    /// What is left to cover once `column` is chosen.
    pub(super) fn taking(&self, column: u32) -> Self {
        let rows = self.rows.iter().filter(|row| row.binary_search(&column).is_err());
        Self { rows: rows.cloned().collect(), names: self.names.clone() }
    }

    /// Takes the columns that must be chosen, and gives their names.
    pub(super) fn reduce(&mut self, search: &Search) -> Vec<u32> {
        let mut chosen = Vec::new();
        loop {
            let mut is_forced = vec![false; self.names.len()];
            for row in self.rows.iter().filter(|row| row.len() == 1) {
                if !std::mem::replace(&mut is_forced[row[0] as usize], true) {
                    chosen.push(self.names[row[0] as usize]);
                }
            }
            self.rows.retain(|row| !row.iter().any(|&column| is_forced[column as usize]));
            self.drop_easy_rows(search);
            if !self.drop_weak_columns(search) {
                return chosen;
            }
        }
    }

    /// A row that holds all the columns of another is covered whenever that one is.
    fn drop_easy_rows(&mut self, search: &Search) {
        self.rows.sort_unstable_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        self.rows.dedup();
        let (mut kept, mut ending) = (Vec::<Vec<u32>>::new(), vec![Vec::new(); self.names.len()]);
        let mut is_in_row = vec![false; self.names.len()];
        for row in std::mem::take(&mut self.rows) {
            row.iter().for_each(|&column| is_in_row[column as usize] = true);
            let is_within = |&index: &usize| kept[index].iter().all(|&it| is_in_row[it as usize]);
            let mut others = row.iter().flat_map(|&column| &ending[column as usize]);
            let is_easy = !(search.stop)() && others.any(is_within);
            row.iter().for_each(|&column| is_in_row[column as usize] = false);
            if !is_easy {
                ending[row[row.len() - 1] as usize].push(kept.len());
                kept.push(row);
            }
        }
        self.rows = kept;
    }

    /// A column is never needed if another covers all that it does. Says whether there was any.
    fn drop_weak_columns(&mut self, search: &Search) -> bool {
        let (columns, mut is_weak) = (self.columns(), vec![false; self.names.len()]);
        for (column, own) in columns.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
            let is_stronger = |&other: &u32| {
                let theirs = &columns[other as usize];
                other as usize != column
                    && !is_weak[other as usize]
                    && (theirs.len(), column) > (own.len(), other as usize)
                    && own.iter().all(|row| theirs.binary_search(row).is_ok())
            };
            // The rows are sorted, so its first one has the fewest rivals.
            is_weak[column] =
                !(search.stop)() && self.rows[own[0] as usize].iter().any(is_stronger);
        }
        self.rows.iter_mut().for_each(|row| row.retain(|&column| !is_weak[column as usize]));
        is_weak.contains(&true)
    }

    /// Its pieces that share no column, each with only its own columns.
    pub(super) fn split(&self) -> Vec<Self> {
        let (columns, mut pieces) = (self.columns(), Vec::new());
        let (mut is_seen, mut places) = (vec![false; self.rows.len()], vec![None; columns.len()]);
        for first in 0..self.rows.len() {
            let (mut piece, mut waiting) =
                (Self { rows: Vec::new(), names: Vec::new() }, vec![first]);
            while let Some(index) = waiting.pop() {
                if std::mem::replace(&mut is_seen[index], true) {
                    continue;
                }
                let place = |&column: &u32| {
                    *places[column as usize].get_or_insert_with(|| {
                        waiting.extend(columns[column as usize].iter().map(|&row| row as usize));
                        piece.names.push(self.names[column as usize]);
                        piece.names.len() as u32 - 1
                    })
                };
                let mut row: Vec<u32> = self.rows[index].iter().map(place).collect();
                row.sort_unstable();
                piece.rows.push(row);
            }
            pieces.extend((!piece.rows.is_empty()).then_some(piece));
        }
        pieces
    }
}
