//! Clients of one address combine legal moves at random, beside honest players who must not suffer.

use super::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wordrace_store::Store;

const RUN: Duration = Duration::from_secs(60);
const HOSTILE: &str = "127.0.0.66";

/// What a client has learnt from the events that it heard.
#[derive(Default)]
struct Heard {
    round: u32,
    token: Option<Token>,
    refusals: Vec<Refusal>,
    summaries: Vec<Saved>,
    own_moves: usize,
    chat: usize,
    is_closed: bool,
}

impl Client {
    /// Sends `request`, and then listens for a while.
    async fn act(&mut self, request: Request, time: Duration, heard: &mut Heard) {
        let until = Instant::now() + time;
        heard.is_closed |=
            self.0.get_mut().write_all(&frame::encode_request(&request).unwrap()).await.is_err();
        while let Ok(frame) = tokio::time::timeout_at(until, self.0.next()).await {
            let Some(Ok(frame)) = frame else { return heard.is_closed = true };
            match decode(&frame) {
                Event::Welcome(welcome) => {
                    (heard.token, heard.round) =
                        (Some(welcome.token), welcome.view.round.map_or(0, |round| round.id.0))
                }
                Event::RoundStarted(round) => heard.round = round.id.0,
                Event::Refused(refusal) => heard.refusals.push(refusal),
                Event::Summary(summary) => heard.summaries.push(summary.saved),
                Event::Played(played) => heard.own_moves += usize::from(&*played.who.name == "Ann"),
                Event::Chat { from, .. } => heard.chat += usize::from(from.starts_with("Eve")),
                _ => {}
            }
        }
    }
}

fn entry(name: &str, target: Target) -> Request {
    Request::Enter(Entry {
        name: name.parse().unwrap(),
        identity: identity(name),
        target,
        watch: false,
    })
}

fn letter(round: u32, rng: &mut ChaCha8Rng) -> Request {
    Request::Guess {
        round: RoundId(round),
        letter: Word::new(&rng.random_range('a'..='z').to_string()),
    }
}

fn hostile_moves(heard: &Heard, rng: &mut ChaCha8Rng) -> Vec<Request> {
    let name = format!("Eve {}", rng.random::<u32>());
    let set = |rule: &str, value: &str| HostCommand::set(rule, value).into();
    let list = b"cat\ndog\nemu\n".to_vec();
    let own_list = [
        Request::Host(HostCommand::ListPart { offset: 0, bytes: list.clone() }),
        Request::Host(HostCommand::ReadList {
            options: ListOptions { size: list.len() as u32, ..ListOptions::default() },
            play: true,
        }),
    ];
    let mode = *["race", "wheel", "setters", "class", "lesson"].choose(rng).unwrap();
    match rng.random_range(0..12) {
        0..=2 => vec![
            entry(&name, Target::main()),
            letter(heard.round, rng),
            Request::Chat { text: Sentence::new("spam"), to_team: false },
        ],
        3 => vec![entry(&name, Target::Open(name.parse().unwrap())), letter(1, rng)],
        4 => [
            entry(&name, Target::Create),
            set("mode", mode),
            set("pause", "0"),
            set("cooldown", "0"),
        ]
        .into(),
        5 => own_list
            .into_iter()
            .chain([
                set("mode", "lesson"),
                HostCommand::Assign { due: Label::default(), zone: Label::default() }.into(),
            ])
            .collect(),
        6 => [HostCommand::AddBot(Level::Hard), HostCommand::Start, HostCommand::Skip]
            .map(Request::Host)
            .into(),
        7 => vec![entry(&name, Target::daily()), letter(1, rng)],
        8 => vec![Request::Stats, Request::Top, Request::Rooms],
        9 => vec![Request::Report { player: "Ann".parse().unwrap(), reason: Sentence::default() }],
        10 => vec![Request::Spin, Request::Pass, HostCommand::ShuffleTeams.into()],
        _ => (0..8).map(|_| letter(heard.round, rng)).collect(),
    }
}

async fn hostile(hub: Arc<Hub>, mut rng: ChaCha8Rng) {
    let (started, mut heard) = (Instant::now(), Heard::default());
    while started.elapsed() < RUN {
        let mut client = Client::connect(&hub, HOSTILE);
        let mut requests: Vec<_> =
            heard.token.filter(|_| rng.random()).map(Request::Resume).into_iter().collect();
        (0..3).for_each(|_| requests.extend(hostile_moves(&heard, &mut rng)));
        for request in requests {
            client.act(request, Duration::from_millis(rng.random_range(1..200)), &mut heard).await;
        }
    }
}

