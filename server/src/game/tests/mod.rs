//! A table at which tests play a room by hand. After every input it checks that each player's
//! view, rebuilt from the frames sent to them, equals the room's own.

mod balance;
mod beats;
mod class;
mod classroom;
mod daily;
mod fair_play;
mod hosting;
mod idle;
mod lesson;
mod page;
mod players;
mod presence;
mod properties;
mod race;
mod ranking;
mod setters;
mod simulation;
mod snapshots;
mod teams;
mod wheel;
mod words;

use super::*;
use crate::RuleFlags;
use rand::SeedableRng;
use std::collections::BTreeMap;
use wordrace_protocol::dialect::spoken_board;
use wordrace_protocol::extra::{Details, ExtraEvent, ExtraRequest, News};
use wordrace_protocol::*;
use wordrace_protocol::{Mode, Settings};

#[derive(clap::Parser)]
#[command(no_binary_name = true)]
struct Flags {
    #[command(flatten)]
    rules: RuleFlags,
}

/// Flags are divided by spaces; `+` stands for a space within one.
pub(crate) fn rules(flags: &str) -> Rules {
    let flags = flags.split_whitespace().map(|flag| flag.replace('+', " "));
    <Flags as clap::Parser>::parse_from(flags).rules.load().unwrap()
}

const NO_WAITS: &str = "--cooldown 0 --tie-window 0";

struct Table {
    room: Room,
    now: Millis,
    views: BTreeMap<PlayerId, View>,
    /// Of those who asked for them.
    details: BTreeMap<PlayerId, Details>,
    /// What those who arrive from here on ask for.
    understood: Understood,
    heard: BTreeMap<PlayerId, Vec<Event>>,
    tokens: BTreeMap<PlayerId, Token>,
    seating: Option<Result<PlayerId, Refusal>>,
    /// Moves by anybody, bots too, setters' pay, and the starts of rounds.
    log: Vec<Event>,
    /// Who was sent each event of the log.
    audiences: Vec<Audience>,
    records: Vec<RoundRecord>,
    /// For the next arrival.
    prepared: Option<Box<Prepared>>,
    daily: Option<DailyProgress>,
    marks: Vec<MarkRecord>,
    is_shut: bool,
    arrivals: usize,
}

fn config(rules: Rules) -> RoomConfig {
    RoomConfig {
        rules,
        info: ServerInfo::default(),
        ssh_port: None,
        chat: true,
        keeps_results: false,
        keeps_homework: false,
        max_people: 2_500,
        hold_time: 120_000,
        takes_reports: true,
        is_standing: true,
    }
}

impl Audience {
    fn includes(&self, player: PlayerId) -> bool {
        match self {
            Self::All => true,
            Self::One(one) => *one == player,
            Self::Some(some) => some.contains(&player),
        }
    }
}

fn open() -> RoomKind {
    RoomKind::Open("main".parse().unwrap())
}

fn hosted() -> RoomKind {
    RoomKind::Hosted("K7PXM".parse().unwrap())
}

impl Table {
    fn new(kind: RoomKind, config: RoomConfig, seed: u64) -> Self {
        Self {
            room: Room::new(kind, Arc::new(config), ChaCha8Rng::seed_from_u64(seed)),
            now: 0,
            views: BTreeMap::new(),
            details: BTreeMap::new(),
            understood: Understood::ALL,
            heard: BTreeMap::new(),
            tokens: BTreeMap::new(),
            seating: None,
            log: Vec::new(),
            audiences: Vec::new(),
            records: Vec::new(),
            prepared: None,
            daily: None,
            marks: Vec::new(),
            is_shut: false,
            arrivals: 0,
        }
    }

    fn seat<const N: usize>(kind: RoomKind, flags: &str) -> (Self, [PlayerId; N]) {
        let mut table = Self::new(kind, config(rules(flags)), 1);
        let players = std::array::from_fn(|index| table.join(["Ann", "Bob", "Cat", "Dan"][index]));
        (table, players)
    }

