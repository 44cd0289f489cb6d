#![allow(clippy::unwrap_used)]

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use banmen_app::Purpose;

use super::*;

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<BTreeMap<String, String>>>);

impl Shelf for Memory {
    async fn read(&self, name: &str) -> Option<String> {
        self.0.borrow().get(name).cloned()
    }

    async fn names(&self, prefix: &str) -> Vec<String> {
        self.0.borrow().keys().filter_map(|it| it.strip_prefix(prefix)).map(String::from).collect()
    }

    async fn swap(&self, name: &str, old: Option<&str>, next: Option<&str>) -> bool {
        let mut files = self.0.borrow_mut();
        let is_there = files.get(name).map(String::as_str) == old;
        match next {
            _ if !is_there => {}
            Some(text) => _ = files.insert(name.to_owned(), text.to_owned()),
            None => _ = files.remove(name),
        }
        is_there
    }
}

impl Memory {
    fn of(files: &[(&str, &str)]) -> Self {
        Self(Rc::new(RefCell::new(
            files.iter().map(|&(name, text)| (name.into(), text.into())).collect(),
        )))
    }

    fn records(&self) -> Vec<String> {
        self.0
            .borrow()
            .iter()
            .filter(|it| it.0.starts_with(RECORDS))
            .map(|it| it.1.clone())
            .collect()
    }
}

fn now<T>(future: impl Future<Output = T>) -> T {
    match std::pin::pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => panic!("memory never waits"),
    }
}

fn perform(store: &mut Store<Memory>, effect: Effect) -> Option<Reply> {
    now(store.perform(effect, 1_769_851_800_000)).unwrap()
}

fn append(text: &str) -> Effect {
    Effect::Record(Record::Append(text.to_owned()))
}

#[test]
fn two_tabs_that_go_on_with_one_game_keep_both_their_moves() {
    let shelf = Memory::default();
    let (mut first, mut second) = (Store::new(shelf.clone()), Store::new(shelf.clone()));
    perform(&mut first, Effect::Record(Record::Begin(Kind::Blocks, "drop\n".into())));
    assert_eq!(now(shelf.names(UNFINISHED)), ["2026-01-31-093000-000-blocks.txt"]);
    perform(&mut second, Effect::Load(Source::Unfinished, Purpose::Continue));
    for (is_first, line) in [(false, "left\n"), (true, "right\n"), (false, "cw\n"), (true, "ccw\n")]
    {
        perform(if is_first { &mut first } else { &mut second }, append(line));
    }
    assert_eq!(shelf.records(), ["drop\nleft\ncw\n", "drop\nright\nccw\n"]);
}

#[test]
fn a_game_that_grows_is_counted_again() {
    let mut store = Store::new(Memory::default());
    let games = |store: &Store<Memory>| now(store.count()).pages();
    perform(&mut store, Effect::Record(Record::Begin(Kind::Blocks, "wait 9\n".into())));
    assert_eq!(games(&store), 1);
    perform(&mut store, append(&"drop\n".repeat(10)));
    assert_eq!(games(&store), 2);
}

#[test]
fn an_import_adds_and_loses_nothing() {
    let here = Memory::of(&[
        (SETTINGS, "das 100\narr 5 # mine\n"),
        (SCORES, "best a\ntrained tki 9\n"),
        ("records/a.txt", "left\n"),
        ("records/b.txt", "left\n"),
        ("records/c.txt", "left\ndrop\n"),
    ]);
    let there = Memory::of(&[
        (SETTINGS, "format 1\narr 0\n"),
        (SCORES, "best a\nbest b\ntrained tki 1\n"),
        ("records/a.txt", "left\ndrop\n"),
        ("records/b.txt", "right\n"),
        ("records/c.txt", "left\n"),
    ]);
    let (archive, store) = (now(Store::new(there).export()), Store::new(here.clone()));
    assert_eq!([0, 1].map(|_| now(store.import("a.zip", &archive)).unwrap()), [1, 0]);
    assert_eq!(here.records(), ["left\ndrop\n", "right\n", "left\n", "left\ndrop\n"]);
    assert_eq!(now(here.read(SETTINGS)).unwrap(), "das 100\narr 0  # mine\n");
    assert_eq!(now(here.read(SCORES)).unwrap(), "best a\ntrained tki 9\nbest b\n");
}

#[test]
fn a_damaged_archive_changes_nothing() {
    let archive =
        now(Store::new(Memory::of(&[("records/a.txt", "drop\n"), (SCORES, "best a\n")])).export());
    for end in 0..archive.len() {
        let shelf = Memory::default();
        assert!(now(Store::new(shelf.clone()).import("a.zip", &archive[..end])).is_err(), "{end}");
        assert!(shelf.0.borrow().is_empty());
    }
}
