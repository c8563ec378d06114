use super::*;

fn in_language(interface: &str, words: &str) -> Languages {
    let [interface, words] = [interface, words].map(|code| Language::parse(code).unwrap());
    Languages { interface, words }
}

#[test]
fn a_bot_opens_with_letters_that_are_common_in_the_words_language() {
    let openings = |code: &str| -> String {
        let opening = |seed| {
            let preset = rules(&format!("--language {code} --bots 1"));
            let preset = Preset { bots: vec![Level::Hard], ..preset };
            let mut table = Table::new(RoomKind::Solo, config(preset), seed);
            let ann = table.join("Ann");
            while table.round(ann).tried.is_empty() {
                table.wait(500);
            }
            table.round(ann).tried[0].letter.get()
        };
        (0..40).map(opening).collect()
    };
    let [english, portuguese, german] = ["en", "pt", "de"].map(openings);
    let count = |letters: &str, letter| letters.matches(letter).count();
    assert!(count(&portuguese, 't') < count(&english, 't'), "{portuguese} {english}");
    assert!(count(&german, 'o') < count(&portuguese, 'o'), "{german} {portuguese}");
}

#[test]
fn a_pupils_made_up_name_is_in_the_language_that_she_reads() {
    let (mut table, [_]) = Table::seat(hosted(), "--mode lesson --names generated --pack pizza");
    table.languages = in_language("de", "fr");
    let pupil = table.join("Bob");
    let name = table.view(pupil).me.standing.who.name.to_string();
    assert!(
        name.split(' ').next().unwrap().ends_with("er") && !name.starts_with("Clever"),
        "{name}"
    );
    assert_eq!(table.view(pupil).room.words, WordSource::Named(Label::new("pizza")));
}

#[test]
fn an_open_room_keeps_the_language_of_whoever_opened_it_when_the_server_reloads() {
    let config = RoomConfig { is_standing: false, ..config(rules("--rounds 1")) };
    let mut table = Table::new(open(), config.clone(), 1);
    table.languages = in_language("es", "es");
    let ann = table.join("Ann");
    table.languages = in_language("de", "de");
    table.join("Bob");
    table.input(Input::Order(Order::Reconfigure(Arc::new(config))));
    let first = table.round(ann).id;
    while table.round(ann).id == first {
        table.wait(5_000);
    }
    assert_eq!(table.view(ann).room.words, WordSource::Named(Label::new("spanish")));
}
