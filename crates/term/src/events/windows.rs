//! Events on Windows, from the console's own records.
//!
//! crossterm's reader drops Shift, Control and Alt, and the places of keys, so this reads beneath it.

use std::io::{self, IsTerminal};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use banmen_app::{Gesture, Input, Mailbox};
use crossterm_winapi::{
    Console, ConsoleMode, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent, ScreenBuffer,
};

use super::Event;
use super::records::{self, Keyboard, Record};

/// The records tell everything. Reports that were asked for by escape codes would arrive as keys.
pub(crate) const START_REPORTS: &str = "";
pub(crate) const END_REPORTS: &str = "";

/// `ENABLE_WINDOW_INPUT`, `ENABLE_MOUSE_INPUT` and `ENABLE_EXTENDED_FLAGS`.
const INPUT_MODE: u32 = 0x08 | 0x10 | 0x80;
/// The left and the right key of each, in a record's state.
const ALT: u32 = 0x01 | 0x02;
const CONTROL: u32 = 0x04 | 0x08;
/// A long paste comes in parts, which are closer together than this.
const PASTE_GAP: Duration = Duration::from_millis(30);

pub(crate) fn has_keyboard() -> bool {
    io::stdin().is_terminal()
}

pub(crate) fn prepare() -> io::Result<()> {
    // Asking also switches escape codes on.
    _ = crossterm::ansi_support::supports_ansi();
    input_mode()?.set_mode(INPUT_MODE)
}

fn input_mode() -> io::Result<ConsoleMode> {
    Handle::current_in_handle().map(ConsoleMode::from)
}

pub(crate) struct Events {
    sender: mpsc::Sender<Event>,
    receiver: mpsc::Receiver<Event>,
    mode_as_found: u32,
}

impl Events {
    pub(crate) fn new() -> io::Result<Self> {
        let mode_as_found = input_mode()?.mode()?;
        let (sender, receiver) = mpsc::channel();
        _ = sender.send(Event::Input(Input::KeysRelease));
        let reader = sender.clone();
        std::thread::Builder::new().spawn(move || {
            _ = listen(|event| _ = reader.send(event));
            _ = reader.send(Event::Input(Input::Close));
        })?;
        Ok(Self { sender, receiver, mode_as_found })
    }

    pub(crate) fn mailbox(&self) -> Mailbox {
        let sender = self.sender.clone();
        Arc::new(move |input| _ = sender.send(Event::Input(input)))
    }

    pub(crate) fn wait(&mut self, patience: Option<Duration>) -> Vec<Event> {
        let first = self.receiver.recv_timeout(patience.unwrap_or(Duration::MAX)).ok();
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }

    /// There is no job control here, so nothing asks for this.
    pub(crate) fn stop(&self) {}

    pub(crate) fn end_as_signalled(self) {
        _ = input_mode().and_then(|mode| mode.set_mode(self.mode_as_found));
    }
}

/// Sends events until the console has gone.
fn listen(send: impl Fn(Event)) -> io::Result<()> {
    let console = Console::from(Handle::current_in_handle()?);
    let mut keyboard = Keyboard::default();
    loop {
        let burst = read_burst(&console)?;
        keyboard.read(&keys(&burst)).into_iter().for_each(&send);
        for record in burst {
            match record {
                InputRecord::WindowBufferSizeEvent(_) => send(Event::Resized),
                InputRecord::FocusEvent(focus) if !focus.set_focus => {
                    keyboard = Keyboard::default();
                    send(Event::Input(Input::Interrupted));
                }
                InputRecord::MouseEvent(record) => mouse(record).into_iter().for_each(&send),
                _ => {}
            }
        }
    }
}

/// Waits for a record, and takes all that came with it. One key alone is never delayed.
fn read_burst(console: &Console) -> io::Result<Vec<InputRecord>> {
    let mut burst = vec![console.read_single_input_event()?];
    burst.extend(console.read_console_input()?);
    if records::may_be_paste(&keys(&burst)) {
        loop {
            std::thread::sleep(PASTE_GAP);
            let more = console.read_console_input()?;
            let goes_on = records::may_be_paste(&keys(&more));
            burst.extend(more);
            if !goes_on {
                break;
            }
        }
    }
    Ok(burst)
}

fn keys(records: &[InputRecord]) -> Vec<Record> {
    let key = |record: &KeyEventRecord| Record {
        is_down: record.key_down,
        virtual_key: record.virtual_key_code,
        scan_code: record.virtual_scan_code,
        unit: record.u_char,
        ctrl: record.control_key_state.has_state(CONTROL),
        alt: record.control_key_state.has_state(ALT),
    };
    let keys = records.iter().filter_map(|record| match record {
        InputRecord::KeyEvent(record) => Some(key(record)),
        _ => None,
    });
    keys.collect()
}

fn mouse(record: MouseEvent) -> Option<Event> {
    let buttons = record.button_state;
    let gesture = match record.event_flags {
        EventFlags::MouseWheeled => {
            return Some(Event::Input(Input::Wheel(if buttons.scroll_down() { 1 } else { -1 })));
        }
        EventFlags::MouseMoved if !buttons.release_button() => Gesture::Drag,
        EventFlags::PressOrRelease | EventFlags::DoubleClick => {
            match (buttons.left_button(), buttons.right_button()) {
                (true, false) => Gesture::Click,
                (false, true) => Gesture::OtherClick,
                _ => return None,
            }
        }
        _ => return None,
    };
    // Rows count from the top of the scrollback.
    let top = ScreenBuffer::current().ok()?.info().ok()?.terminal_window().top;
    let (column, row) = (record.mouse_position.x, record.mouse_position.y - top);
    Some(Event::Mouse(column.try_into().ok()?, row.try_into().ok()?, gesture))
}
