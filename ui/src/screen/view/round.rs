//! A round: the board, what my last move did, and the panels beside or below.

use super::tiles::Tiles;
use super::{
    Scene, Theme, alphabet, at_most, bar, draw_text, feed, paragraph, scores, setter, side_by_side,
    wheel, wrapped,
};
use crate::player::{self, Tone, guidance, recap};

use crate::wording::{Worded, capital, tenths};
use ratatui::Frame;
use ratatui::layout::{
    Constraint::{Fill, Length},
    Flex, Layout, Rect,
};
use ratatui::text::{Line, Span, Text};
use wordrace_protocol::{Move, Phase, Round};

/// From this width on, the panels stand beside the board.
const WIDE: u16 = 130;

pub(super) fn draw(frame: &mut Frame, area: Rect, scene: Scene, round: &Round) {
    // A class's spectators see no letters, so progress is what there is to watch.
    let watches_class = scene.view.is_watching() && scene.view.has_own_boards();
    let (table, scores_area, feed_area);
    if area.width >= WIDE && !watches_class {
        let side;
        [table, side] = Layout::horizontal([Fill(1), Length(44)]).areas(area);
        [scores_area, feed_area] =
            Layout::vertical([Length(scores::height(scene).min(area.height * 2 / 3)), Fill(1)])
                .areas(side);
    } else {
        let height = match area.height {
            ..15 => 0,
            height if watches_class => scores::height(scene).clamp(7, height / 2 + 1),
            15..20 => 5,
            height => (height / 3).max(scores::height(scene).min(height * 2 / 5)),
        };
        let below;
        [table, below] = Layout::vertical([Fill(1), Length(height)]).areas(area);
        let feed_share = if area.width < 70 { Length(0) } else { Fill(1) };
        [scores_area, feed_area] =
            Layout::horizontal([Fill(1 + u16::from(watches_class)), feed_share]).areas(below);
    }
    let table = match scene.game.wheel() {
        Some(state) => {
            let [strip, rest] =
                Layout::vertical([Length((table.height / 6).min(2)), Fill(1)]).areas(table);
            wheel::draw(frame, strip, scene, state);
            rest
        }
        None => table,
    };
    match &scene.view.own.as_setter {
        Some(setter) => setter::draw(frame, table, scene, setter),
        None => draw_table(frame, table, scene, round),
    }
    scores::draw(frame, scores_area, scene);
    feed::draw(frame, feed_area, scene);
}

fn draw_table(frame: &mut Frame, area: Rect, scene: Scene, round: &Round) {
    // The smallest board that fits comes before all that is around it.
    let least_board = Tiles::fit(&round.cells, &round.alphabet, area.width, 0).height();
    let room = (area.height + 1).saturating_sub(least_board);
    let rows_if = |least_room: u16| u16::from(room >= least_room);
    let hint =
        round.hint.iter().flat_map(|hint| wrapped(&scene.t.hint_is(hint), area.width.into()));
    let hint: Text = hint
        .take(2)
        .map(|row| Line::styled(row, scene.theme.accent().italic()).centered())
        .collect();
    let hint_height = rows_if(6) * (hint.height() as u16).max(1);
    let sees_no_letters =
        scene.view.is_watching() && round.tried.is_empty() && scene.view.has_own_boards();
    let keys_height = if sees_no_letters { 0 } else { (room / 4).min(8) };
    let keys =
        with_recap(alphabet::lines(scene, round, area.width, keys_height), scene, area.width);
    // A long sentence takes a second row, where the screen has one to spare.
    let most_rows = 1 + usize::from(room >= 8);
    let message = message(scene, area.width, most_rows);
    let status = status(scene, area.width, most_rows);
    let message_height = rows_if(2) * (message.len() as u16).max(1);
    let status_height = rows_if(3) * (status.len() as u16).max(1);
    let around = rows_if(5) + hint_height + message_height + keys.len() as u16 + status_height;
    let tiles =
        Tiles::fit(&round.cells, &round.alphabet, area.width, area.height.saturating_sub(around));
    let spare = area.height.saturating_sub(around + tiles.height());
    let gap = Length(spare.div_ceil(6).min(2));
    let heights = [
        Length(rows_if(5)),
        Length((spare / 6).min(1)),
        Length(tiles.height().min(area.height.saturating_sub(around).max(1))),
        Length(hint_height),
        Length(message_height),
        gap,
        Length(keys.len() as u16),
        Length(status_height),
    ];
    let [title, _, board, hint_area, message_area, _, keys_area, status_area] =
        Layout::vertical(heights).flex(Flex::Center).areas(area);
    let letters = scene.t.letter_count(round.letters());
    let category =
        if round.category.is_empty() { String::new() } else { format!("{} · ", round.category) };
    draw_text(
        frame,
        Line::from(vec![
            Span::styled(category, Theme::STRONG),
            Span::styled(letters, Theme::FAINT),
        ])
        .centered(),
        title,
    );
    let age = |index| {
        scene
            .game
            .flips
            .iter()
            .find(|flip| usize::from(flip.0) == index)
            .map(|flip| scene.now.saturating_sub(flip.1))
    };
    let draft = &scene.game.draft;
    let is_word = draft.is_move() && !scene.game.is_too_late() && !draft.is_letter();
    let typed = draft.text().chars().filter(|typed| is_word && typed.is_alphabetic());
    tiles.with_typed(typed.flat_map(char::to_lowercase)).draw(frame, board, scene.theme, age);
    draw_text(frame, hint, hint_area);
    draw_text(frame, Text::from(message).centered(), message_area);
    draw_text(frame, Text::from(keys), keys_area);
    draw_text(frame, Text::from(status).centered(), status_area);
}

