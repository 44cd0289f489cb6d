//! Writing a game over a file without losing what the file held.

mod old;
mod replaced;
mod sheet;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use banmen_app::{Game, Opened, Settings};
use banmen_blocks::fumen::Fumen;
use banmen_language::{Message, msg};
use banmen_sheet::{Charset, Decoded, split_log};

pub(crate) use old::{Content, OldFile};

use crate::export::Format;
use crate::input::is_same_file;
use crate::replace::write_file;
use crate::speech::tr;

/// The extensions of notations that Banmen reads and does not write.
const READ_ONLY: [&str; 4] = ["gib", "ngf", "ugf", "ugi"];

/// What a file is to the game that is being saved.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tie {
    /// The game came from it.
    Origin,
    /// The game was saved to it.
    Copy,
    Stranger,
}

/// Saves one game at a time, and knows its files by what they hold.
pub(crate) struct Saver {
    charset: Option<Charset>,
    /// How pictures are to look.
    settings: Settings,
    /// Whether a script gives the orders. One may write over a collection that it made itself.
    is_scripted: bool,
    files: Vec<(u64, Tie)>,
    /// The files that any game of this run came from, until they are replaced.
    opened: Vec<PathBuf>,
    /// The fumen that the game came from, once it has been written over.
    fumen: Option<Fumen>,
}

/// A file's new bytes, and what the user should know of them.
struct Draft(Vec<u8>, Message);

impl Saver {
    pub(crate) fn new(charset: Option<Charset>, settings: &Settings, is_scripted: bool) -> Self {
        let (files, opened) = Default::default();
        Self { charset, settings: settings.clone(), is_scripted, files, opened, fumen: None }
    }

    /// A game has been read from `path`, which is therefore no mere output.
    pub(crate) fn remember(&mut self, path: &Path) {
        self.opened.push(path.to_owned());
    }

    /// Another game begins, which came from a file of these `bytes` if there are any.
    pub(crate) fn begin(&mut self, bytes: &[u8]) {
        self.files = Vec::from_iter((!bytes.is_empty()).then(|| (fingerprint(bytes), Tie::Origin)));
        self.fumen = None;
    }

    /// The console's `save`, which says what it did. `source` is the sheet that the game came from.
    /// A file that holds another game is left, with no answer, unless the user `agrees`.
    pub(crate) fn save(
        &mut self,
        path: &Path,
        game: &Game,
        source: &str,
        agrees: bool,
    ) -> Result<Option<Message>> {
        let old = OldFile::read(path, self.charset)?;
        let (named, tie) = (Format::of_name(path), self.tie(&old));
        let is_named =
            |name: &&str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let format = match &old.content {
            Content::Other(why) if named.is_none_or(Format::is_a_game) => {
                return Err(old.refusal(msg!("kept-no-game", why = why.clone())));
            }
            Content::Nothing if READ_ONLY.iter().any(is_named) => {
                bail!(tr!("format-not-written", name = old.name))
            }
            Content::Sgf { .. } => Format::Sgf,
            Content::Fumen { .. } if tie == Tie::Origin => Format::Fumen,
            Content::Sheet(..) if tie == Tie::Origin => Format::Sheet,
            _ => named.unwrap_or(Format::Sheet),
        };
        self.check(&old, format)?;
        let Draft(bytes, caveat) = self.draft(&old, format, game, source)?;
        let is_taken = !matches!(old.content, Content::Nothing | Content::Sheet(_, None));
        if tie == Tie::Stranger && is_taken && !agrees && bytes != old.bytes {
            return Ok(None);
        }
        let kept = self.replace(path, &old, &bytes)?;
        self.files.push((fingerprint(&bytes), if tie == Tie::Origin { tie } else { Tie::Copy }));
        let saved = |name| msg!("saved", name = name, caveat = caveat);
        Ok(Some(match kept {
            // A status line has room for one whole path.
            Some(kept) if !self.is_scripted => {
                msg!("saved-and-kept", saved = saved(replaced::short_name(path)), kept = kept)
            }
            Some(kept) => msg!("saved-and-kept", saved = saved(old.name), kept = kept),
            None => saved(old.name),
        }))
    }

    /// `show -o`, which returns what the user should know. As with any program's output, another
    /// file of that name is replaced unasked, unless it holds more than one game. The file that
    /// was read is saved over.
    pub(crate) fn export(
        &mut self,
        path: &Path,
        format: Format,
        opened: &Opened,
    ) -> Result<Option<Message>> {
        // A file too large to read is no game.
        let Ok(old) = OldFile::read(path, self.charset) else {
            return write_file(path, &format.write(opened, &self.settings)?).map(|()| None);
        };
        let is_guarded = match &old.content {
            _ if self.tie(&old) == Tie::Origin => true,
            Content::Sheet(decoded, _) => !split_log(&decoded.text).0.is_empty(),
            Content::Sgf { .. } | Content::Foreign(_) => true,
            _ => false,
        };
        let bytes = if is_guarded {
            self.check(&old, format)?;
            self.draft(&old, format, &opened.game, "")?.0
        } else {
            format.write(opened, &self.settings)?
        };
        self.replace(path, &old, &bytes)
    }

