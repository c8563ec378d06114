//! From a coded fact to its sentence. The sentences themselves are in `locales/`.

mod board;
mod lists;
mod refusals;

pub use board::spoken_board;
pub(crate) use board::{board, capital};
pub use lists::reading_report;

use crate::Catalogue;
use std::fmt::Display;
use wordrace_protocol::{Millis, Rule, Rules, WordSource, frame::Fact};

pub trait Worded {
    fn worded(&self, t: Catalogue) -> String;
}

impl Worded for Fact<'_> {
    fn worded(&self, t: Catalogue) -> String {
        match *self {
            Self::Refusal(refusal) => refusal.worded(t),
            Self::Fault(fault) => fault.worded(t),
            Self::Removal(removal) => removal.worded(t),
            Self::Note(note) => note.worded(t),
            Self::Mode(mode) => t.mode_summary(mode),
            Self::HostsList(entries) => t.hosts_list(entries),
        }
    }
}

impl Worded for WordSource {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::Named(name) => t.pack_name(name),
            Self::HostsList(entries) => t.hosts_list(entries),
        }
    }
}

/// A parser for a flag, whose complaint is in the command line's English.
pub fn flag<T, E: Worded>(
    parse: fn(&str) -> Result<T, E>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| parse(text).map_err(|error| error.worded(Catalogue::OPERATOR))
}

/// `Ann, Bob, Cy`
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// How it is played, in a sentence or two.
pub(crate) fn summary(rules: &Rules, t: Catalogue) -> String {
    t.mode_summary(if rules.is_test() { "test" } else { rules.mode.name() })
}

/// `1:42`
pub(crate) fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `1.5`, rounded up.
pub(crate) fn tenths(time: Millis, t: Catalogue) -> String {
    let tenths = time.div_ceil(100);
    format!("{}{}{}", tenths / 10, t.decimal_mark(), tenths % 10)
}

/// A rule's value, in a player's words.
pub(crate) fn setting(rules: &Rules, rule: Rule, t: Catalogue) -> String {
    let value = rules.get(rule);
    // Such as `1m 30s`.
    let part = |part: &str| match part.split_at(part.find(char::is_alphabetic).unwrap_or(0)) {
        ("", "0") => t.rule_setting("off"),
        ("", word) => t.rule_setting(word),
        (amount, unit) => t.duration(unit, amount),
    };
    value.split(' ').map(part).collect::<Vec<_>>().join(" ")
}
