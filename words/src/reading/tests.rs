use super::*;
use std::io::Write;
use wordrace_protocol::{ListError::*, NotAmong, SkipReason, Unplayable::*};

const CLEAN: &str = "Käse|food|\nice cream|food|cold, sweet\no'clock||";

fn listed(reading: &Reading) -> String {
    let lines = reading
        .list
        .iter()
        .map(|entry| format!("{}|{}|{}", entry.word, entry.category, entry.hint));
    lines.collect::<Vec<_>>().join("\n")
}

fn entries(file: impl AsRef<[u8]>) -> String {
    listed(&read(file.as_ref(), &Choices::default()).unwrap())
}

fn words(file: &str) -> String {
    let reading = read(file.as_bytes(), &Choices::default()).unwrap();
    reading.list.iter().map(|entry| entry.word).collect::<Vec<_>>().join("/")
}

fn error(file: impl AsRef<[u8]>) -> ListError {
    read(file.as_ref(), &Choices::default()).map(|reading| listed(&reading)).unwrap_err()
}

fn not_a_list(kind: &str) -> ListError {
    NotAList(Label::new(kind))
}

/// The names among which it asks the host to choose, and the start of the file.
fn question(file: &str) -> (String, String) {
    let WhichColumn { names, start } = error(file) else { panic!("{:?}", error(file)) };
    (names.iter().map(|name| &**name).collect::<Vec<_>>().join("/"), start.to_string())
}

fn with_column(column: &str) -> Choices {
    Choices { column: Some(Label::new(column)), ..Choices::default() }
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let files = [
        "Käse,food\nice cream,food,\"cold, sweet\"\no'clock",
        "\u{feff}Käse;food\r\nice cream;food;cold, sweet\r\no’clock\r\n",
        "Ka\u{308}se\tfood\rice\u{a0}cream\tfood\tcold, sweet\ro'clock\r",
        "sep=;\n\"Käse\";\"food\";\"\"\n;;\n\"ice cream\";\"food\";\"cold,\nsweet\"\n\"o'clock\";;",
        "# my list, \"unfinished\n  Käse ,  food\n\n// later\n ice  cream, food, \"cold, sweet\" \no'clock",
        "Spelling\n\nClue,Notes,WORD,Topic\n,x,Käse,food\n\"cold, sweet\",x,ice cream,food\n,x,o'clock,",
        "Week 3 list;;\nKäse;food;\nice cream;food;cold, sweet\no'clock;;",
        "#,Term,Category,Definition\n1,Käse,food,\n2,ice cream,food,\"cold, sweet\"\n3,o'clock,,",
        ",1.,Käse,food\n,2.,ice cream,food,\"cold, sweet\"\n,3.,o'clock",
        "| Word | Category | Hint |\n|---|---|---|\n| Käse | food | |\n| ice cream | food | cold, sweet |\n| o'clock | | |",
        "word,category,hint\nKäse,,\nice cream,food,\"cold, sweet\"\nword,category,hint\nKäse,food,\no'clock,,",
    ];
    for file in files {
        assert_eq!(entries(file), CLEAN, "{file:?}");
    }
}

#[test]
fn encodings_are_told_apart() {
    let text = "Käse;food\nice cream;food;cold, sweet\no’clock";
    let units = || text.encode_utf16();
    let files: [Vec<u8>; 3] = [
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_le_bytes).collect(),
        [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(text).0.into(),
    ];
    for file in files {
        assert_eq!(entries(&file), CLEAN, "{file:?}");
    }
    assert_eq!(entries(b"K\xe4se;food"), "Käse|food|");
}

#[test]
fn a_guess_that_garbles_a_row_is_asked_about() {
    let mac = encoding_rs::MACINTOSH.encode("café\nécole\nforêt\nmère\nchat").0;
    assert!(matches!(error(&mac), WhichEncoding { row: 3 }), "{:?}", error(&mac));
}

