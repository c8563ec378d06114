//! Ways in for the fuzz targets. No promise is made about them.

use crate::doors::lines::codec::{Typed, TypedLines};
use crate::doors::ssh::{self, keyboard::Keyboard};
use crate::doors::web::{classes::ClassRequest, locale};
use crate::filter::Filter;
use crate::net::{Ends, proxy_protocol};
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use std::sync::LazyLock;
use tokio_util::{bytes::BytesMut, codec::Decoder};
use wordrace_store::calendar::{Day, Zone};
use wordrace_store::classes::pasted_names;
use wordrace_ui::Catalogue;

/// The lines that the line door would make of `bytes`.
pub fn split_lines(bytes: &[u8]) -> Vec<String> {
    let (mut codec, mut input) =
        (TypedLines::new(crate::Limits::default().line_bytes), BytesMut::from(bytes));
    let typed = std::iter::from_fn(|| codec.decode_eof(&mut input).ok()?);
    typed
        .filter_map(|typed| if let Typed::Line(line) = typed { Some(line) } else { None })
        .collect()
}

/// Reads `bytes` as ssh's command, and as chat for the filter and as a line of its list.
pub fn read_text(bytes: &[u8]) {
    static FILTER: LazyLock<Filter> = LazyLock::new(|| Filter::with(""));
    if let Err(complaint) = ssh::command::read(bytes, Catalogue::default()) {
        assert!(!complaint.contains(char::is_control), "{complaint:?}");
    }
    let text = String::from_utf8_lossy(bytes);
    let english = wordrace_words::Language::english();
    assert!(!FILTER.passes(&text, english) || FILTER.masked(&text, english) == text);
    Filter::with(&text).masked(&text, english);
}

/// The keys that the ssh door would make of `bytes`.
pub fn read_keys(bytes: &[u8]) -> Vec<wordrace_ui::screen::Input> {
    let mut keyboard = Keyboard::default();
    [keyboard.read(bytes), keyboard.give_up_waiting()].concat()
}

/// Reads `bytes` as a request to `/classes`, and as each kind of text that a teacher gives in one.
pub fn read_for_classes(bytes: &[u8]) {
    let _ = serde_json::from_slice::<ClassRequest>(bytes);
    let text = String::from_utf8_lossy(bytes);
    for name in pasted_names(&text).unwrap_or_default() {
        assert!(!name.is_empty() && !name.contains(char::is_control), "{name:?}");
    }
    let _ = Day::parse_due(&text, Day(20_000)).map(|day| day.to_string());
    let _ = Day::parse_today(&text, 0);
    let _ = Zone::named(&text).map(|zone| zone.day_at(0));
}

/// Reads `bytes` as a balancer's header, and as those that name a browser's language.
pub fn read_headers(bytes: &[u8]) {
    let here = [127, 0, 0, 1].into();
    let direct = Ends { peer: here, local: here, is_encrypted: false, is_relayed: false };
    proxy_protocol::parse(bytes, direct);
    if let Ok(value) = HeaderValue::from_bytes(bytes) {
        let names = [header::ACCEPT_LANGUAGE, header::COOKIE];
        let headers: HeaderMap = names.into_iter().map(|name| (name, value.clone())).collect();
        locale::accepted(&headers);
        locale::chosen(&Uri::try_from(bytes).unwrap_or_default(), &headers);
    }
}
