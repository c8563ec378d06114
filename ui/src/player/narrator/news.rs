//! One sentence for each piece of news.

use crate::player::{Line, Tone, teams};
use crate::{Catalogue, wording::minutes};
use wordrace_protocol::{HomeworkChange, Millis, News, PlayerId, Wedge, Who};

/// As `reader` is to read it. `None` for an answer that the player shows otherwise, and for news of a
/// later release.
pub(super) fn sentence(news: &News, reader: PlayerId, t: Catalogue) -> Option<Line> {
    let is_me = |who: &Who| who.id == reader;
    let (tone, text) = match news {
        News::TimeLeft { left } => (Tone::Info, time_left(*left, t)),
        News::LastCall { left } => (Tone::Good, t.last_call(left.div_ceil(1_000))),
        News::Final => (Tone::Good, t.final_counts_double()),

        News::CompanyLeaves => (Tone::Good, t.company_leaves()),
        News::NoGhosts => (Tone::Info, t.no_ghosts()),
        News::RunWentOn => (Tone::Info, t.challenge_went_on()),
        News::Turn { who } if is_me(who) => (Tone::Good, t.your_turn()),
        News::Turn { who } => (Tone::Info, t.turn_of(&who.name)),
        News::TurnMissed { who, skipped: false } => {
            (Tone::Bad, t.turn_missed(is_me(who), &who.name))
        }
        News::TurnMissed { who, .. } => {
            (Tone::Bad, t.turn_missed_and_skipped(is_me(who), &who.name))
        }
        News::Spun { who, wedge, .. } => {
            let (tone, wedge) = match *wedge {
                Wedge::Amount(amount) => (Tone::Info, t.money(amount)),
                Wedge::Bankrupt => (Tone::Bad, t.wedge_bankrupt()),
                Wedge::LoseTurn => (Tone::Bad, t.wedge_lose_a_turn()),
            };
            (tone, t.spun(is_me(who), &who.name, wedge))
        }
        News::Pot { who, change: change @ ..0, pot } => {
            (Tone::Info, t.pot_paid(is_me(who), &who.name, change.unsigned_abs(), *pot))
        }
        News::Pot { who, change, pot } => {
            (Tone::Info, t.pot_earned(is_me(who), &who.name, *change, *pot))
        }
        News::OnlyVowels => (Tone::Info, t.only_vowels()),
        News::Choosing { who } => (Tone::Info, t.is_choosing(is_me(who), &who.name)),
        News::ChoiceMissed { who } => (Tone::Bad, t.choice_missed(is_me(who), &who.name)),
        News::SetterPaid { who, change, solved, guessers } => {
            (Tone::Info, t.setter_paid(is_me(who), &who.name, *change, solved, guessers))
        }
        News::Tried { who, typed: Some(typed), .. } => (Tone::Bad, t.recap_wrong(&who.name, typed)),
        News::Tried { who, letter, is_right, has_finished, .. } => match (letter, is_right) {
            _ if *has_finished => (Tone::Good, t.move_solve(false, &who.name)),
            (Some(letter), true) => (Tone::Good, t.move_seen_by_setter(&who.name, letter)),
            (Some(letter), false) => (Tone::Bad, t.move_miss(false, &who.name, letter)),
            (None, _) => (Tone::Bad, t.move_wrong_solve(false, &who.name)),
        },
        News::Consoled { change } => (Tone::Good, t.consoled(*change)),
        News::Waiting { who } => (Tone::Good, t.waits_to_come_in(&who.name)),
        News::AwaitsApproval => (Tone::Info, t.wait_for_approval()),
        News::LessonOver => (Tone::Good, t.lesson_is_over()),
        News::Announcement { text } => (Tone::Good, t.from_the_server(text)),
        News::Reported { name } => (Tone::Info, t.report_sent(name)),
        News::OnTeam { team } => (Tone::Good, t.on_team(t.team_name(team))),
        News::TeamTotals { totals, last: false } => {
            (Tone::Info, t.teams_after_round(teams::totals_line(totals, t)))
        }
        News::TeamTotals { totals, .. } => {
            (Tone::Good, format!("{} {}", teams::verdict(totals, t), teams::totals_line(totals, t)))
        }
        News::Assigned { .. }
        | News::Challenge { .. }
        | News::HomeworkChanged { .. }
        | News::Unknown => return None,
    };
    Some(tone.line(text))
}

pub fn homework_changed(change: HomeworkChange, t: Catalogue) -> String {
    match change {
        HomeworkChange::Close => t.homework_now_closed(),
        HomeworkChange::Reopen => t.homework_reopened(),
        HomeworkChange::Delete => t.marks_deleted(),
    }
}

pub(super) fn time_left(left: Millis, t: Catalogue) -> String {
    t.time_left(minutes(left.saturating_add(500) / 1_000))
}

/// Whose deed it tells of.
pub(super) fn doer(news: &News) -> Option<&Who> {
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
