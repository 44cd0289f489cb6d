//! Each command's name and help, and how its line is read. The console, its help and completion,
//! the keys and the reference page all go by this.

use std::path::PathBuf;

use banmen_blocks::{Action, Course, Mode, Rule};
use banmen_go::Color;
use banmen_language::msg;
use banmen_sheet::text::same;
use banmen_sheet::{Entry, Error, Sheet, Word};

use super::{Begin, Command, Friend, Notation, Page, Play, Study, Watch};
use crate::Kind;
use crate::drills::DRILLS;
use crate::keymap::KeySet;
use crate::scores::RANKED;
use crate::training::Subject;
use crate::view::Tool;

struct Row {
    word: Word,
    reader: Reader,
}

enum Reader {
    /// The name stands alone.
    Bare(Command),
    Value(fn(&Entry) -> Result<Command, Error>),
}

const fn bare(name: &'static str, command: Command, help: &'static str) -> Row {
    Row { word: Word::command(name, "", help), reader: Reader::Bare(command) }
}

const fn play(name: &'static str, play: Play, help: &'static str) -> Row {
    bare(name, Command::Play(play), help)
}

const fn watch(name: &'static str, watch: Watch, help: &'static str) -> Row {
    bare(name, Command::Watch(watch), help)
}

const fn study(name: &'static str, study: Study, help: &'static str) -> Row {
    bare(name, Command::Study(study), help)
}

const fn page(name: &'static str, page: Page, help: &'static str) -> Row {
    bare(name, Command::Open(page), help)
}

const fn with(word: Word, read: fn(&Entry) -> Result<Command, Error>) -> Row {
    Row { word, reader: Reader::Value(read) }
}

/// A sheet's reader knows these too, and passes them over, so that a copied session opens.
const CONSOLE: &[Row] = &[
    play("genmove", Play::Genmove, "The computer makes the next move"),
    bare(
        "score",
        Command::Score,
        "Counts a Go position both ways, or gives a block game's figures",
    ),
    bare("show", Command::Show, "Prints the board"),
    with(
        Word::command("save", "FILE", "Writes the game as a sheet, or as FILE's extension says"),
        |it| Ok(path(it).map_or(Page::Save.into(), Command::Save)),
    ),
    with(
        Word::command("load", "FILE", "Opens a sheet, a Go record or diagram, or a fumen"),
        |it| path(it).map(Command::Load),
    ),
    with(
        Word::command("help", "[NAME]", "Lists the settings and commands, or explains one"),
        |it| Ok(Command::Help(it.text().to_owned())),
    ),
    bare("quit", Command::Quit, "Leaves Banmen"),
];

