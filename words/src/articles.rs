//! The articles that a noun is learnt with.

use crate::Language;

const ARTICLES: [(&str, &str); 11] = [
    ("da", "en et"),
    ("de", "der die das den dem des ein eine einen"),
    ("el", "ο η το οι τα ένας μία μια ένα"),
    ("en", "the a an"),
    ("es", "el la los las un una unos unas"),
    ("fr", "le la les l' un une des du"),
    ("it", "il lo la l' i gli le un uno una un'"),
    ("nl", "de het een"),
    ("no", "en ei et"),
    ("pt", "o a os as um uma"),
    ("sv", "en ett"),
];

/// Without a language, in any of them.
pub(crate) fn is_article(word: &str, language: Option<&Language>) -> bool {
    let word = word.to_lowercase();
    // Each is likelier to be English than an article.
    if language.is_none() && matches!(&*word, "i" | "as") {
        return false;
    }
    let known = ARTICLES.iter().filter(|(code, _)| language.is_none_or(|own| own.code == *code));
    known.flat_map(|(_, articles)| articles.split(' ')).any(|article| article == word)
}

/// The article, which may be empty, and the rest.
pub(crate) fn split<'a>(text: &'a str, language: Option<&Language>) -> (&'a str, &'a str) {
    let (first, rest) = text.split_at(text.find([' ', '\'']).map_or(0, |end| end + 1));
    let has_article = !rest.is_empty() && is_article(first.trim_end(), language);
    if has_article { (first.trim_end(), rest) } else { ("", text) }
}