    fn input(&mut self, input: Input) {
        let mut outputs = Vec::new();
        self.room.handle(self.now, input, &mut outputs);
        let mut jobs = Vec::new();
        for output in outputs {
            match output {
                Output::Send(audience, event) => self.deliver(&audience, &event),
                Output::Seated(player) => {
                    self.details.remove(&player);
                    self.seating = Some(Ok(player));
                }
                Output::TurnedAway(refusal) => self.seating = Some(Err(refusal)),
                Output::Close(player, closing) => {
                    self.views.remove(&player);
                    self.heard.entry(player).or_default().push(Event::Closed(closing));
                }
                Output::Save(record) => self.records.push(*record),
                Output::SaveDaily(progress) => self.daily = Some(*progress),
                Output::SaveMark(record) => self.marks.push(*record),
                Output::StartLesson(_) | Output::Assign(..) | Output::RenamePupil(..) => {}
                Output::ReadList(job) => jobs.push(job),
                Output::Report(_) => {}
                Output::Shut => self.is_shut = true,
            }
        }
        for (player, view) in &self.views {
            assert_eq!(Some(view), self.room.view_for(*player).as_ref(), "rebuilt and own view");
            let asked = self.room.seats.get(*player).unwrap().understands("details");
            let details = self.room.details_for(*player);
            assert_eq!(self.details.get(player), asked.then_some(&details), "rebuilt and own");
            let own = self.room.eligibility(self.room.seats.get(*player).unwrap());
            let seen = Eligibility::of(view, Some(&details), self.now);
            assert_eq!(
                (seen.obstacle(), seen.obstacle_to_solve()),
                (own.obstacle(), own.obstacle_to_solve())
            );
        }
        assert!(
            self.room.next_deadline().is_none_or(|deadline| deadline > self.now),
            "the room would spin"
        );
        for job in jobs {
            self.input(Input::ListRead(Box::new(job.run())));
        }
    }

    fn deliver(&mut self, audience: &Audience, event: &Event) {
        let event: Event = frame::decode(&frame::encode(event).unwrap()[2..]).unwrap();
        if let Event::Welcome(welcome) = &event {
            self.views.insert(welcome.view.my_id(), welcome.view.clone());
            self.tokens.insert(welcome.view.my_id(), welcome.token);
        }
        if let (Event::Extra(extra), Audience::One(player)) = (&event, audience)
            && let ExtraEvent::Details(details) = &**extra
        {
            self.details.insert(*player, (**details).clone());
            if !self.views.contains_key(player) {
                self.heard.entry(*player).or_default().push(event.clone());
            }
        }
        for (player, view) in &mut self.views {
            if audience.includes(*player) {
                view.apply(&event);
                if let (Event::Extra(extra), Some(details)) = (&event, self.details.get_mut(player))
                {
                    details.apply(extra);
                }
                self.heard.entry(*player).or_default().push(event.clone());
            }
        }
        let is_award = matches!(&event, Event::Extra(extra) if matches!(**extra, ExtraEvent::News(News::SetterPaid { .. })));
        let is_veiled = matches!(&event, Event::Played(played) if played.what == Move::Solve && played.revealed.is_empty());
        if matches!(event, Event::Played(_) | Event::RoundStarted(_)) && !is_veiled || is_award {
            self.log.push(event);
            self.audiences.push(audience.clone());
        }
    }

    /// One secret goes with each `secret` text.
    fn arrive(&mut self, name: &str, secret: &str, watch: bool) -> Result<PlayerId, Refusal> {
        let mut identity = IdentityHash([0; 32]);
        identity.0[..secret.len()].copy_from_slice(secret.as_bytes());
        self.arrivals += 1;
        let token = format!("{:024}", self.arrivals).parse().unwrap();
        let (name, understood, prepared) =
            (name.parse().unwrap(), self.understood, self.prepared.take());
        self.input(Input::Enter(Arrival {
            name,
            identity,
            source: Source(1),
            token,
            watch,
            takes_over: false,
            understood,
            prepared,
        }));
        self.seating.take().unwrap()
    }