const SCREEN: &[Row] = &[
    play("pause", Play::Pause, "Stops the clock and shows the game's menu; runs or stops a replay"),
    play("menu", Play::Pause, "The same as `pause`"),
    play("resume", Play::Resume, "Goes back to the game"),
    play(
        "ready",
        Play::Ready,
        "Starts the classic game's clock; in a room, says that you are ready",
    ),
    bare("restart", Command::Restart, "Starts the game again"),
    play("hint", Play::Hint, "Asks the engine for a hint"),
    play("solve", Play::Solve, "Asks whether a perfect clear is on, and its chance"),
    play("peek", Play::Peek, "The same, knowing the pieces that are out of sight"),
    play("solutions", Play::NextSolution, "Outlines a perfect clear, and then the next one"),
    play("previous_solution", Play::PreviousSolution, "Outlines the one before"),
    play("gravity", Play::Gravity, "Alone, switches gravity on or off"),
    page("queue", Page::Queue, "Alone, asks for the queue"),
    play("edit", Play::Edit, "Begins or ends changing the board by hand"),
    play("paint", Play::Edit, "Alone, the same as `edit`"),
    play("cancel", Play::CancelEdit, "Drops an edit of the Go board"),
    with(
        Word::command("stone", "POINT COLOUR|none", "Sets a point of the Go board by hand"),
        stone,
    ),
    play("switch_turn", Play::SwitchTurn, "Gives the other side the turn, in an edit"),
    with(Word::command("choose", "POINT", "Does what a click on the point does"), |it| {
        Ok(Play::Choose(it.text().to_owned()).into())
    }),
    play("chances", Play::Chances, "Shows or hides ownership and the winning chance"),
    play("run", Play::Run, "Lets two engines play or a Go record run, or stops them"),
    play("exchange", Play::Exchange, "Shows or hides the GTP that passes to and from engines"),
    bare("count", Command::Score, "The same as `score`"),
    with(
        Word::command("replay", "[RECORD]", "Watches or studies this game, or a stored one"),
        |it| Ok(Begin::Replay(Some(it.text().to_owned()).filter(|name| !name.is_empty())).into()),
    ),
    watch("back", Watch::Back, "A replay goes back a piece or a move"),
    watch("forward", Watch::Forward, "A replay goes on a piece or a move"),
    watch("far_back", Watch::FarBack, "A replay goes back ten seconds or moves"),
    watch("far_forward", Watch::FarForward, "A replay goes on ten seconds or moves"),
    watch("to_start", Watch::Start, "A replay goes to its start"),
    watch("to_end", Watch::End, "A replay goes to its end"),
    with(Word::command("seek", "PERCENT", "A replay goes this far along"), |it| {
        Ok(Watch::Seek(it.number()?.clamp(0.0, 100.0)).into())
    }),
    watch("next_variation", Watch::OtherVariation, "A replay takes the next variation"),
    with(Word::command("branch", "N", "A replay goes on along this variation"), |it| {
        Ok(Watch::Branch(it.whole(1..=usize::from(u16::MAX))? - 1).into())
    }),
    watch("faster", Watch::Faster, "A replay runs faster"),
    watch("slower", Watch::Slower, "A replay runs slower"),
    watch("take_over", Watch::TakeOver, "Plays on from where a replay stands"),
    with(
        Word::command("begin", "blocks|go|duel|MODE", "Starts a new game")
            .choices(&["blocks", "go"]),
        begin,
    ),
    with(Word::command("drill", "N", "Starts one of the built-in drills"), |it| {
        Ok(Begin::Drill(it.whole(1..=DRILLS.len())? - 1).into())
    }),
    with(
        Word::command("train", "[NAME]", "Trains an opener or a drill, or else this diagram"),
        train,
    ),
    page("openers", Page::Openers, "Lists the openers to learn"),
    bare("continue", Command::Begin(Begin::Unfinished), "Goes on with the last unfinished game"),
    bare("leave", Command::Leave, "Goes to the title, and keeps the game to be continued"),
    bare("close", Command::Close, "Goes back from the screen that is on top"),
    bare("console", Command::Console, "Opens the console"),
    page("keys", Page::Keys, "Lists the keys in force"),
    page("modes", Page::Modes, "Lists the modes"),
    page("mode_options", Page::ModeOptions, "Opens the sizes of the modes, and the bot's settings"),
    page("drills", Page::Drills, "Lists the drills"),
    page("records", Page::Records, "Lists the recent games"),
    with(Word::command("progress", "[PAGE]", "Shows graphs of how you are doing"), |it| {
        let page =
            (!it.text().is_empty()).then(|| it.whole(1..=usize::from(u8::MAX))).transpose()?;
        Ok(Page::Progress(page.map(|page| page - 1)).into())
    }),
    with(Word::command("scores", "[RULE MODE]", "Lists the best scores"), scores),
    with(
        Word::command("new_go", "[LINE]", "Opens the form for a game of Go, and fills in LINE"),
        |it| Ok(if it.text().is_empty() { Page::NewGo.into() } else { Command::NewGo(line(it)?) }),
    ),
    with(Word::command("open", "[FILE]", "Opens a file, or lists the files to open"), |it| {
        Ok(path(it).map_or(Page::Open.into(), Command::Load))
    }),
    with(Word::command("folder", "DIR", "Lists this folder, to open from or save in"), |it| {
        path(it).map(Command::Folder)
    }),
    with(Word::command("file_name", "NAME", "Offers to save under this name"), |it| {
        Ok(Command::FileName(it.text().to_owned()))
    }),
    bare("replace", Command::Replace, "Agrees to save over another game"),
    with(
        Word::command("copy", "[sheet|fumen|sgf|link]", "Puts the game on the clipboard")
            .choices(&["sheet", "fumen", "sgf", "link"]),
        |it| match it.text() {
            "" => Ok(Command::Copy(Notation::Sheet)),
            _ => it.choice(&Notation::ALL.map(|it| (it.name(), it))).map(Command::Copy),
        },
    ),
    bare("export", Command::Export, "Downloads your settings, scores and records, in a browser"),
    bare("paste", Command::Paste, "Opens or types what the clipboard holds, in the window"),
    with(Word::command("settings", "[SET]", "Opens the settings, at this set of keys"), |it| {
        Ok(Command::Settings((!it.text().is_empty()).then(|| key_set(it, it.text())).transpose()?))
    }),
    bare("try_keys", Command::TryKeys, "Gives the keys to the well in the settings"),
    with(
        Word::command("bind", "SET ACTION", "The next key is added to this action, or taken off"),
        bind,
    ),
    with(Word::command("set", "LINE", "Changes a setting, and stores it"), |it| {
        line(it).map(Command::Set)
    }),
    with(Word::command("default", "LINE", "Changes a setting until Banmen ends"), |it| {
        line(it).map(Command::Default)
    }),
    page("go_settings", Page::GoSettings, "Opens the settings for Go"),
    page("add_engine", Page::NewEngine, "Opens the form for an outside Go engine"),
    with(
        Word::command("edit_engine", "NAME", "Opens that form for an engine of your settings"),
        |it| Ok(Command::EditEngine(it.text().to_owned())),
    ),
    with(Word::command("remove_engine", "NAME", "Takes an engine out of your settings"), |it| {
        Ok(Command::RemoveEngine(it.text().to_owned()))
    }),
    bare("get_network", Command::GetNetwork, "Downloads a Go network, and uses it"),
    with(Word::command("test_engine", "NAME", "Asks a Go engine for one move"), |it| {
        Ok(Command::TestEngine(it.text().to_owned()))
    }),
];

