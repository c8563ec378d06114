//! One of every message, and between them every variant of every nested enum.

use wordrace_protocol::*;

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn letter(c: char) -> Letter {
    c.try_into().unwrap()
}

fn ann() -> Who {
    Who { id: PlayerId(0), name: name("Ann") }
}

fn token() -> Token {
    "CFHJKK-7PXM34-79CFHJ-KMNPRT".parse().unwrap()
}

fn standing(status: Status) -> Standing {
    Standing {
        who: ann(),
        status,
        reward: -300,
        time: 1,
        gain: 2,
        guesses: 3,
        misses: 4,
        found: 5,
        solved: true,
    }
}

fn standings() -> Standings {
    let statuses = [Status::Playing, Status::Bot, Status::Watching, Status::Away, Status::Left];
    Standings { rows: statuses.map(standing).into(), live: true, players: 4, watchers: 1 }
}

fn room(kind: RoomKind) -> RoomInfo {
    let rules = Rules { tries: Tries::Double, ..Rules::default() };
    RoomInfo {
        kind,
        host: Some(ann()),
        rules,
        words: WordSource::Named(Text::new("pizza")),
        chat: true,
        locked: false,
        paused: true,
    }
}

fn round() -> Round {
    Round {
        id: RoundId(7),
        number: 2,
        category: Text::new("food"),
        hint: Some(Text::new("hot")),
        cells: vec![
            Cell::Hidden,
            Cell::Letter(Text::new("é")),
            Cell::Space,
            Cell::Mark(Text::new("5")),
        ],
        alphabet: Text::new("abc"),
        tried: vec![Tried { letter: letter('e'), hit: true }],
        tries: Some(4),
        setter: Some(PlayerId(3)),
        word: Some(Text::new("té 5")),
    }
}

fn summary(saved: Saved) -> Summary {
    Summary { round: RoundId(7), rows: vec![(1, standing(Status::Playing))], last: false, saved }
}

fn welcome(phase: Phase, web: Option<WebAddress>) -> Event {
    let me = Scorecard {
        standing: standing(Status::Playing),
        rank: Some(9),
        counts: vec![(letter('e'), 2)],
        tries_used: 1,
        ready_at: 6,
    };
    let view = View {
        exercise: Exercise::default(),
        room: room(RoomKind::Solo),
        phase,
        pace: Pace { contested: true, deadline: Some(8) },
        me,
        standings: Standings { rows: Vec::new(), ..standings() },
        round: Some(round()),
        summary: Some(summary(Saved::Yes)),
        own: Own::default(),
        teams: Vec::new(),
        class: Class::default(),
        stage: Stage::default(),
    };
    let server = ServerInfo {
        has_challenges: false,
        web,
        ssh_port: None,
        packs: vec![Text::new("pizza")],
        languages: vec![Text::new("en")],
    };
    Event::Welcome(Box::new(Welcome { token: token(), now: 1_000, server, view }))
}

/// Names each after its variant, and numbers the second and later of a name.
fn named<M: std::fmt::Debug>(kind: &str, messages: Vec<M>) -> Vec<(String, M)> {
    let mut counts = std::collections::HashMap::new();
    let label = |message: M| {
        let variant: String =
            format!("{message:?}").chars().take_while(|c| c.is_alphanumeric()).collect();
        let count = counts.entry(variant.clone()).and_modify(|count| *count += 1).or_insert(1);
        (
            if *count == 1 {
                format!("{kind}.{variant}")
            } else {
                format!("{kind}.{variant}.{count}")
            },
            message,
        )
    };
    messages.into_iter().map(label).collect()
}

pub(crate) fn requests() -> Vec<(String, Request)> {
    use HostCommand::*;
    let targets = [Target::main(), Target::Code(token().room()), Target::Create, Target::Solo];
    let identity = Identity(std::array::from_fn(|index| index as u8));
    let mut all: Vec<_> = targets
        .map(|target| Request::Enter(Entry { name: name("Ann"), identity, target, watch: false }))
        .into();
    all.extend([
        Request::Resume(token()),
        Request::Leave,
        Request::Pong,
        Request::Guess { round: RoundId(1), letter: Text::new("a") },
        Request::Solve { round: RoundId(300), word: Text::new("mère") },
        Request::Chat { text: Text::new("hi"), to_team: false },
        Request::Rooms,
        Request::Top,
        Request::Stats,
        Request::Understands(Understood::of(&[Topic::Details, Topic::Stage])),
    ]);
    let list = ListOptions {
        size: 3,
        column: Some(Text::new("2")),
        header: Some(true),
        language: Some(Text::new("fr")),
        ..ListOptions::default()
    };

    let commands = [
        Start,
        Pause(true),
        Skip,
        End,
        Lock(true),
        Chat(false),
        Kick(name("Bob")),
        AddBot(Level::Easy),
        AddBot(Level::Medium),
        AddBot(Level::Hard),
        RemoveBots,
        NextWord(Text::new("cat")),
        ListPart { offset: 0, bytes: b"cat".into() },
        ReadList { options: list.clone(), play: false },
        ReadList { options: list, play: true },
        Results(1),
    ];
    all.extend(commands.map(Request::Host));
    let mut all = named("request", all);
    all.push(("request.Extra".into(), HostCommand::set("mode", "class").into()));
    all
}

