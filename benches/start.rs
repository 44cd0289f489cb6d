//! The time from launch until the menu is on the screen, and from asking for the progress page
//! until that is, with 100 stored games and with 10,000.

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    let homes = [home(100)?, home(10_000)?];
    let mut times = [const { Vec::new() }; 2];
    for _ in 0..100 {
        for (home, times) in homes.iter().zip(&mut times) {
            times.push(time_to_menu_and_progress(home.path())?);
        }
    }
    for (index, name) in ["menu", "progress"].into_iter().enumerate() {
        let [few, many] = times.each_ref().map(|times| {
            let mut times = Vec::from_iter(times.iter().map(|pair| pair[index]));
            *times.select_nth_unstable_by(50, f64::total_cmp).1
        });
        println!(
            "{name}: 100 games {few:.2} ms, 10,000 games {many:.2} ms, ratio {:.2}",
            many / few
        );
    }
    Ok(())
}

/// A home with so many games, which have been counted.
#[cfg(unix)]
fn home(games: usize) -> anyhow::Result<tempfile::TempDir> {
    let home = tempfile::tempdir()?;
    ["records", "unfinished"]
        .iter()
        .try_for_each(|it| std::fs::create_dir(home.path().join(it)))?;
    for number in 0..games {
        let name = format!(
            "2026-01-01-{:02}{:02}{:02}-000-blocks.txt",
            number / 3600,
            number / 60 % 60,
            number % 60
        );
        let moves = format!("wait {}\nleft\ndrop\n", 300 + number % 97).repeat(14);
        let mode = ["marathon", "sprint", "ultra", "dig"][number % 4];
        let record = format!("format 1\ngame blocks\nmode {mode}\nseed {number}\n{moves}");
        std::fs::write(home.path().join("records").join(&name), record)?;
        if number % 1000 == 0 {
            std::fs::write(home.path().join("unfinished").join(name), "")?;
        }
    }
    let (mut stats, start) =
        (std::process::Command::new(env!("CARGO_BIN_EXE_banmen")), std::time::Instant::now());
    anyhow::ensure!(stats.arg("stats").env("BANMEN_HOME", home.path()).output()?.status.success());
    println!("counting {games} games took {:.2?}", start.elapsed());
    Ok(home)
}

#[cfg(unix)]
fn time_to_menu_and_progress(home: &std::path::Path) -> anyhow::Result<[f64; 2]> {
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default())?;
    let mut command = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_banmen"));
    command.env("BANMEN_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LANGUAGE", "en");
    let (mut screen, mut keys) = (pair.master.try_clone_reader()?, pair.master.take_writer()?);
    let [rows, columns] = [24, 80].map(|it| std::num::NonZero::new(it).expect("it is not 0"));
    let mut drawn = vt100::Parser::new(rows, columns, 0);
    let mut wait_for = |text: &str, start: std::time::Instant| {
        let mut bytes = [0; 16384];
        while !drawn.screen().contents().contains(text) {
            let length = screen.read(&mut bytes)?;
            drawn.process(&bytes[..length]);
        }
        anyhow::Ok(start.elapsed().as_secs_f64() * 1000.0)
    };
    let start = std::time::Instant::now();
    let mut child = pair.slave.spawn_command(command)?;
    let menu = wait_for("Quit", start)?;
    keys.write_all(b":progress")?;
    wait_for(": progress", start)?;
    let start = std::time::Instant::now();
    keys.write_all(b"\r")?;
    let progress = wait_for("Averages", start)?;
    child.kill()?;
    child.wait()?;
    Ok([menu, progress])
}