const STUDY: &[Row] = &[
    study("analyse", Study::Analyse, "Shows or hides the analyst's moves"),
    study("analyze", Study::Analyse, "The same as `analyse`"),
    study("review", Study::Review, "Has the analyst or the coach judge every move"),
    study(
        "next_mistake",
        Study::NextMistake,
        "Goes to the next mistake: in Go, a loss of 3 points",
    ),
    study("previous_mistake", Study::PreviousMistake, "Goes to the one before"),
    study("try_again", Study::TryAgain, "Lets you try another move in place of the last"),
    study("guess", Study::Guess, "Hides the next move for you to guess, or stops"),
    study("problem", Study::Problem, "Poses the record as a problem, or shows its answers"),
    bare("problems", Command::Begin(Begin::Problems), "Opens the built-in Go problems"),
    study("numbers", Study::Numbers, "Shows or hides the numbers of the moves"),
    with(Word::command("tool", "[NAME]", "Chooses what a click does").choices(Tool::NAMES), tool),
    with(Word::command("erase", "POINT", "Rubs out all that is drawn on a point"), |it| {
        Ok(Study::Erase(it.text().to_owned()).into())
    }),
    with(
        Word::command("find", "[POINT|TEXT]", "Goes to a move by its point, or its comment"),
        |it| {
            Ok(if it.text().is_empty() {
                Page::Find.into()
            } else {
                Study::Find(it.text().to_owned()).into()
            })
        },
    ),
    study("find_next", Study::Find(String::new()), "Goes to the next such move"),
    study("edit_comment", Study::EditComment, "Opens this position's comment to be changed"),
    with(Word::command("set_comment", "TEXT", "Replaces the comment"), |it| {
        Ok(Study::Rewrite(it.text().to_owned()).into())
    }),
    with(Word::command("scroll", "PAGES", "Turns a long comment on, or back"), |it| {
        Ok(Study::Scroll(it.number()? as i32).into())
    }),
    study("previous_variation", Study::PreviousVariation, "Takes the variation before this one"),
    study("restore", Study::Restore, "Brings back a file's unsaved changes from an earlier run"),
    study("discard", Study::Discard, "Stops offering them"),
    page("details", Page::Details, "Lists the ranks, date, event and result"),
    with(Word::command("games", "[N]", "Lists the games of a collection, or opens one"), |it| {
        match it.text() {
            "" => Ok(Page::Games.into()),
            _ => Ok(Study::Game(it.whole(1..=usize::MAX)? - 1).into()),
        }
    }),
    study("next_game", Study::NextGame, "Opens the next game or problem of a collection"),
    study("previous_game", Study::PreviousGame, "Opens the one before"),
];