#[test]
fn words_with_a_comma_between_them_are_named_if_they_are_asked_for_whole() {
    let file = "word\thint\ncolour, color\ta\nsofa, couch\tb\nYes, please\tc\nrex, regis\td";
    let notes = read(file.as_bytes(), &Choices::default()).unwrap().notes;
    assert!(notes.contains(&Note::CommasKept { entries: 2, example: Label::new("colour, color") }));
}

#[test]
fn a_guess_is_called_one_and_a_named_encoding_overrules_it() {
    let text = "Käse;food\nice cream;food;cold, sweet\no’clock";
    let named = |name| Choices { encoding: Some(Label::new(name)), ..Choices::default() };
    let mac = encoding_rs::MACINTOSH.encode(text).0;
    assert!(read(&mac, &Choices::default()).unwrap().notes.contains(&Note::GuessedEncoding));
    let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(error(&unmarked), Binary);
    for (file, name) in [(&*mac, "macintosh"), (&unmarked, "UTF-16LE")] {
        let reading = read(file, &named(name)).unwrap();
        assert_eq!(listed(&reading), CLEAN);
        assert!(!reading.notes.contains(&Note::GuessedEncoding));
    }
    let misread = read(b"cat\rfor\x90t", &named("windows-1252")).unwrap();
    assert_eq!(misread.skipped[0].reason, SkipReason::Unplayable(Garbled));
    let damaged = read(b"m\xc3\xa8re\ncaf\xe9", &named("utf-8")).unwrap();
    assert_eq!((&*listed(&damaged), damaged.skipped[0].row), ("mère||", 2));
    assert_eq!(read(&mac, &named("runes")).err(), Some(UnknownEncoding(Label::new("runes"))));
}

#[test]
fn other_code_pages_are_found() {
    for (code, code_page, word) in [
        ("ru", encoding_rs::WINDOWS_1251, "кошка\nсобака"),
        ("el", encoding_rs::WINDOWS_1253, "γάτα\nσκύλος"),
        ("pl", encoding_rs::WINDOWS_1250, "żółty\nłyżka\npająk\nksiążka\nśnieg\nwąż"),
    ] {
        let language = Language::parse(code).unwrap();
        let file = code_page.encode(word).0;
        assert_eq!(entries(&file).replace("||", ""), word);
        let reading =
            read(&file, &Choices { language: Some(language), ..Choices::default() }).unwrap();
        assert_eq!(listed(&reading).replace("||", ""), word);
    }
}

#[test]
fn typed_lists_give_their_words() {
    let cases = [
        ("\u{feff}cat\r\ndog\r\n", "cat/dog"),
        ("cat, dog, ice cream", "cat/dog/ice cream"),
        ("This week's words:\ncat, dog", "cat/dog"),
        ("cat; dog; emu; yak;", "cat/dog/emu/yak"),
        ("1. cat\n2) dog\n(3) emu\n4.yak\na) ant", "cat/dog/emu/yak/ant"),
        ("• cat\n- dog\n* emu\n- [ ] yak\n\u{f0b7}\tant", "cat/dog/emu/yak/ant"),
        ("```text\ncat\n**dog**\n```", "cat/dog"),
        ("•\tcat\n•\tdog", "cat/dog"),
        ("7 dwarfs\nE. coli\n-ing", "7 dwarfs/E. coli/-ing"),
        ("cat,\ndog,\n“emu”", "cat/dog/emu"),
        ("Spelling List Week 3\ncat\ndog", "cat/dog"),
        ("Words\ncat\nword\ndog", "cat/word/dog"),
        ("ice cream\n\ncat\ndog", "ice cream/cat/dog"),
        ("English\nFrench\nGerman", "English/French/German"),
        (
            "ready, steady, go\nbreak a leg\npiece of cake",
            "ready, steady, go/break a leg/piece of cake",
        ),
        ("côte\ncôté\ncôte", "côte/côté"),
    ];
    for (file, expected) in cases {
        assert_eq!(words(file), expected, "{file:?}");
    }
    assert_eq!(entries("cat - purrs, softly\ndog - barks"), "cat||purrs, softly\ndog||barks");
}

