//! The user's settings: a sheet that they may edit, so a mistake costs only its own line.

use std::net::SocketAddr;

use banmen_blocks::{Course, Handling, Mode, Rule, Setup};
use banmen_language::{Language, msg};
use banmen_sheet::text::{key, lines};
use banmen_sheet::{Entry, Error, Sheet, keep_comments, limits, word};

use crate::keymap::Keymap;
use crate::open::HANDLING;
use crate::opponent::PPS;
use crate::progress::Zone;
use crate::view::{Colors, Look};
use crate::words::{self, PREFERENCES};
use crate::{Kind, Opener};

pub(crate) const BOT_LEVELS: u8 = 6;
pub(crate) const GO_LEVELS: u8 = 10;
pub(crate) const GO_LEVELS_WITH_NETWORK: u8 = 13;
pub(crate) const MOST_ROUNDS: u32 = 99;
/// The settings that give modes their sizes.
pub(crate) const SIZES: [&str; 4] = ["sprint_lines", "cheese_rows", "messiness", "survival_rate"];
/// What `teacher on` stands for.
const TEACHER: u8 = 5;

/// How the program looks and answers, and what new games start from.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) look: Look,
    /// The language, unless it is to follow the locale.
    pub(crate) chosen_language: Option<Language>,
    locale: Language,
    pub(crate) zone: Zone,
    pub(crate) has_effects: bool,
    /// Whether there is sound, unless that is to go by the front end.
    pub(crate) has_sound: Option<bool>,
    pub(crate) volume: u8,
    pub(crate) keys: Keymap,
    pub(crate) handling: Handling,
    pub(crate) bot: String,
    pub(crate) bot_level: u8,
    /// Its pieces a second, unless its level decides.
    pub(crate) bot_pps: Option<f64>,
    pub(crate) first_to: u32,
    pub(crate) nickname: String,
    pub(crate) server: Option<String>,
    pub(crate) listen: Option<SocketAddr>,
    pub(crate) go_level: u8,
    pub(crate) network: Option<String>,
    analyst: Option<String>,
    /// The loss, in points, at which a take-back is offered.
    pub(crate) teacher: Option<u8>,
    /// The milliseconds for which each Go move is shown, when no person is playing.
    pub(crate) pace: u64,
    /// The names of the outside engines, for menus to offer.
    pub engines: Vec<String>,
    engine_patience: u64,
    skin: Option<String>,
    defaults: Vec<Entry>,
    pub(crate) flags: Vec<Entry>,
    mistakes: Vec<Error>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            look: Look::default(),
            chosen_language: None,
            locale: Language::English,
            zone: Zone::default(),
            has_effects: true,
            has_sound: None,
            volume: 70,
            keys: Keymap::default(),
            handling: Handling::default(),
            bot: "builtin".to_owned(),
            bot_level: 2,
            bot_pps: None,
            first_to: 3,
            nickname: String::new(),
            server: None,
            listen: None,
            go_level: GO_LEVELS,
            network: None,
            analyst: None,
            teacher: None,
            pace: 600,
            engines: Vec::new(),
            engine_patience: 60,
            skin: None,
            defaults: Vec::new(),
            flags: Vec::new(),
            mistakes: Vec::new(),
        }
    }
}

impl Settings {
    /// Reads every line of `text` that can be read. Errors call it `source`.
    pub fn read(source: &str, text: &str) -> Self {
        let mut settings = Self::default();
        if let Err(newer) = check_format(source, text) {
            settings.mistakes.push(newer);
            return settings;
        }
        for (index, line) in lines(text).enumerate() {
            let read = Sheet::parse_from(source, index + 1, line)
                .and_then(|sheet| sheet.entries().iter().try_for_each(|it| settings.apply(it)));
            settings.mistakes.extend(read.err());
            if settings.mistakes.len() >= limits::PROSE_LINES {
                break;
            }
        }
        settings
    }

    /// The lines that could not be read.
    pub fn mistakes(&self) -> &[Error] {
        &self.mistakes
    }

    /// Notes that the file itself could not be read.
    pub fn add_mistake(&mut self, mistake: Error) {
        self.mistakes.push(mistake);
    }

