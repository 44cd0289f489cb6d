//! Finding an installed KataGo and a network for it, so that it needs no `engine` line.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub(crate) const NAME: &str = "katago";
/// On a graphics card it first tunes itself for minutes, and if it is cut off it begins again.
pub(crate) const FIRST_START: Duration = Duration::from_secs(600);

/// Where packages keep their networks, from the folder above the program's.
const PACKAGED: [&str; 4] = [
    "share/katago",
    "share/games/katago",
    "var/katago/weights",
    // conda-forge's one proper network is too slow for a CPU, but its tests' small ones are not.
    "etc/conda/test-files/katago/0/cpp/tests/models",
];

/// All that a configuration file would say. With no `logDir` or `logFile` it writes no log.
const CONFIGURATION: &str = "rules=chinese,logToStderr=false,logAllGTPCommunication=false,\
    logSearchInfo=false,ponderingEnabled=false,maxVisits=500,maxTime=3,nnCacheSizePowerOfTwo=18,\
    allowResignation=true,resignThreshold=-0.95,resignConsecTurns=3,\
    assumeMultipleStartingBlackMovesAreHandicap=false";

/// It looks at a few folders, and starts nothing.
pub(crate) fn is_installed() -> bool {
    program().is_some_and(|program| networks(&program).next().is_some())
}

/// The command line that runs it.
pub(crate) fn command() -> Option<String> {
    let program = program()?;
    let networks: Vec<Network> = networks(&program).collect();
    let has_gpu = !networks.is_empty() && has_gpu(&program);
    let network = choose(networks, has_gpu)?;
    let spare_cores = std::thread::available_parallelism().map_or(1, usize::from) - 1;
    let threads = match spare_cores.clamp(1, 8) {
        _ if has_gpu => "numSearchThreads=12".to_owned(),
        cores => format!("numSearchThreads={cores},numEigenThreadsPerModel={cores}"),
    };
    let (program, network) = (quoted(&program), quoted(&network));
    // It insists on a file, though an empty one will do.
    let empty = if cfg!(windows) { "NUL" } else { "/dev/null" };
    Some(format!(
        "{program} gtp -model {network} -config {empty} -override-config {CONFIGURATION},{threads}"
    ))
}

struct Network {
    path: PathBuf,
    bytes: u64,
}

/// A folder that is named from the working one could hold anyone's program.
fn program() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([PathBuf::from("/usr/games")]);
    let name = format!("{NAME}{}", env::consts::EXE_SUFFIX);
    folders.filter(|it| it.is_absolute()).map(|it| it.join(&name)).find(|it| it.is_file())
}

/// The program's own folder comes last, because it may be as long as `/usr/bin`.
fn networks(program: &Path) -> impl Iterator<Item = Network> + use<> {
    // Homebrew's program is a link into the folder that holds the rest.
    let programs = [Some(program.to_owned()), dunce::canonicalize(program).ok()];
    let mut own: Vec<_> = programs.iter().flatten().filter_map(|it| it.parent()).collect();
    own.dedup();
    let packaged =
        own.iter().filter_map(|it| it.parent()).flat_map(|it| PACKAGED.map(|end| it.join(end)));
    let mut folders: Vec<_> =
        packaged.chain(env::home_dir().map(|it| it.join(".katago"))).collect();
    folders.extend(own.into_iter().map(Path::to_owned));
    let files = folders.into_iter().filter_map(|it| it.read_dir().ok()).flatten().flatten();
    files.filter(|file| is_network(&file.file_name().to_string_lossy())).filter_map(|file| {
        let about = file.path().metadata().ok().filter(|it| it.is_file())?;
        Some(Network { path: file.path(), bytes: about.len() })
    })
}

/// A "human" network imitates players, and is no judge of a move.
fn is_network(name: &str) -> bool {
    (name.ends_with(".bin.gz") || name.ends_with(".txt.gz")) && !name.contains("human")
}

/// The one that the user has made KataGo's default; or else the largest that is not of the old
/// text kind, and on a CPU the smallest.
fn choose(networks: Vec<Network>, has_gpu: bool) -> Option<PathBuf> {
    let rank = |Network { path, bytes }: &Network| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let by_size = if has_gpu { u64::MAX - bytes } else { *bytes };
        (!name.starts_with("default_model."), name.ends_with(".txt.gz"), by_size, path.clone())
    };
    networks.into_iter().min_by_key(rank).map(|network| network.path)
}

/// Whether `katago version` names a back end for a graphics card, within two seconds.
fn has_gpu(program: &Path) -> bool {
    let mut command = Command::new(program);
    command.arg("version").stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let Ok(mut child) = command.spawn() else { return false };
    let waits = std::iter::repeat_n(Duration::from_millis(2), 1000);
    waits.take_while(|_| matches!(child.try_wait(), Ok(None))).for_each(std::thread::sleep);
    _ = child.kill();
    child.wait_with_output().is_ok_and(|output| {
        let about = String::from_utf8_lossy(&output.stdout);
        about.contains("backend") && !about.contains("Eigen")
    })
}

fn quoted(path: &Path) -> String {
    format!("'{}'", path.to_string_lossy().replace('\'', r#"'"'"'"#))
}
