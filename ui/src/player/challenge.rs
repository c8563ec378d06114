//! A challenge in words: its link, what there is to beat, and its table.

use super::reports::table;
use super::{Player, Report};
use crate::Catalogue;
use crate::wording::tenths;
use std::cmp::Ordering;
use wordrace_protocol::{Challenge, ChallengeRow, Code, Phase, View};

/// While it is not being raced.
pub(crate) fn at_rest(view: &View) -> Option<&Challenge> {
    let is_at_rest = matches!(view.phase, Phase::Lobby | Phase::Finished) && !view.is_watching();
    view.stage.challenge.as_ref().filter(|_| is_at_rest)
}

/// Whose it is, and how it stands for the reader.
pub(crate) fn heading(challenge: &Challenge, t: Catalogue) -> Vec<String> {
    let Some(challenger) = challenge.challenger() else { return vec![t.challenge_is_gone()] };
    if challenger.is_mine {
        return vec![t.your_challenge()];
    }
    let best = challenge.table.first().unwrap_or(challenger);
    let standing = match challenge.own_row().and_then(|own| own.rank.zip(challenger.rank)) {
        _ if challenge.awaits_store => t.challenge_waits_for_store(),
        Some((own, hers)) => {
            return vec![match own.cmp(&hers) {
                Ordering::Less => t.challenge_won(&challenger.name),
                Ordering::Equal => t.challenge_tied(&challenger.name),
                Ordering::Greater => t.challenge_lost(&challenger.name),
            }];
        }
        None if challenge.words_left == challenge.words => {
            t.challenge_to_beat(challenge.words, best.reward)
        }
        None if challenge.words_left > 0 => t.challenge_words_left(challenge.words_left),
        None => t.challenge_words_known(),
    };
    vec![t.challenges_you(&challenger.name), standing]
}

/// At most `most` rows, of which the reader's is one.
pub(crate) fn table_of(challenge: &Challenge, most: usize, t: Catalogue) -> Vec<String> {
    let mut rows: Vec<&ChallengeRow> = challenge.table.iter().take(most).collect();
    if let Some((last, own)) =
        rows.last_mut().zip(challenge.table.iter().skip(most).find(|row| row.is_mine))
    {
        *last = own;
    }
    table(rows.into_iter().map(|row| {
        let remarks = [
            row.is_mine.then(|| t.remark_you()),
            row.is_challenger.then(|| t.remark_challenger()),
            row.rank.is_none().then(|| t.challenge_row_unfinished()),
            row.reply.map(|code| t.remark_reply(code)),
        ];
        [
            row.rank.map(|rank| format!("{rank}.")).unwrap_or_default(),
            row.name.to_string(),
            t.money(row.reward),
            if row.time == 0 { String::new() } else { t.in_seconds(tenths(row.time, t)) },
            crate::wording::listed(remarks.into_iter().flatten()),
        ]
    }))
}

impl Player {
    /// What a friend needs.
    pub(crate) fn ways_to_challenge(&self, code: Code) -> Vec<String> {
        let link = self.page_url().map(|page| format!("{page}?code={code}"));
        let way = link.or_else(|| Some(self.address.as_ref()?.join_command(code)));
        [self.t.challenge_code_is(code)].into_iter().chain(way).collect()
    }

    pub(super) fn challenge_report(&self, code: Code) -> Report {
        let lines = [self.ways_to_challenge(code), vec![self.t.challenge_about()]].concat();
        Report { title: self.t.title_challenge(), lines }
    }
}
