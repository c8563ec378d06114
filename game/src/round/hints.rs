//! Keeps a hint or a category from giving its word away.

use wordrace_protocol::Letter;
use wordrace_words::Alphabet;

/// `text` with `word` blanked wherever it occurs, whatever its case, accents and punctuation.
pub(crate) fn blanked(text: &str, word: &str) -> String {
    let wanted: Vec<char> = loose_letters(word).into_iter().map(|(_, letter)| letter).collect();
    let letters = loose_letters(text);
    let mut shown: Vec<char> = text.chars().collect();
    let is_letter = |index: Option<usize>| letters.iter().any(|(at, _)| Some(*at) == index);
    for run in letters.windows(wanted.len().max(1)) {
        if !run.iter().map(|(_, letter)| letter).eq(&wanted) {
            continue;
        }
        let (first, last) = (run[0].0, run[run.len() - 1].0);
        let stands_alone = !is_letter(first.checked_sub(1)) && !is_letter(Some(last + 1));
        let is_unbroken = last - first < run.len();
        // Inside a longer word one or two letters are a coincidence, and so is a run across words.
        if stands_alone || (wanted.len() > 2 && (is_unbroken || word.contains([' ', '-']))) {
            run.iter().for_each(|&(index, _)| shown[index] = '_');
        }
    }
    shown.into_iter().collect()
}

/// Each letter folded as far as it goes, with the index of the character that it came from.
fn loose_letters(text: &str) -> Vec<(usize, char)> {
    let mut letters = Vec::with_capacity(text.len());
    for (index, sign) in text.chars().enumerate() {
        match Alphabet::LOOSE.ligature(sign).or((sign == 'ß').then_some("ss")) {
            Some(spelled) => {
                letters.extend(spelled.chars().map(|c| (index, c.to_ascii_lowercase())))
            }
            None => letters.extend(
                Letter::try_from(sign).map(|letter| (index, Alphabet::LOOSE.key(letter).get())),
            ),
        }
    }
    letters
}
