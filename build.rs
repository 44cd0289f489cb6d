//! Links the code that a terminal game runs side by side, which keeps its resident memory low.
//!
//! Linux maps a program in blocks of 64 KiB, so a few hundred small functions scattered among the
//! engines and the window would each bring in a block. `hot-code.ld` lists them by name.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=hot-code.ld");
    // GNU ld and lld read the script; mold and gold do not, so a choice of linker is left alone.
    let flags = var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let is_usual_linker =
        var("RUSTC_LINKER").is_err() && !flags.contains("link") && var("MOLD_PATH").is_err();
    let is = |name, value: &str| var(name).is_ok_and(|it| it == value);
    if is_usual_linker && is("TARGET", "x86_64-unknown-linux-gnu") && is("PROFILE", "release") {
        let folder = var("CARGO_MANIFEST_DIR").unwrap_or_default();
        println!("cargo::rustc-link-arg-bins=-T{folder}/hot-code.ld");
    }
}
