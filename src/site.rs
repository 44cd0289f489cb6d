//! The page that a build with the `web` feature carries inside it.

use banmen_net::Site;

/// Run `cargo xtask web` first, which makes the folder.
#[cfg(feature = "web")]
pub(crate) fn built_in() -> Site {
    static SITE: include_dir::Dir<'_> = include_dir::include_dir!("$CARGO_MANIFEST_DIR/target/web");
    let files = SITE.files().chain(SITE.dirs().flat_map(include_dir::Dir::files));
    Site::of(files.map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents())))
}

#[cfg(not(feature = "web"))]
pub(crate) fn built_in() -> Site {
    Site::default()
}