#[test]
fn worksheets_and_flash_cards_give_their_words() {
    let cases = [
        (
            "Unit,Vocabulary Term,Student-friendly definition\nCells,nucleus,the core",
            "nucleus|Cells|the core",
        ),
        (
            "#separator:tab\n#notetype column:1\nBasic\t<b>le</b>&nbsp;chat [sound:a.mp3]\tcat<br>1<2",
            "le chat||cat 1<2",
        ),
        ("Week 1,Week 2\ncat,ship\n,rain", "cat|Week 1|\nship|Week 2|\nrain|Week 2|"),
        ("1. cat      3. emu\n2. dog      4. yak", "cat||\nemu||\ndog||\nyak||"),
        ("Week 3 words: cat, dog", "cat||\ndog||"),
        ("Pets:\ncat\nFruit:\nfig", "cat||\nfig||"),
        ("cat\ta small furry pet\nemu\ta large bird", "cat||a small furry pet\nemu||a large bird"),
        ("run (v.)\nle chien (m)", "run||\nle chien||"),
        ("word,hint\ncat,small, furry pet", "cat||small, furry pet"),
        ("\u{f0b7}\tcat\no\tdog", "cat||\ndog||"),
    ];
    for (file, expected) in cases {
        assert_eq!(entries(file), expected, "{file:?}");
    }
    assert_eq!(error("cat    dog\nemu    yak"), DividedBySpaces);
    let notes =
        read(b"State,Capital\nOhio,Columbus\nUtah,Provo", &Choices::default()).unwrap().notes;
    assert!(
        notes.contains(&Note::NoHeader { row: 1 }) && notes.contains(&Note::MayBeMoreWords),
        "{notes:?}"
    );
}

#[test]
fn a_vocabulary_sheet_is_not_played_until_its_language_is_chosen() {
    let sheet = "English;Français\ncat;chat\nmother;mère";
    assert_eq!(question(sheet).0, "English/Français");
    let by_language = Choices { language: Language::parse("fr").ok(), ..Choices::default() };
    for choices in [with_column("francais"), with_column("2"), by_language] {
        let reading = read(sheet.as_bytes(), &choices).unwrap();
        assert_eq!(
            (&*listed(&reading), reading.language.unwrap().code),
            ("chat||cat\nmère||mother", "fr")
        );
    }
    assert!(matches!(
        read(sheet.as_bytes(), &with_column("3")),
        Err(UnknownColumn { width: 2, .. })
    ));
}

#[test]
fn the_host_can_overrule_the_header() {
    let read = |file: &str, choices| listed(&read(file.as_bytes(), &choices).unwrap());
    assert_eq!(read("Animal,Home\ncat,house", with_column("animal")), "cat||house");
    assert_eq!(read("Animal\ncat", Choices { header: Some(true), ..Choices::default() }), "cat||");
    assert_eq!(
        read("word\ncat", Choices { header: Some(false), ..Choices::default() }),
        "word||\ncat||"
    );
    assert_eq!(read("cat,animals", with_column("1")), "cat|animals|");
}

#[test]
fn unusable_rows_are_named_with_their_number_and_reason() {
    let file = format!(
        "word,category\ncat,a\n\n1984,b\n# note\n,c\n猫,d\nשלום,e\n{},f\nKÃ¤se,g\na_b,h",
        "a".repeat(61)
    );
    assert!(matches!(error(&file), MostRowsUnusable { rows: 5, column: 1, .. }));
    let reading = read(file.as_bytes(), &with_column("1")).unwrap();
    let expected = [
        (4, SkipReason::Unplayable(NoLetter)),
        (5, SkipReason::Comment),
        (6, SkipReason::NoWord),
        (9, SkipReason::Unplayable(TooLong)),
        (10, SkipReason::Unplayable(Garbled)),
        (11, SkipReason::Unplayable(Underscore)),
    ];
    assert_eq!((reading.list.len(), reading.skipped_count), (3, expected.len()));
    for (skipped, (row, reason)) in reading.skipped.iter().zip(expected) {
        assert_eq!((skipped.row, &skipped.reason), (row, &reason));
    }
}

