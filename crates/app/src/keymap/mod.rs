//! What each key does, in each rule set.

mod usual;

use banmen_blocks::Rule;
use banmen_language::{Message, msg};
use banmen_sheet::text::{fold, nearest, same};
use banmen_sheet::{Entry, Error, write};

use usual::Usual;

use crate::Key;
use crate::command::{Command, entry};

/// What players call some actions, and each one's name in a sheet.
const ALIASES: [(&str, &str); 5] = [
    ("rotate_right", "cw"),
    ("rotate_left", "ccw"),
    ("180", "flip"),
    ("hard_drop", "drop"),
    ("soft_drop", "down"),
];

/// The keys of one rule set or screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeySet {
    Modern,
    Teteris,
    Classic,
    Go,
    Replay,
    Study,
    /// Two players at one keyboard.
    Duel,
}

impl KeySet {
    pub(crate) const ALL: [Self; 7] = [
        Self::Modern,
        Self::Teteris,
        Self::Classic,
        Self::Go,
        Self::Replay,
        Self::Study,
        Self::Duel,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["modern", "teteris", "classic", "go", "replay", "study", "duel"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|set| same(set.name(), name))
    }

    pub(crate) fn of(rule: Rule) -> Self {
        match rule {
            Rule::Teteris => Self::Teteris,
            Rule::Classic => Self::Classic,
            _ => Self::Modern,
        }
    }

    /// Which of its bindings `entry` means by `name`.
    pub(crate) fn index_of(self, entry: &Entry, name: &str) -> Result<usize, Error> {
        let names: Vec<&str> = self.usual().iter().map(|usual| usual.name).collect();
        let meant = ALIASES.iter().find(|(alias, _)| same(alias, name)).map_or(name, |it| it.1);
        names.iter().position(|known| same(known, meant)).ok_or_else(|| {
            let known = nearest(name, names.clone()).map_or(write::one_of(&names), Message::from);
            let error = entry.error(msg!("no-such-action", set = self.name(), name = name));
            error.underline(name).help(msg!("did-you-mean", name = known))
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) usual: &'static Usual,
    pub(crate) keys: Vec<Key>,
}

impl Binding {
    pub(crate) fn key_names(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(", ")
    }

    /// Its line in the settings.
    pub(crate) fn entry(&self, set: KeySet) -> Entry {
        let keys: String = self.keys.iter().map(|key| format!(" {key}")).collect();
        entry("key", format!("{} {}{keys}", set.name(), self.usual.name))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Keymap([Vec<Binding>; 7]);

impl Default for Keymap {
    fn default() -> Self {
        let binding = |usual: &'static Usual| Binding {
            usual,
            keys: usual.keys.split(' ').filter_map(Key::named).collect(),
        };
        Self(KeySet::ALL.map(|set| set.usual().into_iter().map(binding).collect()))
    }
}

impl Keymap {
    pub(crate) fn bindings(&self, set: KeySet) -> &[Binding] {
        &self.0[set as usize]
    }

    pub(crate) fn command(&self, set: KeySet, key: Key) -> Option<&'static Command> {
        let bound = |key| self.bindings(set).iter().find(|binding| binding.keys.contains(&key));
        key.meanings().find_map(bound).map(|binding| &binding.usual.command)
    }

    pub(crate) fn first_key(&self, set: KeySet, command: &Command) -> Option<Key> {
        self.bindings(set).iter().find(|it| it.usual.command == *command)?.keys.first().copied()
    }

    /// Gives `keys` to one binding, and takes them from the others of its set.
    pub(crate) fn bind(&mut self, set: KeySet, index: usize, keys: Vec<Key>) {
        let bindings = &mut self.0[set as usize];
        bindings.iter_mut().for_each(|other| other.keys.retain(|key| !keys.contains(key)));
        bindings[index].keys = keys;
    }

    /// Carries out a `key` line.
    pub(crate) fn apply(&mut self, entry: &Entry) -> Result<(), Error> {
        let text = fold(entry.text());
        let mut words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let (Some(set), Some(name)) = (words.next().and_then(KeySet::named), words.next()) else {
            return Err(entry.needs(msg!("needs-binding")));
        };
        let key = |name| {
            Key::named(name).ok_or_else(|| {
                let error = entry.error(msg!("no-such-key", name = name));
                error.underline(name).help(msg!("no-such-key-help"))
            })
        };
        let index = set.index_of(entry, name)?;
        let keys: Vec<Key> = words.map(key).collect::<Result<_, _>>()?;
        if set == KeySet::Replay && index < usual::STEPS.len() {
            self.bind(KeySet::Study, index, keys.clone());
        }
        self.bind(set, index, keys);
        Ok(())
    }
}
