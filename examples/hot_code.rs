//! Rewrites `hot-code.ld` by playing in a terminal under callgrind; `build.rs` says why.
//!
//! ```sh
//! cargo build --release --config profile.release.strip=false
//! cargo run --example hot_code target/release/banmen
//! ```

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    use anyhow::Context;

    let program = std::env::args().nth(1).context("name a release build that has its symbols")?;
    let home = tempfile::tempdir()?;
    std::fs::write(home.path().join("settings.txt"), "das 100\nkey modern hold c\n")?;
    let moves = "\x1b[?31u\x1b[1;1:1D\x1b[1;1:3D\x1b[C\x1b[B\x1b[Axzac";
    let mut names = std::collections::BTreeSet::new();
    for (words, start) in [
        ("", "j\r\x1bk\r"),
        ("blocks --mode sprint", ""),
        ("blocks --rule teteris", ""),
        ("blocks w8", ""),
    ] {
        let keys = [start, moves, "p", "p", " ", moves, &" ".repeat(30), "q"];
        let profile = profile(&std::fs::canonicalize(&program)?, words, &keys, home.path())?;
        let functions =
            profile.lines().filter(|line| line.starts_with("fn=") || line.starts_with("cfn="));
        names.extend(functions.filter_map(|line| pattern(line.split_once(") ")?.1)));
    }
    let sections: String = names.iter().map(|name| format!("*(.text*.{name})\n")).collect();
    let script = format!(
        "/* Written by examples/hot_code.rs. */\nSECTIONS {{ .text.hot : {{\n{sections}}} }} INSERT BEFORE .text;\n"
    );
    Ok(std::fs::write("hot-code.ld", script)?)
}

#[cfg(unix)]
fn profile(
    program: &std::path::Path,
    words: &str,
    keys: &[&str],
    home: &std::path::Path,
) -> anyhow::Result<String> {
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default())?;
    let mut command = portable_pty::CommandBuilder::new("valgrind");
    command.args(["-q", "--tool=callgrind", "--demangle=no", "--callgrind-out-file=profile"]);
    command.arg(program);
    command.args(words.split_whitespace());
    command.cwd(home);
    command.env("BANMEN_HOME", home);
    command.env("TERM", "xterm-256color");
    let mut child = pair.slave.spawn_command(command)?;
    let (mut screen, mut keyboard) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
    screen.read_exact(&mut [0; 500])?;
    std::thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
    for keys in keys {
        keyboard.write_all(keys.as_bytes())?;
        std::thread::sleep(std::time::Duration::from_millis(1100));
    }
    child.wait()?;
    Ok(std::fs::read_to_string(home.join("profile"))?)
}

/// A Rust function's name with a `*` for each hash, so that it outlasts the build that it is from.
#[cfg(unix)]
fn pattern(name: &str) -> Option<String> {
    let name = name.split('\'').next()?;
    if name.starts_with("_ZN") {
        return Some(format!("{}17h*", name.rsplit_once("17h")?.0));
    }
    let mut parts = name.split('.').next()?.split("Cs");
    let first = parts.next().filter(|first| first.starts_with("_R") || *first == "main")?;
    Some(parts.fold(first.to_owned(), |all, part| {
        format!("{all}Cs*_{}", part.split_once('_').map_or("", |it| it.1))
    }))
}
