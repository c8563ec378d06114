//! Three nodes and their database are killed, frozen and restarted under scripted players, and the
//! network between them is silenced, cut one way and slowed.
//!
//! `WORDRACE_FAULTS=100` runs that many faults, and `WORDRACE_SEED` orders them differently.

use crate::node::Node;
use crate::support::*;
use crate::test_postgres::TestPostgres;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use wordrace_protocol::*;

const ROOMS: usize = 6;
const NAMES: [&str; 4] = ["Ann", "Bob", "Cy", "Dee"];
/// As long as a balancer takes to give up on a node.
const SILENCE: Duration = Duration::from_secs(4);
const RULES: &str =
    "--words list.txt --rounds 1000000 --pause 0 --round-time 0 --cooldown 0 --tie-window 0";

#[derive(Default)]
struct Seen {
    nodes: Vec<SocketAddr>,
    /// Each room's Ann moves to this node.
    summons: Option<SocketAddr>,
    /// By room, round's number and player: the gain that a summary showed as saved.
    saved: BTreeMap<(String, u32, String), i64>,
    /// When each player of each room last saw a round saved.
    last_saved: [[Option<Instant>; NAMES.len()]; ROOMS],
    /// A room's round ids leap when it is taken up, so they tell its owners apart. This has when each
    /// owner was first heard from.
    owners: [BTreeMap<u32, Instant>; ROOMS],
    faults: Vec<String>,
}

type Shared = Arc<(Mutex<Seen>, Condvar)>;

struct Player {
    room: usize,
    name: Name,
    token: Option<Token>,
    /// The number of each round, by its id.
    numbers: BTreeMap<u32, u32>,
    round: u32,
    /// When each move that has no answer yet was sent.
    sent: VecDeque<Instant>,
    shared: Shared,
}

impl Player {
    /// Like a client behind a balancer. Ann alone stays on a node that is silent, and goes on sending.
    async fn play(mut self, mut rng: ChaCha8Rng) {
        loop {
            let node = self.shared.0.lock().unwrap().nodes[rng.random_range(0..3)];
            self.visit(self.summoned_to().unwrap_or(node)).await;
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }

    fn summoned_to(&self) -> Option<SocketAddr> {
        self.shared.0.lock().unwrap().summons.filter(|_| &*self.name == "Ann")
    }

    async fn visit(&mut self, node: SocketAddr) -> Option<()> {
        let mut stream = TcpStream::connect(node).await.ok()?;
        let target = Target::Open(format!("room{}", self.room).parse().unwrap());
        let entry = Entry {
            name: self.name.clone(),
            identity: Identity([self.name.as_bytes()[0]; 16]),
            target,
            watch: false,
        };
        let request = self.token.map_or(Request::Enter(entry), Request::Resume);
        stream
            .write_all(
                &[
                    &handshake::hello(handshake::VERSION)[..],
                    &frame::encode_request(&request).unwrap(),
                ]
                .concat(),
            )
            .await
            .ok()?;
        let mut greeting = vec![0; handshake::GREETING.len() + handshake::ACCEPTED.len()];
        tokio::time::timeout(Duration::from_secs(1), stream.read_exact(&mut greeting))
            .await
            .ok()?
            .ok()?;
        greeting.ends_with(handshake::ACCEPTED.as_bytes()).then_some(())?;
        let (input, mut output) = stream.split();
        let mut frames = tokio_util::codec::FramedRead::new(
            input,
            wordrace_server::frame_codec(frame::MAX_EVENT_BYTES),
        );
        let (mut ticks, mut is_seated) = (tokio::time::interval(Duration::from_millis(400)), false);
        let mut heard = Instant::now();
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Skip);
        loop {
            tokio::select! {
                () = tokio::time::sleep_until((heard + SILENCE).into()), if &*self.name != "Ann" => return None,
                frame = futures_util::StreamExt::next(&mut frames) => {
                    heard = Instant::now();
                    let event = frame::EventDecoder::default().decode(&frame?.ok()?).unwrap().unwrap();
                    is_seated |= matches!(event, Event::Welcome(_));
                    self.hear(event)?;
                }
                _ = ticks.tick(), if is_seated && self.sent.len() < 45 => {
                    self.summoned_to().is_none_or(|wanted| wanted == node).then_some(())?;
                    self.sent.push_back(Instant::now());
                    output.write_all(&frame::encode_request(&Request::Solve { round: RoundId(self.round), word: Word::new("cat") }).unwrap()).await.ok()?;
                }
            }
        }
    }