/// Each in the form that has a number for its rule. They are read, and never written.
pub(crate) fn settings() -> Vec<(String, Request)> {
    let settings = [
        ("mode", "class"),
        ("rounds", "3"),
        ("tries", "unlimited"),
        ("tries", "6"),
        ("cooldown", "2s"),
        ("tie-window", "1ms"),
        ("round-time", "2ms"),
        ("pause", "3ms"),
        ("stall", "4ms"),
        ("accents", "strict"),
        ("pack", "pizza"),
    ];
    let sample = |((rule, value), number)| {
        (format!("request.Host.{number}"), HostCommand::set(rule, value).into())
    };
    settings.into_iter().zip(17..).map(sample).collect()
}

pub(crate) fn events() -> Vec<(String, Event)> {
    let revealed = || {
        vec![Reveal { index: 4, glyph: Text::new("a") }, Reveal { index: 9, glyph: Text::new("a") }]
    };
    let leader = Leader { name: name("Ann"), reward: 900, rounds: 2 };
    let record = Record {
        bests: Bests::default(),
        rounds: 1,
        solved: 2,
        guesses: 3,
        misses: 4,
        ranked_rounds: 5,
        reward: 6,
        week_reward: 7,
        rank: Some(8),
    };
    let sample = vec![(Text::new("cat"), Text::new("pets"), Text::new("purrs"))];
    let row = ResultRow { player: name("Ann"), solved: true, guesses: 3, misses: 1, reward: -50 };
    let mut all = vec![
        welcome(Phase::Playing, Some(WebAddress::Port(8878))),
        welcome(Phase::Lobby, Some(WebAddress::Url(Text::new("https://example.org/")))),
        welcome(Phase::Break, None),
        welcome(Phase::Finished, None),
        Event::Done,
        Event::Ping,
        Event::Room(Box::new(room(RoomKind::Open(name("main"))))),
        Event::Room(Box::new(room(RoomKind::Hosted(token().room())))),
        Event::Pace(Pace { contested: true, deadline: Some(120_000) }),
        Event::Standings(standings()),
        Event::Rank(Some(41)),
        Event::RoundStarted(Box::new(round())),
        Event::ReadyAt(2_000),
        Event::Hint(Text::new("hot")),
        Event::FreeLetter { letter: letter('a'), revealed: revealed() },
        Event::Chat { from: name("Ann"), text: Text::new("hi"), to_team: false },
        Event::Rooms(vec![RoomListing { name: name("main"), players: 3, mode: Mode::Race }]),
        Event::Top(Box::new(Leaders { week: vec![leader], ..Leaders::default() })),
        Event::Stats(Box::new(record)),
        Event::Preview(Box::new(Preview {
            notes: vec![Note::Worded(Text::new("text"))],
            sample,
            entries: 1,
            skipped: 2,
        })),
        Event::Results(ResultsPage {
            round: 1,
            word: Text::new("cat"),
            rows: vec![row],
            next: Some(2),
            teams: Vec::new(),
        }),
    ];
    let a = letter('a');
    let moves = [
        Move::Hit(a),
        Move::Miss(a),
        Move::RepeatedHit(a),
        Move::RepeatedMiss(a),
        Move::Solve,
        Move::WrongSolve,
    ];
    all.extend(moves.map(|what| {
        let finished = (what == Move::Solve).then_some(5);
        Event::Played(Played {
            who: ann(),
            what,
            revealed: revealed(),
            spin: 500,
            change: 1_000,
            used_try: true,
            finished,
        })
    }));
    let endings =
        [Ending::Solved, Ending::OutOfTime, Ending::OutOfTries, Ending::Skipped, Ending::Abandoned];
    all.extend(endings.map(|why| {
        Event::RoundEnded(RoundEnded { word: Text::new("cat"), rest: revealed(), why, last: true })
    }));
    all.extend(
        [Saved::Yes, Saved::Failed, Saved::NotKept]
            .map(|saved| Event::Summary(Box::new(summary(saved)))),
    );
    all.extend(notices().map(|notice| Event::Notice { about: name("Ann"), notice }));
    all.extend(refusals().into_iter().map(Event::Refused));
    all.extend(closings().map(Event::Closed));
    named("event", all)
}

fn notices() -> [Notice; 7] {
    use Notice::*;
    [Joined, Watching, Dropped, Returned, Quit, Kicked, ChoseNextWord]
}

fn closings() -> [Closing; 7] {
    use Closing::*;
    [
        Left,
        LeftAndRevealed(Text::new("cat")),
        LeftOthersGuessing,
        Kicked,
        Replaced,
        Shutdown,
        Fault(wordrace_protocol::Fault::Worded(Text::new("why"))),
    ]
}

#[rustfmt::skip]
fn refusals() -> Vec<Refusal> {
    use {Refusal::*, wordrace_protocol::NotALetter::*};
    let mut refusals = vec![
        Cooldown(1_500), Worded(Text::new("why")), CannotFit, GuessPending, OutOfTries, OldRound,
        NoRound, Paused, NotPlaying, Finished, TooFast(50), NotHost, NotSeated, WrongCode,
        CodeNeeded, RoomFull, Locked, Banned, SeatGone, Restarted, Unsupported,
    ];
    refusals.extend([Empty, Digit, Symbol, Several, Ligature].map(Refusal::NotALetter));
    refusals
}
