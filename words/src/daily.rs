//! The word of each day.

use super::ListItem;
use std::sync::LazyLock;

/// Never to be changed, added to or sorted: people on different releases must get the same word.
/// A longer list would be a second file that takes over on a day far enough ahead.
pub(crate) const LIST: &str = include_str!("../packs/daily.tsv");

/// `day` counts from 1970-01-01. After the last word the list starts again.
pub fn word_of(day: i32) -> ListItem<'static> {
    static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| LIST.lines().skip(1).collect());
    ListItem::from_line(LINES[day.rem_euclid(LINES.len() as i32) as usize])
}
