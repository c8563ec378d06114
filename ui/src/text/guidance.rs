//! One line on what the player can do just now, where that is not plain from the board.

use wordrace_protocol::Millis;
use wordrace_protocol::dialect::{Follower, capital};
use wordrace_protocol::extra::{Beat, Details};

pub fn guidance(follower: &Follower) -> Option<String> {
    let Details { stage, own, .. } = follower.details()?;
    let may_move = follower.eligibility(Millis::MAX).obstacle().is_none();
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
