//! English in disguise. Any plain letter on a screen in this locale has not come from the catalogue.

pub(crate) const TAG: &str = "en-XA";

pub(crate) fn disguise(text: &str) -> String {
    const SMALL: &str = "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";
    const CAPITAL: &str = "ÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";
    let disguised = |c: char| match c {
        'a'..='z' => SMALL.chars().nth(c as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(c as usize - 'A' as usize),
        _ => None,
    };
    text.chars().map(|c| disguised(c).unwrap_or(c)).collect()
}
