//! One sentence for each piece of news.

use super::clock::{spoken_time, time_left};
use super::teams;
use wordrace_protocol::dialect::{Line, Tone, money};
use wordrace_protocol::extra::{HomeworkChange, News, Wedge};
use wordrace_protocol::{PlayerId, Who};

/// As `reader` is to read it. `None` for news of a later release.
pub fn sentence(news: &News, reader: PlayerId) -> Option<Line> {
    // "You spun" or "Ann spun".
    let does = |who: &Who, you: &str, other: &str| match who.id == reader {
        true => format!("You {you}"),
        false => format!("{} {other}", who.name),
    };
    Some(match news {
        News::TimeLeft { left } => Tone::Info.line(time_left(*left)),
        News::LastCall { left } => {
            Tone::Good.line(format!("Last call! {} to solve it too, for half.", spoken_time(*left)))
        }
        News::Turn { who } if who.id == reader => Tone::Good.line("It is your turn."),
        News::Turn { who } => Tone::Info.line(format!("It is {}'s turn.", who.name)),
        News::TurnMissed { who, skipped: false } => {
            Tone::Bad.line(does(who, "ran out of time.", "ran out of time."))
        }
        News::TurnMissed { who, skipped: true } => Tone::Bad.line(does(
            who,
            "ran out of time, and are skipped until you try a letter.",
            "ran out of time, and is skipped for now.",
        )),
        News::Spun { who, wedge, .. } => {
            let (tone, outcome) = match wedge {
                Wedge::Amount(amount) => (Tone::Info, money((*amount).into())),
                Wedge::Bankrupt => (Tone::Bad, "BANKRUPT".into()),
                Wedge::LoseTurn => (Tone::Bad, "LOSE A TURN".into()),
            };
            tone.line(format!("{} {outcome}.", does(who, "spun", "spun")))
        }
        News::Pot { who, change, pot } => {
            let deed = if *change < 0 { "paid" } else { "earned" };
            let (change, pot) = (money(change.saturating_abs()), money(*pot));
            Tone::Info.line(format!("{} {change}: {pot} to bank.", does(who, deed, deed)))
        }
        News::OnlyVowels => Tone::Info.line("Only vowels are left, and they are free."),
        News::Choosing { who } => {
            Tone::Info.line(does(who, "choose the next word.", "is choosing the next word."))
        }
        News::ChoiceMissed { who } => {
            Tone::Bad.line(does(who, "chose no word in time.", "chose no word in time."))
        }
        News::SetterPaid { who, change, solved, guessers } => Tone::Info.line(format!(
            "{} {} for the word: {solved} of {guessers} solved it.",
            does(who, "earn", "earns"),
            money((*change).into())
        )),
        News::Tried { who, letter, is_right, has_finished } => {
            let (tone, deed) = match (letter, is_right) {
                _ if *has_finished => (Tone::Good, "solved it".into()),
                (Some(letter), true) => (Tone::Good, format!("found '{letter}'")),
                (Some(letter), false) => (Tone::Bad, format!("missed with '{letter}'")),
                (None, _) => (Tone::Bad, "solved wrongly".into()),
            };
            tone.line(format!("{} {deed}", who.name))
        }
        News::Consoled { change } => {
            Tone::Good.line(format!("Nobody solved it, so you get {}.", money((*change).into())))
        }
        News::Waiting { who } => Tone::Good.line(format!(
            "Waiting to come in: {}. /approve lets them in, /kick does not.",
            who.name
        )),
        News::AwaitsApproval => Tone::Info.line("Please wait until the host lets you in."),
        News::LessonOver => Tone::Good.line("The lesson is over. /report shows the marks."),
        News::HomeworkChanged { change } => Tone::Good.line(match change {
            HomeworkChange::Delete => "It is deleted, with its marks.",
            HomeworkChange::Reopen => "The homework is open again.",
            _ => "The homework is closed. Its marks stay.",
        }),
        News::Announcement { text } => Tone::Good.line(format!("From the server: {text}")),
        News::Removed { text } => Tone::Bad.line(&**text),
        News::Reported { name } => {
            Tone::Info.line(format!("Your report of {name} has gone to the server's operator."))
        }
        News::OnTeam { team } => Tone::Good.line(format!("You are on team {team}.")),
        News::TeamTotals { totals, last: false } => {
            Tone::Info.line(format!("Teams: {}", teams::totals_line(totals)))
        }
        News::TeamTotals { totals, last: true } => {
            Tone::Good.line(format!("{} {}", teams::verdict(totals), teams::totals_line(totals)))
        }
        _ => return None,
    })
}

/// Whose name the sentence may start with.
pub(super) fn subject(news: &News) -> Option<&Who> {
    match news {
        News::TurnMissed { who, .. }
        | News::Spun { who, .. }
        | News::Pot { who, .. }
        | News::Choosing { who }
        | News::ChoiceMissed { who }
        | News::Tried { who, .. }
        | News::SetterPaid { who, .. } => Some(who),
        _ => None,
    }
}
