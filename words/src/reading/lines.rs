//! Text that is no CSV: an entry on each line, with whatever most lines have beside it.

use super::delimited::{DELIMITERS, after_marker_tab, is_content};
use super::{PassedOver, Row, Rows, tidy};
use wordrace_protocol::{ListError, Text, TextForm};

/// What people type between a word and its meaning.
const GLOSS_SEPARATORS: [&str; 5] = [DASHES[0], " = ", ": ", "：", "，"];
/// A word processor changes some into others, so any stands for all.
const DASHES: [&str; 4] = [" - ", " – ", " — ", "- "];
const COLUMN_GAP: &str = "   ";

/// What most lines of a file have in common.
pub(super) enum Shape {
    /// A word, this separator, and its hint.
    Gloss(String),
    /// A frequency list: `river 90412`, or `90412 river`.
    Counted { count_leads: bool },
    /// A spelling dictionary: `climb/DGRS`, under the number of its entries.
    Hunspell,
}

impl Shape {
    pub(super) fn of(sample: &[&str]) -> Option<Self> {
        let share = |fits: &dyn Fn(&str) -> bool| {
            100 * sample.iter().filter(|line| fits(line)).count() / sample.len().max(1)
        };
        let first = sample.first().filter(|_| sample.len() > 1)?;
        let is_flagged = |line: &str| without_flags(line) != line;
        let has_capital_flags = |line: &str| {
            line.rsplit_once('/').is_some_and(|(word, flags)| {
                word.contains(char::is_lowercase) && !flags.contains(char::is_lowercase)
            })
        };
        if (first.parse::<u32>().is_ok() && share(&is_flagged) > 0)
            || share(&|line| is_flagged(line) && has_capital_flags(line)) > 50
        {
            return Some(Self::Hunspell);
        }
        let is_gloss = |line: &str, separator: &str| {
            split_gloss(line, separator)
                .is_some_and(|(word, _)| !word.contains(DELIMITERS.map(|known| known.0)))
        };
        let own = sample.iter().take(3).flat_map(|line| own_separators(line));
        let mut separators = GLOSS_SEPARATORS.into_iter().chain(own.take(10));
        let gloss = separators.find(|separator| share(&|line| is_gloss(line, separator)) > 50);
        let is_counted = |leads: &bool| share(&|line| without_count(line, *leads).is_some()) >= 75;
        gloss.map(|separator| Self::Gloss(separator.into())).or_else(|| {
            let count_leads = [false, true].into_iter().find(is_counted)?;
            Some(Self::Counted { count_leads })
        })
    }

    /// As in `oi: coin, oil, soil`, where the words may be those after the colon.
    pub(super) fn may_head_groups(&self, sample: &[&str]) -> bool {
        let is_group = |line: &str| {
            let mut words = self.cells(line)[2].split(", ");
            words.clone().count() > 2 && words.all(|word| !word.contains(' '))
        };
        matches!(self, Self::Gloss(separator) if separator == ": ")
            && sample.iter().filter(|line| is_group(line)).count() * 2 >= sample.len()
    }

    fn cells<'a>(&self, line: &'a str) -> [&'a str; 3] {
        match self {
            Self::Gloss(separator) => split_gloss(line, separator)
                .map_or([after_marker_tab(line), "", ""], |(word, hint)| [word, "", hint]),
            Self::Counted { count_leads } => {
                [without_count(line, *count_leads).unwrap_or(line), "", ""]
            }
            Self::Hunspell if line.trim().parse::<u32>().is_ok() => [""; 3],
            Self::Hunspell => [without_flags(line.split('\t').next().unwrap_or(line)), "", ""],
        }
    }

    fn form(&self) -> TextForm {
        match self {
            Self::Gloss(separator) => TextForm::Gloss(Text::new(separator)),
            Self::Counted { .. } => TextForm::Counted,
            Self::Hunspell => TextForm::Hunspell,
        }
    }
}