    /// The language of screens and messages.
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.locale)
    }

    /// Tells it the language of the user's system, which `language auto` follows.
    pub fn set_locale(&mut self, language: Language) {
        self.locale = language;
    }

    /// Tells it how many seconds the user's clocks are ahead of UTC, at any Unix time.
    pub fn set_time_zone(&mut self, offset_at: fn(i64) -> i32) {
        self.zone = Zone(offset_at);
    }

    /// The name of the engine that analyses Go.
    pub fn analyst(&self) -> &str {
        let found = self.engines.iter().find(|name| *name == "katago" && self.network.is_none());
        self.analyst.as_ref().or(found).map_or("builtin", String::as_str)
    }

    /// The file of the built-in Go engine's network.
    pub fn network(&self) -> Option<&str> {
        self.network.as_deref()
    }

    /// The folder of the window's skin.
    pub fn skin(&self) -> Option<&str> {
        self.skin.as_deref()
    }

    /// How long an outside Go engine may take over a move.
    pub fn engine_patience(&self) -> std::time::Duration {
        std::time::Duration::from_secs(self.engine_patience)
    }

    /// An opener for games to be played under these settings.
    pub fn opener(&self) -> Opener {
        Opener { defaults: self.defaults.clone(), is_for_play: true, ..Opener::default() }
    }

    /// The line that gives new games of `kind` their setting `name`.
    pub(crate) fn default_of(&self, kind: Kind, name: &str) -> Option<&Entry> {
        self.defaults.iter().rfind(|entry| entry.is(name) && Kind::of_line(entry) == Some(kind))
    }

    /// The rule set of new block games.
    pub(crate) fn rule(&self) -> Rule {
        let named = self.default_of(Kind::Blocks, "rule").map_or("", Entry::text);
        Rule::ALL.iter().copied().find(|rule| key(named) == rule.name()).unwrap_or_default()
    }

    /// The size that new games of `mode` have.
    pub(crate) fn course(&self, mode: Mode) -> Course {
        let mut setup = Setup::default();
        let lines = SIZES.into_iter().filter_map(|name| self.default_of(Kind::Blocks, name));
        // Each was checked as it came.
        _ = setup.read(&Vec::from_iter(lines.cloned()));
        setup.mode = mode;
        setup.course()
    }

    /// Takes on one line, for this run.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Error> {
        let Some(word) = words::find(PREFERENCES, entry) else { return self.add_default(entry) };
        match word.name {
            "language" => {
                let codes = Language::ALL.iter().map(|&it| (it.code(), Some(it)));
                self.chosen_language =
                    entry.choice(&Vec::from_iter([("auto", None)].into_iter().chain(codes)))?;
            }
            "bw" => self.look.bw = entry.yes()?,
            "cjk_width" => self.look.cjk_width = entry.yes()?,
            "colors" => self.look.colors = entry.choice(&Colors::NAMED)?,
            "effects" => self.has_effects = entry.yes()?,
            "color_blind" => self.look.color_blind = entry.yes()?,
            "sound" => {
                let named = [("auto", None), ("true", Some(true)), ("false", Some(false))];
                self.has_sound = entry.yes().map(Some).or_else(|_| entry.choice(&named))?;
            }
            "volume" => self.volume = entry.whole(0..=100)?,
            "skin" => self.skin = Some(entry.text().to_owned()).filter(|dir| !dir.is_empty()),
            "bot" | "analyst" if entry.text().is_empty() => {
                return Err(entry.needs(msg!("needs-engine")));
            }
            "bot" => self.bot = banmen_sheet::text::plain(entry.text()),
            "analyst" => self.analyst = Some(banmen_sheet::text::plain(entry.text())),
            "teacher" => {
                self.teacher = match entry.whole(0..=100) {
                    Ok(points) => Some(points).filter(|&it| it > 0),
                    Err(error) => entry.yes().map_err(|_| error)?.then_some(TEACHER),
                }
            }
            "pace" => self.pace = entry.whole(0..=60_000)?,
            "bot_level" => self.bot_level = entry.whole(1..=BOT_LEVELS)?,
            "bot_pps" if key(entry.text()) == "auto" => self.bot_pps = None,
            "bot_pps" => {
                let pps = entry.number().ok().filter(|pps| PPS.contains(pps));
                self.bot_pps = Some(pps.ok_or_else(|| entry.needs(msg!("needs-pps")))?);
            }
            "first_to" => self.first_to = entry.whole(1..=MOST_ROUNDS)?,
            "nickname" => self.nickname = banmen_sheet::text::shorten(entry.text(), 40),
            "server" if matches!(&*key(entry.text()), "" | "none") => self.server = None,
            "server" => {
                banmen_room::Address::at(entry.text(), "room")
                    .map_err(|error| entry.error(error.message().clone()))?;
                self.server = Some(entry.text().to_owned());
            }
            "listen" if key(entry.text()) == "auto" => self.listen = None,
            "listen" => {
                let any_port = |_| entry.text().parse().map(|ip| SocketAddr::new(ip, 0));
                let address = entry.text().parse().or_else(any_port);
                self.listen = Some(address.map_err(|_| entry.needs(msg!("needs-ip")))?);
            }
            "engine_patience" => {
                self.engine_patience = entry.whole(1..=limits::ENGINE_MS / 1000)?
            }
            "go_level" => self.go_level = entry.whole(1..=GO_LEVELS_WITH_NETWORK)?,
            "network" => {
                let is_named = !entry.text().is_empty() && key(entry.text()) != "none";
                self.network = is_named.then(|| entry.text().to_owned());
            }
            _ => self.keys.apply(entry)?,
        }
        Ok(())
    }

    /// Takes on those of `flags` that concern the program rather than one game. No file that is
    /// opened later can change them.
    pub fn overrule(&mut self, flags: &[Entry]) -> Result<(), Error> {
        self.flags = flags.to_vec();
        self.apply_preferences(flags)
    }

    /// Takes on what a game's own sheet says of the program, where no flag has spoken. No sheet can
    /// choose where rooms are made.
    pub(crate) fn defer_to_flags(&mut self, entries: &[Entry]) -> Result<(), Error> {
        let is_free = |entry: &&Entry| {
            !self.flags.iter().any(|flag| flag.is(entry.name()))
                && !entry.is("server")
                && !entry.is("listen")
        };
        self.apply_preferences(&entries.iter().filter(is_free).cloned().collect::<Vec<_>>())
    }

    /// Takes on the lines of `entries` that concern the program rather than one game.
    pub(crate) fn apply_preferences(&mut self, entries: &[Entry]) -> Result<(), Error> {
        let is_preference = |entry: &&Entry| {
            words::find(PREFERENCES, entry).is_some() || HANDLING.iter().any(|it| entry.is(it))
        };
        entries.iter().filter(is_preference).try_for_each(|entry| self.apply(entry))
    }

    /// The settings file `text` with `line` in place of the last line that sets the same thing.
    /// Every other line stays as it is, mistakes included. A file of a newer format is refused.
    pub fn edit(source: &str, text: &str, line: &str) -> Result<String, Error> {
        check_format(source, text)?;
        let heading = format!("format {}", banmen_sheet::FORMAT);
        let mut all: Vec<String> = lines(text).map(Into::into).collect();
        all.extend(text.trim().is_empty().then_some(heading));
        let wanted = subject(line);
        match all.iter().rposition(|old| wanted.is_some() && subject(old) == wanted) {
            Some(at) => all[at] = keep_comments(&all[at], line).trim_end().to_owned(),
            None => all.push(line.trim_end().to_owned()),
        }
        Ok(all.join("\n") + "\n")
    }

    /// The settings file `text` without the lines that set the same thing as `line`.
    pub fn unset(source: &str, text: &str, line: &str) -> Result<String, Error> {
        check_format(source, text)?;
        let unwanted = subject(line);
        let kept = lines(text).filter(|old| unwanted.is_none() || subject(old) != unwanted);
        Ok(kept.flat_map(|line| [line, "\n"]).collect())
    }

    fn add_default(&mut self, entry: &Entry) -> Result<(), Error> {
        let mut kinds = Kind::ALL.into_iter();
        let knows = |kind: &Kind| words::find(kind.words(), entry).is_some_and(|it| it.is_setting);
        match Kind::of_line(entry).filter(knows).or_else(|| kinds.find(knows)) {
            Some(Kind::Blocks) => {
                let mut setup = Setup::default();
                setup.handling = self.handling;
                setup.read(std::slice::from_ref(entry))?;
                self.handling = setup.handling;
            }
            Some(Kind::Go) => _ = "game go".parse::<banmen_go::Game>()?.apply(entry)?,
            None if entry.is("engine") || entry.is("game") => return Ok(()),
            None if words::all(None).any(|word| entry.is(word.name)) => {
                return Err(entry.error(msg!("belongs-in-sheet", name = entry.name())));
            }
            None => return Err(word::unknown(entry, words::all(None))),
        }
        self.defaults
            .retain(|old| !replaces(entry, old) || Kind::of_line(old) != Kind::of_line(entry));
        self.defaults.push(entry.clone());
        Ok(())
    }
}

