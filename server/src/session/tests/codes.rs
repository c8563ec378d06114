//! Guessing codes, and mistyping them, on the usual limits.

use super::*;
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const SCHOOL: &str = "127.0.0.7";

fn wrong_code(number: usize) -> Target {
    Target::Code(format!("A{number:04}").parse().unwrap())
}

async fn open_room(hub: &Arc<Hub>, number: usize) -> (Client, Target) {
    let mut host = Client::connect(hub, "127.0.0.1");
    let Event::Welcome(welcome) = host.enter(&format!("Host {number}"), Target::Create).await
    else {
        panic!()
    };
    let RoomKind::Hosted(code) = welcome.view.room.kind else { panic!("not hosted") };
    (host, Target::Code(code))
}

/// With a store, so that each lookup is still going on when the next begins.
#[tokio::test]
async fn a_volley_of_wrong_codes_is_judged_only_up_to_the_limit() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = Arc::new(wordrace_store::Sqlite::in_folder(folder.path()).unwrap());
    let store = wordrace_store::Store::open(file, 100).unwrap();
    let config = Config::new("127.0.0.1:0".parse().unwrap(), rules(""));
    let hub = Arc::new(Hub::new(&config, Default::default(), Some(store)));
    let guess = async |number| {
        let homework = Target::Code(format!("B{number:04}").parse().unwrap());
        Client::connect(&hub, SCHOOL).enter(&format!("Eve {number}"), homework).await
    };
    let answers = join_all((0..900).map(guess)).await;
    let judged = answers.iter().filter(|answer| **answer == Event::Refused(Refusal::WrongCode));
    assert!((25..=30).contains(&judged.count()));
}

#[tokio::test(start_paused = true)]
async fn right_codes_in_between_earn_a_guesser_no_more_tries() {
    let hub = hub("", Limits::default());
    let ((_host, own_room), started) = (open_room(&hub, 0).await, Instant::now());
    let mut judged = 0;
    while started.elapsed() < Duration::from_secs(600) {
        let name = format!("Eve {judged}");
        Client::connect(&hub, SCHOOL).enter(&name, own_room.clone()).await;
        let answer = Client::connect(&hub, SCHOOL).enter(&name, wrong_code(judged)).await;
        judged += usize::from(answer == Event::Refused(Refusal::WrongCode));
    }
    assert!((300..=330).contains(&judged), "{judged}");
}

#[tokio::test(start_paused = true)]
async fn a_thousand_pupils_get_in_though_one_in_twenty_mistypes() {
    for seconds in [1, 20, 120] {
        let hub = hub("", Limits::default());
        let rooms = join_all((0..40).map(|number| open_room(&hub, number))).await;
        let mut rng = ChaCha8Rng::seed_from_u64(seconds);
        let pupil = |number: usize| {
            let (class, name) = (number / 25, format!("Pupil {number}"));
            // One class after another, so that the later ones find the turns used up.
            let arrival = seconds * (25 * class as u64 + rng.random_range(0..100));
            let (mut client, code) = (Client::connect(&hub, SCHOOL), rooms[class].1.clone());
            tokio::spawn(async move {
                let _ = timeout(Duration::from_millis(arrival), client.closing()).await;
                if number.is_multiple_of(20) {
                    let answer = client.enter(&name, wrong_code(number)).await;
                    assert!(matches!(answer, Event::Refused(_)), "{answer:?}");
                }
                client.enter(&name, code).await
            })
        };
        for answer in join_all((0..1_000).map(pupil)).await {
            assert!(matches!(answer, Ok(Event::Welcome(_))), "within {seconds} s: {answer:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_lone_right_code_gets_in_while_several_keep_trying_one_wrong_code() {
    let hub = hub("", Limits::default());
    let (mut host, code) = open_room(&hub, 0).await;
    for number in 0..3 {
        let mut client = Client::connect(&hub, SCHOOL);
        tokio::spawn(async move {
            loop {
                client.enter(&format!("Eve {number}"), wrong_code(0)).await;
                sleep(Duration::from_millis(500)).await;
            }
        });
    }
    timeout(Duration::from_secs(20), host.closing()).await.unwrap_err();
    let answer = Client::connect(&hub, SCHOOL).enter("Ann", code).await;
    assert!(matches!(answer, Event::Welcome(_)), "{answer:?}");
}
