//! The time from launch until the menu is on the screen, with no stored games and with 10,000.

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() -> anyhow::Result<()> {
    let (empty, full) = (tempfile::tempdir()?, tempfile::tempdir()?);
    ["records", "unfinished"]
        .iter()
        .try_for_each(|it| std::fs::create_dir(full.path().join(it)))?;
    let record = "format 1\ngame blocks\n".to_owned() + &"wait 300\nleft\ndrop\n".repeat(9);
    for number in 0..10_000 {
        let name = format!("2026-01-01-{number:06}-000-blocks.txt");
        std::fs::write(full.path().join("records").join(&name), &record)?;
        if number % 1000 == 0 {
            std::fs::write(full.path().join("unfinished").join(name), "")?;
        }
    }
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..100 {
        times[0].push(time_to_menu(empty.path())?);
        times[1].push(time_to_menu(full.path())?);
    }
    let [none, many] = times.map(|mut times| *times.select_nth_unstable_by(50, f64::total_cmp).1);
    println!("no games {none:.2} ms, 10,000 games {many:.2} ms, ratio {:.2}", many / none);
    Ok(())
}

#[cfg(unix)]
fn time_to_menu(home: &std::path::Path) -> anyhow::Result<f64> {
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default())?;
    let mut command = portable_pty::CommandBuilder::new(env!("CARGO_BIN_EXE_banmen"));
    command.env("BANMEN_HOME", home);
    command.env("TERM", "xterm-256color");
    let (mut screen, mut drawn, mut bytes) =
        (pair.master.try_clone_reader()?, Vec::new(), [0; 4096]);
    let start = std::time::Instant::now();
    let mut child = pair.slave.spawn_command(command)?;
    while !String::from_utf8_lossy(&drawn).contains("Quit") {
        let length = screen.read(&mut bytes)?;
        drawn.extend(&bytes[..length]);
    }
    let time = start.elapsed().as_secs_f64() * 1000.0;
    child.kill()?;
    child.wait()?;
    Ok(time)
}
