//! Screens as snapshots, and keys as effects. `cargo insta review` shows a changed screen.

mod endings;
mod leaving;
mod lesson;
mod line;

use super::*;
use crate::Catalogue;
use crate::player::{Address, Effect, Profile};
use ratatui::{Terminal, backend::TestBackend, style::Color};
use wordrace_protocol::*;

const T: Catalogue = Catalogue::ENGLISH;

const COLOUR: Theme = Theme { has_colour: true };
/// Long after anything has finished turning.
const LATER: Millis = 5_000;

fn standing(id: u32, name: &str, reward: i64) -> Standing {
    let fresh =
        Standing::new(Who { id: PlayerId(id), name: name.parse().unwrap() }, Status::Playing);
    Standing { reward, gain: reward / 2, guesses: id + 2, found: id * 3, ..fresh }
}

fn letter(c: char) -> Letter {
    c.try_into().unwrap()
}

fn cells(board: &str) -> Vec<Cell> {
    let cell = |c: char| match c {
        '_' => Cell::Hidden,
        ' ' => Cell::Space,
        c if c.is_alphabetic() => Cell::Letter(c.to_string().into()),
        c => Cell::Mark(c.to_string().into()),
    };
    board.chars().map(cell).collect()
}

/// Ann, the host, in the second round of a race of three.
fn game(change: impl FnOnce(&mut View)) -> Game {
    game_on(None, change)
}

fn game_on(ssh_port: Option<u16>, change: impl FnOnce(&mut View)) -> Game {
    let rows =
        vec![standing(0, "Ann", 1_000), standing(1, "Jürgen", 2_400), standing(2, "さくら", -300)];
    let me = Scorecard {
        standing: rows[0].clone(),
        rank: None,
        counts: vec![(letter('a'), 2)],
        tries_used: 2,
        ready_at: 0,
    };
    let kind = RoomKind::Hosted("K7PXM".parse().unwrap());
    let host = Some(rows[0].who.clone());
    let round = Round {
        id: RoundId(2),
        number: 2,
        category: Text::new("animals"),
        hint: Some(Text::new("It laughs in Australia")),
        cells: cells("k__ka____a"),
        alphabet: Text::new("abcdefghijklmnopqrstuvwxyz"),
        tried: [('a', true), ('e', false), ('k', true)]
            .map(|(c, hit)| Tried { letter: letter(c), hit })
            .into(),
        tries: Some(20),
        setter: None,
        word: None,
    };
    let mut view = View {
        room: RoomInfo {
            kind,
            host,
            rules: Rules::default(),
            words: WordSource::Named(Text::new("english")),
            chat: true,
            locked: false,
            paused: false,
        },
        phase: Phase::Playing,
        pace: Pace { contested: true, deadline: Some(100_000) },
        me,
        standings: Standings { rows, live: true, players: 3, watchers: 0 },
        round: Some(round),
        summary: None,
        own: Own::default(),
        exercise: Exercise::default(),
        teams: Vec::new(),
        class: Class::default(),
        stage: Stage::default(),
    };
    change(&mut view);
    let server = ServerInfo {
        has_challenges: true,
        web: Some(WebAddress::Port(8878)),
        packs: vec![Text::new("english"), Text::new("pizza")],
        languages: Vec::new(),
        ssh_port,
    };
    let profile = Profile { name: "Ann".parse().unwrap(), identity: Identity([0; 16]) };
    let mut game =
        Game::new(profile, vec![Address::new("192.0.2.20".into(), 7878, false)], true, &[], T);
    let welcome = Welcome { token: "A".repeat(24).parse().unwrap(), now: 0, server, view };
    game.hear(Event::Welcome(Box::new(welcome)), 0);
    game.hear(
        Event::Chat {
            from: "Jürgen".parse().unwrap(),
            text: Text::new("good luck"),
            to_team: false,
        },
        0,
    );
    game
}

fn set_board(view: &mut View, board: &str) {
    view.round.as_mut().unwrap().cells = cells(board);
}

fn end_round(view: &mut View, phase: Phase) {
    set_board(view, "kookaburra");
    view.round.as_mut().unwrap().word = Some(Text::new("kookaburra"));
    let rows = view.scoreboard();
    view.summary = Some(Summary {
        round: RoundId(2),
        rows,
        last: phase == Phase::Finished,
        saved: Saved::Yes,
    });
    (view.phase, view.pace.deadline) = (phase, (phase == Phase::Break).then_some(8_000));
}

