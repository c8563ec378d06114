//! What a line dialogue prints in place of a screen. Scripts rely on some of these lines.

use super::{Narrator, news, round_heading, tie_note, verdict};
use crate::player::{Line, Style, challenge, daily, due, guidance, lesson, recap, reports};
use crate::wording::{listed, summary};
use wordrace_protocol::*;

/// What has been said already.
#[derive(Debug, Default)]
pub(super) struct Told {
    /// Of the mode.
    summary: String,
    pick: Option<Letter>,
    /// Whether this round's clock has been mentioned.
    time: bool,
    hidden_cells: usize,
    headcount: String,
    /// The last round of the match whose awards have been given.
    awards: Option<RoundId>,
    /// The last round of an open room's match that has given way to another, and so has no results.
    given_up: Option<RoundId>,
    daily: bool,
    is_alone: bool,
    /// Of a challenge.
    table: Vec<String>,
}

impl Narrator {
    /// `view` is as it stands after `event`, and `sentences` are what a feed would show of it.
    pub(super) fn transcribe(
        &mut self,
        view: &View,
        event: &Event,
        sentences: Vec<Line>,
        now: Millis,
    ) -> Vec<String> {
        let t = self.t;
        // The star keeps a player's name from starting a line, where it could pass for one of ours.
        let is_starred = match event {
            Event::News(news) => news::doer(news).is_some_and(|who| who.id != view.my_id()),
            _ => matches!(event, Event::Played(_) | Event::Notice { .. }),
        };
        let star = if is_starred { "* " } else { "" };
        let mut lines: Vec<String> =
            sentences.iter().map(|line| format!("{star}{}", line.text)).collect();
        let deadline =
            view.pace.deadline.filter(|_| view.phase == Phase::Playing || view.is_chooser());
        let time = || deadline.map(|end| news::time_left(end.saturating_sub(now), t));
        let has_board = |round: &&Round| !round.cells.is_empty();
        let board = || view.round.as_ref().filter(has_board).map(|round| self.board(&round.cells));
        let guidance = || guidance(view, &t.key_enter(), t);
        let hidden = view.round.as_ref().map_or(0, Round::hidden);
        match event {
            Event::Welcome(_) => {
                lines = self.arrival(view, time());
                (self.told.daily, self.told.is_alone) =
                    (daily::result(view).is_some(), view.lacks_company());
                (self.told.table, self.told.awards, self.told.given_up) = Default::default();
                lines.extend(guidance().filter(|_| view.question().is_none()));
                lines.extend(self.exercise(view, false));
                (self.told.summary, self.told.time) =
                    (summary(&view.room.rules, t), deadline.is_some());
            }
            Event::Room(room) if self.told.summary != summary(&room.rules, t) => {
                self.told.summary = summary(&room.rules, t);
                lines.push(self.told.summary.clone());
            }
            Event::Exercise(_) => lines.extend(self.exercise(view, true)),
            Event::RoundStarted(round) => {
                lines.extend(self.opening(view, round, None));
                self.told.time = false;
            }
            Event::RoundEnded(ended) => {
                self.told.time = false;
                if ended.why == Ending::Skipped && matches!(view.room.kind, RoomKind::Open(_)) {
                    self.told.given_up = Some(view.round_id());
                }
            }
            Event::Pace(_) if !self.told.time => {
                lines.extend(time());
                self.told.time = deadline.is_some();
            }
            Event::Played(played) if played.who.id == view.my_id() => {
                lines = self.own_move(view, played);
                // In turns, a move starts the clock again.
                lines.extend(
                    time().filter(|_| played.finished.is_none() && view.stage.turn.is_none()),
                );
                lines.extend(board());
                if played.finished.is_some() {
                    lines.push(t.congratulations());
                } else if view.tries_left() == Some(0) {
                    lines.push(t.out_of_tries());
                }
                self.told_of_exercise.latest_move = Some(played.what);
            }
            // A beat is many moves at once, and most of them leave the board as it was.
            Event::Played(_) if view.stage.beat.is_some() && hidden == self.told.hidden_cells => {}
            Event::Played(_) | Event::FreeLetter { .. } => lines.extend(board()),
            Event::Summary(summary)
                if view.room.rules.mode == Mode::Lesson
                    || self.told.given_up == Some(summary.round) =>
            {
                lines.extend((summary.saved == Saved::Failed).then(|| t.results_not_saved()))
            }
            // A table of one player would say nothing that the daily word's lines to share do not.
            Event::Summary(summary) if view.stage.daily.is_none() => {
                lines.extend(self.results(view, summary))
            }
            Event::Standings(standings)
                if view.is_watching()
                    && view.has_own_boards()
                    && view.phase == Phase::Playing
                    && view.stage.lesson.is_none() =>
            {
                let finished = standings.rows.iter().filter(|row| row.solved).count();
                lines.push(t.finished_so_far(finished, standings.rows.len()));
            }
            Event::Stage(_)
                if let Some(daily) = daily::result(view).filter(|_| !self.told.daily) =>
            {
                lines.extend(self.share(daily));
                self.told.daily = true;
            }
            Event::Stage(stage) if let Some(lesson) = &stage.lesson => {
                let has_handed_in = lesson.is_test && lesson.is_over && !view.is_watching();
                let is_with_others =
                    matches!(view.room.kind, RoomKind::Hosted(_)) && !view.room.rules.together;
                lines.extend((has_handed_in && is_with_others).then(|| t.answers_are_in()));
            }
            Event::Stage(stage)
                if stage.turn.as_ref().is_some_and(|who| who.id == view.my_id()) =>
            {
                lines.extend(guidance())
            }
            Event::Class(class) if !class.pupils.is_empty() => {
                let headcount = lesson::headcount(&class.pupils, now, t);
                lines
                    .extend((headcount != self.told.headcount).then(|| t.class_so_far(&headcount)));
                self.told.headcount = headcount;
            }
            Event::Own(_) if view.is_chooser() => lines.extend(guidance()),
            Event::Own(own) if own.pick != self.told.pick => {
                lines.extend(own.pick.map(|letter| t.you_picked(letter)));
                self.told.pick = own.pick;
            }
            // A screen may be projected, so there the key waits for /report.
            Event::News(news) if **news == News::LessonOver => {
                lines.extend(view.own.teacher_key.map(|key| t.teacher_key_is(key)))
            }
            _ => {}
        }
        // They follow the final standings, which come before or after them as the store answers.
        let is_new =
            |round: RoundId| ![self.told.awards, self.told.given_up].contains(&Some(round));
        if let Some(summary) =
            view.current_summary().filter(|summary| summary.last && is_new(summary.round))
        {
            let awards = recap::of_match(&view.stage, t);
            self.told.awards = (!awards.is_empty()).then_some(summary.round);
            lines.extend(awards.into_iter().filter(|_| summary.rows.len() > 1));
        }
        // Not between two events of one moment, when ghosts are about to come.
        if matches!(event, Event::Standings(_))
            && !std::mem::replace(&mut self.told.is_alone, view.lacks_company())
        {
            lines.extend(self.offer_of_company(view));
        }
        lines.extend(self.new_table(view));
        self.told.hidden_cells = hidden;
        lines
    }

