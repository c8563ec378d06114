//! The page's files: embedded, compressed once, and cached under a path that names their version.

use axum::extract::Path;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, read::GzEncoder};
use sha2::{Digest, Sha256};
use std::{collections::HashMap, io::Read, sync::LazyLock};
use tokio_util::bytes::Bytes;
use wordrace_protocol::privacy::NEEDS_ENCRYPTION;

/// Each file of `page/` with its path there. `build.rs` lists them.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

const INDEX: &str = "index.html";
/// The same, but it tells the page to keep keys and codes to itself.
const EXPOSED_INDEX: &str = "exposed.html";
/// Any release's serves any page, so it stands outside the versions.
const RETRY: &str = "retry.js";
const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A link holds the room's code.
    (header::REFERRER_POLICY, "no-referrer"),
    (header::VARY, "Accept-Encoding"),
];

/// It changes with any file, and with the release, whose messages the page must know.
pub(super) static VERSION: LazyLock<String> = LazyLock::new(|| {
    let release = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
    let hash = SOURCES.iter().fold(release, |hash, (_, text)| hash.chain_update(text)).finalize();
    format!("{hash:.10x}")
});

struct File {
    kind: &'static str,
    plain: Bytes,
    gzipped: Option<Bytes>,
}

static FILES: LazyLock<HashMap<&str, File>> = LazyLock::new(|| {
    let ending_in =
        |suffix: &'static str| SOURCES.iter().filter(move |(path, _)| path.ends_with(suffix));
    // Without these a browser would learn of the modules one round trip after another.
    let preload = |(path, _): &(&str, &str)| {
        format!("<link rel=\"modulepreload\" href=\"v/VERSION/{path}\">\n")
    };
    let preloads: String =
        ending_in(".js").filter(|(path, _)| *path != RETRY).map(preload).collect();
    let index = ending_in(INDEX).flat_map(|(_, html)| {
        let html =
            html.replace("</head>", &format!("{preloads}</head>")).replace("VERSION", &VERSION);
        [(INDEX, ""), (EXPOSED_INDEX, NEEDS_ENCRYPTION)]
            .map(|(path, refusal)| (path, html.replace("REFUSAL", refusal)))
    });
    let styles = ("style.css", ending_in(".css").map(|(_, css)| *css).collect());
    let others =
        ending_in(".js").chain(ending_in(".svg")).map(|(path, text)| (*path, String::from(*text)));
    index.chain([styles]).chain(others).map(|(path, text)| (path, File::new(path, text))).collect()
});

impl File {
    fn new(path: &str, text: String) -> Self {
        let kind = TYPES
            .iter()
            .find(|(suffix, _)| path.ends_with(suffix))
            .map_or("text/plain", |known| known.1);
        let mut gzipped = Vec::new();
        let outcome =
            GzEncoder::new(text.as_bytes(), Compression::best()).read_to_end(&mut gzipped);
        Self { kind, gzipped: outcome.ok().map(|_| gzipped.into()), plain: text.into() }
    }
}

pub(super) fn index(request: &HeaderMap, is_exposed: bool) -> Response {
    respond(if is_exposed { EXPOSED_INDEX } else { INDEX }, "no-cache", request)
}

/// Another version's files are not kept, and today's would not fit its page. `retry.js` then reloads it.
pub(super) async fn versioned(
    Path((version, path)): Path<(String, String)>,
    request: HeaderMap,
) -> Response {
    if version != *VERSION {
        return (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")]).into_response();
    }
    respond(&path, "max-age=31536000, immutable", &request)
}

pub(super) async fn retry(request: HeaderMap) -> Response {
    respond(RETRY, "max-age=86400", &request)
}

fn respond(path: &str, caching: &'static str, request: &HeaderMap) -> Response {
    let Some(file) = FILES.get(path) else { return StatusCode::NOT_FOUND.into_response() };
    let headers = (HEADERS, [(header::CONTENT_TYPE, file.kind), (header::CACHE_CONTROL, caching)]);
    let encodings = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let takes_gzip =
        encodings.is_some_and(|list| list.split(',').any(|name| name.trim() == "gzip"));
    match file.gzipped.clone().filter(|_| takes_gzip) {
        Some(body) => (headers, [(header::CONTENT_ENCODING, "gzip")], body).into_response(),
        None => (headers, file.plain.clone()).into_response(),
    }
}
