//! The user's settings, scores and records: the same sheets, under the same names, as in a home folder.
//!
//! Other tabs share them, so nothing is ever written blindly. A file is replaced only if it is still as it was read.

mod archive;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use banmen_app::{
    Effect, Kind, Opened, Opener, Played, Progress, Record, Reply, Scores, Settings, Source,
};
use banmen_language::msg;
use banmen_sheet::Error;
use chrono::DateTime;

const SETTINGS: &str = "settings.txt";
const SCORES: &str = "scores.txt";
const RECORDS: &str = "records/";
/// An empty file for each of the latest games that can go on.
const UNFINISHED: &str = "unfinished/";
/// The figures of the records that cannot change any more.
const COUNTED: &str = "counted.json";
/// How many unfinished games are offered, and how many records are listed.
const OFFERED: usize = 10;
const LISTED: usize = 200;

/// Texts by name.
pub(crate) trait Shelf {
    async fn read(&self, name: &str) -> Option<String>;
    /// Those that begin with `prefix`, in order and without it.
    async fn names(&self, prefix: &str) -> Vec<String>;
    /// Puts `next` in place of `old` in one step, and says whether `old` was still there.
    async fn swap(&self, name: &str, old: Option<&str>, next: Option<&str>) -> bool;
}

pub(crate) struct Store<S> {
    shelf: S,
    /// The name and text of the record being written.
    current: Option<(String, String)>,
}

impl<S: Shelf> Store<S> {
    pub(crate) fn new(shelf: S) -> Self {
        Self { shelf, current: None }
    }

    /// `unix_ms` is the time, which names a new record.
    pub(crate) async fn perform(
        &mut self,
        effect: Effect,
        unix_ms: i64,
    ) -> Result<Option<Reply>, Error> {
        Ok(Some(match effect {
            Effect::Record(record) => return self.keep(record, unix_ms).await,
            Effect::Set(line) => {
                return self
                    .edit(SETTINGS, |it| Settings::edit(SETTINGS, it, &line))
                    .await
                    .map(|_| None);
            }
            Effect::Unset(line) => {
                return self
                    .edit(SETTINGS, |it| Settings::unset(SETTINGS, it, &line))
                    .await
                    .map(|_| None);
            }
            Effect::ReadScores => Reply::Scores(Scores::read(
                SCORES,
                &self.shelf.read(SCORES).await.unwrap_or_default(),
            )?),
            Effect::ListRecords => Reply::Records(
                self.shelf.names(RECORDS).await.into_iter().rev().take(LISTED).collect(),
            ),
            Effect::CountGames => Reply::Progress(self.count().await.into()),
            Effect::FindUnfinished => {
                Reply::HasUnfinished(!self.shelf.names(UNFINISHED).await.is_empty())
            }
            Effect::Load(Source::Record(name), purpose) => {
                Reply::Opened(self.open(&name).await?.0.into(), purpose)
            }
            Effect::Load(Source::Unfinished, purpose) => {
                Reply::Opened(self.resume().await?.into(), purpose)
            }
            _ => return Ok(None),
        }))
    }

    async fn keep(&mut self, record: Record, unix_ms: i64) -> Result<Option<Reply>, Error> {
        let scores = match (record, self.current.clone()) {
            (Record::Rank(score), current) => {
                let score = score.named(current.as_ref().map_or("-", |(name, _)| name));
                self.edit(SCORES, |text| Scores::add(SCORES, text, &score)).await?
            }
            (Record::Trained(attempt), _) => {
                self.edit(SCORES, |text| Scores::count(SCORES, text, &attempt)).await?
            }
            (record, current) => {
                self.write(record, current, unix_ms).await;
                return Ok(None);
            }
        };
        Ok(Some(Reply::Scores(Scores::read(SCORES, &scores)?)))
    }

    async fn write(&mut self, record: Record, current: Option<(String, String)>, unix_ms: i64) {
        match (record, current) {
            (Record::Begin(kind, text), _) => self.begin(kind, text, unix_ms).await,
            (Record::Append(more), Some((name, old))) => {
                let text = format!("{old}{more}");
                if self.shelf.swap(&format!("{RECORDS}{name}"), Some(&old), Some(&text)).await {
                    self.current = Some((name, text));
                } else {
                    // Another tab has gone on with the same game, so this one's becomes a record of its own.
                    let kind = if name.ends_with("-go.txt") { Kind::Go } else { Kind::Blocks };
                    self.begin(kind, text, unix_ms).await;
                }
            }
            (Record::Finished(is_finished), Some((name, _))) => {
                self.mark(&name, !is_finished).await
            }
            (Record::Close, _) => self.current = None,
            _ => {}
        }
    }

    async fn begin(&mut self, kind: Kind, text: String, unix_ms: i64) {
        for ms in unix_ms.. {
            let time = DateTime::from_timestamp_millis(ms).unwrap_or_default();
            let name = format!("{}-{}.txt", time.format("%F-%H%M%S-%3f"), kind.name());
            if self.shelf.swap(&format!("{RECORDS}{name}"), None, Some(&text)).await {
                self.mark(&name, true).await;
                return self.current = Some((name, text));
            }
        }
    }

    async fn mark(&self, name: &str, is_unfinished: bool) {
        let (old, next) = if is_unfinished { (None, Some("")) } else { (Some(""), None) };
        self.shelf.swap(&format!("{UNFINISHED}{name}"), old, next).await;
        for name in self.shelf.names(UNFINISHED).await.iter().rev().skip(OFFERED) {
            self.shelf.swap(&format!("{UNFINISHED}{name}"), Some(""), None).await;
        }
    }

    /// Rewrites a file from what it holds now, and returns the new text.
    async fn edit(
        &self,
        name: &str,
        change: impl Fn(&str) -> Result<String, Error>,
    ) -> Result<String, Error> {
        loop {
            let old = self.shelf.read(name).await;
            let text = change(old.as_deref().unwrap_or(""))?;
            if self.shelf.swap(name, old.as_deref(), Some(&text)).await {
                return Ok(text);
            }
        }
    }

    async fn open(&self, name: &str) -> Result<(Opened, String), Error> {
        let text = self.shelf.read(&format!("{RECORDS}{name}")).await;
        let text = text.ok_or_else(|| Error::new(msg!("record-gone")))?;
        Ok((Opener::default().open(name, text.as_bytes())?, text))
    }

    async fn resume(&mut self) -> Result<Opened, Error> {
        let name = self.shelf.names(UNFINISHED).await.pop().unwrap_or_default();
        let opened = self.open(&name).await;
        if opened.is_err() {
            self.mark(&name, false).await;
        }
        let (opened, text) = opened?;
        self.current = Some((name, text));
        Ok(opened)
    }

    async fn count(&self) -> Progress {
        let old = self.shelf.read(COUNTED).await;
        let mut counted: BTreeMap<String, Played> =
            old.as_deref().and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default();
        let mut growing = self.shelf.names(UNFINISHED).await;
        growing.extend(self.current.iter().map(|(name, _)| name.clone()));
        let (mut games, known) = (Vec::new(), counted.len());
        for name in self.shelf.names(RECORDS).await {
            if let Some(game) = counted.get(&name) {
                games.push(game.clone());
            } else if let Ok((opened, _)) = self.open(&name).await {
                let game = Played::new(&name, &opened.game);
                counted.extend((!growing.contains(&name)).then(|| (name, game.clone())));
                games.push(game);
            }
        }
        if counted.len() > known {
            self.shelf
                .swap(COUNTED, old.as_deref(), serde_json::to_string(&counted).ok().as_deref())
                .await;
        }
        Progress::of(&games)
    }
}