    fn hear(&mut self, event: Event) -> Option<()> {
        let (room, shared) = (self.room, self.shared.clone());
        let mut seen = shared.0.lock().unwrap();
        match event {
            Event::Welcome(welcome) => {
                (self.token, self.sent) = (Some(welcome.token), VecDeque::new());
                welcome.view.round.iter().for_each(|round| self.note_round(round, &mut seen));
            }
            Event::RoundStarted(round) => self.note_round(&round, &mut seen),
            Event::Summary(summary) if summary.saved == Saved::Yes => {
                for (_, row) in summary.rows.iter().filter(|(_, row)| {
                    row.guesses > 0 && self.numbers.contains_key(&summary.round.0)
                }) {
                    let key = (
                        format!("room{room}"),
                        self.numbers[&summary.round.0],
                        row.who.name.to_string(),
                    );
                    if seen
                        .saved
                        .insert(key.clone(), row.gain)
                        .is_some_and(|other| other != row.gain)
                    {
                        seen.faults.push(format!("{key:?} was shown as saved with two outcomes"));
                    }
                }
                let seat = NAMES.iter().position(|name| **name == *self.name).unwrap();
                seen.last_saved[room][seat] = Some(Instant::now());
                shared.1.notify_all();
            }
            Event::Refused(refusal @ (Refusal::Restarted | Refusal::SeatGone)) => {
                seen.faults.push(format!("room{room} lost a seat: {refusal:?}"));
                return None;
            }
            Event::Done | Event::Refused(_) => {
                let (owner, sent) = (self.round - self.numbers[&self.round], self.sent.pop_front());
                if seen.owners[room].range(owner + 1..).any(|(_, since)| Some(*since) < sent) {
                    seen.faults
                        .push(format!("room{room} answered a move after its next owner had begun"));
                }
            }
            _ => {}
        }
        Some(())
    }

    fn note_round(&mut self, round: &Round, seen: &mut Seen) {
        self.round = round.id.0;
        self.numbers.insert(round.id.0, round.number);
        seen.owners[self.room].entry(round.id.0 - round.number).or_insert_with(Instant::now);
    }
}

/// Waits until each room has saved a round since `since`. Returns how long that took.
#[track_caller]
fn play_goes_on(shared: &Shared, since: Instant) -> Duration {
    wait_for_saves(shared, since, 1)
}

/// The same, until `players` of each room have seen that.
#[track_caller]
fn wait_for_saves(shared: &Shared, since: Instant, players: usize) -> Duration {
    let is_recent = |last: &&Option<Instant>| **last >= Some(since + Duration::from_millis(500));
    let waits = |seen: &mut Seen| {
        seen.last_saved.iter().any(|room| room.iter().filter(is_recent).count() < players)
    };
    let (seen, outcome) =
        shared.1.wait_timeout_while(shared.0.lock().unwrap(), PATIENCE, waits).unwrap();
    assert!(
        !outcome.timed_out() && seen.faults.is_empty(),
        "{:?} {:?}",
        seen.faults,
        seen.last_saved
    );
    since.elapsed()
}

/// Returns the time at which every Ann plays through `node`.
fn summon(shared: &Shared, node: &Node) -> Instant {
    shared.0.lock().unwrap().summons = Some(node.server.address);
    wait_for_saves(shared, Instant::now() + Duration::from_secs(1), NAMES.len());
    shared.0.lock().unwrap().summons = None;
    Instant::now()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    KillNode,
    StopNode,
    FreezeNode,
    KillDatabase,
    FreezeDatabase,
    /// The way from the other nodes to one.
    Link(Harm),
    /// No node reaches any other.
    SilenceAllLinks,
    /// The way from one node to the database.
    DatabaseLink(Harm),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    Silence,
    /// In a direction that the seed chooses.
    OneWayCut,
    Delay,
}

impl Harm {
    const ALL: [Self; 3] = [Self::Silence, Self::OneWayCut, Self::Delay];

    fn befall(self, proxy: &crate::proxy::Proxy, rng: &mut ChaCha8Rng) {
        match (self, rng.random::<bool>()) {
            (Self::Silence, _) => proxy.set([true; 2], Duration::ZERO),
            (Self::OneWayCut, towards) => proxy.set([towards, !towards], Duration::ZERO),
            (Self::Delay, _) => proxy.set([false; 2], Duration::from_millis(100)),
        }
    }
}

fn rooms_of(metrics: SocketAddr) -> u32 {
    Socket::open(metrics, "GET /metrics HTTP/1.0\r\n\r\n")
        .out
        .after("\nwordrace_rooms ")
        .parse()
        .unwrap()
}

fn number(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |number| number.parse().unwrap())
}

