//! How the daily word went, to read and to paste.

use wordrace_protocol::dialect::Follower;
use wordrace_protocol::extra::Daily;

/// Today's go, once it is over.
pub(crate) fn result(follower: &Follower) -> Option<&Daily> {
    follower.details()?.stage.daily.as_ref().filter(|daily| daily.is_over)
}

/// They name no letter, and not the word's length. `spoken` gives words in place of squares.
pub(crate) fn lines_to_share(daily: &Daily, spoken: bool) -> [String; 3] {
    let misses = match daily.moves.iter().filter(|right| !**right).count() {
        _ if !daily.is_solved => "not solved".into(),
        0 => "solved without a miss".into(),
        1 => "solved with 1 miss".into(),
        misses => format!("solved with {misses} misses"),
    };
    let (right, wrong, gap) = if spoken { ("hit", "miss", ", ") } else { ("🟩", "⬛", "") };
    let marks: Vec<&str> =
        daily.moves.iter().map(|is_right| if *is_right { right } else { wrong }).collect();
    let days = if daily.streak == 1 { "day" } else { "days" };
    [
        format!("wordrace daily {}: {misses}", daily.date),
        marks.join(gap),
        format!("Streak: {} {days}", daily.streak),
    ]
}
