//! The line: nothing is played that was not sent, and nothing that was typed is lost.

use super::*;

fn chat(text: &str) -> Effect {
    Effect::Send(Request::Chat { text: Text::new(text), to_team: false })
}

fn round_ends() -> Event {
    Event::RoundEnded(RoundEnded {
        word: Text::new("kookaburra"),
        rest: Vec::new(),
        why: Ending::Solved,
        last: false,
    })
}

fn next_round(game: &mut Game, now: Millis) {
    let next = Round { id: RoundId(3), ..game.view().unwrap().round.clone().unwrap() };
    game.hear(Event::RoundStarted(Box::new(next)), now);
}

fn come_back(game: &mut Game, change: impl FnOnce(&mut View)) {
    let mut view = game.view().unwrap().clone();
    change(&mut view);
    let (token, server) = (game.player.token().unwrap(), game.player.server().clone());
    game.disconnected();
    game.hear(Event::Welcome(Box::new(Welcome { token, now: 0, server, view })), 0);
}

#[test]
fn no_printable_key_does_anything_on_any_screen() {
    let screens: [fn(&mut View); 5] = [
        |_| {},
        lobby,
        |view| end_round(view, Phase::Break),
        |view| end_round(view, Phase::Finished),
        |view| {
            view.stage.chooser = Some(view.me.standing.who.clone());
            view.own.offer = vec![Word::new("cat")];
        },
    ];
    for (screen, typed) in
        screens.into_iter().flat_map(|screen| (' '..='~').map(move |c| (screen, c)))
    {
        let mut game = game(screen);
        let keys = format!("{typed}clarinet y {typed}");
        assert_eq!([type_keys(&mut game, &keys, 0), game.tick(60_000)].concat(), [], "{keys}");
        assert_eq!(game.draft.text(), keys.trim_start());
    }
}

#[test]
fn enter_sends_a_letter_as_a_guess_and_more_as_a_solve() {
    let mut game = game(|_| {});
    let sent = type_keys(&mut game, "o\nkookaburras\n\thi\nu\n", 0);
    assert_eq!(sent, [guess("o"), solve("kookaburras"), chat("hi"), guess("u")]);
    assert_eq!(game.press(&Input::Paste("e\u{202e}mu\nx".into()), 0), []);
    assert_eq!(game.draft.text(), "emu");
}

#[test]
fn a_typed_word_shows_in_the_tiles() {
    let mut game = game(|_| {});
    type_keys(&mut game, "kookabu", 0);
    assert!(screen(&game, 80, 24).contains("│ b ││ u ││ _ │"));
}

#[test]
fn a_refused_line_comes_back_to_be_sent_again_or_typed_over() {
    let mut game = game(|_| {});
    type_keys(&mut game, "o\nkookaburra\n", 0);
    game.hear(Event::Done, 0);
    game.hear(Event::Refused(Refusal::Cooldown(900)), 0);
    assert_eq!(type_keys(&mut game, "\n", 900), [solve("kookaburra")]);
    game.hear(Event::Refused(Refusal::CannotFit), 900);
    game.press(&key(Key::Backspace), 900);
    assert_eq!(type_keys(&mut game, "o\n", 900), [solve("kookaburro")]);
    game.hear(Event::Refused(Refusal::CannotFit), 900);
    assert_eq!(type_keys(&mut game, "u\n", 1_800), [guess("u")]);
}

#[test]
fn a_word_that_is_refused_while_a_letter_awaits_its_beat_comes_back() {
    let mut game = game(|_| {});
    type_keys(&mut game, "o\n", 0);
    game.hear(Event::Own(Box::new(Own { pick: Some(letter('o')), ..Own::default() })), 0);
    type_keys(&mut game, "kookaburra\n", 900);
    game.hear(Event::Refused(Refusal::CannotFit), 900);
    assert_eq!(type_keys(&mut game, "\n", 1_800), [solve("kookaburra")]);
}

#[test]
fn chat_that_tab_asked_for_stays_chat_when_it_is_erased_or_a_round_starts() {
    let mut game = game(|_| {});
    type_keys(&mut game, "\tj", 0);
    game.press(&key(Key::Backspace), 0);
    next_round(&mut game, 0);
    assert_eq!(type_keys(&mut game, "hello\n", 0), [chat("hello")]);
}

#[test]
fn a_second_enter_starts_no_match() {
    let mut game = game(lobby);
    game.opened_by_enter(0);
    assert_eq!(type_keys(&mut game, "\nhi\n", 150), [chat("hi")]);
    game.hear(Event::Done, 160);
    assert_eq!(type_keys(&mut game, "\n", 300), []);
}

#[test]
fn at_the_wheel_a_refused_letter_does_not_stand_in_the_way_of_a_spin() {
    let mut game = game(|view| view.stage.wheel = Some(Wheel::default()));
    type_keys(&mut game, "t\n", 0);
    game.hear(Event::Refused(Refusal::NotYourTurn("Bob".parse().unwrap())), 0);
    assert_eq!(type_keys(&mut game, "\n", LATER), [Effect::Send(Request::Spin)]);
}

