//! `cargo xtask web` builds the static site in `target/web`.
//!
//! All but three of its files go in a folder that is named after their contents. So a browser never
//! mixes two versions, whatever a host tells it to cache.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const CRATES: [&str; 2] = ["banmen-web", "banmen-web-engine"];
/// These keep their addresses. `%VERSION%` and `%FILES%` in them are filled in.
const FIXED: [&str; 3] = ["index.html", "offline.js", "manifest.json"];

fn main() -> Result<()> {
    ensure!(std::env::args().skip(1).eq(["web"]), "the one task is `cargo xtask web`");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    check_target()?;
    compile(&root, &target)?;

    let bindings = target.join("web-bindings");
    for name in CRATES {
        let module =
            target.join(TARGET).join("wasm").join(format!("{}.wasm", name.replace('-', "_")));
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(false);
        bindgen.remove_name_section(true).generate(&bindings)?;
    }
    let mut files = files_in(&root.join("web/site"))?;
    files.extend(files_in(&bindings)?.into_iter().filter(|(name, _)| !name.ends_with(".ts")));
    let mut fonts = files_in(&root.join("crates/paint/fonts"))?;
    files.extend(
        ["Mplus1-Medium.otf", "OFL.txt"].into_iter().filter_map(|name| fonts.remove_entry(name)),
    );
    write_site(&target.join("web"), &files)?;
    println!("The site is in target/web. Any static host can serve it, from any path.");
    Ok(())
}

fn check_target() -> Result<()> {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    let folder = String::from_utf8(asked.context("cannot run rustc")?.stdout)?;
    if !Path::new(folder.trim()).is_dir() {
        bail!(
            "Rust's WebAssembly target is not installed. Add it with `rustup target add {TARGET}`"
        );
    }
    Ok(())
}

fn compile(root: &Path, target: &Path) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(root).args(["build", "--lib", "--profile", "wasm", "--target", TARGET]);
    cargo.args(CRATES.iter().flat_map(|name| ["--package", name])).arg("--target-dir").arg(target);
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the build failed");
    Ok(())
}

fn files_in(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let read = |file: std::io::Result<fs::DirEntry>| {
        let file = file?;
        Ok((file.file_name().to_string_lossy().into_owned(), fs::read(file.path())?))
    };
    fs::read_dir(folder).with_context(|| folder.display().to_string())?.map(read).collect()
}

fn write_site(site: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    let hash = files
        .iter()
        .fold(Sha256::new(), |hash, (name, bytes)| hash.chain_update(name).chain_update(bytes));
    let version = format!("v{:.12x}", hash.finalize());
    let names =
        Vec::from_iter(files.keys().map(String::as_str).filter(|name| !FIXED.contains(name)));
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&version))?;
    for (name, bytes) in files {
        if FIXED.contains(&name.as_str()) {
            let text = str::from_utf8(bytes)?
                .replace("%VERSION%", &version)
                .replace("%FILES%", &names.join(" "));
            fs::write(site.join(name), text)?;
        } else {
            fs::write(site.join(&version).join(name), bytes)?;
        }
    }
    Ok(())
}