    /// Writes `bytes` over `old`. If that may lose something, it first keeps a copy, and says so.
    fn replace(&mut self, path: &Path, old: &OldFile, bytes: &[u8]) -> Result<Option<Message>> {
        let was_opened = self.opened.iter().any(|it| is_same_file(it, path));
        let tie = self.tie(old);
        let why = match tie {
            _ if bytes == old.bytes || matches!(old.content, Content::Nothing) => None,
            Tie::Stranger if matches!(old.content, Content::Sgf { games: 2.., .. }) => {
                Some(msg!("copy-collection"))
            }
            Tie::Stranger if was_opened || self.may_be_missed(old) => Some(msg!("copy-other-game")),
            Tie::Stranger if old.has_remarks_beyond(bytes) => Some(msg!("copy-remarks")),
            Tie::Origin if old.has_spare_boards() => Some(msg!("copy-diagrams")),
            // Neither a guess nor a file's own word about its encoding is sure to be right.
            Tie::Origin if self.charset.is_none() && old.is_recoded_in(bytes) => {
                Some(msg!("copy-recoded"))
            }
            _ => None,
        };
        let kept = why.map(|why| replaced::keep(path, old, why)).transpose()?;
        if tie == Tie::Stranger {
            self.opened.retain(|it| !is_same_file(it, path));
        }
        write_file(path, bytes).map(|()| kept)
    }

    /// Whether another game's file is more than a script's own output.
    fn may_be_missed(&self, old: &OldFile) -> bool {
        let is_a_game = !matches!(old.content, Content::Other(_) | Content::Sheet(_, None));
        is_a_game && !self.is_scripted || old.is_brought()
    }

    fn tie(&self, old: &OldFile) -> Tie {
        let print = fingerprint(&old.bytes);
        self.files.iter().find(|(known, _)| *known == print).map_or(Tie::Stranger, |it| it.1)
    }

    /// Refuses where writing `format` over `old` would lose more than one game.
    fn check(&self, old: &OldFile, format: Format) -> Result<()> {
        let tie = self.tie(old);
        let (is_origin, is_stranger) = (tie == Tie::Origin, tie == Tie::Stranger);
        let is_converting = self.is_scripted && self.files.iter().any(|it| it.1 == Tie::Origin);
        let why = match &old.content {
            Content::Foreign(format) => msg!("kept-foreign", format = format.clone()),
            Content::Sgf { is_damaged: true, .. } if is_origin => {
                msg!("kept-damaged")
            }
            &Content::Sgf { games: games @ 2.., is_ours, .. }
                if is_stranger && !(is_ours && is_converting) =>
            {
                msg!("kept-collection", games = games)
            }
            Content::Fumen { is_alone: false, .. } => msg!("kept-more-than-fumen"),
            Content::Fumen { .. } if format != Format::Fumen => msg!("kept-fumen"),
            Content::Sheet(decoded, _)
                if format != Format::Sheet && !split_log(&decoded.text).0.is_empty() =>
            {
                msg!("kept-log")
            }
            Content::Sgf { .. } if is_origin && format != Format::Sgf => msg!("kept-lossy"),
            Content::Sheet(..) if is_origin && format != Format::Sheet => msg!("kept-lossy"),
            _ => return Ok(()),
        };
        Err(old.refusal(why))
    }

    fn draft(&mut self, old: &OldFile, format: Format, game: &Game, source: &str) -> Result<Draft> {
        let is_origin = self.tie(old) == Tie::Origin;
        Ok(match (format, game, &old.content) {
            (Format::Sheet, _, Content::Sheet(Decoded { text, flavour, .. }, Some(held)))
                if is_origin && !sheet::goes_on_from(game, held) =>
            {
                let caveat = msg!("saved-above-new");
                Draft(flavour.encode(&sheet::after(text, game)), caveat)
            }
            (Format::Sheet, _, content) => {
                let bytes = match content {
                    Content::Sheet(it, _) if self.tie(old) == Tie::Stranger => {
                        it.flavour.encode(&sheet::instead(&it.text, source, game))
                    }
                    Content::Sheet(it, _) => {
                        it.flavour.encode(&sheet::over(&it.text, source, game))
                    }
                    _ => sheet::over("", source, game).into_bytes(),
                };
                Draft(bytes, Message::default())
            }
            (Format::Sgf, Game::Go(game), _) => {
                let text = if is_origin { game.to_sgf_in_place() } else { game.to_sgf() };
                let caveat = if game.is_on_main_line() {
                    Message::default()
                } else {
                    msg!("saved-as-variation")
                };
                Draft(text.into_bytes(), caveat)
            }
            (Format::Fumen, Game::Blocks(game), Content::Fumen { fumen, address, .. })
                if is_origin =>
            {
                let pages = self.fumen.get_or_insert_with(|| fumen.clone()).with_game(game)?;
                Draft(format!("{address}{pages}\n").into_bytes(), msg!("saved-after-pages"))
            }
            _ => Draft(format.write(&game.clone().into(), &self.settings)?, Message::default()),
        })
    }
}

/// Writes an answer or a review. A game that is in its way is copied first, and a note says so.
pub(crate) fn write_report(path: &Path, text: &str) -> Result<()> {
    // A file too large to read is no game.
    let old = OldFile::read(path, None).ok();
    if let Some(old) = old.filter(|old| old.bytes != text.as_bytes() && old.is_no_report()) {
        crate::output::notes([replaced::keep(path, &old, msg!("copy-a-game"))?]);
    }
    write_file(path, text.as_bytes())
}

impl OldFile {
    fn refusal(&self, why: Message) -> anyhow::Error {
        anyhow!(tr!("left-as-it-is", name = &self.name, why = why))
    }
}

fn fingerprint(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes)
}