const FRIEND: &[Row] = &[
    page("friend", Page::Friend, "Lists the ways to play a friend"),
    with(
        Word::command(
            "invite",
            "[blocks|go]",
            "Makes a room for a new game, or else for this position",
        )
        .choices(&["blocks", "go"]),
        |it| {
            let kind =
                (!it.text().is_empty()).then(|| it.choice(&Kind::ALL.map(|it| (it.name(), it))));
            Ok(Friend::Invite(kind.transpose()?).into())
        },
    ),
    with(Word::command("join", "LINK", "Goes to a room"), |it| {
        Ok(Friend::Join(it.text().to_owned()).into())
    }),
    page("room", Page::Room, "Shows who is in the room, and its link"),
    bare("copy_link", Command::Friend(Friend::CopyLink), "Puts the room's link on the clipboard"),
    bare("swap", Command::Friend(Friend::Swap), "Changes colours, before the room's first game"),
    page("chat", Page::Chat, "Opens the room's chat"),
    with(Word::command("say", "TEXT", "Says this to the room"), |it| {
        Ok(Friend::Say(it.text().to_owned()).into())
    }),
    bare("agree", Command::Friend(Friend::Agree), "Agrees to the dead stones, in a room"),
    bare("decline", Command::Friend(Friend::Decline), "Refuses a friend's take-back"),
    with(
        Word::command("second", "MOVE", "Moves the second player's piece, at one keyboard"),
        |it| Ok(Play::Second(it.choice(&Action::ALL.map(|it| (it.name(), it)))?, None).into()),
    ),
];

/// Moves of a sheet that keys make too. Their help is their game's.
const MOVES: &[Row] = &[
    play("undo", Play::Undo, ""),
    play("redo", Play::Redo, ""),
    play("pass", Play::Pass, ""),
    study("promote", Study::Promote, ""),
    study("delete", Study::Delete, ""),
];

pub(crate) const CONSOLE_WORDS: [Word; CONSOLE.len()] = {
    let mut words = [CONSOLE[0].word; CONSOLE.len()];
    let mut index = 0;
    while index < words.len() {
        words[index] = CONSOLE[index].word;
        index += 1;
    }
    words
};

pub(crate) fn screen_words() -> impl Iterator<Item = &'static Word> + Clone {
    SCREEN.iter().chain(STUDY).chain(FRIEND).map(|row| &row.word)
}

fn rows() -> impl Iterator<Item = &'static Row> {
    [MOVES, CONSOLE, SCREEN, STUDY, FRIEND].into_iter().flatten()
}

/// The pages that only ask or tell open by themselves, and have no name.
pub(super) fn name_of(command: &Command) -> &'static str {
    let is_it = |row: &&Row| matches!(&row.reader, Reader::Bare(bare) if bare == command);
    rows().find(is_it).map_or("", |row| row.word.name)
}

