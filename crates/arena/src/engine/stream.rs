//! A GTP answer that goes on, a line at a time, until it is interrupted.

use std::time::{Duration, Instant};

use banmen_language::msg;
use banmen_sheet::text::shorten;

use super::{Connection, Fault, NEVER, Wait};

/// Any command ends the answer, and the answer to this one shows that it has ended.
const INTERRUPTION: &str = "protocol_version";
/// An engine floods if it writes more than this many lines, and as many again each second.
const MOST_LINES: f32 = 1000.0;

pub(super) enum Heard {
    Line(String),
    /// No line came for a moment.
    Nothing,
    End,
}

pub(super) struct Stream<'a> {
    connection: &'a mut Connection,
    /// The command, as a fault names it.
    name: String,
    patience: Duration,
    opened: Instant,
    lines: u32,
    has_begun: bool,
    has_ended: bool,
}

impl<'a> Stream<'a> {
    pub(super) fn open(
        connection: &'a mut Connection,
        command: &str,
        patience: Duration,
    ) -> Result<Self, Fault> {
        connection.send(command, Wait::new(patience, &NEVER))?;
        let name = command.split(' ').next().unwrap_or_default().to_owned();
        let opened = Instant::now();
        Ok(Self {
            connection,
            name,
            patience,
            opened,
            lines: 0,
            has_begun: false,
            has_ended: false,
        })
    }

    pub(super) fn next(&mut self) -> Result<Heard, Fault> {
        let Some(line) = self.line()? else { return Ok(Heard::Nothing) };
        match line.trim() {
            "" if self.has_begun => {
                self.has_ended = true;
                Ok(Heard::End)
            }
            "" => Ok(Heard::Nothing),
            _ if self.has_begun => Ok(Heard::Line(line)),
            line => {
                self.has_begun = true;
                let fault = match (line.strip_prefix('='), line.strip_prefix('?')) {
                    (Some(rest), _) => return Ok(Heard::Line(rest.to_owned())),
                    (_, Some(why)) => msg!("fault-refused", command = &self.name, why = why.trim()),
                    _ => msg!("fault-not-gtp", line = shorten(line, 60)),
                };
                Err(self.connection.fault(fault))
            }
        }
    }

    /// Ends the answer, and reads the rest of it, so that the engine rests and is ready.
    pub(super) fn close(mut self) -> Result<(), Fault> {
        if self.has_ended {
            return Ok(());
        }
        let wait = Wait::new(self.patience, &NEVER);
        self.connection.send(INTERRUPTION, wait)?;
        let mut answers_to_come = if self.has_begun { 1 } else { 2 };
        while wait.slice().is_some() {
            match self.line()?.as_deref().map(str::trim) {
                Some("") if answers_to_come == 0 => return Ok(()),
                Some(line) if answers_to_come > 0 && line.starts_with(['=', '?']) => {
                    answers_to_come -= 1;
                }
                _ => {}
            }
        }
        Err(self.connection.fault(msg!("fault-not-stopping")))
    }

    fn line(&mut self) -> Result<Option<String>, Fault> {
        let line = self.connection.poll(&format!("`{}`", self.name))?;
        self.lines += u32::from(line.is_some());
        if self.lines as f32 > MOST_LINES * (1.0 + self.opened.elapsed().as_secs_f32()) {
            return Err(Fault::new(msg!("fault-floods")));
        }
        Ok(line)
    }
}
