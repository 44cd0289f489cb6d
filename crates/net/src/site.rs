//! The page. It is read once, so no request can reach any other file.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use banmen_language::{Language, Message, msg};
use banmen_room::Address;
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::{Method, Request, Response, StatusCode, header};

const INDEX: &str = "index.html";
/// The files beside the index. All others are in the folder of a version.
const FIXED: [&str; 3] = [INDEX, "offline.js", "manifest.json"];
const TYPES: [(&str, &str); 8] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript"),
    (".css", "text/css"),
    (".wasm", "application/wasm"),
    (".json", "application/json"),
    (".svg", "image/svg+xml"),
    (".png", "image/png"),
    (".txt", "text/plain; charset=utf-8"),
];

pub(crate) type Reply = Response<Full<Bytes>>;

/// The files that `cargo xtask web` builds, by their paths.
#[derive(Clone, Debug, Default)]
pub struct Site(HashMap<String, Bytes>);

impl Site {
    /// Reads the site in `folder`, and nothing else that is there.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut names = Vec::from(FIXED.map(String::from));
        let index = fs::read_to_string(folder.join(INDEX))?;
        let version = index
            .split('"')
            .find_map(|it| it.strip_suffix("/main.js"))
            .filter(|it| Address::is_name(it));
        let version = version.ok_or(io::ErrorKind::InvalidData)?;
        for file in fs::read_dir(folder.join(version))?
            .flatten()
            .filter(|it| it.file_type().is_ok_and(|it| it.is_file()))
        {
            names.extend(
                file.file_name()
                    .to_str()
                    .filter(|it| !it.starts_with('.'))
                    .map(|it| format!("{version}/{it}")),
            );
        }
        let read = |name: String| fs::read(folder.join(&name)).map(|bytes| (name, bytes.into()));
        names.into_iter().map(read).collect::<io::Result<_>>().map(Self)
    }

    /// The site whose files are inside the program.
    pub fn of(files: impl IntoIterator<Item = (String, &'static [u8])>) -> Self {
        Self(files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect())
    }

    /// Whether there is no page.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A room's address is the index too, which then joins that room.
    pub(crate) fn answer<T>(&self, request: &Request<T>) -> Reply {
        let path = request.uri().path().strip_prefix('/').unwrap_or_default();
        let name = if path.is_empty() || Address::is_name(path) { INDEX } else { path };
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return plain(StatusCode::METHOD_NOT_ALLOWED, &msg!("bad-room-request"));
        }
        let Some(bytes) = self.0.get(name) else {
            return plain(
                StatusCode::NOT_FOUND,
                &if name == INDEX { msg!("server-has-no-page") } else { msg!("not-served") },
            );
        };
        let kind = TYPES
            .iter()
            .find(|it| name.ends_with(it.0))
            .map_or("application/octet-stream", |it| it.1);
        let cache = if FIXED.contains(&name) { "no-cache" } else { "max-age=31536000, immutable" };
        reply(StatusCode::OK, kind, cache, bytes.clone())
    }
}

/// `message`, in each language.
pub(crate) fn plain(status: StatusCode, message: &Message) -> Reply {
    let text = String::from_iter(Language::ALL.iter().map(|&it| message.text(it) + "\n"));
    reply(status, "text/plain; charset=utf-8", "no-store", text.into())
}

fn reply(status: StatusCode, kind: &str, cache: &str, body: Bytes) -> Reply {
    let reply = Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, kind)
        .header(header::CACHE_CONTROL, cache);
    reply
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .body(body.into())
        .expect("the headers are our own")
}