pub(super) fn rows<'a>(
    text: &'a str,
    sample: &[&str],
    shape: Option<Shape>,
    passed_over: &'a PassedOver,
) -> Result<(Rows<'a>, TextForm), ListError> {
    let is_spaced = |line: &&&str| shape.is_none() && after_marker_tab(line).contains(COLUMN_GAP);
    let has_gaps = sample.len() > 1 && sample.iter().filter(is_spaced).count() * 2 > sample.len();
    let is_worksheet =
        |line: &&str| spaced_cells(line).filter(|cell| tidy::is_numbered(cell)).count() > 1;
    if has_gaps && !sample.iter().any(is_worksheet) {
        return Err(ListError::DividedBySpaces);
    }
    let form = shape.as_ref().map_or(TextForm::EntryOnEachLine, Shape::form);
    let row = move |(line, number): (&str, usize)| match &shape {
        Some(shape) => Row::new(number, shape.cells(line)),
        None if has_gaps => Row::new(number, spaced_cells(line)),
        None => Row::new(number, [after_marker_tab(line)]),
    };
    let content = text.lines().zip(1..).filter(|(line, number)| {
        let has_content = is_content(line);
        if !has_content {
            passed_over.add_line(*number, line);
        }
        has_content
    });
    Ok((Box::new(content.filter_map(row).map(Ok)), form))
}

fn spaced_cells(line: &str) -> impl Iterator<Item = &str> {
    line.split(COLUMN_GAP).map(str::trim).filter(|cell| !cell.is_empty())
}

fn split_gloss<'a>(line: &'a str, separator: &str) -> Option<(&'a str, &'a str)> {
    let split = |separator: &str| {
        line.split_once(separator)
            .filter(|(word, hint)| word.contains(char::is_alphabetic) && !hint.trim().is_empty())
    };
    match DASHES.contains(&separator) {
        true => DASHES.into_iter().find_map(split),
        false => split(separator),
    }
}

/// What a flash-card site lets people choose: signs that no word or sentence has, such as `///`.
fn own_separators(line: &str) -> impl Iterator<Item = &str> {
    let runs = line
        .split(|c: char| c.is_alphanumeric() || c.is_whitespace() || "\"'’()[]{}.,!?".contains(c));
    let is_odd =
        |run: &&str| run.chars().count() > 1 || run.contains(['~', '=', '@', '^', '§', '→', '\\']);
    let is_markup = |run: &&str| {
        run.starts_with("</")
            || run.contains('*')
            || (run.contains(['<', '>']) && !run.contains(['-', '=']))
    };
    runs.filter(move |run| {
        is_odd(run) && !is_markup(run) && !run.contains(DELIMITERS.map(|known| known.0))
    })
}

fn without_flags(line: &str) -> &str {
    let is_flags = |flags: &str| {
        !flags.is_empty() && !flags.starts_with('/') && !flags.trim_end().contains(' ')
    };
    line.split_once('/')
        .filter(|(word, flags)| !word.ends_with(' ') && is_flags(flags))
        .map_or(line, |(word, _)| word)
}

/// `None` unless a number stands on that side, and a word alone on the other.
fn without_count(line: &str, count_leads: bool) -> Option<&str> {
    let line = line.trim();
    let (word, count) = match count_leads {
        true => line.split_once(' ').map(|(count, word)| (word, count))?,
        false => line.rsplit_once(' ')?,
    };
    let count = count.trim_matches(['(', ')', '%']);
    let is_number = count.starts_with(|c: char| c.is_ascii_digit())
        && count.ends_with(|c: char| c.is_ascii_digit())
        && count.chars().all(|c| c.is_ascii_digit() || ".,e-".contains(c));
    let word = word.trim();
    let is_alone =
        word.contains(char::is_alphabetic) && !word.contains(DELIMITERS.map(|known| known.0));
    (is_number && is_alone).then_some(word)
}
