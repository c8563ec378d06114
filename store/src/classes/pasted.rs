//! A roster as a teacher pastes it: from a spreadsheet, a document, or typed in a row.

use wordrace_protocol::{Label, Name, Refusal, clean};

/// A heading with one of these words stands over names, unless it also has one of the others.
const OF_NAMES: &str = "name names pupil pupils student students first last surname forename \
    nom noms prénom prénoms élève élèves nombre nombres apellido apellidos alumno alumnos alumnado estudiante \
    estudiantes vorname vornamen rufname nachname familienname namen schüler nome nomes sobrenome apelido aluno alunos";
/// Such a column goes first, since a pupil is greeted by her name and its later words may be shortened.
const OF_FIRST_NAMES: &str =
    "first forename prénom prénoms nombre nombres vorname vornamen rufname nome";
const OF_OTHERS: &str = "id no number email mail user parent guardian teacher class login \
    nr klasse eltern classe padre madre tutor clase grupo turma mãe pai responsável";

/// In her order. Numbers, dates and addresses beside a name are passed over.
pub fn names(text: &str) -> Result<Vec<Name>, Refusal> {
    let delimiter = ['\t', ';'].into_iter().find(|one| text.contains(*one)).unwrap_or(',');
    let lines = text.split(['\n', '\r']).filter(|line| !clean(line).is_empty());
    let mut rows: Vec<Vec<String>> = lines.map(|line| cells(line, delimiter)).collect();
    // A title may stand over a table's heading.
    if let [title, heading, ..] = &rows[..]
        && title.iter().filter(|cell| !cell.is_empty()).count() == 1
        && heading.len() > 1
        && columns_of_names(heading).is_some()
    {
        rows.remove(0);
    }
    if let Some(columns) = rows.first().and_then(|first| columns_of_names(first)) {
        let own_cells = |row: &Vec<String>| {
            columns.iter().filter_map(|column| row.get(*column).cloned()).collect()
        };
        return Ok(rows[1..]
            .iter()
            .map(own_cells)
            .filter_map(|cells: Vec<String>| name_of(&cells, " "))
            .collect());
    }
    if let [row] = &rows[..] {
        let parts = name_parts(row);
        let has_only_names = parts.len() == row.iter().filter(|cell| !cell.is_empty()).count();
        if has_only_names && (parts.len() > 2 || parts.iter().all(|part| part.contains(' '))) {
            rows = parts.into_iter().map(|part| vec![part]).collect();
        } else if has_only_names && parts.len() == 2 && delimiter != '\t' {
            return Err(unclear(row));
        }
    }
    match rows.iter().find(|row| name_parts(row).len() > 2) {
        Some(row) => Err(unclear(row)),
        // With a comma, the surname may stand first.
        None => Ok(rows
            .iter()
            .filter_map(|row| name_of(row, if delimiter == ',' { ", " } else { " " }))
            .collect()),
    }
}

fn unclear(row: &[String]) -> Refusal {
    Refusal::RosterLineUnclear(Label::from(name_parts(row).join(", ")))
}

fn cells(line: &str, delimiter: char) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter as u8)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| clean(cell.trim().trim_matches('"')).into_owned()).collect()
}

/// `None` if the row is no heading.
fn columns_of_names(row: &[String]) -> Option<Vec<usize>> {
    // A teacher who gives no names may number her pupils.
    let is_of_names = |cell: &str| {
        has_word_of(OF_NAMES, cell)
            && !has_word_of(OF_OTHERS, cell)
            && !cell.contains(char::is_numeric)
    };
    let mut columns: Vec<usize> =
        (0..row.len()).filter(|column| is_of_names(&row[*column])).collect();
    columns.sort_by_key(|column| !has_word_of(OF_FIRST_NAMES, &row[*column]));
    // Last is a surname too.
    let is_a_name =
        |cell: &String| cell.to_lowercase().ends_with(" last") && cell.split(' ').count() == 2;
    (!columns.is_empty() && !row.iter().any(is_a_name)).then_some(columns)
}

fn has_word_of(list: &str, cell: &str) -> bool {
    let lower = cell.to_lowercase();
    lower.split(|c: char| !c.is_alphabetic()).any(|word| list.split(' ').any(|one| one == word))
}

/// The cells that hold letters, without any address, or a number or bullet before them.
fn name_parts(row: &[String]) -> Vec<String> {
    let part = |cell: &String| {
        let words: Vec<&str> = cell.split(' ').filter(|word| !word.contains('@')).collect();
        let text = words.join(" ");
        let text = text.trim_start_matches(|c: char| !c.is_alphabetic() && c != '\'');
        text.contains(char::is_alphabetic).then(|| text.to_owned())
    };
    row.iter().filter_map(part).collect()
}

fn name_of(row: &[String], between: &str) -> Option<Name> {
    let name = match (name_parts(row).join(between), row) {
        // A pupil may go by a number alone.
        (name, [only])
            if name.is_empty() && only.contains(char::is_numeric) && !only.contains('@') =>
        {
            only.clone()
        }
        (name, _) => name,
    };
    (!name.is_empty()).then(|| shortened(&name))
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
    use super::*;

    fn read(text: &str) -> Vec<String> {
        names(text).unwrap().iter().map(ToString::to_string).collect()
    }

    #[test]
    fn a_roster_reads_the_same_however_it_is_pasted() {
        for text in [
            "Ann Lee\nZoë Ng",
            "\u{feff}Ann  Lee \r\n\r\nZoë Ng\r\n",
            "Ann Lee, Zoë Ng,",
            "Ann Lee\tZoë Ng",
            "1. Ann Lee\n2) Zoë Ng",
            "• Ann Lee\n- Zoë Ng",
            "Ann Lee <ann@example.org>\nZoë Ng",
            "1,Ann Lee,2019-04-02,ann@example.org\n2,Zoë Ng,2019-05-06",
            "Ann\tLee\nZoë\tNg",
            "No.\tFirst name\tLast name\tSex\tClass name\n1\tAnn\tLee\tF\t3B\n2\tZoë\tNg\t",
            "Student ID,Name,Parent name\nA17,Ann Lee,\"Lee, Pat\"\nA18,Zoë Ng,Sam",
            "Klassenliste 3b\nLfd. Nr.\tName\tVorname\tKlasse\n1\tLee\tAnn\t3b\n2\tNg\tZoë\t3b",
            "Nom;Prénom\nLee;Ann\nNg;Zoë",
            "Nome do aluno;Nome da mãe\nAnn Lee;Pat\nZoë Ng;Sam",
            "Nombre\n\"Ann Lee\"\n\"Zoë Ng\"",
        ] {
            assert_eq!(read(text), ["Ann Lee", "Zoë Ng"], "{text:?}");
        }
    }

    #[test]
    fn nobody_is_lost_and_what_is_unclear_is_named() {
        for line in ["Pupil 1", "007", "1/2", "No", "Lee, Ann", "Jo Last"] {
            assert_eq!(read(&format!("{line}\nBob")), [line, "Bob"]);
        }
        assert_eq!(read("Ann, Bob, Maximilian Featherstonehaugh"), ["Ann", "Bob", "Maximilian F."]);
        for (text, line) in [("Lee, Ann", "Lee, Ann"), ("Di\nAnn, Bob, Cy", "Ann, Bob, Cy")] {
            assert_eq!(names(text), Err(Refusal::RosterLineUnclear(Label::new(line))));
        }
    }
}
