//! The folder that rooms of Go are kept in, a sheet each.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use banmen_room::Room;

use crate::entropy;

const PREFIX: &str = "room-";

pub(crate) struct Shelf {
    folder: PathBuf,
    warn: fn(&str),
}

impl Shelf {
    pub(crate) fn open(folder: &Path, warn: fn(&str)) -> io::Result<Self> {
        let writable = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        writable.map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", folder.display()))
        })?;
        Ok(Self { folder: folder.to_owned(), warn })
    }

    /// A file that cannot be read is left where it is.
    pub(crate) fn rooms(&self) -> io::Result<Vec<(String, Room)>> {
        let mut rooms = Vec::new();
        for path in fs::read_dir(&self.folder)?.flatten().map(|file| file.path()) {
            let Some(name) = room_in(&path) else { continue };
            let restore =
                |sheet: String| Room::restore(&sheet, entropy(), 0).map_err(io::Error::other);
            match fs::read_to_string(&path).and_then(restore) {
                Ok(room) => rooms.push((name, room)),
                Err(error) => self.fail(&path, &error),
            }
        }
        Ok(rooms)
    }

    /// It is whole if the process is killed. It is not synced, which would make each move wait for the disk.
    pub(crate) fn put(&self, name: &str, sheet: &str) {
        let (path, draft) = (self.path(name), tempfile::NamedTempFile::new_in(&self.folder));
        let written = draft.and_then(|mut draft| {
            draft.write_all(sheet.as_bytes()).and_then(|()| Ok(draft.persist(&path)?))
        });
        written.err().inspect(|error| self.fail(&path, error));
    }

    pub(crate) fn remove(&self, name: &str) {
        // Only a room of Go that has begun has a file.
        _ = fs::remove_file(self.path(name));
    }

    /// In hexadecimal, since some systems ignore a name's case.
    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{PREFIX}{}.txt", hex::encode(name)))
    }

    fn fail(&self, path: &Path, error: &io::Error) {
        (self.warn)(&format!("{}: {error}", path.display()));
    }
}

fn room_in(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?.strip_prefix(PREFIX)?.strip_suffix(".txt")?;
    String::from_utf8(hex::decode(name).ok()?).ok()
}
