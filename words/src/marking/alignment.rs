//! The fewest changes that turn what was typed into the answer, with a swap of neighbours as one.

use wordrace_protocol::Flaw;

/// One for each of `given`, and between them one for each that is missing.
pub(super) fn flaws<T>(wanted: &[T], given: &[T], agree: impl Fn(&T, &T) -> bool) -> Vec<Flaw> {
    // For the rest of each from these places on: how many changes it takes, and the first step.
    let mut best = vec![vec![(0_usize, Flaw::None); given.len() + 1]; wanted.len() + 1];
    for want in (0..=wanted.len()).rev() {
        for got in (0..=given.len()).rev() {
            let agrees = |ahead: usize, her_ahead: usize| {
                let pair = wanted.get(want + ahead).zip(given.get(got + her_ahead));
                pair.is_some_and(|(want, got)| agree(want, got))
            };
            let steps = [
                agrees(0, 0).then_some(Flaw::None),
                (agrees(0, 1) && agrees(1, 0)).then_some(Flaw::Swapped),
                Some(Flaw::Wrong),
                Some(Flaw::Missing),
                Some(Flaw::Extra),
            ];
            let with_cost = |flaw: Flaw| {
                let (wanted_used, given_used) = letters_used(flaw);
                let (rest, _) = best.get(want + wanted_used)?.get(got + given_used)?;
                Some((rest + usize::from(flaw != Flaw::None), flaw))
            };
            let cheapest =
                steps.into_iter().flatten().filter_map(with_cost).min_by_key(|step| step.0);
            best[want][got] = cheapest.unwrap_or((0, Flaw::None));
        }
    }

    let (mut flaws, mut want, mut got) = (Vec::new(), 0, 0);
    while want < wanted.len() || got < given.len() {
        let (_, flaw) = best[want][got];
        let (wanted_used, given_used) = letters_used(flaw);
        flaws.extend(std::iter::repeat_n(flaw, given_used.max(1)));
        (want, got) = (want + wanted_used, got + given_used);
    }
    flaws
}

/// Of the answer, and of what was typed.
fn letters_used(flaw: Flaw) -> (usize, usize) {
    match flaw {
        Flaw::None | Flaw::Wrong => (1, 1),
        Flaw::Swapped => (2, 2),
        Flaw::Missing => (1, 0),
        Flaw::Extra => (0, 1),
    }
}
