//! What a line dialogue prints of a pupil's exercise: each part once, when it comes.

use super::Narrator;
use crate::player::{exercise, guidance};
use wordrace_protocol::*;

#[derive(Debug, Default)]
pub(super) struct ToldOfExercise {
    latest: Exercise,
    /// A try has just been made, whose correction or board is told even if it is the same as before.
    pub latest_move: Option<Move>,
}

impl Narrator {
    /// With `is_news` unset, all of it is told, as to somebody who has just come.
    pub(super) fn exercise(&mut self, view: &View, is_news: bool) -> Vec<String> {
        let t = self.t;
        let now = ToldOfExercise { latest: view.exercise.clone(), latest_move: None };
        let told = Some(std::mem::replace(&mut self.told_of_exercise, now))
            .filter(|_| is_news)
            .unwrap_or_default();
        let Some(question) = view.question() else {
            let is_new = view.exercise.outcome.is_some() && told.latest.outcome.is_none();
            let lesson = view.stage.lesson.as_ref().filter(|_| is_new);
            return lesson.map(|lesson| exercise::ending(view, lesson, t)).unwrap_or_default();
        };
        let before = told.latest.question.filter(|before| before.round == question.round);
        let mut lines = if before.is_none() { self.asking(view, question) } else { Vec::new() };
        let before = before.unwrap_or_default();

        if let Some(correction) =
            question.correction.as_ref().filter(|_| told.latest_move == Some(Move::WrongSolve))
        {
            lines.push(t.not_yet(exercise::marked_up(correction)));
            lines.push(exercise::advice(correction, t));
        }
        let has_tried_a_letter = told.latest_move.is_some_and(|what| what.letter().is_some());
        if !question.cells.is_empty() && (has_tried_a_letter || question.cells != before.cells) {
            lines.push(self.board(&question.cells));
        }
        lines.extend(exercise::bank(question, t).filter(|_| before.bank.is_empty()));
        match question.answers.first() {
            Some(answer) if !question.is_done && before.answers.is_empty() => {
                lines.push(t.copy_this_word(answer))
            }
            Some(_) if question.is_done && !before.is_done => {
                lines.extend(exercise::other_answers(question, t))
            }
            // It was kept from her while the store had not taken her attempt.
            Some(answer) if before.is_done && before.answers.is_empty() => {
                lines.push(t.the_word_was(answer))
            }
            None if question.is_done && !before.is_done && view.phase == Phase::Playing => {
                lines.extend(guidance(view, "", t).filter(|_| !view.is_watching()))
            }
            _ => {}
        }
        lines
    }

    fn asking(&self, view: &View, question: &Question) -> Vec<String> {
        let t = self.t;
        if view.is_watching() {
            let say =
                question.say.as_ref().filter(|_| view.room.rules.is_test() && !question.is_done);
            return say.map(|say| exercise::dictation(say, t)).into_iter().collect();
        }
        let lines = [
            question.is_from_earlier.then(|| t.missed_it_earlier()),
            (!question.sentence.is_empty()).then(|| t.sentence_is(&question.sentence)),
            question.is_read_aloud.then(|| t.listen_to_your_teacher()),
            question.say.as_ref().filter(|_| question.may_look).map(|say| t.look_at(&say.word)),
        ];
        lines.into_iter().flatten().collect()
    }
}
