//! Which language a browser is answered in.

use axum::http::{HeaderMap, HeaderName, Uri, header};
use wordrace_ui::Locale;

/// Of the query, and of the cookie.
const NAME: &str = "locale=";
const YEAR_SECONDS: u32 = 365 * 24 * 60 * 60;

/// A browser lists its languages best first. The page lists only its own.
pub(crate) fn accepted(request: &HeaderMap) -> Locale {
    let list = request.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    Locale::best_for(list.unwrap_or_default().split([',', ';']).map(str::trim))
}

/// The one that she has chosen on the page: just now, or on an earlier visit.
pub(crate) fn chosen(address: &Uri, request: &HeaderMap) -> Option<Locale> {
    let cookies = request.get_all(header::COOKIE).iter().filter_map(|value| value.to_str().ok());
    let pairs = address.query().into_iter().chain(cookies).flat_map(|list| list.split(['&', ';']));
    pairs.filter_map(|pair| pair.trim().strip_prefix(NAME)).find_map(Locale::named)
}

/// The server sets it, since Safari keeps a script's cookie for a week only. A pseudo-locale is not kept.
pub(super) fn cookie(locale: Locale) -> Option<(HeaderName, String)> {
    let tag = Locale::offered().find(|offered| *offered == locale)?.tag();
    Some((
        header::SET_COOKIE,
        format!("{NAME}{tag}; Max-Age={YEAR_SECONDS}; SameSite=Lax; HttpOnly"),
    ))
}
