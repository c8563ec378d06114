//! The functions that a message can call. `formats.ftl` says how each language writes them.

use crate::Catalogue;
use fluent_bundle::FluentValue;

/// Shorter amounts are easy to read as they are, and a terminal has no column to spare.
const LEAST_GROUPED: usize = 5;

/// `plus` stands before an amount above zero.
pub(crate) fn money<'a>(arguments: &[FluentValue], plus: &str, t: Catalogue) -> FluentValue<'a> {
    let [FluentValue::Number(amount)] = arguments else { return FluentValue::Error };
    let sign = match amount.value {
        ..0.0 => "-",
        0.0 => "",
        _ => plus,
    };
    let digits = amount.value.abs().to_string();
    let mark = if digits.len() < LEAST_GROUPED { String::new() } else { t.thousands_mark() };
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    t.money_form(sign, groups.join(&mark)).into()
}

/// Takes `2027-01-15`, and keeps a time that follows. Any other text stays as it is.
pub(crate) fn date<'a>(arguments: &[FluentValue<'a>], t: Catalogue) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    let (day, time) = text.split_at(text.find(' ').unwrap_or(text.len()));
    match day.split('-').collect::<Vec<_>>()[..] {
        [year, month, day] => (t.date_form(year, month, day) + time).into(),
        _ => text.clone().into(),
    }
}