/// Whether `entry` sets what `old` did. Each `kick` line adds to those before it.
pub(crate) fn replaces(entry: &Entry, old: &Entry) -> bool {
    old.is(entry.name()) && !entry.is("kick")
}

pub(crate) fn bot_level_name(level: u8, language: Language) -> &'static str {
    language.label(&format!("bot-level-{level}"))
}

/// Refuses a file whose `format` line is from a newer Banmen.
pub(crate) fn check_format(source: &str, text: &str) -> Result<(), Error> {
    let is_format = |(_, line): &(usize, &str)| key(line.trim_start()).starts_with("format");
    let mut formats = lines(text).enumerate().filter(is_format);
    formats.try_for_each(|(index, line)| Sheet::parse_from(source, index + 1, line).map(drop))
}

/// What a line sets: its name, with the set and action of a `key`, the name of an `engine`, and the
/// game of a `rule`.
fn subject(line: &str) -> Option<(String, Option<Kind>)> {
    let entry = Sheet::parse("", line).ok()?.into_entries().pop()?;
    let parts = match () {
        () if entry.is("key") => entry.words().into_iter().take(2).collect(),
        () if entry.is("kick") => entry.words().into_iter().take(3).collect(),
        () if entry.is("engine") => {
            Vec::from_iter(entry.text().split(['=', ' ', '\t']).next().map(String::from))
        }
        () => Vec::new(),
    };
    let parts = parts.into_iter();
    Some((
        key(&parts.fold(entry.name().to_owned(), |all, it| all + " " + &it)),
        Kind::of_line(&entry),
    ))
}