/// After a round, how it went stands in the place of the `keys`, and takes as many rows if it can.
fn with_recap(
    keys: Vec<Line<'static>>,
    Scene { view, theme, t, .. }: Scene,
    width: u16,
) -> Vec<Line<'static>> {
    let recap = recap::of_round(&view.stage, view, t);
    if recap.is_empty() {
        return keys;
    }
    let rows = recap.iter().flat_map(|line| wrapped(line, width.into())).collect();
    let rows = at_most(rows, keys.len().max(3), width.into()).into_iter();
    let mut rows: Vec<Line> =
        rows.map(|row| Line::styled(row, theme.accent()).centered()).collect();
    rows.resize(rows.len().max(keys.len()), Line::default());
    rows
}

/// What my last move of the round did, or else what the word was.
fn outcome(Scene { game, view, t, .. }: Scene) -> Option<player::Line> {
    let played = match (&game.my_last_move, &view.round.as_ref()?.word) {
        (Some(played), word) if played.finished.is_some() || word.is_none() => played,
        (_, Some(word)) if view.is_setter() && view.current_summary().is_some() => {
            return Some(Tone::Good.line(t.your_word_earned(word, view.me.standing.gain)));
        }
        (_, word) => return Some(Tone::Info.line(t.the_word_was(word.as_ref()?))),
    };
    let letter = played.what.letter().map_or(' ', |letter| capital(letter.get()));
    let (tone, what) = match played.what {
        _ if played.finished.is_some() => (Tone::Good, t.outcome_finished()),
        Move::Hit(_) => (Tone::Good, t.outcome_hit(letter)),
        Move::Miss(_) => (Tone::Bad, t.outcome_miss(letter)),
        Move::RepeatedHit(_) | Move::RepeatedMiss(_) => (Tone::Info, t.own_repeated_miss(letter)),
        Move::Solve | Move::WrongSolve => (Tone::Bad, t.wrong_solve()),
    };
    let pay = match (played.spin, played.change) {
        (_, 0) => return Some(tone.line(what)),
        (0, change) => t.gain(change),
        (spin, change @ 1..) => t.outcome_spun_and_won(spin, played.revealed.len(), change),
        (spin, change) => t.outcome_spun_and_lost(spin, change),
    };
    Some(tone.line(format!("{what} {pay}")))
}

fn message(
    scene @ Scene { game, view, theme, t, now }: Scene,
    width: u16,
    height: usize,
) -> Vec<Line<'static>> {
    let looks_on = view.stage.turn.is_some() || (view.phase == Phase::Playing && view.is_setter());

    let is_first_move = !looks_on
        && view.own.pick.is_none()
        && game.lasting_obstacle().is_none()
        && view.me.standing.guesses == 0;
    // In turns, and to a setter, the latest thing that anybody did matters more than my own last move.
    let outcome = if looks_on { game.latest_move.clone() } else { outcome(scene) };
    match game.flash(now).cloned().or(outcome) {
        Some(line) => paragraph(&line.text, theme.tone(line.tone).bold(), width, height),
        None if game.overlay.is_none() && is_first_move => {
            paragraph(&t.first_move(), Theme::FAINT, width, height)
        }
        None => Vec::new(),
    }
}

fn status(scene: Scene, width: u16, height: usize) -> Vec<Line<'static>> {
    let (Scene { game, view, theme, t, .. }, has_room) = (scene, width >= 60);
    if view.is_watching() {
        return Vec::new();
    }
    let reward = view.me.standing.reward;
    let mut parts = vec![Span::styled(t.money(reward), theme.money(reward).bold())];

    parts.extend(
        view.tries_left().filter(|_| !view.is_setter()).map(|tries| t.status_tries(tries).into()),
    );
    // Of one width, so that the row does not jump.
    parts.extend(match (game.lasting_obstacle(), view.cooldown_left(scene.room_time())) {
        _ if view.phase != Phase::Playing => None,
        _ if game.spin.position(scene.now).is_some() => Some(t.wheel_is_turning().into()),
        _ if let Some(advice) =
            guidance(view, &t.key_enter(), t).filter(|_| game.overlay.is_none()) =>
        {
            Some(Span::styled(advice + &beat_clock(scene), theme.accent().bold()))
        }
        (Some(obstacle), _) => Some(Span::styled(obstacle.worded(t), Theme::STRONG)),
        (None, _) if !game.connected => None,
        (None, 0) if !has_room => Some(Span::styled(t.status_ready(), theme.good())),
        (None, wait) if !has_room => {
            Some(Span::styled(t.status_seconds(format!("{:>4}", tenths(wait, t))), theme.accent()))
        }
        (None, 0) => Some(Span::styled(format!("{:<21}", t.status_ready_to_guess()), theme.good())),
        (None, wait) => Some(Span::styled(
            t.status_wait(
                bar(wait, game.cooldown.max(wait), 10),
                format!("{:>4}", tenths(wait, t)),
            ),
            theme.accent(),
        )),
    });
    let rows = side_by_side(parts.clone(), "  ·  ", width);
    if rows.len() <= height { rows } else { side_by_side(parts, " · ", u16::MAX) }
}

/// What is left of the last call or the open beat, as a bar.
fn beat_clock(scene: Scene) -> String {
    const USUAL_BEAT: u64 = 3_000;
    let end = scene.game.stage().and_then(|stage| match &stage.beat {
        _ if stage.last_call => scene.view.pace.deadline,
        beat => beat.as_ref().map(|beat| beat.closes),
    });
    let left = end.map(|end| end.saturating_sub(scene.room_time()));
    left.map(|left| format!(" {}", bar(left, USUAL_BEAT.max(left), 10))).unwrap_or_default()
}