#[test]
fn what_is_no_list_or_is_ambiguous_is_an_error_that_says_so() {
    let cases: [(&[u8], ListError); 8] = [
        (b"", Empty),
        (b"word,hint\n", Empty),
        (b"%PDF-1.7\nobj", not_a_list("pdf")),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0abc", Binary),
        (b"[\"cat\", \"dog\"]", not_a_list("json")),
        (b"<!DOCTYPE html>\n<p>cat", not_a_list("markup")),
        (b"cat,\"pets\ndog,pets\nemu,birds", UnclosedQuote { row: 1 }),
        (b"cat, dog, emu, yak\nant, bee, cow, elk", WordsOrColumns),
    ];
    for (file, cause) in cases {
        assert_eq!(error(file), cause);
    }
    assert!(matches!(
        error("1984\n2001"),
        NothingPlayable(Skipped { reason: SkipReason::Unplayable(NoLetter), .. })
    ));
    assert!(matches!(error(b"PK\x03\x04broken"), DamagedWorkbook(_)));
}

#[test]
fn workbooks_read_like_text() {
    assert_eq!(entries(include_bytes!("../../tests/samples/list.xlsx")), CLEAN);
    let ods = include_bytes!("../../tests/samples/list.ods");
    assert_eq!(entries(ods), CLEAN);
    let sheet = |name| read(ods, &Choices { sheet: Some(Label::new(name)), ..Choices::default() });
    assert!(sheet("words").is_ok());
    assert_eq!(sheet("Week 2").err(), Some(UnknownSheet(NotAmong::new("Week 2", ["Words"]))));
}

