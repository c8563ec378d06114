//! English in disguise, for tests. It has no plain letter, so any on a screen has not come from the
//! catalogue.

use std::borrow::Cow;

pub(crate) type Transform = fn(&str) -> Cow<'_, str>;

/// The second is written from right to left.
pub(crate) const TAGS: [&str; 2] = ["en-XA", "ar-XB"];

/// `None` for a real language.
pub(crate) fn disguise_of(tag: &str) -> Option<Transform> {
    let disguises: [Transform; 2] = [with_accents, in_hebrew_letters];
    TAGS.iter().position(|known| *known == tag).map(|index| disguises[index])
}

fn with_accents(text: &str) -> Cow<'_, str> {
    replaced(text, "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž", "ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
}

/// Browsers lay these out from right to left by themselves, as they would real text.
fn in_hebrew_letters(text: &str) -> Cow<'_, str> {
    const LETTERS: &str = "אבגדהוזחטיךכלםמןנסעףפץצקרש";
    replaced(text, LETTERS, LETTERS)
}

fn replaced(text: &str, small: &str, capital: &str) -> Cow<'static, str> {
    let disguised = |c: char| match c {
        'a'..='z' => small.chars().nth(c as usize - 'a' as usize),
        'A'..='Z' => capital.chars().nth(c as usize - 'A' as usize),
        _ => None,
    };
    text.chars().map(|c| disguised(c).unwrap_or(c)).collect()
}
