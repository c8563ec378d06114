//! Which words a player gets, by the language that she asks for and what the operator has chosen.

use super::*;

/// The room's name or kind, and its words.
async fn arrive(hub: &Arc<Hub>, words: &str, target: Target) -> (String, String) {
    let mut client = Client::connect(hub, "127.0.0.1");
    assert_eq!(client.ask(locale("de", words)).await, Event::Done);
    let Event::Welcome(welcome) = client.enter("Ann", target).await else { panic!("not seated") };
    let RoomInfo { kind, words: WordSource::Named(pack), .. } = welcome.view.room else { panic!() };
    let place = if let RoomKind::Open(name) = kind { name.to_string() } else { String::new() };
    (place, pack.to_string())
}

fn open(name: &str) -> Target {
    Target::Open(name.parse().unwrap())
}

#[tokio::test(start_paused = true)]
async fn a_new_room_has_the_words_of_her_language_and_the_servers_open_rooms_their_own() {
    let hub = hub("", Limits::default());
    for target in [Target::Solo, Target::Create, Target::Ladder, Target::daily()] {
        assert_eq!(arrive(&hub, "fr-CA", target.clone()).await.1, "french");
        for words in ["", "la", "tlh"] {
            assert_eq!(arrive(&hub, words, target.clone()).await.1, "english");
        }
    }
    for (asked, room, pack) in
        [("Main-ES", "main-es", "spanish"), ("main", "main", "english"), ("amis", "amis", "french")]
    {
        assert_eq!(arrive(&hub, "fr", open(asked)).await, (room.into(), pack.into()));
    }
}

#[tokio::test(start_paused = true)]
async fn an_operators_words_are_everybodys_but_for_the_daily_word() {
    let hub = hub("--pack animals", Limits::default());
    assert_eq!(arrive(&hub, "fr", open("main-fr")).await, ("main".into(), "animals".into()));
    for target in [Target::Solo, Target::Create, Target::Ladder] {
        assert_eq!(arrive(&hub, "fr", target).await.1, "animals");
    }
    assert_eq!(arrive(&hub, "fr", Target::daily()).await.1, "french");
}
