//! What lets a phone put the page on its home screen. Both paths stay the same in every release.

use super::locale;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use serde_json::json;
use wordrace_ui::Catalogue;

const CACHING: (header::HeaderName, &str) = (header::CACHE_CONTROL, "max-age=86400");

pub(super) async fn manifest(request: HeaderMap) -> impl IntoResponse {
    let t = Catalogue::of(locale::accepted(&request));
    let manifest = json!({
        "name": "wordrace",
        "description": t.page_description(),
        // Without the code of whatever link she added it from.
        "start_url": ".",
        // A standalone one would get storage of its own on iOS, and so lose her record.
        "display": "minimal-ui",
        "theme_color": "#4326c9",
        "background_color": "#4326c9",
        "icons": [{ "src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable" }],
    });
    let headers = [
        (header::CONTENT_TYPE, "application/manifest+json"),
        (header::VARY, "Accept-Language"),
        CACHING,
    ];
    (headers, manifest.to_string())
}

pub(super) async fn icon() -> impl IntoResponse {
    (
        [(header::CONTENT_TYPE, "image/png"), CACHING],
        include_bytes!("../../../page/icon.png").as_slice(),
    )
}
