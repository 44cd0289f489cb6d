//! The pages for opening and saving: a name to type, over a list of the folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf, is_separator};

use banmen_sheet::text::{plain, shorten};

use crate::Kind;
use crate::command::Command;
use crate::scene::list::{Field, Row, around};
use crate::state::AppState;

/// The most names that are listed. Typing narrows the list to the others.
const LISTED: usize = 500;
/// The most characters of a folder's path that are shown.
const PLACE: usize = 80;

/// Banmen goes by what a file holds, so typing finds the others too.
fn may_be_a_game(name: &Path) -> bool {
    let kinds = ["txt", "sgf", "gib", "ngf", "ugf", "ugi", "fumen", "log", "sheet"];
    name.extension().is_none_or(|its| kinds.iter().any(|it| its.eq_ignore_ascii_case(it)))
}

/// The folder that is listed, by the end of its path.
pub(super) fn place(state: &AppState) -> String {
    let path = plain(&state.folder().path.to_string_lossy());
    match path.char_indices().rev().nth(PLACE) {
        Some((at, _)) => format!("…{}", &path[at..]),
        None => path,
    }
}

/// Enter on the name takes the file of just that name, or else the first that is listed.
pub(super) fn open(typed: &str, state: &AppState) -> Vec<Row> {
    let (folder, wanted) = (state.folder(), typed.to_lowercase());
    let listed = listing(
        state,
        &|name| match wanted.is_empty() && !folder.folders.contains(name) {
            true => may_be_a_game(Path::new(name)),
            false => name.to_string_lossy().to_lowercase().contains(&wanted),
        },
        Command::Load,
    );
    let mut name = Row::new(state.label("file-name")).field(Field::Draft(0)).value(typed);
    if folder.files.iter().any(|file| file == typed) {
        name = name.runs(Command::Load(folder.path.join(typed)));
    } else if !typed.is_empty() {
        name.pick = listed
            .first()
            .map_or_else(|| vec![typed_path(typed, state, Command::Load)], |row| row.pick.clone());
    }
    [name].into_iter().chain(parent(state).filter(|_| typed.is_empty())).chain(listed).collect()
}

pub(super) fn save(typed: &str, state: &AppState) -> Vec<Row> {
    let formats: &[&str] = match state.kind() {
        Some(Kind::Go) => &["sgf", "txt", "png", "svg", "gif"],
        _ => &["txt", "fumen", "png", "svg", "gif"],
    };
    let (path, name) =
        (Path::new(typed), Row::new(state.label("file-name")).field(Field::Draft(0)).value(typed));
    let is_named =
        |format: &&str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(format));
    // A new name with no extension gets that of the format that is shown.
    let is_bare = path.extension().is_none() && !state.folder().files.iter().any(|it| it == typed);
    let now =
        formats.iter().copied().find(is_named).unwrap_or(if is_bare { formats[0] } else { "txt" });
    let renamed = |format| {
        let path = if path.file_name().is_some() { path } else { Path::new("game") };
        [Command::FileName(path.with_extension(format).to_string_lossy().into_owned())]
    };
    let format = Row::new(state.label("file-format"))
        .value(state.label(&format!("format-{now}")))
        .steps(around(formats, &now), renamed);
    let saving = |row: Row| match typed_path(typed, state, Command::Save) {
        _ if typed.is_empty() => row,
        Command::Save(path) if is_bare => row.runs(Command::Save(path.with_extension(now))),
        command => row.runs(command),
    };
    let label = if state.is_in_page() { "save" } else { "save-here" };
    let rows = [saving(name), format, saving(Row::new(state.label(label)))];
    rows.into_iter().chain(parent(state)).chain(listing(state, &|_| true, Command::Save)).collect()
}

/// A name that is a folder's, or that ends like one, lists that folder.
fn typed_path(typed: &str, state: &AppState, command: fn(PathBuf) -> Command) -> Command {
    let folder = state.folder();
    let path =
        if Path::new(typed).starts_with("~") { typed.into() } else { folder.path.join(typed) };
    let is_folder = typed.ends_with(is_separator)
        || ["~", ".."].contains(&typed)
        || folder.folders.iter().any(|name| name == typed);
    if is_folder { Command::Folder(path) } else { command(path) }
}

fn parent(state: &AppState) -> Option<Row> {
    let parent = state.folder().path.parent()?;
    Some(
        Row::new("../")
            .value(state.label("parent-folder"))
            .runs(Command::Folder(parent.to_owned())),
    )
}

/// The folders and then the files that are `wanted`.
fn listing(
    state: &AppState,
    wanted: &dyn Fn(&OsString) -> bool,
    command: fn(PathBuf) -> Command,
) -> Vec<Row> {
    let folder = state.folder();
    let row = |name: &OsString, end: &str, command: fn(PathBuf) -> Command| {
        Row::new(shorten(&name.to_string_lossy(), 80) + end).runs(command(folder.path.join(name)))
    };
    let folders =
        folder.folders.iter().filter(|it| wanted(it)).map(|name| row(name, "/", Command::Folder));
    let files = folder.files.iter().filter(|it| wanted(it)).map(|name| row(name, "", command));
    let mut rows: Vec<Row> = folders.chain(files).take(LISTED + 1).collect();
    if let Some(last) = rows.get_mut(LISTED) {
        *last = Row::new(state.label("more-files"));
    }
    rows
}
