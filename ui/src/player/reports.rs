//! Answers of several lines: help, tables and previews.

use super::Report;
use crate::wording::{Worded, listed, setting, summary, tenths};
use crate::{Catalogue, Locale};
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::*;

pub(crate) fn help(view: Option<&View>, t: Catalogue) -> Report {
    let is_host = view.is_some_and(|view| view.is_host() && !view.has_fixed_rules());
    let mut parts = Vec::new();
    if let Some(view) = view {
        parts.extend([summary(&view.room.rules, t), String::new()]);
        parts.extend(view.stage.wheel.is_some().then(|| t.help_wheel()));
        parts.extend((view.room.rules.mode == Mode::Lesson).then(|| match view.room.rules.kind {
            Kind::Practice => t.help_lesson(),
            Kind::Test => t.help_test(),
        }));
        parts.extend(view.card().map(|_| t.help_classwork()));
        parts.extend((!view.teams.is_empty()).then(|| t.help_teams()));
        parts.extend((!view.teams.is_empty() && is_host).then(|| t.help_teams_for_host()));
    }
    parts.push(t.help_player());
    parts.extend((!is_host).then(|| t.help_report()));
    parts.push(t.help_leaving());
    parts.extend(is_host.then(|| [String::new(), t.help_host()]).into_iter().flatten());
    Report { title: t.title_commands(), lines: lines_of(&parts.join("\n")) }
}