    fn join(&mut self, name: &str) -> PlayerId {
        self.arrive(name, name, false).unwrap()
    }

    fn drop_out(&mut self, player: PlayerId) {
        self.views.remove(&player);
        self.input(Input::Dropped(player));
    }

    fn resume(&mut self, player: PlayerId) -> Result<PlayerId, Refusal> {
        self.input(Input::Resume(self.tokens[&player], self.understood));
        self.seating.take().unwrap()
    }

    /// `Ok` if it was answered with `Done`, or is still to be answered.
    fn ask(&mut self, player: PlayerId, request: Request) -> Result<(), Refusal> {
        let before = self.heard[&player].len();
        self.input(Input::Request(player, request));
        match self.heard[&player][before..].last() {
            Some(Event::Refused(refusal)) => Err(refusal.clone()),
            _ => Ok(()),
        }
    }

    fn guess(&mut self, player: PlayerId, letter: &str) -> Result<(), Refusal> {
        self.ask(
            player,
            Request::Guess { round: self.views[&player].round_id(), letter: Word::new(letter) },
        )
    }

    fn guess_all(&mut self, player: PlayerId, letters: &str) {
        letters.chars().for_each(|letter| self.guess(player, &letter.to_string()).unwrap());
    }

    fn solve(&mut self, player: PlayerId, word: &str) -> Result<(), Refusal> {
        self.ask(
            player,
            Request::Solve { round: self.views[&player].round_id(), word: Word::new(word) },
        )
    }

    fn host(&mut self, player: PlayerId, command: HostCommand) -> Result<(), Refusal> {
        self.ask(player, Request::Host(command))
    }

    fn quit(&mut self, player: PlayerId) -> Closing {
        self.ask(player, Request::Leave).unwrap();
        let Some(Event::Closed(closing)) = self.heard[&player].last() else { panic!("not closed") };
        closing.clone()
    }

    /// Meets each deadline on time.
    fn wait(&mut self, time: Millis) {
        let end = self.now + time;
        while let Some(deadline) = self.room.next_deadline().filter(|&deadline| deadline <= end) {
            self.now = deadline;
            self.input(Input::Tick);
        }
        self.now = end;
    }

    fn view(&self, player: PlayerId) -> &View {
        &self.views[&player]
    }

    fn round(&self, player: PlayerId) -> &Round {
        self.view(player).round.as_ref().unwrap()
    }

    fn word(&self, player: PlayerId) -> Word {
        let round = self.room.groups[self.room.group_of(player)].round.as_ref();
        round.map_or(Word::new("none"), |round| round.secret.disclose())
    }

    fn reward(&self, player: PlayerId) -> i64 {
        self.view(player).me.standing.reward
    }

    /// As `c__ _-_`.
    fn board(&self, player: PlayerId) -> String {
        let shown = self.round(player).cells.iter().map(|cell| match cell {
            Cell::Hidden => "_",
            Cell::Letter(glyph) | Cell::Mark(glyph) => glyph,
            Cell::Space => " ",
        });
        shown.collect()
    }

    fn last_move(&self, player: PlayerId) -> &Played {
        let moves = self.log.iter().rev().filter_map(|event| {
            if let Event::Played(played) = event { Some(played) } else { None }
        });
        moves.into_iter().find(|played| played.who.id == player).unwrap()
    }

    fn ending(&self, player: PlayerId) -> Option<Ending> {
        self.heard[&player].iter().rev().find_map(|event| {
            if let Event::RoundEnded(ended) = event { Some(ended.why) } else { None }
        })
    }

    /// Whether any frame sent to `player` held `text`.
    fn was_sent(&self, player: PlayerId, text: &str) -> bool {
        let bytes: Vec<u8> =
            self.heard[&player].iter().flat_map(|event| frame::encode(event).unwrap()).collect();
        String::from_utf8_lossy(&bytes).to_lowercase().contains(text)
    }
}
