//! One line on what the player can do just now, where that is not plain from the board.

use wordrace_protocol::dialect::{Follower, capital, money};
use wordrace_protocol::extra::{Beat, Details, Wheel};
use wordrace_protocol::{Millis, Phase};

/// `how_to_spin` is this front end's way, such as `Space`.
pub(crate) fn guidance(follower: &Follower, how_to_spin: &str) -> Option<String> {
    let Details { stage, own, .. } = follower.details()?;
    let may_move = follower.eligibility(Millis::MAX).obstacle().is_none();
    if let Some((wheel, turn)) = stage.wheel.as_ref().zip(stage.turn.as_ref()) {
        return Some(match follower.view()?.my_id() {
            _ if own.is_idle && !may_move => {
                "You are being skipped. Try any letter to get back in.".into()
            }
            me if me == turn.id => my_turn(wheel, wheel.pot(me), how_to_spin),
            _ => format!("It is {}'s turn.", turn.name),
        });
    }
    if own.awaits_approval {
        return Some("Please wait until the host lets you in.".into());
    }
    if let Some(lesson) = &stage.lesson {
        let advice = may_move.then(|| "Type the word, or one letter, then Enter.".into());
        return if lesson.is_over { Some(super::lesson::outcome(lesson)) } else { advice };
    }
    if !own.offer.is_empty() {
        let offer =
            own.offer.iter().zip(1..).map(|(word, number): (_, u8)| format!("{number} for {word}"));
        let offer = offer.collect::<Vec<_>>().join(", ");
        return Some(format!("Type {offer}, or your own word and a hint, as WORD: HINT"));
    }
    if let Some(chooser) = &stage.chooser {
        return Some(format!("{} is choosing the next word.", chooser.name));
    }
    if follower.eligibility(Millis::MAX).set_the_word && follower.view()?.phase == Phase::Playing {
        return Some("The others are guessing your word.".into());
    }
    if stage.last_call {
        let line = if may_move {
            "Last call! Type the word, for half."
        } else {
            "Last call for the others."
        };
        return Some(line.into());
    }
    let beat = stage.beat.as_ref()?;
    match own.pick {
        Some(letter) => Some(format!("You picked {}.{}", capital(letter.get()), headcount(beat))),
        None => may_move.then(|| format!("Pick a letter!{}", headcount(beat))),
    }
}

fn headcount(beat: &Beat) -> String {
    match beat.players {
        0 => String::new(),
        players => format!(" {} of {players} are in.", beat.picked),
    }
}

fn my_turn(wheel: &Wheel, pot: i64, how_to_spin: &str) -> String {
    match wheel.amount {
        Some(amount) => format!("Call a consonant, for {} each.", money(amount.into())),
        None if wheel.only_vowels => "Call a vowel for free, or type the word.".into(),
        None if pot >= wheel.vowel_price => {
            format!(
                "{how_to_spin} spins, a vowel costs {}, or type the word.",
                money(wheel.vowel_price)
            )
        }
        None => format!("Your turn! {how_to_spin} spins, or type the word."),
    }
}
