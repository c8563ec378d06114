//! Going back step by step, the menu, and the bell.

use super::*;

#[test]
fn esc_goes_back_one_step_and_quit_leaves_at_once() {
    let with_bots = || {
        game(|view| view.standings.rows[1..].iter_mut().for_each(|row| row.status = Status::Bot))
    };
    assert_eq!(type_keys(&mut with_bots(), "?\n\x1bemu\x1b", 0), []);
    assert_eq!(type_keys(&mut with_bots(), "emu\x1b\x1b", 0), [Effect::Back]);
    assert_eq!(type_keys(&mut with_bots(), "quit\n", 0), [Effect::Quit]);
    assert_eq!(with_bots().press(&key(Key::Ctrl('c')), 0), [Effect::Quit]);
}

#[test]
fn a_host_is_asked_before_ending_other_peoples_game_and_only_enter_agrees() {
    for (keys, effect) in [("\x1b", Effect::Back), ("quit\n", Effect::Quit)] {
        let mut game = game(|_| {});
        assert_eq!(type_keys(&mut game, &format!("{keys}\x1b{keys}y\n{keys}"), 0), [guess("y")]);
        assert!(screen(&game, 80, 24).contains("2 other people"));
        assert_eq!(type_keys(&mut game, "\n", 100), []);
        assert_eq!(type_keys(&mut game, "\n", LATER), [effect]);
    }
    let mut game = game(|_| {});
    assert_eq!(type_keys(&mut game, "/end\n", 0), []);
    assert_eq!(type_keys(&mut game, "\n", LATER), [Effect::Send(HostCommand::End.into())]);
}

#[test]
fn a_bell_rings_for_a_person_who_joins_the_lobby_and_for_my_turn() {
    let joined =
        |name: &str| Event::Notice { about: name.parse().unwrap(), notice: Notice::Joined };
    let turn = |id| Event::from(News::Turn { who: standing(id, "Any", 0).who });
    let rings = |change: fn(&mut View), event| game(change).hear(event, 0) == [Effect::Bell];
    assert!(rings(lobby, joined("Bob")) && rings(|_| {}, turn(0)));
    assert!(
        !rings(lobby, joined("Pixel (bot)"))
            && !rings(|_| {}, joined("Bob"))
            && !rings(|_| {}, turn(1))
    );
}

#[test]
fn the_menu_has_the_pack_the_level_the_record_and_the_leaders() {
    use Key::{Down, Enter, Left, Right, Up};
    let mut menu = menu();
    let mut press =
        |keys: &[Key]| keys.iter().filter_map(|pressed| menu.press(&key(*pressed))).last();
    let name = || "Ann".parse().unwrap();
    let plan = Plan::Solo { mode: None, pack: Some(Text::new("pizza")), level: Some(Level::Hard) };
    assert_eq!(
        press(&[Up, Up, Up, Left, Up, Right, Enter, Enter]),
        Some(Choice::Play(plan, name()))
    );
    assert_eq!(press(&[Down, Down, Down, Down, Enter]), Some(Choice::Play(Plan::Ladder, name())));
    assert_eq!(press(&[Down, Enter]), Some(Choice::Ask(menu::Question::Record, name())));
    assert_eq!(press(&[Down, Enter]), Some(Choice::Ask(menu::Question::Leaders, name())));
}

#[test]
fn the_podium_keeps_the_teams_that_played_and_says_what_broke_a_tie() {
    let mut game = game(|view| {
        (view.standings.rows[1].reward, view.me.standing.time) = (1_000, 5);
        view.standings.rows[1].time = 9;
        end_round(view, Phase::Finished);
    });
    assert!(screen(&game, 80, 24).contains(&T.tie_broken_by_time("Ann", "Jürgen")));
    game.hear(
        stage(r#"{"final_teams":[{"name":"Blue","total":900},{"name":"Red","total":5}]}"#),
        0,
    );
    game.hear(
        Event::Teams(serde_json::from_str(r#"[{"name":"Red","total":5,"size":3}]"#).unwrap()),
        0,
    );
    assert!(screen(&game, 80, 24).contains(&T.team_wins("Blue")));
}