impl Command {
    /// What a typed line asks for. Any that is not in the table is a sheet's line.
    pub(crate) fn read(entry: &Entry) -> Result<Self, Error> {
        let is_bare = entry.text().is_empty();
        if let Some(action) = Action::ALL.into_iter().find(|it| is_bare && entry.is(it.name())) {
            return Ok(Play::Act(action).into());
        }
        match rows().find(|row| entry.is(row.word.name)).map(|row| &row.reader) {
            Some(Reader::Value(read)) => read(entry),
            Some(Reader::Bare(command)) if is_bare => Ok(command.clone()),
            Some(Reader::Bare(command)) if !Kind::knows(entry) => {
                entry.bare().map(|()| command.clone())
            }
            _ => Ok(Self::Line(entry.clone())),
        }
    }
}

fn path(entry: &Entry) -> Result<PathBuf, Error> {
    match entry.text() {
        "" => Err(entry.needs(msg!("needs-file"))),
        name => Ok(name.into()),
    }
}

/// The sheet's line that is the value of `entry`.
fn line(entry: &Entry) -> Result<Entry, Error> {
    let inner = Sheet::parse("", entry.text())?.into_entries().pop();
    inner.ok_or_else(|| entry.needs(msg!("needs-setting")))
}

fn stone(entry: &Entry) -> Result<Command, Error> {
    let read = match &entry.words()[..] {
        [point, stone] if same(stone, "none") => Some(Play::Stone(point.clone(), None)),
        [point, stone] => Color::parse(stone).map(|it| Play::Stone(point.clone(), Some(it))),
        _ => None,
    };
    read.map(Command::Play).ok_or_else(|| entry.needs(msg!("needs-stone")))
}

fn tool(entry: &Entry) -> Result<Command, Error> {
    let tools = Vec::from_iter(Tool::ALL.iter().map(|&it| (it.name(), it)));
    let named = (!entry.text().is_empty()).then(|| entry.choice(&tools));
    Ok(Study::Tool(named.transpose()?).into())
}

fn begin(entry: &Entry) -> Result<Command, Error> {
    let modes = Mode::ALL.iter().map(|&mode| (mode.name(), Begin::Mode(mode)));
    let games = [
        ("blocks", Begin::Blocks),
        ("duel", Begin::Duel),
        ("go", Begin::Go),
        ("cheese", Begin::Mode(Mode::Dig)),
    ];
    let all: Vec<_> = games.into_iter().chain(modes).collect();
    let choices: Vec<_> = all.iter().map(|(name, begin)| (*name, begin)).collect();
    Ok(entry.choice(&choices)?.clone().into())
}

fn train(entry: &Entry) -> Result<Command, Error> {
    let all = Vec::from_iter(Subject::named().map(|subject| (subject.name(), subject)));
    let choices = Vec::from_iter(all.iter().map(|(name, subject)| (name.as_str(), subject)));
    let named = (!entry.text().is_empty()).then(|| entry.choice(&choices).cloned());
    Ok(Begin::Training(named.transpose()?).into())
}

fn scores(entry: &Entry) -> Result<Command, Error> {
    let table = |rule: &str, mode: &str| {
        let rule = Rule::ALL.iter().find(|it| same(it.name(), rule))?;
        Some((*rule, Course::named(&mode.to_lowercase()).filter(|it| RANKED.contains(&it.mode()))?))
    };
    match &entry.words()[..] {
        [] => Some(None),
        [rule, mode] => table(rule, mode).map(Some),
        _ => None,
    }
    .map(|table| Page::Scores(table).into())
    .ok_or_else(|| entry.needs(msg!("needs-table")))
}

fn key_set(entry: &Entry, name: &str) -> Result<KeySet, Error> {
    let names = KeySet::ALL.map(KeySet::name);
    KeySet::named(name).ok_or_else(|| entry.needs(banmen_sheet::write::one_of(&names)))
}

fn bind(entry: &Entry) -> Result<Command, Error> {
    let [set, action] = &entry.words()[..] else { return Err(entry.needs(msg!("needs-action"))) };
    let set = key_set(entry, set)?;
    Ok(Command::Bind(set, set.index_of(entry, action)?))
}
