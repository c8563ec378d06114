//! What one client could once do to the others, on the usual limits.

use super::*;

const SCHOOL: &str = "127.0.0.7";

pub(super) async fn enter(
    hub: &Arc<Hub>,
    address: &str,
    name: &str,
    target: Target,
) -> (Client, Box<Welcome>) {
    let mut client = Client::connect(hub, address);
    match client.enter(name, target).await {
        Event::Welcome(welcome) => (client, welcome),
        refused => panic!("{name}: {refused:?}"),
    }
}

fn code(welcome: &Welcome) -> Target {
    let RoomKind::Hosted(code) = welcome.view.room.kind else { panic!("not hosted") };
    Target::Code(code)
}

#[tokio::test(start_paused = true)]
async fn a_room_that_was_quit_is_gone_and_one_that_was_dropped_unused_gives_way() {
    let hub = hub("", Limits::default());
    let (_, lobby) = enter(&hub, SCHOOL, "Teacher", Target::Create).await;
    for number in 0..300 {
        sleep(Duration::from_millis(1)).await;
        let (mut eve, _) = enter(&hub, SCHOOL, &format!("Eve {number}"), Target::Create).await;
        if number < 150 {
            eve.ask(Request::Leave).await;
            assert_eq!(hub.directory.len(), 1);
        }
    }
    let back = Client::connect(&hub, SCHOOL).ask(Request::Resume(lobby.token)).await;
    assert!(matches!(back, Event::Welcome(_)), "{back:?}");
}

#[tokio::test(start_paused = true)]
async fn main_is_open_on_a_server_that_has_no_place_for_a_room() {
    let hub = hub("", Limits { max_rooms: 1, max_rooms_per_address: 1, ..Limits::default() });
    let _eve = enter(&hub, SCHOOL, "Eve", Target::Create).await;
    let mut ann = Client::connect(&hub, SCHOOL);
    assert!(matches!(ann.enter("Ann", Target::Create).await, Event::Refused(_)));
    assert!(matches!(ann.enter("Ann", Target::main()).await, Event::Welcome(_)));
}

#[tokio::test(start_paused = true)]
async fn seats_that_never_played_give_way_to_a_pupil() {
    let hub = hub("", Limits { max_players: 10, ..Limits::default() });
    let (_teacher, welcome) = enter(&hub, SCHOOL, "Teacher", Target::Create).await;
    for number in 0..50 {
        enter(&hub, SCHOOL, &format!("Eve {number}"), code(&welcome)).await;
        sleep(Duration::from_millis(1)).await;
    }
    assert!(enter(&hub, SCHOOL, "Ann", code(&welcome)).await.1.view.standings.players <= 10);
}

#[tokio::test(start_paused = true)]
async fn a_new_name_for_each_letter_leaves_the_word_to_the_others() {
    let hub = hub("--word strawberry", Limits::default());
    let (mut ann, _) = Client::seated(&hub, "Ann").await;
    for letter in 'a'..='z' {
        let (mut eve, _) =
            enter(&hub, "127.0.0.66", &format!("Eve {letter}"), Target::main()).await;
        eve.send(Request::Guess { round: RoundId(1), letter: Word::new(&letter.to_string()) })
            .await;
        sleep(Duration::from_millis(20)).await;
    }
    sleep(Duration::from_secs(4)).await;
    assert_eq!(
        ann.ask(Request::Solve { round: RoundId(1), word: Word::new("strawberry") }).await,
        Event::Done
    );
}

#[tokio::test(start_paused = true)]
async fn the_rate_of_chat_follows_the_seat_over_new_connections() {
    let hub = hub("", Limits::default());
    let (_first, welcome) = Client::seated(&hub, "Eve").await;
    let mut said = 0;
    for number in 1..=15 {
        let mut eve = Client::connect(&hub, &format!("127.0.1.{number}"));
        assert!(matches!(eve.ask(Request::Resume(welcome.token)).await, Event::Welcome(_)));
        for _ in 0..5 {
            said += u32::from(
                eve.ask(Request::Chat { text: Sentence::new("spam"), to_team: false }).await
                    == Event::Done,
            );
        }
    }
    assert_eq!(said, 6);
}

#[tokio::test(start_paused = true)]
async fn a_school_of_500_behind_one_address_loads_the_page_and_plays() {
    let hub = hub("--mode class --word cat", Limits::default());
    let _for_files: Vec<_> =
        (0..3_000).map(|_| hub.admit(Held::PageConnection, peer(SCHOOL)).unwrap()).collect();
    let mut classes = Vec::new();
    for class in 0..20 {
        let (mut teacher, welcome) =
            enter(&hub, SCHOOL, &format!("Teacher {class}"), Target::Create).await;
        let mut pupils = Vec::new();
        for pupil in 0..25 {
            pupils.push(
                enter(&hub, SCHOOL, &format!("Pupil {class} {pupil}"), code(&welcome)).await.0,
            );
        }
        assert_eq!(teacher.ask(Request::Host(HostCommand::Start)).await, Event::Done);
        classes.push((teacher, pupils));
    }
    for pupil in classes.iter_mut().flat_map(|(_, pupils)| pupils) {
        assert_eq!(pupil.ask(guess()).await, Event::Done);
    }
}

#[tokio::test(start_paused = true)]
async fn lists_and_bots_are_charged_to_the_server_and_given_back() {
    let hub = hub("", Limits { max_rooms: 50, message_rate: 10_000, ..Limits::default() });
    let (mut hosts, mut refusals) = (Vec::new(), Vec::new());
    for number in 1..=40 {
        let (mut host, _) = enter(&hub, &format!("127.0.1.{number}"), "Eve", Target::Create).await;
        let parts = (0..16)
            .map(|part| HostCommand::ListPart { offset: part * 16_000, bytes: vec![b'a'; 16_000] });
        for command in parts.chain(vec![HostCommand::AddBot(Level::Easy); 3]) {
            if let Event::Refused(refusal) = host.ask(Request::Host(command)).await {
                refusals.push(Event::Refused(refusal));
            }
        }
        hosts.push(host);
    }
    for shortage in [Shortage::Lists { for_address: false }, Shortage::Bots { for_address: false }]
    {
        assert!(
            refusals.contains(&as_heard(Event::Refused(Refusal::Shortage(shortage)))),
            "{shortage:?}"
        );
    }
    assert!(hub.gate.in_all(Held::ListByte) <= 8 << 20 && hub.gate.in_all(Held::Bot) == 100);
    drop(hosts);
    sleep(Duration::from_secs(121)).await;
    assert_eq!([Held::ListByte, Held::Bot].map(|held| hub.gate.in_all(held)), [0, 0]);
}
