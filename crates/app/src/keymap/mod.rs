//! What each key does, in each rule set.

mod usual;

use banmen_blocks::{Action, Rule};
use banmen_sheet::text::{fold, nearest, same};
use banmen_sheet::{Entry, Error, write};

use usual::Usual;

use crate::Key;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Act(Action),
    Pause,
    Restart,
    Undo,
    Redo,
    Hint,
    Solve,
    Edit,
    Queue,
    Gravity,
    Pass,
    Chances,
    Count,
    Console,
    Help,
    Quit,
    TakeOver,
    Seek(Seek),
    Faster,
    Slower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seek {
    Back,
    Forward,
    FarBack,
    FarForward,
    Start,
    End,
    OtherVariation,
}

/// The keys of one rule set or screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeySet {
    Modern,
    Teteris,
    Classic,
    Go,
    Replay,
}

impl KeySet {
    pub(crate) const ALL: [Self; 5] =
        [Self::Modern, Self::Teteris, Self::Classic, Self::Go, Self::Replay];

    pub(crate) fn name(self) -> &'static str {
        ["modern", "teteris", "classic", "go", "replay"][self as usize]
    }

    pub(crate) fn of(rule: Rule) -> Self {
        match rule {
            Rule::Teteris => Self::Teteris,
            Rule::Classic => Self::Classic,
            _ => Self::Modern,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Binding {
    pub(crate) command: Command,
    name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) keys: Vec<Key>,
}

impl Binding {
    pub(crate) fn key_names(&self) -> String {
        self.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(", ")
    }

    /// Its line in the settings.
    pub(crate) fn line(&self, set: KeySet) -> String {
        write::line(
            "key",
            format!("{} {} {}", set.name(), self.name, self.key_names().replace(',', ""))
                .trim_end(),
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Keymap([Vec<Binding>; 5]);

impl Default for Keymap {
    fn default() -> Self {
        let binding = |(command, name, label, keys): Usual| {
            let keys = keys.split(' ').filter_map(Key::named).collect();
            Binding { command, name, label, keys }
        };
        Self(KeySet::ALL.map(|set| set.usual().into_iter().map(binding).collect()))
    }
}

impl Keymap {
    pub(crate) fn bindings(&self, set: KeySet) -> &[Binding] {
        &self.0[set as usize]
    }

    pub(crate) fn command(&self, set: KeySet, key: Key) -> Option<Command> {
        let bound = |key| self.bindings(set).iter().find(|binding| binding.keys.contains(&key));
        key.meanings().find_map(bound).map(|binding| binding.command)
    }

    pub(crate) fn first_key(&self, set: KeySet, command: Command) -> Option<Key> {
        self.bindings(set).iter().find(|it| it.command == command)?.keys.first().copied()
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
        let set =
            words.next().and_then(|it| KeySet::ALL.into_iter().find(|set| same(set.name(), it)));
        let (Some(set), Some(name)) = (set, words.next()) else {
            return Err(entry.wants("a set, an action and keys, such as `modern hold c Shift`"));
        };
        let names: Vec<&str> = self.bindings(set).iter().map(|binding| binding.name).collect();
        let index = names.iter().position(|known| same(known, name)).ok_or_else(|| {
            let known = nearest(name, names.clone()).map_or(write::either(&names), Into::into);
            let error = entry.error(format!("{} has no action called `{name}`", set.name()));
            error.underline(name).help(format!("did you mean {known}?"))
        })?;
        let key = |name| {
            Key::named(name).ok_or_else(|| {
                let error = entry.error(format!("there is no key called `{name}`")).underline(name);
                error.help("write keys such as z, Space, Left, Shift, F5 or Ctrl-p")
            })
        };
        self.bind(set, index, words.map(key).collect::<Result<_, _>>()?);
        Ok(())
    }
}
