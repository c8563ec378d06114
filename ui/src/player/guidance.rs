//! One line on what the player can do just now, where that is not plain from the board.

use crate::Catalogue;
use crate::wording::{capital, listed};
use wordrace_protocol::{Eligibility, Millis, Phase, View};

/// `spin_key` is this front end's way to spin.
pub(crate) fn guidance(view: &View, spin_key: &str, t: Catalogue) -> Option<String> {
    let (stage, own) = (&view.stage, &view.own);
    let may_move = Eligibility::of(view, Millis::MAX).obstacle().is_none();
    if let Some((wheel, turn)) = stage.wheel.as_ref().zip(stage.turn.as_ref()) {
        return Some(match wheel.amount {
            _ if own.is_idle && !may_move => t.guide_skipped(),
            _ if turn.id != view.my_id() => t.turn_of(&turn.name),
            Some(amount) => t.call_consonant(amount),
            None if wheel.only_vowels => t.advice_free_vowel(),
            None if wheel.pot(turn.id) >= wheel.vowel_price => {
                t.guide_spin_or_buy(spin_key, wheel.vowel_price)
            }
            None => t.guide_spin(spin_key),
        });
    }
    if own.awaits_approval {
        return Some(t.wait_for_approval());
    }
    if view.exercise.waits_for_store {
        return Some(t.answer_waits_for_store());
    }
    if let Some(lesson) = &stage.lesson {
        let question = view.question().filter(|_| !view.is_watching())?;
        return Some(match () {
            _ if question.waits => t.guide_go_on(view.me.standing.solved),
            _ if question.is_done && lesson.is_test => t.answer_is_in(),
            _ if question.is_done => t.wait_for_next_word(),
            _ if !question.answers.is_empty() => t.copy_the_word(),
            _ if question.is_read_aloud => t.listen_to_your_teacher(),
            _ => t.guide_spell(lesson.is_test),
        });
    }
    if view.is_chooser() {
        let offer = own.offer.iter().zip(1u8..).map(|(word, number)| t.guide_offered(number, word));
        return Some(t.guide_choose(listed(offer)));
    }
    if let Some(chooser) = &stage.chooser {
        return Some(t.is_choosing(false, &chooser.name));
    }
    if view.is_setter() && view.phase == Phase::Playing {
        return Some(t.advice_setter());
    }
    if stage.last_call {
        return Some(t.guide_last_call(may_move));
    }
    let beat = stage.beat.as_ref()?;
    let picked = own.pick.map(|letter| t.own_pick(capital(letter.get())));
    let line = picked.or_else(|| may_move.then(|| t.guide_pick()))?;
    Some(match beat.players {
        0 => line,
        players => format!("{line} {}", t.picks_are_in(beat.picked, players)),
    })
}
