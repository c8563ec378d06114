//! In each pool, what is unused gives way before a newcomer is refused.

use super::abuse::enter;
use super::*;

const HOARDERS: [&str; 4] = ["127.0.1.1", "127.0.1.2", "127.0.1.3", "127.0.1.4"];
const NEWCOMER: &str = "127.0.0.7";

/// Four addresses can fill its rooms for one, as on the usual limits.
fn small_hub() -> Arc<Hub> {
    hub("--word cat", Limits { max_rooms: 100, max_rooms_per_address: 2, ..Limits::default() })
}

#[tokio::test(start_paused = true)]
async fn rooms_for_one_give_way_whether_their_players_hung_up_moved_once_or_sit_still() {
    for (moves, hangs_up) in [(false, true), (true, true), (false, false)] {
        let (hub, mut hoarded) = (small_hub(), Vec::new());
        let (mut dropped, seat) = enter(&hub, "127.0.0.8", "Bob", Target::Solo).await;
        dropped.ask(guess()).await;
        drop(dropped);
        for (number, address) in HOARDERS.iter().cycle().take(79).enumerate() {
            let (mut eve, _) = enter(&hub, address, &format!("Eve {number}"), Target::Solo).await;
            if moves {
                eve.ask(guess()).await;
            }
            hoarded.extend((!hangs_up).then_some(eve));
        }
        sleep(Duration::from_millis(1)).await;
        assert_eq!(hub.gate.in_all(Held::Room), 80);
        for number in 0..10 {
            let (mut pupil, _) =
                enter(&hub, NEWCOMER, &format!("Pupil {number}"), Target::Solo).await;
            assert_eq!(pupil.ask(guess()).await, Event::Done);
            hoarded.push(pupil);
        }
        assert_eq!(hub.gate.in_all(Held::Room), 80);
        let back = Client::connect(&hub, "127.0.0.8").ask(Request::Resume(seat.token)).await;
        assert!(matches!(back, Event::Welcome(_)), "{back:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_hoarders_room_gives_way_after_a_minute_without_a_move_and_not_before() {
    let (hub, mut players) = (small_hub(), Vec::new());
    for (number, address) in HOARDERS.iter().cycle().take(80).enumerate() {
        let (mut player, _) = enter(&hub, address, &format!("Ann {number}"), Target::Solo).await;
        player.ask(guess()).await;
        players.push(player);
    }
    let answer = Client::connect(&hub, NEWCOMER).enter("Bob", Target::Solo).await;
    assert!(matches!(answer, Event::Refused(_)), "{answer:?}");
    let stay = |player| timeout(Duration::from_secs(61), Client::closing(player));
    futures_util::future::join_all(players.iter_mut().map(stay)).await;
    enter(&hub, NEWCOMER, "Bob", Target::Solo).await;
}

#[tokio::test(start_paused = true)]
async fn a_hoarder_who_asks_for_more_closes_no_lobby_whose_teacher_has_dropped_for_a_moment() {
    let (hub, mut hoarded) = (hub("", Limits { max_rooms: 10, ..Limits::default() }), Vec::new());
    let (_, lobby) = enter(&hub, NEWCOMER, "Teacher", Target::Create).await;
    for number in 0..9 {
        hoarded.push(enter(&hub, HOARDERS[0], &format!("Eve {number}"), Target::Create).await);
    }
    let answer = Client::connect(&hub, HOARDERS[0]).enter("Eve", Target::Create).await;
    assert!(matches!(answer, Event::Refused(_)), "{answer:?}");
    let back = Client::connect(&hub, NEWCOMER).ask(Request::Resume(lobby.token)).await;
    assert!(matches!(back, Event::Welcome(_)), "{back:?}");
}

#[tokio::test(start_paused = true)]
async fn the_bots_and_lists_of_abandoned_rooms_give_way() {
    let hub = hub("", Limits { max_rooms: 50, message_rate: 10_000, ..Limits::default() });
    let fill = async |host: &mut Client| {
        let parts = (0..16)
            .map(|part| HostCommand::ListPart { offset: part * 16_000, bytes: vec![b'a'; 16_000] });
        let mut refusals = 0;
        for command in parts.chain(vec![HostCommand::AddBot(Level::Easy); 3]) {
            refusals += usize::from(host.ask(Request::Host(command)).await != Event::Done);
        }
        refusals
    };
    let (mut hosts, mut refusals) = (Vec::new(), 0);
    for number in 1..=40 {
        let (mut host, _) =
            enter(&hub, &format!("127.0.1.{number}"), &format!("Eve {number}"), Target::Create)
                .await;
        refusals = fill(&mut host).await;
        hosts.push(host);
    }
    assert_eq!(refusals, 19);
    drop(hosts);
    sleep(Duration::from_millis(1)).await;
    let (mut teacher, _) = enter(&hub, NEWCOMER, "Teacher", Target::Create).await;
    assert_eq!(fill(&mut teacher).await, 0);
    assert!(hub.gate.in_all(Held::ListByte) <= 8 << 20 && hub.gate.in_all(Held::Bot) <= 100);
}

#[tokio::test(start_paused = true)]
async fn connections_without_a_seat_give_way_and_seated_ones_do_not() {
    let hub = hub("", Limits { max_connections: 10, ..Limits::default() });
    let mut idle: Vec<_> = (0..10).map(|_| Client::connect(&hub, HOARDERS[0])).collect();
    assert!(hub.admit(Held::Connection, peer(HOARDERS[0])).is_err());
    let mut seated = Vec::new();
    for number in 0..9 {
        seated.push(Client::seated(&hub, &format!("Ann {number}")).await.0);
    }
    // The last may be somebody who is still typing a name.
    assert!(hub.admit(Held::Connection, peer(NEWCOMER)).is_err());
    sleep(Duration::from_secs(30)).await;
    seated.push(Client::seated(&hub, "Bob").await.0);
    assert!(hub.admit(Held::Connection, peer(NEWCOMER)).is_err());
    for player in &mut seated {
        assert_eq!(player.ask(Request::Rooms).await, Event::Done);
    }
    for connection in &mut idle {
        assert_eq!(connection.closing().await, closed_for(Fault::Displaced));
    }
    sleep(Duration::from_secs(3)).await;
    assert_eq!(hub.gate.in_all(Held::Connection), 10);
}
