//! The networks that Banmen can fetch, and putting one in its place.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};

#[cfg(feature = "download")]
use super::download::download;
use crate::home;
use crate::replace::write_file;
use crate::speech::{describe, tr};

/// The folder of KataGo's own repository that holds them, at a release.
const ADDRESS: &str =
    "https://raw.githubusercontent.com/lightvector/KataGo/v1.16.4/cpp/tests/models";
/// Names another folder with the same files.
const MIRROR: &str = "BANMEN_NETWORK_MIRROR";

#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub(crate) name: &'static str,
    pub(crate) bytes: u64,
    file: &'static str,
    sha256: &'static str,
}

/// The first is the usual one.
pub(crate) const OFFERS: [Offer; 2] = [
    Offer {
        name: "b10c128",
        bytes: 11_138_361,
        file: "g170e-b10c128-s1141046784-d204142634.bin.gz",
        sha256: "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04",
    },
    Offer {
        name: "b6c96",
        bytes: 3_827_339,
        file: "g170-b6c96-s175395328-d26788732.bin.gz",
        sha256: "f5d32604e3675c480c7c8f6aa579a1ea857135628a0afccc8fa56330fbacd38d",
    },
];

#[cfg(not(feature = "download"))]
fn download(_address: &str, _most: u64, _progress: impl FnMut(u64)) -> Result<Vec<u8>> {
    bail!(tr!("network-no-downloads"))
}

fn folder() -> Option<PathBuf> {
    Some(home::data()?.join("networks"))
}

impl Offer {
    /// Where it is kept, once it has been fetched.
    pub(super) fn place(self) -> Option<PathBuf> {
        Some(folder()?.join(self.file))
    }

    /// Its place among the user's files. It is fetched unless it is there already, and `progress`
    /// then hears how many bytes have come.
    pub(crate) fn get(self, progress: impl FnMut(u64)) -> Result<PathBuf> {
        let folder = folder().with_context(|| tr!("no-home"))?;
        let mirror = std::env::var(MIRROR).ok().filter(|it| !it.is_empty());
        self.get_from(mirror.as_deref().unwrap_or(ADDRESS), &std::path::absolute(folder)?, progress)
    }

    fn get_from(self, source: &str, folder: &Path, progress: impl FnMut(u64)) -> Result<PathBuf> {
        let path = folder.join(self.file);
        if self.is_at(&path) {
            return Ok(path);
        }
        let name = folder.display().to_string();
        std::fs::create_dir_all(folder).with_context(|| tr!("cannot-write-in", name = &name))?;
        let address = format!("{}/{}", source.trim_end_matches('/'), self.file);
        let why = match download(&address, self.bytes + 1, progress) {
            Ok(bytes) if self.is(&bytes) => return write_file(&path, &bytes).map(|()| path),
            Ok(_) => tr!("network-wrong-checksum"),
            Err(error) => describe(&error),
        };
        bail!(tr!(
            "network-not-fetched",
            why = why,
            address = address,
            folder = name,
            name = self.name
        ))
    }

    fn is_at(self, path: &Path) -> bool {
        let mut bytes = Vec::new();
        let mut read = || std::fs::File::open(path)?.take(self.bytes + 1).read_to_end(&mut bytes);
        path.is_file() && read().is_ok() && self.is(&bytes)
    }

    fn is(self, bytes: &[u8]) -> bool {
        let digits: String = Sha256::digest(bytes).iter().map(|it| format!("{it:02x}")).collect();
        digits == self.sha256
    }
}

#[cfg(test)]
#[cfg(feature = "download")]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    /// The checksum is that of `abc`, from the standard's own examples.
    const TINY: Offer = Offer {
        name: "tiny",
        bytes: 3,
        file: "tiny.bin.gz",
        sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    };

    /// The address of a server that answers one request with `reply`, and then `tail` without end.
    fn serve(reply: &'static str, tail: &'static [u8]) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/models/", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            let lines = BufReader::new(&stream).lines().map(Result::unwrap);
            let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            assert_eq!(request[0], "GET /models/tiny.bin.gz HTTP/1.1");
            stream.write_all(reply.as_bytes()).unwrap();
            while !tail.is_empty() && stream.write_all(tail).is_ok() {}
        });
        address
    }

    #[test]
    fn a_network_is_fetched_once_and_a_damaged_one_again() {
        let (folder, mut heard) = (tempfile::tempdir().unwrap(), 0);
        std::fs::write(folder.path().join(TINY.file), "abd").unwrap();
        let server = serve("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc", b"");
        let path = TINY.get_from(&server, folder.path(), |bytes| heard = bytes).unwrap();
        assert_eq!((std::fs::read_to_string(&path).unwrap().as_str(), heard), ("abc", 3));
        assert_eq!(TINY.get_from("no address", folder.path(), drop).unwrap(), path);
    }

    #[test]
    fn a_failure_writes_nothing_and_says_what_to_download_and_where_to_put_it() {
        let replies: [(&str, &[u8], &str); 4] = [
            ("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabd", b"", "checksum"),
            ("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\nabc", b"more", "checksum"),
            ("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\na", b"", "cannot fetch"),
            ("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", b"", "404"),
        ];
        for (reply, tail, reason) in replies {
            let (folder, server) = (tempfile::tempdir().unwrap(), serve(reply, tail));
            let why = TINY.get_from(&server, folder.path(), drop).unwrap_err().to_string();
            let parts =
                [reason, &format!("{server}tiny.bin.gz"), &folder.path().display().to_string()];
            assert!(parts.iter().all(|part| why.contains(part)), "{why}");
            assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        }
    }
}