#[test]
fn what_is_shown_as_saved_is_stored_once_and_no_room_has_two_owners() {
    let Some(mut postgres) = TestPostgres::start() else { return };
    let (home, url, seed) = (Home::new(), postgres.create("game"), number("WORDRACE_SEED", 1));
    home.write("list.txt", "cat\n");
    let start = |postgres: &TestPostgres, index: usize| {
        Node::start(&home, postgres, &format!("node{index}"), RULES)
    };
    let mut nodes = [0, 1, 2].map(|index| start(&postgres, index));
    let shared = Shared::new((
        Mutex::new(Seen {
            nodes: nodes.iter().map(|node| node.server.address).collect(),
            ..Seen::default()
        }),
        Condvar::new(),
    ));
    let (players, mut rng) = (
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap(),
        ChaCha8Rng::seed_from_u64(seed),
    );
    for (room, name) in (0..ROOMS).flat_map(|room| NAMES.map(|name| (room, name.parse().unwrap())))
    {
        let player = Player {
            room,
            name,
            token: None,
            numbers: BTreeMap::new(),
            round: 0,
            sent: VecDeque::new(),
            shared: shared.clone(),
        };
        players.spawn(player.play(ChaCha8Rng::seed_from_u64(rng.random())));
    }
    play_goes_on(&shared, Instant::now() + Duration::from_secs(1));

    let mut kinds = vec![
        Fault::KillNode,
        Fault::StopNode,
        Fault::FreezeNode,
        Fault::KillDatabase,
        Fault::FreezeDatabase,
        Fault::SilenceAllLinks,
    ];
    kinds.extend(
        Harm::ALL.into_iter().flat_map(|harm| [Fault::Link(harm), Fault::DatabaseLink(harm)]),
    );
    let mut longest: BTreeMap<Fault, Duration> = BTreeMap::new();
    let mut note = |fault, time: Duration| {
        let longest = longest.entry(fault).or_default();
        *longest = time.max(*longest);
    };
    for count in 0..number("WORDRACE_FAULTS", kinds.len() as u64) as usize {
        if count % kinds.len() == 0 {
            kinds.shuffle(&mut rng);
        }
        let index = (0..3).max_by_key(|index| rooms_of(nodes[*index].metrics)).unwrap();
        let (fault, mut since) = (kinds[count % kinds.len()], Instant::now());
        match fault {
            Fault::KillNode | Fault::StopNode => {
                nodes[index].server.process.signal(if fault == Fault::KillNode {
                    "KILL"
                } else {
                    "TERM"
                });
                nodes[index].server.process.wait();
                nodes[index] = start(&postgres, index);
                shared.0.lock().unwrap().nodes[index] = nodes[index].server.address;
            }
            Fault::FreezeNode => {
                // So that it has moves to answer when it wakes.
                since = summon(&shared, &nodes[index]);
                nodes[index].server.process.signal("STOP");
                let time = play_goes_on(&shared, since);
                note(fault, time);
                // So that its own players have sent moves since.
                play_goes_on(&shared, Instant::now());
                nodes[index].server.process.signal("CONT");
                nodes[index].server.process.err.expect("the lease is lost");
                since = Instant::now();
            }
            Fault::KillDatabase => {
                postgres.kill();
                postgres.run("");
                since = Instant::now();
            }
            Fault::FreezeDatabase => {
                nodes[index].server.process.err.skip();
                postgres.signal("STOP");
                nodes[index].server.process.err.expect("the lease has lapsed");
                postgres.signal("CONT");
                since = Instant::now();
            }
            Fault::Link(harm) => {
                since = summon(&shared, &nodes[(index + 1) % 3]);
                harm.befall(&nodes[index].from_nodes, &mut rng);
            }
            Fault::SilenceAllLinks => {
                since = summon(&shared, &nodes[(index + 1) % 3]);
                nodes.iter().for_each(|node| Harm::Silence.befall(&node.from_nodes, &mut rng))
            }
            Fault::DatabaseLink(harm) => harm.befall(&nodes[index].to_database, &mut rng),
        }
        // Ann too, who would wait for ever on a node that neither plays nor sends her away.
        note(fault, wait_for_saves(&shared, since, NAMES.len()));
        nodes.iter().for_each(Node::mend);
        wait_until(|| nodes.iter().all(|node| node.passes("/ready")));
    }
    drop(players);

    let (export, mut stored) =
        (home.run_server(&format!("export --database {url}")).out, BTreeMap::new());
    for row in export.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
        let key = (row[1].to_owned(), row[4].parse::<u32>().unwrap(), row[6].to_owned());
        assert_eq!(
            stored.insert(key, row[10].parse::<i64>().unwrap()),
            None,
            "stored twice: {row:?}"
        );
    }
    let seen = shared.0.lock().unwrap();
    let moves: usize = seen.owners.iter().map(|owners| owners.len() - 1).sum();
    println!(
        "{} rows shown as saved, {} stored, {moves} changes of owner; longest until every player saw a save again: {longest:.1?}",
        seen.saved.len(),
        stored.len()
    );
    assert_eq!(seen.faults, [""; 0]);
    seen.saved.iter().for_each(|(key, gain)| assert_eq!(stored.get(key), Some(gain), "{key:?}"));
}