async fn honest(hub: Arc<Hub>, address: &str, target: Target, mut rng: ChaCha8Rng) -> Heard {
    let (started, mut heard, mut client) =
        (Instant::now(), Heard::default(), Client::connect(&hub, address));
    client.act(entry("Ann", target.clone()), Duration::from_secs(1), &mut heard).await;
    if target == Target::Create {
        // Alone, she would have no clock to end her rounds.
        client
            .act(Request::Host(HostCommand::AddBot(Level::Easy)), Duration::ZERO, &mut heard)
            .await;
        client.act(Request::Host(HostCommand::Start), Duration::from_secs(1), &mut heard).await;
    }
    while started.elapsed() < RUN {
        client.act(letter(heard.round, &mut rng), Duration::from_millis(3_200), &mut heard).await;
    }
    heard
}

/// The paused clock would leap over the store's threads, but it waits for a blocking task.
async fn keep_pace_with(store: Store) {
    loop {
        sleep(Duration::from_secs(1)).await;
        let (store, runtime) = (store.clone(), tokio::runtime::Handle::current());
        tokio::task::spawn_blocking(move || {
            runtime.block_on(store.daily_moves(
                identity("").into(),
                wordrace_words::Language::english(),
                0,
            ))
        })
        .await
        .unwrap();
    }
}

#[tokio::test(start_paused = true)]
async fn honest_players_play_and_are_saved_beside_a_hostile_address() {
    for seed in 0..std::env::var("HOSTILE_SEEDS").map_or(1, |seeds| seeds.parse().unwrap()) {
        let folder = tempfile::TempDir::new().unwrap();
        let rules = rules(&format!("--seed {seed} --round-time 15s --rounds 100"));
        let config = Config {
            data: Some(folder.path().into()),
            has_operator: true,
            ..Config::new("127.0.0.1:0".parse().unwrap(), rules)
        };
        let store =
            Store::open(Arc::new(wordrace_store::Sqlite::in_folder(folder.path()).unwrap()), 1_000)
                .unwrap();
        let hub = Arc::new(Hub::new(&config, Default::default(), Some(store.clone())));
        let rng = |stream: u64| ChaCha8Rng::seed_from_u64(seed * 1_000 + stream);
        let mut others = tokio::task::JoinSet::new();
        others.spawn(keep_pace_with(store));
        (0..20).for_each(|number| drop(others.spawn(hostile(hub.clone(), rng(number)))));
        let (at_home, in_main) = tokio::join!(
            honest(hub.clone(), "127.0.0.1", Target::Create, rng(100)),
            honest(hub.clone(), "127.0.0.2", Target::main(), rng(101))
        );

        for heard in [&at_home, &in_main] {
            let is_by_the_rules = |refusal: &Refusal| {
                matches!(
                    refusal,
                    Refusal::NoRound
                        | Refusal::OldRound
                        | Refusal::Finished
                        | Refusal::Cooldown(_)
                        | Refusal::GuessPending
                )
            };
            assert!(
                !heard.is_closed && heard.refusals.iter().all(is_by_the_rules),
                "seed {seed}: {:?}",
                heard.refusals
            );
            assert!(heard.own_moves >= 9, "seed {seed}: {} moves", heard.own_moves);
            assert!(
                heard.summaries.len() >= 3 && !heard.summaries.contains(&Saved::Failed),
                "seed {seed}: {:?}",
                heard.summaries
            );
        }
        assert!((1..=30 + 4 * 64).contains(&in_main.chat), "seed {seed}: {} lines", in_main.chat);
        assert!(matches!(
            Client::connect(&hub, "127.0.0.3").enter("Bob", Target::Create).await,
            Event::Welcome(_)
        ));
        sleep(Duration::from_secs(130)).await;
        assert_eq!(hub.gate.in_all(Held::Connection), 0, "seed {seed}");
        others.abort_all();
        // A lesson that has its list waits eight hours for its teacher.
        sleep(Duration::from_secs(8 * 60 * 60)).await;
        let held = [Held::Connection, Held::Room, Held::Bot, Held::ListByte]
            .map(|held| hub.gate.in_all(held));
        assert_eq!((held, hub.directory.len()), ([0; 4], 0), "seed {seed}");
    }
}
