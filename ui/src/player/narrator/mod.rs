//! The one narrator: a short sentence for each thing that happens in a room. Where there is no screen
//! to show the rest, `transcript` adds it.

mod news;
mod spelling;
mod transcript;

pub use news::homework_changed;

use super::{Line, Style, Tone, recap};
use crate::Catalogue;
use crate::wording::{Worded, board, listed, setting, spoken_board};
use spelling::ToldOfExercise;
use transcript::Told;
use wordrace_protocol::*;

#[derive(Debug)]
pub(super) struct Narrator {
    pub style: Style,
    t: Catalogue,
    told: Told,
    told_of_exercise: ToldOfExercise,
    /// Of the server.
    page: Option<String>,
    has_challenges: bool,
}

impl Narrator {
    pub(super) fn new(style: Style, t: Catalogue) -> Self {
        Self {
            style,
            t,
            told: Told::default(),
            told_of_exercise: ToldOfExercise::default(),
            page: None,
            has_challenges: false,
        }
    }

    pub(super) fn arrive(&mut self, page: Option<String>, has_challenges: bool) {
        (self.page, self.has_challenges) = (page, has_challenges);
    }

    /// Applies `event` to `view`, and tells of it. `now` is on the room's clock.
    pub(super) fn follow(&mut self, view: &mut View, event: &Event, now: Millis) -> Vec<Line> {
        let sentences = self.sentences(view, event);
        view.apply(event);
        if self.style == Style::Feed {
            return sentences;
        }
        let lines = self.transcribe(view, event, sentences, now);
        lines.into_iter().map(|text| Tone::Info.line(text)).collect()
    }

    pub(super) fn board(&self, cells: &[Cell]) -> String {
        let is_spoken = self.style == Style::Spoken;
        self.t.board_is(if is_spoken { spoken_board(cells, self.t) } else { board(cells) })
    }

    pub(super) fn missed_letters(&self, round: &Round) -> Option<String> {
        let missed = round.tried.iter().filter(|tried| !tried.hit);
        let missed: Vec<_> = missed.map(|tried| tried.letter.to_string()).collect();
        (!missed.is_empty()).then(|| self.t.not_in_the_word(missed.join(" ")))
    }

    /// `view` is as it stood before `event`.
    fn sentences(&self, view: &View, event: &Event) -> Vec<Line> {
        let t = self.t;
        let is_lessons_feed = self.style == Style::Feed && view.room.rules.mode == Mode::Lesson;
        let texts = match event {
            // A word that stayed in sight would answer its own asking once more.
            Event::Played(_) | Event::RoundStarted(_) if is_lessons_feed => Vec::new(),
            Event::RoundEnded(ended) if is_lessons_feed || ended.word.is_empty() => {
                (ended.why == Ending::OutOfTime).then(|| t.time_is_up()).into_iter().collect()
            }
            Event::Played(played) => return vec![of_move(played, view.my_id(), t)],
            Event::Chat { from, text, to_team } => {
                let text = if *to_team { t.team_chat(text) } else { text.to_string() };
                return vec![Tone::Chat.line(format!("<{from}> {text}"))];
            }
            // A screen has a clock.
            Event::News(news)
                if self.style == Style::Feed && matches!(**news, News::TimeLeft { .. }) =>
            {
                Vec::new()
            }
            // A name that nobody has approved stays off a screen that is there to be projected.
            Event::News(news)
                if self.style == Style::Feed
                    && (view.is_watching() || view.room.rules.mode == Mode::Lesson)
                    && matches!(**news, News::Waiting { .. }) =>
            {
                vec![t.somebody_waits_to_come_in()]
            }
            Event::News(news) => {
                return news::sentence(news, view.my_id(), t).into_iter().collect();
            }
            Event::Room(room) => room_changes(view, room, t),
            Event::RoundStarted(round) => vec![round_heading(round, view, t)],
            Event::Exercise(exercise)
                if exercise.waits_for_store && !view.exercise.waits_for_store =>
            {
                vec![t.answer_waits_for_store()]
            }
            Event::Class(class) if (class.unstored > 0) != (view.class.unstored > 0) => {
                match class.unstored {
                    0 => vec![t.answers_are_stored()],
                    count => vec![t.answers_wait_for_store(count)],
                }
            }
            Event::Stage(stage)
                if let Some(challenge) =
                    stage.challenge.as_ref().filter(|_| view.phase == Phase::Playing) =>
            {
                let ghosts = challenge.ghosts.iter().zip(view.ghosts());
                let finished = ghosts.filter(|(now, before)| now.solved && !before.solved);
                finished.map(|(ghost, _)| t.ghost_finished(&ghost.who.name)).collect()
            }
            Event::Stage(stage) if view.stage.recap.is_empty() => recap::of_round(stage, view, t),
            Event::Hint(hint) => vec![t.hint_is(hint)],
            Event::FreeLetter { letter, revealed } if revealed.is_empty() => {
                vec![t.rivals_miss(letter)]
            }
            Event::FreeLetter { letter, .. } => vec![t.free_letter(letter)],
            Event::RoundEnded(ended) => why_it_ended(ended.why, view, t)
                .into_iter()
                .chain([t.the_word_was(&ended.word)])
                .collect(),
            Event::Notice { about, notice } => vec![match notice {
                Notice::Joined => t.notice_joined(about),
                Notice::Watching => t.notice_watching(about),
                Notice::Dropped => t.notice_dropped(about),
                Notice::Returned => t.notice_returned(about),
                Notice::Quit => t.notice_quit(about),
                Notice::Kicked => t.notice_kicked(about),
                Notice::ChoseNextWord => t.notice_chose_next_word(about),
            }],
            Event::Standings(standings)
                if view.is_host()
                    && view.phase == Phase::Lobby
                    && view.suits_class_mode(standings)
                    && !view.suits_class_mode(&view.standings) =>
            {
                vec![t.try_class_mode()]
            }
            _ => Vec::new(),
        };
        texts.into_iter().map(|text| Tone::Info.line(text)).collect()
    }
}