fn archive(name: &str, content: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(content).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn what_is_too_large_is_refused_before_it_is_read() {
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="90" office:value-type="string"><text:p>cat</text:p></table:table-cell></table:table-row></table:table>"#;
    assert_eq!(error(archive("content.xml", repeated.as_bytes())), UnpacksTooLarge(128));
    assert_eq!(error(archive("word/document.xml", b"cat")), not_a_list("archive"));
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
    assert_eq!(read_file(file.path(), &Choices::default()).err(), Some(FileTooLarge(64)));
}

#[test]
fn each_column_is_taken_for_what_it_holds() {
    let cases = [
        (
            "Pets,cat\nPets,dog\nFruit,fig\nFruit,plum",
            "cat|Pets|\ndog|Pets|\nfig|Fruit|\nplum|Fruit|",
        ),
        ("Category,Thing\nPets,cat\nFruit,fig", "cat|Pets|\nfig|Fruit|"),
        (
            "nadar\tto swim\nsaltar\tto jump\ncomer\teat",
            "nadar||to swim\nsaltar||to jump\ncomer||eat",
        ),
        (
            "cat,purrs,pets\ndog,barks,pets\nfig,sweet,pets",
            "cat|pets|purrs\ndog|pets|barks\nfig|pets|sweet",
        ),
        ("cat,912\ndog,77\nfig,5", "cat||\ndog||\nfig||"),
        ("What purrs?,cat\nWhat barks?,dog", "cat||What purrs?\ndog||What barks?"),
        ("Kelime;Kategori\nkedi;hayvan", "kedi|hayvan|"),
        (
            "tea,Hot; with milk\nsoup,Hot; in a bowl\njam,Sweet; on bread",
            "tea||Hot; with milk\nsoup||Hot; in a bowl\njam||Sweet; on bread",
        ),
        ("cat::a pet\ndog::it barks", "cat||a pet\ndog||it barks"),
        (
            "word,hint\ncat,\"A pet\n# one of many\"\n#1 fan,Keen",
            "cat||A pet # one of many\n#1 fan||Keen",
        ),
        (
            "word,hint\ncook,\u{1b}[32mA\u{1b}[0m 👩\u{200d}🍳 a\u{200d}t work",
            "cook||A 👩\u{200d}🍳 at work",
        ),
    ];
    for (file, expected) in cases {
        assert_eq!(entries(file), expected, "{file:?}");
    }
}

#[test]
fn counts_flags_grammar_notes_and_prose_are_no_part_of_the_words() {
    let files = [
        "cat 90,412\ndog 7\nice cream 0.5",
        "  912 cat\n   77 dog\n    5 ice cream",
        "3\ncat/SM\ndog\nice cream/12,7",
        "cat [n.]\ndog, -s\nice cream {u}",
        "cat, -e\ndog, ¨-er\nice cream, -n",
        "# Week 1\nLearn these by Friday, please.\n- cat\n- dog\nAnd a harder one\n1. ice cream",
    ];
    for file in files {
        assert_eq!(entries(file), "cat||\ndog||\nice cream||", "{file:?}");
    }
}

#[test]
fn where_no_reading_wins_it_asks_and_one_answer_gives_all_three_columns() {
    let quiz = "No,Ask,A,B,Key\n1,Which swims?,otter,wren,1\n2,Which flies?,mole,heron,2\n3,Which digs?,vole,trout,1";
    assert!(question(quiz).1.contains("Which swims? | otter"));
    assert_eq!(question("Duits;Engels\nHund;dog").0, "Duits/Engels");
    for columns in ["3 2 1", "3,2,1", "Thing, Says, Kind"] {
        let choices = Choices { header: Some(true), ..with_column(columns) };
        assert_eq!(
            listed(&read(b"Kind,Says,Thing\npet,purr,cat", &choices).unwrap()),
            "cat|pet|purr"
        );
    }
    let reading = read(b"word,hint\ncat,pet\n#tag,On a post", &Choices::default()).unwrap();
    assert_eq!((reading.skipped_count, reading.skipped[0].row), (1, 3));
}

/// Each sheet's rows have one cell in column A, and one in `far_column`.
fn workbook(sheets: &[(&str, Vec<[&str; 2]>)], far_column: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let mut add = |name: &str, content: String| {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    };
    let (mut listed, mut related) = (String::new(), String::new());
    for (id, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        related += &format!(
            r#"<Relationship Id="r{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/{id}.xml"/>"#
        );
        let cell = |place: String, text: &str| {
            format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
        };
        let row = |([near, far], number): (&[&str; 2], u32)| {
            format!(
                "<row>{}{}</row>",
                cell(format!("A{number}"), near),
                cell(format!("{far_column}{number}"), far)
            )
        };
        add(
            &format!("xl/worksheets/{id}.xml"),
            format!(
                "<worksheet><sheetData>{}</sheetData></worksheet>",
                rows.iter().zip(1..).map(row).collect::<String>()
            ),
        );
    }
    add("_rels/.rels", r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#.into());
    add("xl/workbook.xml", format!("<workbook><sheets>{listed}</sheets></workbook>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{related}</Relationships>"));
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_sheet_with_a_column_of_words_is_read_and_an_upload_has_a_limit_of_its_own() {
    let sheets = [
        ("Start", vec![["Fill in the next sheet", ""]]),
        ("Mine", vec![["Word", "Hint"], ["cat", "purrs"]]),
    ];
    let uploaded = Choices { uploaded: true, ..Choices::default() };
    assert_eq!(listed(&read(&workbook(&sheets, "BL"), &uploaded).unwrap()), "cat||purrs");
    let long = "a".repeat(5 << 20);
    let large = workbook(&[("Mine", vec![["cat", &long]])], "B");
    assert_eq!(read(&large, &uploaded).err(), Some(UnpacksTooLarge(4)));
}

#[test]
fn long_headings_are_kept_once_however_many_words_stand_under_them() {
    let word = |number: usize| {
        [1, 26, 676, 17_576]
            .map(|place| (b'a' + (number / place % 26) as u8) as char)
            .iter()
            .collect::<String>()
    };
    let mut file = format!("{},{}\n", "Week 1 ".repeat(20), "Week 2 ".repeat(20));
    file.extend((0..25_000).map(|row| format!("{},{}\n", word(2 * row), word(2 * row + 1))));
    let headed = format!("[{}]\n", "Week one ".repeat(20))
        + &(0..50_000).map(|row| word(row) + "\n").collect::<String>();
    for file in [file, headed] {
        let reading =
            read(file.as_bytes(), &Choices { uploaded: true, ..Choices::default() }).unwrap();
        assert!(
            reading.list.len() >= 25_000 && reading.list.bytes() < 1 << 20,
            "{} bytes",
            reading.list.bytes()
        );
    }
}

#[test]
fn an_export_with_thousands_of_column_lines_is_read_and_stops_when_nobody_waits() {
    let columns: String = (3..5_000).map(|column| format!("#tags column:{column}\n")).collect();
    let file = format!("#separator:tab\n{columns}{}", "cat\tpurrs\n".repeat(5_000));
    assert_eq!(words(&file), "cat");
    let asked = std::cell::Cell::new(0);
    let is_wanted = || asked.replace(asked.get() + 1) < 10;
    assert!(
        read_showing(file.as_bytes(), &Choices::default(), &mut Table::default(), &is_wanted)
            .is_err()
    );
    assert_eq!(asked.get(), 11);
}

#[test]
fn a_translation_is_kept_and_any_other_column_of_text_is_named() {
    let cases = [
        ("begriff;uebersetzung;kapitel\nhortus;Garten;1", "hortus||Garten"),
        ("Wort;auf Latein\nGarten;hortus", "Garten||hortus"),
        ("Target word,What it means\nhedge,a row of bushes", "hedge||a row of bushes"),
        ("Wort;Hinweis\nsine (Präp. m. Abl.);ohne", "sine||ohne"),
        ("Word,Notes\nhedge,Tom gets it wrong", "hedge||"),
        (
            "Word,Hint\ncat,\"purrs,\nfor 1,000 years\"\ndog,barks",
            "cat||purrs, for 1,000 years\ndog||barks",
        ),
        (
            "#html:true\n#separator:tab\nbig\tlarge, huge\nwee\ttiny, small",
            "big||large, huge\nwee||tiny, small",
        ),
        (
            "#separator:Pipe\n{{c1::Canberra::city}}|m<sup>2</sup> <a href=\"x\">caf&eacute;</a>",
            "Canberra||m2 café",
        ),
    ];
    for (file, expected) in cases {
        assert_eq!(entries(file), expected, "{file:?}");
    }
    let reading =
        read("word,reading,meaning\n山,やま,hill\nパン,パン,bread".as_bytes(), &Choices::default())
            .unwrap();
    assert_eq!((&*listed(&reading), reading.list.guessable_count()), ("山||hill\nパン||bread", 1));
    assert!(reading.notes.contains(&Note::UnusedColumn { column: 2, text: Text::new("reading") }));
    let reading =
        read(b"Spelling,Sentence\ntheir,It is their dog, not ours.", &Choices::default()).unwrap();
    assert_eq!(
        (reading.list.get(0).hint, reading.list.get(0).sentence),
        ("", "It is their dog, not ours.")
    );
}

#[test]
fn lists_as_teachers_type_them_lose_nothing() {
    let cases = [
        ("엄마/어머니\n집/댁", "엄마/어머니||\n집/댁||"),
        ("le vélo / le VTT\nla voiture / l'auto", "le vélo / le VTT||\nla voiture / l'auto||"),
        ("le chien - dog\nle chat – cat\nle lit- bed", "le chien||dog\nle chat||cat\nle lit||bed"),
        ("chien\t🐶\nchat\t🐱\ncheval\t🐴", "chien||🐶\nchat||🐱\ncheval||🐴"),
        ("Week 1\ncould\nWeek 2\nbadge", "could||\nbadge||"),
        ("１．りんご\n① みかん\n・なし", "りんご||\nみかん||\nなし||"),
        ("犬：いぬ\n猫：ねこ", "犬||いぬ\n猫||ねこ"),
        ("apple /ˈæpl/\n<ruby>山<rt>やま</rt></ruby>", "apple||\n山||"),
        ("מילה,תרגום\nספר,book", "ספר||book"),
        ("词语,拼音,意思\n水,shuǐ,water", "水||water"),
    ];
    for (file, expected) in cases {
        assert_eq!(entries(file), expected, "{file:?}");
    }
    for file in ["oi: coin, oil, soil\noy: boy, toy, joy", "could, should, would\nbadge, edge, age"]
    {
        assert_eq!(error(file), WordsOrColumns, "{file:?}");
    }
    for (file, column) in [("un,1\ndeux,2", 2), ("un = 1\ndeux = 2", 3)] {
        let notes = read(file.as_bytes(), &Choices::default()).unwrap().notes;
        assert!(notes.contains(&Note::UnusedColumn { column, text: Text::new("1") }), "{notes:?}");
    }
}

#[test]
fn a_header_in_doubt_is_asked_about() {
    for file in [
        "Hanguk,Meaning in English\n우유,milk\n바다,sea",
        "Tier,Laut\nhund,bellt\nkuh,muht",
        "vok,kap\nhortus,1\nsilva,2",
        "answer\nappear\narrive",
    ] {
        assert!(matches!(error(file), IsItAHeader { row: 1, .. }), "{file:?}");
        let count = |header| {
            read(file.as_bytes(), &Choices { header, ..Choices::default() }).unwrap().list.len()
        };
        assert_eq!([count(Some(true)), count(Some(false))], [2, 3]);
    }
    assert_eq!(question("Korean,English\n우유,milk").0, "Korean/English");
    assert_eq!(question("unit,en,fr\nu1,roof,le toit").0, "unit/en/fr");
    assert_eq!(words("February\nbecause\nisland"), "February/because/island");
    assert_eq!(error("<table>\n<tr><td>la pomme</td></tr>"), not_a_list("markup"));
}

#[test]
fn advice_headings_and_repeats_are_named() {
    let file = "## Week 1\n1. badge\n2. hedge\n3. badge\n\n## At home\n- Read each word aloud\n- Cover it and write it";
    let reading = read(file.as_bytes(), &Choices::default()).unwrap();
    let skipped: Vec<_> = reading.skipped.iter().map(|row| (row.row, row.reason.clone())).collect();
    use SkipReason::{Comment, Prose, Repeats};
    assert_eq!(skipped, [(1, Comment), (4, Repeats(2)), (6, Comment), (7, Prose), (8, Prose)]);
    assert_eq!(words("1. once in a blue moon\n2. cat\n3. dog"), "once in a blue moon/cat/dog");
}

#[test]
fn a_lesson_has_each_case_and_meaning_and_a_board_has_each_word_once() {
    let file = "Word,Hint\nPolish,of Warsaw\npolish,to shine\nbark,of a dog\nbark,of a tree\nbark,of a tree";
    let list = read(file.as_bytes(), &Choices::default()).unwrap().list;
    assert_eq!((list.len(), list.guessable_count()), (4, 2));
    assert_eq!(WordList::from_lines(&list.to_lines()).unwrap().guessable_count(), 2);
}

#[test]
fn a_list_is_reversed_with_its_languages_and_alternatives() {
    let file = "Französisch;Deutsch\nle vélo / la bicyclette;das Rad, das Fahrrad";
    let reading =
        read(file.as_bytes(), &Choices { is_reversed: true, ..with_column("1") }).unwrap();
    let entry = reading.list.get(0);
    assert_eq!((entry.answers, entry.hint), ("das Rad|das Fahrrad", "le vélo / la bicyclette"));
    assert_eq!(
        [reading.language, reading.hint_language].map(|language| language.unwrap().code),
        ["de", "fr"]
    );
    assert_eq!(
        read(b"cat", &Choices { is_reversed: true, ..Choices::default() }).err(),
        Some(NothingToReverse)
    );
}

#[test]
fn what_the_pages_table_sends_is_taken_as_it_stands() {
    let exact = Choices { is_exact: true, ..Choices::default() };
    let reading = read(b"word\t\t\t\t\n\nand/or\t\"either\t\t\tand/or\n#tag", &exact).unwrap();
    assert_eq!(reading.list.to_lines(), "word\t\t\nand/or\t\t\"either\n#tag\t\t\n");
}

#[test]
fn a_long_table_comes_in_parts_and_a_longer_one_is_cut() {
    let parts = |rows: usize| {
        let file: String = (0..rows).map(|row| format!("word{row}\n")).collect();
        let mut table = Table::default();
        read_showing(file.as_bytes(), &Choices::default(), &mut table, &|| true).unwrap();
        let parts = table.into_parts();
        (
            parts.iter().map(|part| part.rows.len()).sum::<usize>(),
            parts[0].layout.as_ref().unwrap().is_cut,
        )
    };
    assert_eq!([parts(1_028), parts(2_001)], [(1_028, false), (2_000, true)]);
}

/// LibreOffice saved both from one document.
#[test]
fn a_workbook_is_read_as_it_is_shown() {
    let files: [&[u8]; 2] = [
        include_bytes!("../../tests/samples/shown.xlsx"),
        include_bytes!("../../tests/samples/shown.ods"),
    ];
    let sheet = |name| Choices { sheet: Some(Label::new(name)), ..Choices::default() };
    for file in files {
        assert_eq!(error(file), WhichSheet(["Week 1", "Week 2"].map(Label::new).into()));
        let reading = read(file, &sheet("week 1")).unwrap();
        assert_eq!(
            listed(&reading),
            "Christmas|time|25-Dec\nnoon|time|12:00\nquarter|time|25%\nfish & chips||a meal"
        );
        assert_eq!((reading.skipped[0].row, &reading.skipped[0].reason), (5, &SkipReason::Hidden));
        assert!(reading.notes.contains(&Note::HiddenColumn(4)));
    }
    assert_eq!(read(files[0], &sheet("Week 2")).err(), Some(TruthValue { row: 2 }));
    let german = Choices { language: Language::parse("de").ok(), ..sheet("Week 2") };
    assert_eq!(listed(&read(files[0], &german).unwrap()), "wahr||\nklar||");
    assert_eq!(listed(&read(files[1], &sheet("Week 2")).unwrap()), "true||\nklar||");
}

#[test]
fn a_list_that_names_no_language_is_in_its_hosts_if_its_letters_allow() {
    let languages = |text: &str| {
        let choices = Choices { likely_language: Language::parse("de").ok(), ..Choices::default() };
        let reading = read(text.as_bytes(), &choices).unwrap();
        [reading.language, reading.hint_language]
            .map(|language| language.map_or("", |one| one.code))
    };
    assert_eq!(languages("Lernwörter\nStraße\nBär"), ["de", ""]);
    assert_eq!(languages("école - Schule\ngarçon - Junge"), ["", "de"]);
    assert_eq!(languages("Français\nchat\nchien"), ["fr", ""]);
}