pub(crate) fn lines_of(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

/// `a: 3, e: 2, c: 1`
pub(super) fn counts(view: &View, t: Catalogue) -> String {
    match &view.me.counts[..] {
        [] => t.no_letter_guessed(),
        counts => listed(counts.iter().map(|(letter, count)| format!("{letter}: {count}"))),
    }
}

pub(super) fn scores(view: &View, t: Catalogue) -> Report {
    let mut lines = standings_table(&view.scoreboard(), t);
    // Bots and held seats are not people who are here.
    let Standings { rows, players, watchers, .. } = &view.standings;
    let absent = rows.iter().filter(|row| row.status != Status::Playing).count() as u32;
    lines.push(t.playing_and_watching(players.saturating_sub(absent), watchers));
    Report { title: t.title_scores(), lines }
}

pub(super) fn standings_table(rows: &[(u32, Standing)], t: Catalogue) -> Vec<String> {
    table(rows.iter().map(|(rank, row)| {
        let remark = match row.status {
            _ if row.solved => t.remark_finished(),
            Status::Away => t.remark_away(),
            Status::Left => t.remark_left(),
            _ => String::new(),
        };
        let (name, gain) = (shown_name(row, t), format!("({})", t.gain(row.gain)));
        let (guesses, misses) = (t.guess_count(row.guesses), t.miss_count(row.misses));
        [format!("{rank}."), name, t.money(row.reward), gain, guesses, misses, remark]
    }))
}

/// A ghost must not pass for somebody who is there.
pub(crate) fn shown_name(row: &Standing, t: Catalogue) -> String {
    if row.status == Status::Ghost { t.name_ghost(&row.who.name) } else { row.who.name.to_string() }
}

/// Each as `/set` names it. That is English, so another language has its own words before it.
pub(super) fn rules(view: &View, server: &ServerInfo, t: Catalogue) -> Report {
    let (words, rules) = (view.room.words.worded(t), view.room.rules);
    let mut lines = if t.locale == Locale::default() {
        let rows = rules.mode.rules().map(|rule| [rule.to_string(), rules.get(rule)]);
        table([["words".into(), words]].into_iter().chain(rows))
    } else {
        let command = |command: String| if view.is_host() { command } else { String::new() };
        let row = |rule| {
            [
                t.rule_label(rule),
                setting(&rules, rule, t),
                command(format!("/set {rule} {}", rules.get(rule))),
            ]
        };
        table(
            [[t.rule_label("words"), words, command("/pack".into())]]
                .into_iter()
                .chain(rules.mode.rules().map(row)),
        )
    };
    lines.extend(view.is_host().then(|| t.packs_are(listed(&server.packs))));
    Report { title: t.title_rules(), lines }
}

pub fn rooms(rooms: &[RoomListing], t: Catalogue) -> Report {
    let row = |room: &RoomListing| {
        [room.name.to_string(), t.player_count(room.players), t.rule_setting(room.mode)]
    };
    let mut lines = table(rooms.iter().map(row));
    lines.extend(rooms.is_empty().then(|| t.no_open_rooms()));
    Report { title: t.title_open_rooms(), lines }
}

/// For an answer with the leaders or a player's record.
pub fn of_records(answer: &Event, t: Catalogue) -> Option<Report> {
    match answer {
        Event::Top(leaders) => Some(top(leaders, t)),
        Event::Stats(record) => Some(stats(record, t)),
        _ => None,
    }
}

fn top(leaders: &Leaders, t: Catalogue) -> Report {
    let row = |(leader, place): (&Leader, u32)| {
        [
            format!("{place}."),
            leader.name.to_string(),
            t.money(leader.reward),
            t.round_count(leader.rounds),
        ]
    };
    let SkillLeaders { players, least_rounds, bots: [easy, medium, hard] } = &leaders.by_skill;
    let mut lines = Vec::new();
    // A server of an earlier release has no ratings.
    if *least_rounds > 0 {
        let rated = |((name, rating), place): (&(Name, i32), u32)| {
            [format!("{place}."), name.to_string(), rating.to_string()]
        };
        lines.push(t.by_skill());
        lines.extend(table(players.iter().zip(1..).map(rated)));
        lines.extend(players.is_empty().then(|| format!("  {}", t.no_skill_leaders(least_rounds))));
        lines.push(format!("  {}", t.bots_ratings(easy, medium, hard)));
    }
    for (heading, leaders) in [(t.this_week(), &leaders.week), (t.all_time(), &leaders.all_time)] {
        lines.push(heading);
        lines.extend(table(leaders.iter().zip(1..).map(row)));
        lines.extend(leaders.is_empty().then(|| format!("  {}", t.no_leaders())));
    }
    Report { title: t.title_leaders(), lines }
}

fn stats(record: &Record, t: Catalogue) -> Report {
    let Bests { rating, matches, wins, best_match, quickest_solve, climbed, rungs, .. } =
        record.bests;
    let bests = [
        rating.map(|rating| [t.record_rating(), rating.to_string()]),
        (matches > 0).then(|| [t.record_wins(), t.so_many_of(wins, matches)]),
        best_match.map(|reward| [t.record_best_match(), t.money(reward)]),
        quickest_solve.map(|time| [t.record_quickest(), t.in_seconds(tenths(time, t))]),
        (rungs > 0).then(|| [t.record_ladder(), t.so_many_of(climbed, rungs)]),
    ];
    let rows = [
        [t.record_rounds(), record.rounds.to_string()],
        [t.record_solved(), record.solved.to_string()],
        [t.record_guesses(), record.guesses.to_string()],
        [t.record_misses(), record.misses.to_string()],
        [t.record_ranked_rounds(), record.ranked_rounds.to_string()],
        [t.record_reward(), t.money(record.reward)],
        [t.this_week(), t.money(record.week_reward)],
        [t.record_place(), record.rank.map_or(t.record_no_place(), |rank| rank.to_string())],
    ];
    Report { title: t.title_record(), lines: table(bests.into_iter().flatten().chain(rows)) }
}

pub(super) fn preview(preview: &Preview, t: Catalogue) -> Report {
    let header = [t.preview_word(), t.preview_category(), t.preview_hint()];
    let row = |(word, category, hint): &(Word, Label, Sentence)| {
        [&**word, category, hint].map(String::from)
    };
    let mut lines = table([header].into_iter().chain(preview.sample.iter().map(row)));
    lines.push(t.note_count(preview.entries, preview.skipped) + ".");
    lines.extend(preview.notes.iter().map(|note| note.worded(t)));
    lines.extend(lines_of(&t.preview_next()));
    Report { title: t.title_preview(), lines }
}

/// Indented, with columns that line up for wide characters too.
pub(super) fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> Vec<String> {
    let rows: Vec<_> = rows.into_iter().collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let padded =
        |(cell, width): (&String, usize)| format!("  {cell}{}", " ".repeat(width - cell.width()));
    let line = |row: &[String; N]| {
        row.iter().zip(widths).map(padded).collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