fn round_heading(round: &Round, view: &View, t: Catalogue) -> String {
    match view.room.rules.mode == Mode::Lesson && view.is_review(round.number) {
        true => t.once_more(),
        false => t.round_of(round.number, view.room.rules.rounds),
    }
}

fn why_it_ended(why: Ending, view: &View, t: Catalogue) -> Option<String> {
    // A pupil has no rivals to speak of.
    let has_rivals = view.room.rules.mode != Mode::Lesson;
    match why {
        Ending::Solved | Ending::Passed => None,
        Ending::OutOfTime => Some(t.time_is_up()),
        // In an open room it has given way to ghosts, or to people.
        Ending::Skipped => view.room.host.as_ref().map(|_| t.host_ended_round()),
        Ending::OutOfTries => has_rivals.then(|| t.no_tries_left()),
        Ending::Abandoned => has_rivals.then(|| t.round_abandoned()),
    }
}

fn of_move(played: &Played, reader: PlayerId, t: Catalogue) -> Line {
    let (me, name, found) = (played.who.id == reader, &played.who.name, played.revealed.len());
    let (tone, deed) = match played.what {
        Move::Hit(letter) => {
            (Tone::Good, t.move_hit(me, name, found, letter, played.finished.is_some()))
        }
        Move::Miss(letter) => (Tone::Bad, t.move_miss(me, name, letter)),
        Move::RepeatedHit(letter) | Move::RepeatedMiss(letter) => {
            (Tone::Info, t.move_repeat(me, name, letter))
        }
        Move::Solve => (Tone::Good, t.move_solve(me, name)),
        Move::WrongSolve => (Tone::Bad, t.move_wrong_solve(me, name)),
    };
    tone.line(if played.change == 0 { deed } else { format!("{deed} {}", t.gain(played.change)) })
}

fn room_changes(view: &View, new: &RoomInfo, t: Catalogue) -> Vec<String> {
    let old = &view.room;
    let is_for_ghosts = [old, new].iter().any(|room| room.rules.mode == Mode::Challenge);
    let has_changed = |rule: &Rule| {
        !is_for_ghosts
            && old.rules.mode.rules().any(|was| was == *rule)
            && old.rules.get(*rule) != new.rules.get(*rule)
    };
    let rules = new.rules.mode.rules().filter(has_changed);
    let mut lines: Vec<String> = rules
        .map(|rule| t.rule_changed(t.rule_label(rule), setting(&new.rules, rule, t)))
        .collect();
    let host = new.host.as_ref().filter(|_| old.host != new.host);
    lines.extend(host.map(|host| t.new_host(host.id == view.my_id(), &host.name)));
    lines.extend((old.paused != new.paused).then(|| t.now_paused(new.paused)));
    lines.extend((old.locked != new.locked).then(|| t.now_locked(new.locked)));
    lines.extend((old.chat != new.chat).then(|| t.now_chat(new.chat)));
    lines.extend((old.words != new.words).then(|| t.words_are(new.words.worded(t))));
    lines
}

/// Why one of two equal rewards stands above the other.
pub(crate) fn tie_note(summary: &Summary, t: Catalogue) -> Option<String> {
    let (faster, slower) = summary.tie_broken_by_time()?;
    Some(t.tie_broken_by_time(&faster.who.name, &slower.who.name))
}

/// Who won the match that `summary` ends.
pub(crate) fn verdict(summary: &Summary, me: PlayerId, t: Catalogue) -> String {
    let winners: Vec<&Who> =
        summary.rows.iter().filter(|(rank, _)| *rank == 1).map(|row| &row.1.who).collect();
    match winners[..] {
        _ if summary.rows.len() < 2 => t.match_is_over(),
        [winner] => t.match_won(winner.id == me, &winner.name),
        _ => t.match_tied(listed(winners.iter().map(|winner| &winner.name))),
    }
}
