//! Everything in the store as one zip file, which is laid out as a home folder is.

use std::io::{Cursor, Read, Write};

use banmen_app::Settings;
use banmen_language::msg;
use banmen_sheet::text::lines;
use banmen_sheet::{Error, decode, limits};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{COUNTED, RECORDS, SCORES, SETTINGS, Shelf, Store, UNFINISHED};

impl<S: Shelf> Store<S> {
    pub(crate) async fn export(&self) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for name in self.shelf.names("").await.into_iter().filter(|name| home_name(name).is_some())
        {
            let text = self.shelf.read(&name).await.unwrap_or_default();
            zip.start_file(name, SimpleFileOptions::default()).expect("each name comes once");
            zip.write_all(text.as_bytes()).expect("memory takes it");
        }
        zip.finish().expect("memory takes it").into_inner()
    }

    /// Adds what the archive `source` holds, and returns how many of its records are new. Nothing here is lost, but
    /// its settings win.
    pub(crate) async fn import(&self, source: &str, bytes: &[u8]) -> Result<usize, Error> {
        let mut records = 0;
        for (name, text) in unpack(source, bytes)? {
            match &*name {
                SETTINGS => {
                    let is_setting = |it: &&str| {
                        !it.trim().is_empty() && !it.starts_with('#') && !it.starts_with("format ")
                    };
                    let lines = Vec::from_iter(lines(&text).filter(is_setting));
                    let edit = |old: &str| {
                        lines
                            .iter()
                            .try_fold(old.to_owned(), |all, it| Settings::edit(SETTINGS, &all, it))
                    };
                    self.edit(SETTINGS, edit).await?;
                }
                SCORES => _ = self.edit(SCORES, |old| Ok(with_scores(old, &text))).await?,
                name if name.starts_with(RECORDS) => {
                    records += usize::from(self.add_record(name, &text).await)
                }
                name => _ = self.shelf.swap(name, None, Some("")).await,
            }
        }
        self.shelf.swap(COUNTED, self.shelf.read(COUNTED).await.as_deref(), None).await;
        Ok(records)
    }

    /// Of two records with one name, the one that went on is kept; if each went its own way, both are.
    async fn add_record(&self, name: &str, text: &str) -> bool {
        let mut name = name.to_owned();
        loop {
            match self.shelf.read(&name).await.as_deref() {
                Some(old) if old.starts_with(text) => return false,
                Some(old) if !text.starts_with(old) => name.insert(name.len() - ".txt".len(), '+'),
                old if self.shelf.swap(&name, old, Some(text)).await => return old.is_none(),
                _ => {}
            }
        }
    }
}

/// The part of `path` that a home folder has, if it has that.
fn home_name(path: &str) -> Option<String> {
    let mut parts = path.rsplit(['/', '\\']);
    let (file, folder) = (parts.next()?, format!("{}/", parts.next().unwrap_or("")));
    match (file, &*folder) {
        // macOS adds a hidden twin of each file.
        (_, RECORDS | UNFINISHED) => {
            (file.ends_with(".txt") && !file.starts_with('.')).then(|| folder + file)
        }
        (SETTINGS | SCORES, _) => Some(file.to_owned()),
        _ => None,
    }
}

/// All of it is read before any is stored, so that a damaged archive changes nothing.
fn unpack(source: &str, bytes: &[u8]) -> Result<Vec<(String, String)>, Error> {
    let damaged = || Error::new(msg!("import-damaged", name = source));
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let (mut files, mut room) = (Vec::new(), limits::EXPORT_BYTES);
    for index in 0..zip.len() {
        let file = zip.by_index(index).map_err(|_| damaged())?;
        let Some(name) = home_name(file.name()) else { continue };
        let mut bytes = Vec::new();
        file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        let too_large = || Error::new(msg!("import-too-large", most = limits::EXPORT_BYTES >> 20));
        room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
        files.push((name, decode(&bytes).map_err(|_| damaged())?.0));
    }
    if files.is_empty() { Err(damaged()) } else { Ok(files) }
}

/// `own` with the scores of `other` that it lacks. Its own figures for an opener stand.
fn with_scores(own: &str, other: &str) -> String {
    let subject = |line: &'_ str| match line.strip_prefix("trained ") {
        Some(rest) => rest.split(' ').next().unwrap_or(rest).to_owned(),
        None => line.to_owned(),
    };
    let known = Vec::from_iter(lines(own).map(subject));
    let new = lines(other).filter(|line| !known.contains(&subject(line)));
    lines(own).chain(new).flat_map(|line| [line, "\n"]).collect()
}
