//! The time from a key until its move is drawn in a terminal: alone, with sound, and against a friend
//! on a line with no delay and with 200 ms each way. Sound goes to the machine's own sound server.

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    use std::time::Duration;

    let server = banmen_net::Server::start(([127, 0, 0, 1], 0).into(), Default::default())?;
    let mut players = Vec::new();
    for (name, flags) in [("alone", "--sound=false"), ("with sound", "--sound=true")] {
        players.push((name, unix::Player::start(&format!("blocks {flags}"))?));
    }
    let mut friends = Vec::new();
    for (name, delay) in [("in a room", 0), ("200 ms away", 200)] {
        let line = unix::slow_line(server.address(), Duration::from_millis(delay))?;
        let join = || unix::Player::start(&format!("join http://{line}/room-{delay}"));
        let mut pair = [join()?, join()?];
        pair.iter_mut().try_for_each(unix::Player::say_ready)?;
        let [player, friend] = pair;
        players.push((name, player));
        friends.push(friend);
    }
    std::thread::sleep(Duration::from_secs(4));
    let mut times = vec![Vec::new(); players.len()];
    for key in ["\x1b[D", "\x1b[C"].repeat(200) {
        for ((_, player), times) in players.iter_mut().zip(&mut times) {
            std::thread::sleep(Duration::from_millis(15));
            times.push(player.time_to_draw(key)?.as_secs_f64() * 1000.0);
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    for (index, (name, _)) in players.iter().enumerate() {
        let [median, beside] = [index, index & !1].map(|it| times[it][200]);
        println!("{name}: median {median:.3} ms, ratio {:.2}", median / beside);
    }
    Ok(())
}

#[cfg(unix)]
mod unix {
    use std::io::{Read, Write};
    use std::net::{SocketAddr, TcpListener, TcpStream};
    use std::sync::mpsc::{self, Receiver};
    use std::thread;
    use std::time::{Duration, Instant};

    use anyhow::Result;

    pub(super) struct Player {
        keys: Box<dyn Write + Send>,
        drawn: Receiver<(Instant, Vec<u8>)>,
        screen: vt100::Parser,
        child: Box<dyn portable_pty::Child + Send + Sync>,
        _home: tempfile::TempDir,
    }

    /// All that `from` gives, each part with the time at which it came.
    fn timed(mut from: impl Read + Send + 'static) -> Receiver<(Instant, Vec<u8>)> {
        let (tell, parts) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 16384];
            while let Ok(length @ 1..) = from.read(&mut bytes) {
                _ = tell.send((Instant::now(), bytes[..length].to_vec()));
            }
        });
        parts
    }

    pub(super) fn slow_line(server: SocketAddr, delay: Duration) -> Result<SocketAddr> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let address = listener.local_addr()?;
        thread::spawn(move || -> Result<()> {
            loop {
                let (near, far) = (listener.accept()?.0, TcpStream::connect(server)?);
                for (from, mut to) in [(near.try_clone()?, far.try_clone()?), (far, near)] {
                    to.set_nodelay(true)?;
                    thread::spawn(move || {
                        timed(from).iter().try_for_each(|(at, bytes)| {
                            thread::sleep(delay.saturating_sub(at.elapsed()));
                            to.write_all(&bytes)
                        })
                    });
                }
            }
        });
        Ok(address)
    }

    impl Player {
        /// Its piece is an O, which does not fall, and is drawn as letters.
        pub(super) fn start(words: &str) -> Result<Self> {
            let pair = portable_pty::native_pty_system().openpty(Default::default())?;
            let mut command = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_banmen"));
            let home = tempfile::tempdir()?;
            command.args(format!("{words} --bw --gravity 0 --queue OIIIII").split(' '));
            command.env("BANMEN_HOME", home.path());
            command.env("TERM", "xterm-256color");
            command.env("LANGUAGE", "en");
            let [rows, columns] =
                [24, 80].map(|it| std::num::NonZero::new(it).expect("it is not 0"));
            Ok(Self {
                keys: pair.master.take_writer()?,
                drawn: timed(pair.master.try_clone_reader()?),
                screen: vt100::Parser::new(rows, columns, 0),
                child: pair.slave.spawn_command(command)?,
                _home: home,
            })
        }

        pub(super) fn say_ready(&mut self) -> Result<()> {
            while !self.screen.screen().contents().contains("I am ready") {
                self.draw()?;
            }
            Ok(self.keys.write_all(b"\r")?)
        }

        pub(super) fn time_to_draw(&mut self, key: &str) -> Result<Duration> {
            self.drawn.try_iter().for_each(|(_, bytes)| self.screen.process(&bytes));
            let (before, start) = (self.piece(), Instant::now());
            self.keys.write_all(key.as_bytes())?;
            loop {
                let at = self.draw()?;
                if self.piece() != before {
                    return Ok(at - start);
                }
            }
        }

        fn draw(&mut self) -> Result<Instant> {
            let (at, bytes) = self.drawn.recv_timeout(Duration::from_secs(10))?;
            self.screen.process(&bytes);
            Ok(at)
        }

        fn piece(&self) -> Option<usize> {
            self.screen.screen().contents().lines().find_map(|line| line.find("YYYY"))
        }
    }

    impl Drop for Player {
        fn drop(&mut self) {
            _ = self.child.kill();
        }
    }
}