    fn offer_of_company(&self, view: &View) -> Option<String> {
        view.lacks_company()
            .then(|| format!("{} {}", self.t.nobody_else_is_here(), self.t.call_company()))
    }

    /// A challenge's, before the race and once the store has its result.
    fn new_table(&mut self, view: &View) -> Vec<String> {
        let is_ready = |challenge: &&Challenge| !challenge.awaits_store;
        let (t, Some(challenge)) = (self.t, challenge::at_rest(view).filter(is_ready)) else {
            return Vec::new();
        };
        let heading = challenge::heading(challenge, t).into_iter().map(|line| format!("* {line}"));
        let next =
            if challenge.words_left > 0 { t.challenge_start() } else { t.challenge_start_back() };
        let table = challenge::table_of(challenge, usize::MAX, t);
        let lines: Vec<String> =
            heading.chain(table).chain(view.is_host().then_some(next)).collect();
        if std::mem::replace(&mut self.told.table, lines.clone()) == lines {
            Vec::new()
        } else {
            lines
        }
    }

    fn arrival(&self, view: &View, time: Option<String>) -> Vec<String> {
        let (t, name) = (self.t, &view.me.standing.who.name);
        if let Some(daily) = daily::result(view) {
            let word =
                view.round.as_ref().and_then(|round| round.word.as_deref()).unwrap_or_default();
            return [vec![t.daily_is_played(), t.the_word_was(word)], self.share(daily)].concat();
        }
        let mut lines = match &view.room.kind {
            _ if let Some(work) = &view.own.classwork => {
                vec![
                    t.arrived_in_class(name, &work.class, due::title(work, t)),
                    t.see_what_is_due(),
                ]
            }
            RoomKind::Open(room) => vec![t.arrived_in_open_room(view.is_watching(), room, name)],
            RoomKind::Hosted(code) => {
                vec![t.arrived_in_hosted_room(view.is_watching(), name), t.room_code_is(code)]
            }
            RoomKind::Solo => vec![t.arrived_alone(name)],
        };
        if let Some(Homework { personal_code, due, marked, .. }) = view.homework() {
            lines.extend((!due.is_empty()).then(|| t.homework_due_on(due)));
            if !personal_code.is_empty() {
                lines.extend([
                    t.personal_code_is(personal_code),
                    t.homework_can_wait(personal_code),
                ]);
            }
            lines.extend(marked.map(|right| t.homework_done_before(right, view.room.rules.rounds)));
        }
        let instructions = match view.room.rules.mode {
            Mode::Lesson => t.lesson_instructions(view.room.rules.is_test()),
            _ => t.instructions(),
        };
        lines.extend([instructions, summary(&view.room.rules, t)]);
        let others = view
            .standings
            .rows
            .iter()
            .filter(|row| row.who.id != view.my_id() && row.status != Status::Away);
        let others = listed(others.map(|row| &row.who.name));
        lines.extend((!others.is_empty()).then(|| t.also_here(others)));
        lines.extend(self.offer_of_company(view));
        lines.extend(view.stage.ladder.map(|ladder| t.ladder_rung(ladder.rung, ladder.rungs)));
        let reward = view.me.standing.reward;
        lines.extend((reward != 0).then(|| t.your_reward(reward)));
        match (&view.round, view.phase) {
            (Some(round), Phase::Playing) => {
                lines.push(round_heading(round, view, t));
                lines.extend(self.opening(view, round, time));
            }
            (_, Phase::Break) => lines.push(t.next_round_soon()),
            _ if matches!(view.room.kind, RoomKind::Open(_)) => lines.push(t.next_match_soon()),
            _ if !view.class.pupils.is_empty() => lines.push(t.lesson_is_on()),
            _ if view.stage.challenge.is_some() => {}
            _ if view.is_host() => lines.push(t.you_are_the_host()),
            _ => lines.push(t.waiting_for_host()),
        }
        lines
    }