#[test]
fn every_line_of_a_pasted_list_is_sent() {
    let mut game = game(lobby);
    type_keys(&mut game, "/words ", 0);
    for part in ["apple\rban", "ana"] {
        game.press(&Input::Paste(part.into()), 0);
    }
    let part = HostCommand::ListPart { offset: 0, bytes: b"apple\rbanana".into() };
    assert_eq!(type_keys(&mut game, "\n", 0)[0], Effect::Send(part.into()));
}

#[test]
fn a_phrase_that_outlasts_its_match_is_not_played_nor_said_and_starts_nothing() {
    let mut game = game(|_| {});
    type_keys(&mut game, "piece", 0);
    come_back(&mut game, |view| end_round(view, Phase::Finished));
    assert_eq!(type_keys(&mut game, " of cake\n", LATER), []);
    assert!(screen(&game, 80, 24).contains(&T.too_late()));
    assert_eq!(type_keys(&mut game, "\n\n", 2 * LATER), [Effect::Send(HostCommand::Start.into())]);
}

#[test]
fn a_new_round_takes_a_letter_typed_ahead_and_no_part_of_the_last_word() {
    let guess_in_the_next =
        [Effect::Send(Request::Guess { round: RoundId(3), letter: Text::new("e") })];
    let mut ahead = game(|view| end_round(view, Phase::Break));
    type_keys(&mut ahead, "e", 0);
    next_round(&mut ahead, 4_000);
    assert_eq!(type_keys(&mut ahead, "\n", 4_000), guess_in_the_next);

    for (last_key, keys, sent) in [(0, "e\n", &guess_in_the_next[..]), (3_900, "a\n", &[])] {
        let mut game = game(|_| {});
        type_keys(&mut game, "kookaburr", last_key);
        game.hear(round_ends(), last_key);
        next_round(&mut game, 4_000);
        assert_eq!(type_keys(&mut game, keys, 4_000), sent);
    }
}

#[test]
fn a_draft_survives_a_reconnect_and_a_lost_move_is_named() {
    let mut game = game(|_| {});
    type_keys(&mut game, "kooka", 0);
    game.disconnected();
    assert_eq!(type_keys(&mut game, "burra\n", 0), []);
    come_back(&mut game, |_| {});
    assert_eq!(type_keys(&mut game, "\n", 1_000), [solve("kookaburra")]);
    assert!(screen(&game, 80, 24).contains(&T.header_no_answer()));

    type_keys(&mut game, "e\nt\n", 1_000);
    come_back(&mut game, |view| view.me.standing.guesses += 1);
    assert_eq!(game.flash(0).unwrap().text, T.did_not_count("e, t"));
    assert_eq!(type_keys(&mut game, "\n", 2_000), [guess("t")]);
    come_back(&mut game, |view| view.me.standing.guesses += 1);
    assert!(game.draft.is_empty());
}

#[test]
fn a_setter_chooses_by_number_and_the_rest_of_a_late_word_is_no_guess() {
    let mut game = game(|_| {});
    let offer = ["cat", "dog", "emu"].map(Word::new).into();
    game.hear(Event::Own(Box::new(Own { offer, ..Own::default() })), 0);
    game.hear(stage(r#"{"chooser":{"id":0,"name":"Ann"}}"#), 0);
    insta::assert_snapshot!("choosing", screen(&game, 80, 24));
    let choice = Request::Choose { word: Text::new("dog"), hint: Text::default() };
    assert_eq!(type_keys(&mut game, "2\neleph", 0), [Effect::Send(choice)]);
    game.hear(Event::Own(Box::default()), 0);
    game.hear(Event::Stage(Box::default()), 0);
    next_round(&mut game, 0);
    assert_eq!(type_keys(&mut game, "ant: big and grey\n", 0), []);
}

#[test]
fn a_projected_lobby_shows_no_word_of_the_list_and_no_waiting_name() {
    let mut game = game(|view| {
        watched_class(view);
        view.room.host = Some(view.me.standing.who.clone());
        lobby(view);
    });
    type_keys(&mut game, "/words zebra", 0);
    let sample = vec![(Word::new("zebra"), Text::default(), Text::default())];
    game.hear(
        Event::Preview(Box::new(Preview { notes: Vec::new(), sample, entries: 1, skipped: 0 })),
        0,
    );
    game.hear(News::Waiting { who: standing(7, "Rudeword", 0).who }.into(), 0);
    let shown = screen(&game, 160, 60);
    assert!(shown.contains(&T.somebody_waits_to_come_in()) && shown.contains(&T.title_preview()));
    assert!(!shown.contains("zebra") && !shown.contains("Rudeword"), "{shown}");
}
