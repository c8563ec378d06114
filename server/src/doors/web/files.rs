//! The page's files: embedded, compressed once, and cached under a path that names their version.

use axum::extract::Path;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, read::GzEncoder};
use sha2::{Digest, Sha256};
use std::{collections::HashMap, io::Read, sync::LazyLock};
use tokio_util::bytes::Bytes;
use wordrace_ui::{Catalogue, Locale};
use wordrace_words::packs;

/// Each file of `page/` with its path there. `build.rs` lists them.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

const INDEX: &str = "index.html";

/// Any release's serves any page, so it stands outside the versions.
const RETRY: &str = "retry.js";
/// The page asks for the files in these folders only when it needs them.
const LOADED_LATER: [&str; 3] = ["endings/", "teaching/", "classes/"];
const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; \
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
    let texts = SOURCES
        .iter()
        .map(|(_, text)| *text)
        .chain(Locale::all().flat_map(|locale| [locale.page_module(), locale.classes_module()]));
    let hash = texts.fold(release, Digest::chain_update).finalize();
    format!("{hash:.10x}")
});

struct File {
    kind: &'static str,
    plain: Bytes,
    gzipped: Option<Bytes>,
}

static FILES: LazyLock<HashMap<String, File>> = LazyLock::new(|| {
    let ending_in =
        |suffix: &'static str| SOURCES.iter().filter(move |(path, _)| path.ends_with(suffix));
    let is_for_later = |path: &str| LOADED_LATER.iter().any(|folder| path.starts_with(folder));
    // Without these a browser would learn of the modules one round trip after another.
    let preload = |(path, _): &(&str, &str)| {
        format!("<link rel=\"modulepreload\" href=\"v/VERSION/{path}\">\n")
    };
    let preloads: String = ending_in(".js")
        .filter(|(path, _)| *path != RETRY && !is_for_later(path))
        .map(preload)
        .collect();
    let index: String = ending_in(INDEX).map(|(_, html)| *html).collect();
    let index =
        index.replace("</head>", &format!("{preloads}</head>")).replace("VERSION", &VERSION);
    let (later_styles, styles): (Vec<_>, Vec<_>) =
        ending_in(".css").copied().partition(|(path, _)| is_for_later(path));
    let mut files = vec![("style.css".into(), styles.into_iter().map(|(_, css)| css).collect())];
    let others = ending_in(".js").chain(ending_in(".svg")).chain(&later_styles);
    files.extend(others.map(|&(path, text)| (path.into(), text.into())));
    for locale in Locale::all() {
        files.push((format!("locales/{}.js", locale.tag()), locale.page_module().into()));
        files
            .push((format!("locales/{}-classes.js", locale.tag()), locale.classes_module().into()));
        for bits in 0..8 {
            let [is_exposed, is_school, is_challenge] = [1, 2, 4].map(|bit| bits & bit != 0);
            let variant = Variant { is_exposed, is_school, is_challenge };
            files.push((index_name(locale, variant), fill_in(&index, locale, variant)));
        }
    }
    files
        .into_iter()
        .map(|(path, text): (String, String)| (path.clone(), File::new(&path, text)))
        .collect()
});

/// What a page must know before it has asked anything.
#[derive(Clone, Copy)]
pub(super) struct Variant {
    /// It then keeps keys and codes to itself.
    pub is_exposed: bool,
    pub is_school: bool,
    /// For its preview in a chat program. That follows from the code's form alone: nothing is looked
    /// up, so it can give away no name, score or word, nor whether the code is right.
    pub is_challenge: bool,
}

fn index_name(locale: Locale, Variant { is_exposed, is_school, is_challenge }: Variant) -> String {
    format!("{}-{is_exposed}-{is_school}-{is_challenge}-{INDEX}", locale.tag())
}

fn fill_in(
    index: &str,
    locale: Locale,
    Variant { is_exposed, is_school, is_challenge }: Variant,
) -> String {
    let t = Catalogue::of(locale);
    let offered: Vec<&str> = Locale::offered().map(Locale::tag).collect();
    let with_packs: Vec<&str> = packs::usual().map(|pack| pack.language.code).collect();
    let parts = [
        ("OFFERED", offered.join(" ")),
        ("WITH_PACKS", with_packs.join(" ")),
        ("LOCALE", locale.tag().into()),
        ("EXPOSED", is_exposed.to_string()),
        ("SCHOOL", is_school.to_string()),
        ("TITLE", if is_challenge { t.page_challenge_title() } else { "wordrace".into() }),
        (
            "DESCRIPTION",
            if is_challenge { t.page_challenge_description() } else { t.page_description() },
        ),
        ("NEEDS_SCRIPT", t.page_needs_script()),
        ("LOG_LABEL", t.page_log_label()),
    ];
    let escaped =
        |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    let direction = if locale.is_right_to_left() { r#"dir="rtl""# } else { r#"dir="ltr""# };
    let index = index.replace(r#"dir="auto""#, direction);
    parts.iter().fold(index, |html, (name, text)| html.replace(name, &escaped(text)))
}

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

pub(super) fn index(request: &HeaderMap, locale: Locale, variant: Variant) -> Response {
    let mut response = respond(&index_name(locale, variant), "no-cache", request);
    response
        .headers_mut()
        .append(header::VARY, HeaderValue::from_static("Accept-Language, Cookie"));
    response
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