fn lobby(view: &mut View) {
    (view.phase, view.round, view.pace) = (Phase::Lobby, None, Pace::default());
}

fn watched_class(view: &mut View) {
    set_board(view, "__________");
    view.round.as_mut().unwrap().tried.clear();
    view.room.rules.mode = Mode::Class;
    view.me.standing = Standing { status: Status::Watching, ..standing(99, "Teacher", 0) };
    view.standings.rows[1].solved = true;
}

fn draw(game: &Game, width: u16, height: u16, theme: Theme, now: Millis) -> TestBackend {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| view::draw_game(frame, game, theme, now)).unwrap();
    terminal.backend().clone()
}

fn screen(game: &Game, width: u16, height: u16) -> String {
    draw(game, width, height, COLOUR, LATER).to_string()
}

fn menu() -> Menu {
    Menu::new(
        &"Ann".parse().unwrap(),
        [("pizza", "en"), ("animals", "en"), ("french", "fr")]
            .map(|(name, code)| (Text::new(name), Text::new(code))),
        T,
    )
}

fn menu_screen(menu: &Menu, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| view::draw_menu(frame, menu, COLOUR)).unwrap();
    terminal.backend().to_string()
}

fn key(code: Key) -> Input {
    Input::Key(code)
}

/// One key at a time, as a person types.
fn type_keys(game: &mut Game, keys: &str, now: Millis) -> Vec<Effect> {
    let code = |c| match c {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        '→' => Key::Right,
        c => Key::Char(c),
    };
    keys.chars().flat_map(|c| game.press(&key(code(c)), now)).collect()
}

fn guess(letter: &str) -> Effect {
    Effect::Send(Request::Guess { round: RoundId(2), letter: Text::new(letter) })
}

#[test]
fn screens() {
    let mut helped = game(|_| {});
    type_keys(&mut helped, "?\n", 0);
    let phrase = game(|view| {
        set_board(view, "___'_ ______ ____ ____k___ _a___");
        view.me.ready_at = LATER + 1_200;
    });
    let kana = game(|view| {
        set_board(view, "ケー_");
        view.round.as_mut().unwrap().alphabet = Text::new("あいうえおかきくけこ");
    });
    insta::assert_snapshot!("menu", menu_screen(&menu(), 80, 24));
    insta::assert_snapshot!("lobby", screen(&game(lobby), 80, 24));
    insta::assert_snapshot!("round", screen(&game(|_| {}), 80, 24));
    insta::assert_snapshot!("round_large", screen(&game(|_| {}), 160, 30));
    insta::assert_snapshot!("round_small", screen(&phrase, 40, 10));
    insta::assert_snapshot!("phrase_in_cooldown", screen(&phrase, 80, 24));
    insta::assert_snapshot!("wide_letters", screen(&kana, 80, 24));
    insta::assert_snapshot!("summary", screen(&game(|view| end_round(view, Phase::Break)), 80, 24));
    insta::assert_snapshot!(
        "podium",
        screen(&game(|view| end_round(view, Phase::Finished)), 80, 24)
    );
    insta::assert_snapshot!("class_spectator", screen(&game(watched_class), 80, 24));
    insta::assert_snapshot!("help", screen(&helped, 80, 24));
}

#[test]
fn every_screen_draws_at_every_size_and_says_how_to_leave() {
    let changes: [fn(&mut View); 11] = [
        |_| {},
        endings::awards,
        endings::challenge,
        endings::recap,
        endings::setter,
        lesson::corrected,
        lesson::with_no_clue,
        lobby,
        watched_class,
        |view| end_round(view, Phase::Finished),
        |view| set_board(view, &"_".repeat(60)),
    ];
    for (width, height) in [1, 2, 5, 13, 40, 70, 131]
        .into_iter()
        .flat_map(|width| [1, 2, 3, 7, 16, 23].map(|height| (width, height)))
        .chain([(467, 145)])
    {
        let mut screens = vec![menu_screen(&menu(), width, height)];
        for (change, keys) in changes
            .into_iter()
            .flat_map(|change| ["", "?\n", "some text", "\x1b"].map(|keys| (change, keys)))
        {
            let mut game = game(change);
            type_keys(&mut game, keys, 0);
            screens.push(screen(&game, width, height));
        }
        assert!(
            width < 13 || height < 2 || screens.iter().all(|screen| screen.contains("Esc to")),
            "{width}x{height}"
        );
    }
}

