//! How the daily word went, to read and to paste.

use crate::{Catalogue, wording::listed};
use wordrace_protocol::{Daily, View};

/// Today's go, once it is over.
pub(crate) fn result(view: &View) -> Option<&Daily> {
    view.stage.daily.as_ref().filter(|daily| daily.is_over)
}

/// They name no letter, and not the word's length. `spoken` gives words in place of squares.
pub(crate) fn lines_to_share(daily: &Daily, spoken: bool, t: Catalogue) -> [String; 3] {
    let outcome = match daily.is_solved {
        true => t.daily_solved(&daily.date, daily.moves.iter().filter(|right| !**right).count()),
        false => t.daily_not_solved(&daily.date),
    };
    let marks = match spoken {
        true => listed(daily.moves.iter().map(|is_right| t.daily_move(*is_right))),
        false => daily.moves.iter().map(|is_right| if *is_right { '🟩' } else { '⬛' }).collect(),
    };
    [outcome, marks, t.daily_streak(daily.streak)]
}
