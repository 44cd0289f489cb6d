//! Fetching one file over HTTP.

use std::io::Read;
use std::time::Duration;

use anyhow::Result;
use ureq::tls::TlsConfig;
use ureq::{Agent, Proxy};

const TIME_TO_ANSWER: Duration = Duration::from_secs(15);
/// Enough for 11 MB at 10 kB a second.
const TIME_IN_ALL: Duration = Duration::from_secs(20 * 60);
const PIECE: u64 = 32 << 10;

/// At `most` so many bytes of the file. `progress` hears how many have come.
pub(super) fn download(address: &str, most: u64, mut progress: impl FnMut(u64)) -> Result<Vec<u8>> {
    let address: ureq::http::Uri = address.parse()?;
    let is_local = matches!(address.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
    let agent: Agent = Agent::config_builder()
        .tls_config(tls())
        .proxy(Proxy::try_from_env().filter(|_| !is_local))
        .user_agent(concat!("banmen/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(TIME_TO_ANSWER))
        .timeout_connect(Some(TIME_TO_ANSWER))
        .timeout_recv_response(Some(TIME_TO_ANSWER))
        .timeout_recv_body(Some(TIME_IN_ALL))
        .build()
        .into();
    let mut body = agent.get(address).call()?.into_body().into_reader().take(most);
    let mut bytes = Vec::new();
    while (&mut body).take(PIECE).read_to_end(&mut bytes)? > 0 {
        progress(bytes.len() as u64);
    }
    Ok(bytes)
}

/// The system's own, which needs no C compiler.
#[cfg(any(windows, target_vendor = "apple"))]
fn tls() -> TlsConfig {
    use ureq::tls::{RootCerts, TlsProvider};
    TlsConfig::builder()
        .provider(TlsProvider::NativeTls)
        .root_certs(RootCerts::PlatformVerifier)
        .build()
}

/// rustls, which needs no OpenSSL headers.
#[allow(
    deprecated,
    reason = "ring lacks post-quantum keys, which a pinned public file does not need"
)]
#[cfg(not(any(windows, target_vendor = "apple")))]
fn tls() -> TlsConfig {
    let ring = rustls::crypto::ring::default_provider();
    TlsConfig::builder().unversioned_rustls_crypto_provider(ring.into()).build()
}