#[test]
fn without_colour_hits_and_misses_differ_in_text() {
    let backend = draw(&game(|_| {}), 80, 24, Theme { has_colour: false }, LATER);
    assert!(
        backend
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    assert!(backend.to_string().contains("✓2          ✗ "));
}

#[test]
fn a_tile_turns_and_then_the_screen_rests() {
    let mut game = game(|view| view.pace.deadline = None);
    assert_eq!(game.next_change(0), None);
    game.hear(
        Event::FreeLetter {
            letter: letter('b'),
            revealed: vec![Reveal { index: 5, glyph: Text::new("b") }],
        },
        0,
    );
    let shows_letter = |now| draw(&game, 80, 24, COLOUR, now).to_string().contains("│ b │");
    assert_eq!([0, 150, 300].map(shows_letter), [false, false, true]);
    assert_eq!((game.next_change(100), game.next_change(LATER)), (Some(30), None));
}

#[test]
fn the_next_word_is_hidden_as_it_is_typed() {
    let mut game = game(lobby);
    type_keys(&mut game, "/word zebra", 0);
    assert!(screen(&game, 80, 24).contains("/word •••••"));
}

#[test]
fn a_tiny_screen_keeps_the_whole_board() {
    let shown = screen(&game(|view| set_board(view, "piece of cake")), 20, 6);
    assert!(shown.contains("p i e c e") && shown.contains("c a k e"), "{shown}");
}

#[test]
fn the_lobby_steps_through_rules_and_suggests_class_mode_to_a_crowd() {
    let mut crowded = game(|view| {
        lobby(view);
        view.standings.players = 9;
    });
    assert!(screen(&crowded, 80, 24).contains(&T.lobby_many_players()));
    let pizza = Effect::Send(HostCommand::set("words", "pizza").into());
    assert_eq!(type_keys(&mut crowded, "→", 0), [pizza]);
    crowded.press(&key(Key::Down), 0);
    let shown = screen(&crowded, 80, 24);
    assert!(shown.contains(&T.rule_about("mode")) && !shown.contains("tie-window"), "{shown}");
}

#[test]
fn the_menu_gives_a_plan_or_says_what_is_wrong() {
    let mut menu = menu();
    let mut press = |inputs: &[Input]| inputs.iter().filter_map(|input| menu.press(input)).last();
    let [down, enter] = [Key::Down, Key::Enter].map(key);
    let to_the_code = [down.clone(), down, enter.clone(), enter.clone()];
    assert_eq!(press(&to_the_code), None);
    assert_eq!(press(&[Input::Paste("k7".into()), enter.clone()]), None);
    let plan = Plan::Join { server: None, code: "K7PXM".parse().ok(), room: None };
    assert_eq!(
        press(&[Input::Paste("pxm".into()), enter]),
        Some(Choice::Play(plan, "Ann".parse().unwrap()))
    );
    assert!(menu_screen(&menu, 80, 24).contains(&T.expected_code()));
}

#[test]
fn games_that_are_found_take_the_selection_but_never_a_typed_key() {
    let found = |title: &str| Nearby {
        title: Text::new(title),
        server: format!("{title}.test:7878"),
        needs_code: false,
    };
    let mut menu = menu();
    for pressed in [Key::Down, Key::Down, Key::Enter] {
        menu.press(&key(pressed));
    }
    menu.show_nearby(["Bob", "Cy", "Dee"].map(found).into());
    insta::assert_snapshot!("nearby", menu_screen(&menu, 80, 24));
    menu.press(&key(Key::Down));
    menu.show_nearby(["Cy", "Dee"].map(found).into());
    let server_of = |choice| match choice {
        Some(Choice::Play(Plan::Join { server, .. }, _)) => server,
        _ => None,
    };
    assert_eq!(server_of(menu.press(&key(Key::Enter))).unwrap(), "Cy.test:7878");
    for pressed in [Key::Char('x'), Key::Enter] {
        menu.press(&key(pressed));
    }
    assert_eq!(server_of(menu.press(&key(Key::Enter))).unwrap(), "x");
}

#[test]
fn at_80_by_24_a_lobby_shows_the_link_its_qr_code_and_the_ssh_line() {
    let game = game_on(Some(22), lobby);
    let shown = screen(&game, 80, 24);
    for part in ["http://192.0.2.20:8878/?code=K7PXM", "ssh -t NAME@192.0.2.20 K7PXM", "█▀▀▀▀▀█"]
    {
        assert!(shown.contains(part), "{part}:\n{shown}");
    }
}

fn solve(word: &str) -> Effect {
    Effect::Send(Request::Solve { round: RoundId(2), word: Text::new(word) })
}

fn stage(json: &str) -> Event {
    Event::Stage(serde_json::from_str(json).unwrap())
}

#[test]
fn what_follows_from_a_spin_is_shown_when_the_wheel_has_stopped() {
    let mut game = game(|_| {});
    let wheel = r#""wheel":{"wedges":[{"amount":500},"bankrupt","lose_turn"],"pots":[[1,700]]}"#;
    game.hear(stage(&format!(r#"{{"turn":{{"id":0,"name":"Ann"}},{wheel}}}"#)), 0);
    let teams = r#"[{"name":"Red","size":2,"members":[0,2]},{"name":"Blue","total":900,"size":1,"members":[1]}]"#;
    game.hear(Event::Teams(serde_json::from_str(teams).unwrap()), 0);
    insta::assert_snapshot!("wheel_in_teams", screen(&game, 80, 24));
    assert_eq!(type_keys(&mut game, "\n\n", 0), [Effect::Send(Request::Spin)]);
    let who = game.view().unwrap().me.standing.who.clone();
    game.hear(News::Spun { who, wedge: Wedge::Bankrupt, position: 1 }.into(), 0);
    for (now, is_shown) in [(1_500, false), (1_600, true)] {
        game.tick(now);
        assert_eq!(
            draw(&game, 80, 24, COLOUR, now).to_string().contains(&T.spun(
                true,
                "",
                T.wedge_bankrupt()
            )),
            is_shown
        );
    }
    for (width, height) in [(1, 1), (5, 3), (13, 7), (40, 10)] {
        assert_eq!(screen(&game, width, height).lines().count(), usize::from(height));
    }
}

#[test]
fn a_player_who_is_cut_off_reads_why() {
    let mut waiting = game(|_| {});
    assert!(screen(&waiting, 120, 40).contains(&T.status_ready_to_guess()));
    waiting.hear(Event::Closed(Closing::Shutdown), 0);
    waiting.disconnected();
    let shown = screen(&waiting, 120, 40);
    assert!(
        shown.contains("shutting down") && !shown.contains(&T.status_ready_to_guess()),
        "{shown}"
    );

    let mut banned = game(|_| {});
    banned.hear(Event::Closed(Closing::Removed(Removal::Banned(None))), 0);
    assert_eq!(banned.farewell().last(), Some(&T.banned_for_good()));
}

#[test]
fn the_menus_language_suggests_that_of_the_words_until_she_chooses_them() {
    let chosen = |interface, words| ChosenLanguages {
        interface: Text::new(interface),
        words: Text::new(words),
    };
    let mut menu = menu();
    menu.press(&key(Key::Up));
    while menu.catalogue().locale.tag() != "fr" {
        menu.press(&key(Key::Right));
    }
    assert!(menu_screen(&menu, 80, 24).contains("Français"));
    assert_eq!((menu.languages(), menu.remembered()), (chosen("fr", "fr"), &chosen("fr", "")));
    for pressed in [Key::Up, Key::Up, Key::Up, Key::Right] {
        menu.press(&key(pressed));
    }
    assert_eq!((menu.languages(), menu.remembered()), (chosen("fr", "en"), &chosen("fr", "en")));
    menu.press(&key(Key::Right));
    assert_eq!((menu.languages(), menu.remembered()), (chosen("fr", "fr"), &chosen("fr", "")));
    let next_week = self::menu().with_languages(chosen("", "fr"), "fr");
    assert_eq!(next_week.languages(), chosen("en", "fr"));
}
