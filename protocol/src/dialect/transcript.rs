//! What a line dialogue prints in place of a screen. Scripts rely on these lines.

use super::phrases::{board, counted, money, signed_money, spoken_board, verdict};
use super::{Line, reports};
use crate::{Event, Move, Phase, Played, RoomKind, Round, Saved, Summary, View};

/// `view` is as it stands after `event`, and `narration` is what a feed would show of it.
pub(super) fn transcribe(
    view: &View,
    event: &Event,
    narration: Vec<Line>,
    spoken: bool,
) -> Vec<String> {
    // The star keeps a player's name from starting a line, where it could pass for one of ours.
    let starred = matches!(event, Event::Played(_) | Event::Notice { .. });
    let star = if starred { "* " } else { "" };
    let mut lines: Vec<String> =
        narration.iter().map(|line| format!("{star}{}", line.text)).collect();
    match event {
        Event::Welcome(_) => lines = arrival(view, spoken),
        Event::RoundStarted(round) => lines.extend(opening(view, round, spoken)),
        Event::Played(played) => {
            let mine = played.who.id == view.my_id();
            if mine {
                lines = own_move(view, played);
            }
            lines.extend(board_line(view, spoken));
            if mine && played.finished.is_some() {
                lines.push("Congratulations, you finished the word!".into());
            } else if mine && view.tries_left() == Some(0) {
                lines.push(crate::Refusal::OutOfTries.to_string());
            }
        }
        Event::FreeLetter { .. } => lines.extend(board_line(view, spoken)),
        Event::Summary(summary) => lines.extend(results(view, summary)),
        Event::Standings(_) if view.is_watching() && view.has_own_boards() => {
            lines.extend((view.phase == Phase::Playing).then(|| class_progress(view)));
        }
        _ => {}
    }
    lines
}

pub(super) fn board_line(view: &View, spoken: bool) -> Option<String> {
    let cells = &view.round.as_ref()?.cells;
    Some(format!("Board: {}", if spoken { spoken_board(cells) } else { board(cells) }))
}

fn arrival(view: &View, spoken: bool) -> Vec<String> {
    let name = &view.me.standing.who.name;
    let role = if view.is_watching() { "watching" } else { "in" };
    let mut lines = vec![match &view.room.kind {
        RoomKind::Open(room) => format!("You are {role} room {room} as {name}."),
        RoomKind::Hosted(_) => format!("You are {role} a hosted room as {name}."),
        RoomKind::Solo => format!("Welcome, {name}."),
    }];
    if let RoomKind::Hosted(code) = view.room.kind {
        lines.push(format!("Room code: {code}"));
    }
    lines.push(
        "Type a letter to guess it, /solve WORD to solve, /help for more, quit to leave.".into(),
    );
    let others = view.standings.rows.iter().filter(|row| row.who.id != view.my_id());
    let others: Vec<&str> = others.map(|row| &*row.who.name).collect();
    if !others.is_empty() {
        lines.push(format!("Also here: {}", others.join(", ")));
    }
    if view.me.standing.reward != 0 {
        lines.push(format!("Your reward: {}", money(view.me.standing.reward)));
    }
    match (&view.round, view.phase) {
        (Some(round), Phase::Playing) => {
            lines.push(format!("Round {} of {}", round.number, view.room.settings.rounds));
            lines.extend(opening(view, round, spoken));
        }
        (_, Phase::Break) => lines.push("The next round starts soon.".into()),
        _ => lines.push(before_a_match(view).into()),
    }
    lines
}

fn before_a_match(view: &View) -> &'static str {
    match view.room.kind {
        RoomKind::Open(_) => "The next match starts soon.",
        _ if view.is_host() => {
            "You are the host. /rules shows the rules, and /start starts a match."
        }
        _ => "Waiting for the host to start a match.",
    }
}

fn opening(view: &View, round: &Round, spoken: bool) -> Vec<String> {
    let mut lines = Vec::new();
    if !round.category.is_empty() {
        lines.push(format!("Category: {}", round.category));
    }
    lines.extend(round.hint.iter().map(|hint| format!("Hint: {hint}")));
    lines.extend(reports::missed_letters(round));
    if round.setter == Some(view.my_id()) {
        lines.push("You chose this word, so you watch this round.".into());
    } else if !view.is_watching() {
        lines.extend(tries_line(view));
    }
    lines.extend(board_line(view, spoken));
    lines
}

fn tries_line(view: &View) -> Option<String> {
    view.tries_left().map(|tries| format!("Tries left: {tries}"))
}

fn own_move(view: &View, played: &Played) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(letter) = played.what.letter() {
        let not = if played.what.is_right() { "" } else { "not " };
        lines.push(format!("The letter '{letter}' is {not}in the word"));
        lines.push(format!(
            "Number of times guessed the letter '{letter}': {}",
            view.count(letter.get())
        ));
    }
    let found = played.revealed.len();
    let mut outcome = match played.what {
        Move::Hit(_) => vec![format!("Well done, you found {found}!")],
        Move::Solve => vec!["That is the word!".into()],
        Move::WrongSolve => vec!["That is not the word.".into()],
        _ => Vec::new(),
    };
    if played.change != 0 {
        let change = signed_money(played.change.into());
        outcome.push(match played.spin {
            spin if spin > 0 && played.change > 0 => format!("{change} (${spin} x {found})."),
            _ => format!("{change}."),
        });
        outcome.push(format!("Your reward: {}", money(view.me.standing.reward)));
    }
    if !outcome.is_empty() {
        lines.push(outcome.join(" "));
    }
    lines.extend(tries_line(view));
    lines
}

fn results(view: &View, summary: &Summary) -> Vec<String> {
    let mut lines = vec!["Round results".to_owned()];
    lines.extend(reports::standings_table(summary.rows.iter().map(|(rank, row)| (*rank, row))));
    if summary.saved == Saved::Failed {
        lines.push("These results were not saved. The server will try again.".into());
    }
    if summary.last {
        lines.push(verdict(summary, view.my_id()));
        let mine = summary.rows.iter().find(|(_, row)| row.who.id == view.my_id());
        lines.extend(mine.map(|(_, row)| format!("Final reward: {}", money(row.reward))));
        if matches!(view.room.kind, RoomKind::Hosted(_)) {
            let hosts_part = "/start plays again, and /save saves these results.";
            lines.push(if view.is_host() { hosts_part } else { before_a_match(view) }.into());
        }
    }
    lines
}

fn class_progress(view: &View) -> String {
    let rows = &view.standings.rows;
    let finished = rows.iter().filter(|row| row.solved).count();
    format!(
        "Finished: {finished} of {}",
        counted(rows.len() as u32, "listed player", "listed players")
    )
}