    /// The board stays the last thing before the prompt.
    fn opening(&self, view: &View, round: &Round, time: Option<String>) -> Vec<String> {
        let t = self.t;
        let category = (!round.category.is_empty()).then(|| t.category_is(&round.category));
        let hint = round.hint.as_ref().map(|hint| t.hint_is(hint));
        let part = match view.is_setter() {
            true => Some(t.you_set_the_word()),
            false => {
                view.tries_left().filter(|_| !view.is_watching()).map(|tries| t.tries_left(tries))
            }
        };
        let board = (!round.cells.is_empty()).then(|| self.board(&round.cells));
        let lines = [category, hint, self.missed_letters(round), part, time, board];
        lines.into_iter().flatten().collect()
    }

    fn own_move(&self, view: &View, played: &Played) -> Vec<String> {
        let (t, found, mut lines) = (self.t, played.revealed.len(), Vec::new());
        if let Some(letter) = played.what.letter() {
            lines.push(t.letter_outcome(played.what.is_right(), letter));
            lines.push(t.times_guessed(letter, view.count(letter.get())));
        }
        // A lesson's exercise says the rest.
        if view.stage.lesson.is_some() {
            return lines;
        }
        let mut outcome = match played.what {
            Move::Hit(_) => vec![t.well_done(found)],
            Move::Solve => vec![t.right_solve()],
            Move::WrongSolve => vec![t.wrong_solve()],
            _ => Vec::new(),
        };
        if played.change != 0 {
            outcome.push(match played.spin > 0 && played.change > 0 {
                true => t.hit_paid(played.change, played.spin, found),
                false => t.gain(played.change) + ".",
            });
            outcome.push(t.your_reward(view.me.standing.reward));
        }
        lines.extend((!outcome.is_empty()).then(|| outcome.join(" ")));
        lines.extend(view.tries_left().map(|tries| t.tries_left(tries)));
        lines
    }

    fn results(&self, view: &View, summary: &Summary) -> Vec<String> {
        let (t, mut lines) = (self.t, vec![self.t.round_results()]);
        let with_ghosts = view
            .stage
            .challenge
            .as_ref()
            .filter(|_| summary.round == view.round_id())
            .map(|_| view.scoreboard());
        lines.extend(reports::standings_table(with_ghosts.as_ref().unwrap_or(&summary.rows), t));
        lines.extend((summary.saved == Saved::Failed).then(|| t.results_not_saved()));
        if summary.last {
            // The winning team is news of its own.
            if view.room.rules.team_count() == 0 {
                lines.push(verdict(summary, view.my_id(), t));
                lines.extend(tie_note(summary, t).map(|note| format!("* {note}")));
            }
            let mine = summary.rows.iter().find(|(_, row)| row.who.id == view.my_id());
            lines.extend(mine.map(|(_, row)| t.final_reward(row.reward)));
            let may_challenge = self.has_challenges && mine.is_some() && !view.has_fixed_rules();
            lines.extend(may_challenge.then(|| t.offer_challenge()));
            if matches!(view.room.kind, RoomKind::Hosted(_)) {
                lines.push(if view.is_host() {
                    t.host_after_match()
                } else {
                    t.waiting_for_host()
                });
            }
        }
        lines
    }

    fn share(&self, daily: &Daily) -> Vec<String> {
        let lines =
            daily::lines_to_share(daily, self.page.clone(), self.style == Style::Spoken, self.t);
        let offer = self.has_challenges.then(|| self.t.offer_challenge());
        let gap = || vec![String::new()];
        [gap(), lines, gap(), daily::figures(daily, self.t), offer.into_iter().collect()].concat()
    }
}
