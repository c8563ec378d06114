//! How the daily word went, to read and to paste.

use crate::{Catalogue, wording::listed};
use wordrace_protocol::{Daily, View};

/// Today's go, once it is over.
pub(crate) fn result(view: &View) -> Option<&Daily> {
    view.stage.daily.as_ref().filter(|daily| daily.is_over)
}

/// They name no letter, and not the word's length. `spoken` gives words in place of squares.
pub(crate) fn lines_to_share(
    daily: &Daily,
    page: Option<String>,
    spoken: bool,
    t: Catalogue,
) -> Vec<String> {
    let outcome = match daily.is_solved {
        true => t.daily_solved(daily.edition(), daily.misses()),
        false => t.daily_not_solved(daily.edition()),
    };
    let marks = match spoken {
        true => listed(daily.moves.iter().map(|is_right| t.daily_move(*is_right))),
        false => daily.moves.iter().map(|is_right| if *is_right { '🟩' } else { '⬛' }).collect(),
    };
    let streak = (!daily.is_late).then(|| t.daily_streak(daily.streak));
    [outcome, marks].into_iter().chain(streak).chain(page).collect()
}

/// Of all her days, in two lines.
pub(crate) fn figures(daily: &Daily, t: Catalogue) -> Vec<String> {
    if daily.is_late {
        return Vec::new();
    }
    let wins = daily.spread.iter().fold(0u32, |sum, wins| sum.saturating_add(*wins));
    let totals = [
        (t.daily_played(), daily.played),
        (t.daily_wins(), wins),
        (t.daily_best_streak(), daily.best_streak),
    ];
    let spread = daily.spread.iter().zip(0u32..).filter(|(wins, _)| **wins > 0);
    let spread = listed(spread.map(|(wins, misses)| t.daily_wins_with(wins, t.miss_count(misses))));
    let totals = listed(totals.map(|(name, figure)| t.tally_is(name, figure)));
    [totals].into_iter().chain((wins > 0).then(|| t.tally_is(t.daily_spread(), spread))).collect()
}
