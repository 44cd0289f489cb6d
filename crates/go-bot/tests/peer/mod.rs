//! Another GTP engine, for the tests and the benchmark that stand beside KataGo.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

pub(crate) struct Peer {
    pub child: Child,
    replies: BufReader<ChildStdout>,
}

impl Peer {
    pub(crate) fn start(command: &mut Command) -> Peer {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = piped.spawn().unwrap_or_else(|why| panic!("{command:?}: {why}"));
        Peer { replies: BufReader::new(child.stdout.take().expect("it is piped")), child }
    }

    /// The text of the reply, which must be a success.
    pub(crate) fn ask(&mut self, command: &str) -> String {
        let commands = self.child.stdin.as_mut().expect("it is piped");
        commands.write_all(format!("{command}\n").as_bytes()).expect("the peer is reading");
        let lines = (&mut self.replies).lines().map_while(Result::ok);
        let reply = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        let text = reply.strip_prefix('=');
        text.unwrap_or_else(|| panic!("`{command}` got `{reply}`")).trim().to_owned()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
