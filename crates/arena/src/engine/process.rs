//! A child that ends with its owner, and takes its own children along.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};

pub(super) struct Process {
    pub child: Child,
    /// `None` once everything has been killed.
    guard: Option<platform::Guard>,
}

impl Process {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (child, guard) = platform::spawn(command)?;
        Ok(Self { child, guard: Some(guard) })
    }

    /// Freezes it, or lets it go on, where the system allows that.
    pub(super) fn pause(&self, is_paused: bool) {
        if self.guard.is_some() {
            platform::pause(&self.child, is_paused);
        }
    }

    /// Ends it if it has not ended, and says how it ended.
    pub(super) fn kill(&mut self) -> Option<ExitStatus> {
        if let Some(guard) = self.guard.take() {
            platform::kill(&self.child, guard);
        }
        _ = self.child.kill();
        self.child.wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(unix)]
mod platform {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::fs::{OFlags, fcntl_setfl};
    use rustix::process::{Pid, Signal, kill_process_group};

    /// No code of ours runs after `kill -9`, but the system closes our pipes. So a shell waits for the
    /// end of one, and then kills the engine's process group.
    const WATCH: &str =
        r#"trap '' HUP INT TERM; read -r group || exit; read -r _; kill -s KILL -- "-$group""#;

    pub(super) struct Guard(Child);

    impl Drop for Guard {
        fn drop(&mut self) {
            _ = self.0.kill();
            _ = self.0.wait();
        }
    }

    /// Each has a process group of its own, so Ctrl-C does not reach the engine and count against it.
    pub(super) fn spawn(mut command: Command) -> io::Result<(Child, Guard)> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", WATCH]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut guard = Guard(shell.process_group(0).spawn()?);
        let child = command.process_group(0).spawn()?;
        if let (Some(watch), Some(input)) = (&mut guard.0.stdin, &child.stdin) {
            _ = writeln!(watch, "{}", child.id());
            // An engine that never reads must not be able to block us.
            _ = fcntl_setfl(input, OFlags::NONBLOCK);
        }
        Ok((child, guard))
    }

    pub(super) fn pause(child: &Child, is_paused: bool) {
        _ = kill_process_group(
            Pid::from_child(child),
            if is_paused { Signal::STOP } else { Signal::CONT },
        );
    }

    pub(super) fn kill(child: &Child, _: Guard) {
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
}

/// Here only the engine itself is killed, and only while Banmen is running.
#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    pub(super) struct Guard;

    pub(super) fn spawn(mut command: Command) -> io::Result<(Child, Guard)> {
        Ok((command.spawn()?, Guard))
    }

    pub(super) fn pause(_: &Child, _: bool) {}

    pub(super) fn kill(_: &Child, _: Guard) {}
}
