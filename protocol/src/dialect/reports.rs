//! Answers of several lines: help, tables and previews.

use super::phrases::{counted, money, signed_money};
use crate::extra::Rule;
use crate::{
    Leader, Leaders, Preview, Record, RoomListing, Round, ServerInfo, Standing, Status, View,
};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// To be shown in a fixed-width font.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    pub title: &'static str,
    pub lines: Vec<String>,
}

const PLAYER_HELP: &str = "\
/solve WORD       solve the whole word
/say TEXT         chat; /mute NAME and /unmute NAME are just for you
/board /counts    the board and its misses; your guesses by letter
/scores /rules    the standings; this room's rules
/top /stats       this server's leaders; your own record
/rooms            list open rooms; /room NAME moves to one
/join CODE        move to a hosted room; /watch CODE to look on
/create           make a hosted room
/seat             show the key with which /resume KEY takes your seat back
quit              leave";

const HOST_HELP: &str = "
/start            start a match; /pause, /continue, /skip and /end steer it
/set RULE VALUE   change a rule between matches; /pack NAME picks the words
/list FILE        preview your own list; or type it: /words cat, dog, emu
/word WORD        choose the next word, and sit that round out
/bot LEVEL        add an easy, medium or hard bot; /nobots removes them
/kick NAME        remove a player; also /lock, /unlock, /chat on|off
/save [FILE]      save this match's results as CSV";

pub(super) fn help(is_host: bool) -> Report {
    let lines = PLAYER_HELP.lines().chain(HOST_HELP.lines().filter(|_| is_host));
    Report { title: "Commands", lines: lines.map(String::from).collect() }
}

/// `a: 3, e: 2, c: 1`
pub(super) fn counts(view: &View) -> String {
    let counts: Vec<_> =
        view.me.counts.iter().map(|(letter, count)| format!("{letter}: {count}")).collect();
    if counts.is_empty() {
        "You have guessed no letter in this round.".into()
    } else {
        counts.join(", ")
    }
}

pub(super) fn missed_letters(round: &Round) -> Option<String> {
    let missed = round.tried.iter().filter(|tried| !tried.hit);
    let missed: Vec<_> = missed.map(|tried| tried.letter.to_string()).collect();
    (!missed.is_empty()).then(|| format!("Not in the word: {}", missed.join(" ")))
}

pub(super) fn scores(view: &View) -> Report {
    let mut lines = standings_table(view.scoreboard());
    lines.push(format!("{} playing, {} watching", view.standings.players, view.standings.watchers));
    Report { title: "Scores", lines }
}

pub(super) fn standings_table<'a>(
    rows: impl IntoIterator<Item = (u32, &'a Standing)>,
) -> Vec<String> {
    let rows = rows.into_iter().map(|(rank, row)| {
        let remark = match row.status {
            _ if row.solved => "finished",
            Status::Away => "away",
            Status::Left => "left",
            _ => "",
        };
        [
            format!("{rank}."),
            row.who.name.to_string(),
            money(row.reward),
            format!("({})", signed_money(row.gain)),
            counted(row.guesses, "guess", "guesses"),
            counted(row.misses, "miss", "misses"),
            remark.into(),
        ]
    });
    table(rows)
}

pub(super) fn rules(view: &View, rules: &[Rule], server: &ServerInfo) -> Report {
    let words = ["words".into(), view.room.words.to_string()];
    let settings = rules.iter().map(|rule| [rule.name.to_string(), rule.value.to_string()]);
    let mut lines = table([words].into_iter().chain(settings));
    if view.is_host() {
        let packs: Vec<&str> = server.packs.iter().map(|pack| &**pack).collect();
        lines.push(format!("Packs: {}", packs.join(", ")));
    }
    Report { title: "Rules", lines }
}

impl Report {
    pub fn of_rooms(rooms: &[RoomListing]) -> Report {
        let row = |room: &RoomListing| {
            [
                room.name.to_string(),
                counted(room.players, "player", "players"),
                room.mode.to_string(),
            ]
        };
        Report {
            title: "Open rooms",
            lines: or_else(
                table(rooms.iter().map(row)),
                "No room is open yet. Joining one by name opens it.",
            ),
        }
    }
}

pub(super) fn top(leaders: &Leaders) -> Report {
    let section = |heading: &str, leaders: &[Leader]| {
        let rows = leaders.iter().zip(1..).map(|(leader, place): (_, u32)| {
            let rounds = counted(leader.rounds, "round", "rounds");
            [format!("{place}."), leader.name.to_string(), money(leader.reward), rounds]
        });
        let none = "  Nobody yet. A round ranks when two or more people guess in it.";
        [vec![heading.to_owned()], or_else(table(rows), none)].concat()
    };
    let lines =
        [section("This week", &leaders.week), section("All time", &leaders.all_time)].concat();
    Report { title: "Leaders", lines }
}

pub(super) fn stats(record: &Record) -> Report {
    let rows = [
        ("Rounds played", record.rounds.to_string()),
        ("Words finished", record.solved.to_string()),
        ("Guesses", record.guesses.to_string()),
        ("Misses", record.misses.to_string()),
        ("Ranked rounds", record.ranked_rounds.to_string()),
        ("Ranked reward", money(record.reward)),
        ("This week", money(record.week_reward)),
        ("All-time place", record.rank.map_or("none".into(), |rank| rank.to_string())),
    ];
    Report { title: "Your record", lines: table(rows.map(|(label, value)| [label.into(), value])) }
}

pub(super) fn preview(preview: &Preview) -> Report {
    let header = ["WORD", "CATEGORY", "HINT"].map(String::from);
    let sample = preview.sample.iter();
    let sample = sample
        .map(|(word, category, hint)| [word.to_string(), category.to_string(), hint.to_string()]);
    let mut lines = table([header].into_iter().chain(sample));
    lines.push(format!(
        "{}, {} skipped.",
        counted(preview.entries, "entry", "entries"),
        preview.skipped
    ));
    lines.extend(preview.notes.iter().map(|note| note.to_string()));
    lines.push("/use plays this list. To read it another way: /column WORD, HINT, CATEGORY".into());
    lines.push("(names or numbers, or just the first), /header on|off, /language CODE.".into());
    Report { title: "List preview", lines }
}

fn or_else(lines: Vec<String>, otherwise: &str) -> Vec<String> {
    if lines.is_empty() { vec![otherwise.into()] } else { lines }
}

/// Indented, with columns that line up for wide characters too.
fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> Vec<String> {
    let rows: Vec<_> = rows.into_iter().collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - cell.width())));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
