//! A roster as a teacher pastes it: from a spreadsheet, a document, or typed in a row.

use wordrace_protocol::{Name, clean};

const HEADINGS: [&str; 12] = [
    "name", "names", "pupil", "pupils", "student", "students", "first", "last", "full", "surname",
    "forename", "no",
];

/// In her order. Columns that hold no name, such as numbers and addresses, are passed over.
pub(super) fn names(text: &str) -> Vec<Name> {
    let mut lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !clean(line).is_empty()).collect();
    if let [row] = lines[..] {
        lines = row.split([',', ';']).collect();
    }
    let mut names: Vec<String> =
        lines.into_iter().map(name_in).filter(|name| !name.is_empty()).collect();
    if names.first().is_some_and(|first| is_heading(first)) {
        names.remove(0);
    }
    names.iter().map(|name| shortened(name)).collect()
}

fn name_in(line: &str) -> String {
    let is_part = |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let cells: Vec<&str> =
        line.split(['\t', ';']).filter(is_part).map(|cell| cell.trim().trim_matches('"')).collect();
    let name = clean(&cells.join(" ")).into_owned();
    // Such as `12. `, `3) ` or a bullet.
    name.trim_start_matches(|c: char| !c.is_alphabetic() && c != '\'')
        .trim_end_matches([',', ' '])
        .to_owned()
}

fn is_heading(line: &str) -> bool {
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    // A teacher who gives no names may number her pupils, and No is a name.
    let may_be_a_pupil = line.contains(char::is_numeric) || words == ["no"];
    !may_be_a_pupil && (words.contains(&"name") || words.iter().all(|word| HEADINGS.contains(word)))
}

/// The later words of a long name become initials, from the last.
fn shortened(name: &str) -> Name {
    let mut words: Vec<String> = name.split(' ').map(String::from).collect();
    for index in (1..words.len()).rev() {
        if let Ok(name) = words.join(" ").parse() {
            return name;
        }
        words[index] = words[index].chars().take(1).chain(['.']).collect();
    }
    Name::fitted(&words.join(" "), "")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_roster_reads_the_same_however_it_is_pasted() {
        let read =
            |text: &str| super::names(text).iter().map(ToString::to_string).collect::<Vec<_>>();
        for text in [
            "Ann Lee\nZoë Ng",
            "\u{feff}Ann  Lee \r\n\r\nZoë Ng\r\n",
            "Ann Lee, Zoë Ng,",
            "1. Ann Lee\n2) Zoë Ng",
            "• Ann Lee\n- Zoë Ng",
            "No.\tFirst name\tLast name\tEmail\n1\tAnn\tLee\tann@example.org\n2\tZoë\tNg\t",
            "Pupils\n\"Ann Lee\"\n\"Zoë Ng\"",
        ] {
            assert_eq!(read(text), ["Ann Lee", "Zoë Ng"], "{text:?}");
        }
        assert_eq!(read("Pupil 1\nPupil 2"), ["Pupil 1", "Pupil 2"]);
        assert_eq!(read("Lee, Ann\nMaximilian Featherstonehaugh"), ["Lee, Ann", "Maximilian F."]);
    }
}
