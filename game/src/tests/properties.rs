use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wordrace_words::{LANGUAGES, playable};

const AWKWARD: &str = "[a-zA-Z '’1\\-.ßẞİıœŒæÆﬁŉǰǅΐςΣᾳйЁѐかガｶﾞーＡևაᲐµª\u{300}\u{308}\u{345}\u{200b}\u{3164}👍\\p{Latin}\\p{Greek}\\p{Cyrillic}]{1,12}";
const COMMON: &str = "([a-e]|[ßẞİıœŒæÆﬁςΣéй]|\u{301}| ){1,8}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    /// By typing each letter as the finished board shows it.
    #[test]
    fn every_entry_that_loads_can_be_finished_by_guessing_letters(
        raw in prop_oneof![AWKWARD, COMMON, "\\PC{1,3}"],
        language in proptest::option::of(0..LANGUAGES.len()),
        strict: bool,
    ) {
        let Ok(word) = playable(&raw) else { return Ok(()) };
        let mut rules = rules(if strict { "--accents strict" } else { "" });
        rules.first_word = Some((Word::new(&word), language.map(|index| &LANGUAGES[index])));
        let mut table = Table::new(open(), config(rules), 1);
        let ann = table.join("Ann");
        prop_assert!(table.round(ann).hidden() > 0);
        for reveal in table.room.groups.shared.round.as_ref().unwrap().secret.hidden(round::Board::BLANK) {
            if table.view(ann).phase == Phase::Playing {
                prop_assert_eq!(table.guess(ann, &reveal.glyph), Ok(()));
            }
        }
        prop_assert_eq!(table.ending(ann), Some(Ending::Solved));
    }

    /// Two words that differ only in letters that nobody guesses give everybody the same events.
    #[test]
    fn nothing_sent_depends_on_hidden_letters(
        shape in "[a-f?]{0,5}\\?[a-f? ]{0,5}",
        fillers in ("[t-z]{11}", "[t-z]{11}"),
        moves in proptest::collection::vec((0..3usize, "[a-m]|[a-m]{3,6}", 0..3_000u64), 0..30),
        mode in "race|class",
    ) {
        let play = |filler: &str| {
            let word: String = shape.chars().zip(filler.chars()).map(|(c, hidden)| if c == '?' { hidden } else { c }).collect();
            let (mut table, players @ [_, _, _]) = Table::seat(open(), &format!("--word {} --mode {mode} --stall 0", word.replace(' ', "+")));
            for (player, text, wait) in &moves {
                let _ = if text.len() == 1 { table.guess(players[*player], text) } else { table.solve(players[*player], text) };
                table.wait(*wait);
            }
            table.arrive("Eve", "eve", true).unwrap();
            table.heard
        };
        prop_assert_eq!(play(&fillers.0), play(&fillers.1));
    }
}
