//! Several folders, added up.

use std::path::{Path, PathBuf};

use super::folder::read_results;
use super::lineup::LINEUP;
use super::{Lineup, Standings};
use crate::Error;

/// The standings of the games in `folders`, which must be shards or separate runs of one match.
/// Their order does not matter, and a game that has been copied from one to another counts once.
pub fn report(folders: &[PathBuf]) -> Result<Standings, Error> {
    let mut folders: Vec<&Path> = folders.iter().map(PathBuf::as_path).collect();
    folders.sort();
    let read = |folder: &Path| {
        let missing =
            || Error::about(folder, format!("this is not a match's folder: it has no {LINEUP}"));
        Lineup::read(folder)?.ok_or_else(missing)
    };
    let first = folders.first().copied().unwrap_or(Path::new("."));
    let mut lineup = read(first)?;
    let mut tests = Vec::new();
    for folder in &folders {
        let found = read(folder)?;
        if let Some(how) = lineup.identity.difference(&found.identity) {
            let first = first.display();
            let what = format!(
                "this folder holds a different match from {first}: {how}; report each by itself"
            );
            return Err(Error::about(folder, what));
        }
        tests.extend(found.plan.sprt.filter(|sprt| !tests.contains(sprt)));
    }
    lineup.plan.sprt = if let [sprt] = tests[..] { Some(sprt) } else { None };
    let mut standings = Standings::new(&lineup);
    standings.has_rival_tests = tests.len() > 1;
    for folder in folders {
        read_results(folder, lineup.identity.players.len(), |record| standings.add(record))?;
    }
    Ok(standings)
}
