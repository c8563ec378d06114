//! A table at which tests play a room by hand. After every input it checks that each player's
//! view, rebuilt from the frames sent to them, equals the room's own.

mod balance;
mod beats;
mod challenges;
mod class;
mod classroom;
mod company;
mod daily;
mod fair_play;
mod finals;
mod grace;
mod hosting;
mod idle;
mod languages;
mod lesson;
mod players;
mod podium;
mod presence;
mod properties;
mod race;
mod ranking;
mod recaps;
mod records;
mod setters;
mod simulation;
mod snapshots;
mod storing;
mod teams;
mod trace;
mod wheel;
mod words;

use crate::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use std::{collections::BTreeMap, sync::Arc};
use wordrace_protocol::frame::{EventDecoder, Fact, encode_event, payloads};
use wordrace_protocol::*;
use wordrace_words::{Language, packs, playable};

/// Written as the server's flags are. `+` stands for a space within a value.
fn rules(flags: &str) -> Preset {
    let (mut rules, mut pack) = (Rules::default(), None);
    let (mut word, mut language, mut bots) = (None, None, 0);
    for flag in flags.split("--").skip(1) {
        let (name, value) = flag.trim().split_once(' ').unwrap_or((flag.trim(), ""));
        match name {
            "word" => word = Some(Word::new(&playable(&value.replace('+', " ")).unwrap())),
            "language" => language = Some(Language::parse(value).unwrap()),
            "pack" => pack = Some(packs::named(value).unwrap()),
            "bots" => bots = value.parse().unwrap(),
            "lesson" => rules = rules.as_lesson(),
            "together" => rules.together = true,
            "shuffle" => rules.shuffle = true,
            rule => rules.set(rule.parse().unwrap(), value).unwrap(),
        }
    }
    let pack = pack.or(language.and_then(packs::for_language)).unwrap_or(packs::english());
    let bots = [Level::Easy, Level::Medium].into_iter().cycle().take(bots).collect();
    let first_word = word.map(|word| (word, language));
    Preset {
        rules,
        words: pack.words(),
        words_follow_player: pack.name == "english",
        first_word,
        bots,
        seed: None,
    }
}

/// The game has no sentences, so a fact stands for itself.
fn frames(event: &Event) -> Vec<u8> {
    encode_event(event, Understood::ALL, &|fact: Fact| format!("{fact:?}")).unwrap()
}

/// Without what the wire leaves out or words: the rules that the mode ignores, and the list's name.
fn as_carried(view: &View) -> (View, Vec<Label>) {
    let listed = view.room.rules.listed().into_iter().map(|rule| rule.value).collect();
    let room =
        RoomInfo { rules: Rules::default(), words: WordSource::HostsList(0), ..view.room.clone() };
    (View { room, ..view.clone() }, listed)
}

const NO_WAITS: &str = "--cooldown 0 --tie-window 0";

struct Table {
    room: Room,
    now: Millis,
    views: BTreeMap<PlayerId, View>,
    /// The same, as a client rebuilds them from frames.
    clients: BTreeMap<PlayerId, (EventDecoder, Option<View>)>,
    /// What those who arrive from here on ask for.
    understood: Understood,
    heard: BTreeMap<PlayerId, Vec<Event>>,
    tokens: BTreeMap<PlayerId, Token>,
    seating: Option<Result<PlayerId, Refusal>>,
    /// Moves by anybody, bots too, setters' pay, changes of the rules, and the starts of rounds.
    log: Vec<Event>,
    /// Who was sent each event of the log.
    audiences: Vec<Audience>,
    records: Vec<RoundRecord>,
    /// For the next arrival.
    prepared: Option<Box<Prepared>>,
    daily: Option<DailyProgress>,
    challenges: Vec<NewChallenge>,
    /// The latest state of a taker's.
    run: Option<Run>,
    /// What the store has for a lone visitor.
    ghosts: Option<OpenedChallenge>,
    /// For the next arrival.
    recent_words: Vec<Word>,
    languages: Languages,
    /// For the next arrival.
    role: Role,
    stored: Vec<AttemptRecord>,
    /// While the store is away, those that wait for it.
    unstored: Option<Vec<(PlayerId, AttemptRecord)>>,
    is_shut: bool,
    arrivals: usize,
}

fn config(preset: Preset) -> RoomConfig {
    RoomConfig {
        preset,
        info: ServerInfo { has_challenges: true, ..ServerInfo::default() },

        chat: true,
        keeps_results: false,
        keeps_marks: false,
        max_people: 2_500,
        hold_time: 120_000,
        takes_reports: true,
        is_standing: true,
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
            clients: BTreeMap::new(),
            understood: Understood::ALL,
            heard: BTreeMap::new(),
            tokens: BTreeMap::new(),
            seating: None,
            log: Vec::new(),
            audiences: Vec::new(),
            records: Vec::new(),
            prepared: None,
            daily: None,
            challenges: Vec::new(),
            run: None,
            ghosts: None,
            recent_words: Vec::new(),
            languages: Languages::default(),
            role: Role::Player,
            stored: Vec::new(),
            unstored: None,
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
                Output::Seated(player) => self.seating = Some(Ok(player)),
                Output::TurnedAway(refusal) => self.seating = Some(Err(refusal)),
                Output::Close(player, closing) => {
                    self.views.remove(&player);
                    self.heard.entry(player).or_default().push(Event::Closed(closing));
                }
                Output::Save(record) => self.records.push(*record),
                Output::SaveDaily(progress) => self.daily = Some(*progress),
                Output::StoreAttempt(player, record) => jobs.push(self.store(player, *record)),
                Output::StoreLesson(_) => {
                    let edition = Edition { id: AssignmentId(1), revision: 0 };
                    let stored =
                        self.unstored.is_none().then(|| (edition, "K".repeat(24).parse().unwrap()));
                    jobs.push(Input::LessonStored(stored.ok_or(Refusal::NotStored)));
                }
                Output::EndLesson(_) | Output::Assign { .. } | Output::RenamePupil(..) => {}
                Output::ReadList(job) => jobs.push(Input::ListRead(Box::new(job.run()))),
                Output::StoreChallenge(new, asker) => {
                    self.challenges.push(*new);
                    jobs.extend(
                        asker.map(|asker| Input::ChallengeStored(asker, Ok(challenges::code()))),
                    );
                }
                Output::SaveRun { challenge, record, is_last } => {
                    self.run = Some(record.run);
                    jobs.extend(is_last.then(|| Input::TableRead(challenge, Vec::new())));
                }
                Output::FindGhosts { player, .. } => {
                    jobs.push(Input::GhostsFound(player, self.ghosts.clone().map(Box::new)))
                }
                Output::Report(_) => {}
                Output::Shut => self.is_shut = true,
            }
        }
        for (player, view) in &self.views {
            assert_eq!(Some(view), self.room.view_for(*player).as_ref(), "rebuilt and own view");
            let decoded = self.clients[player].1.as_ref().unwrap();
            assert_eq!(as_carried(decoded), as_carried(view), "from frames and from events");
            let seat = self.room.seats.get(*player).unwrap();
            let own = self.room.groups[seat.group].eligibility(
                seat,
                &self.room.seats,
                self.room.state.paused,
                self.now,
            );
            let seen = Eligibility::of(view, self.now);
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
            self.input(job);
        }
    }

    /// Returns the store's answer.
    fn store(&mut self, player: PlayerId, record: AttemptRecord) -> Input {
        if let Some(unstored) = &mut self.unstored {
            unstored.push((player, record));
            return Input::AttemptWaits(player);
        }
        let identity = record.identity;
        self.stored.push(record);
        Input::AttemptStored(player, Box::new(Ok(self.stored_work(identity))))
    }

    fn stored_work(&self, identity: IdentityHash) -> Work {
        let (mut work, hers) =
            (Work::default(), self.stored.iter().filter(|record| record.identity == identity));
        hers.for_each(|record| work.add(record.asking, record.attempt.clone()));
        work
    }

    fn deliver(&mut self, audience: &Audience, event: &Event) {
        let (event, frames) = (event.clone(), frames(event));
        if let Event::Welcome(welcome) = &event {
            self.views.insert(welcome.view.my_id(), welcome.view.clone());
            self.tokens.insert(welcome.view.my_id(), welcome.token);
        }
        for (player, view) in &mut self.views {
            if audience.includes(*player) {
                view.apply(&event);
                let (decoder, decoded) = self.clients.entry(*player).or_default();
                for event in
                    payloads(&frames).filter_map(|payload| decoder.decode(payload).unwrap())
                {
                    match event {
                        Event::Welcome(welcome) => *decoded = Some(welcome.view),
                        event => decoded.as_mut().unwrap().apply(&event),
                    }
                }
                self.heard.entry(*player).or_default().push(event.clone());
            }
        }
        let is_of_pay = matches!(&event, Event::News(news) if matches!(**news, News::SetterPaid { .. } | News::Final));
        let is_veiled = matches!(&event, Event::Played(played) if played.what == Move::Solve && played.revealed.is_empty());
        if matches!(event, Event::Played(_) | Event::RoundStarted(_) | Event::Room(_)) && !is_veiled
            || is_of_pay
        {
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
        let (role, recent_words) =
            (std::mem::take(&mut self.role), std::mem::take(&mut self.recent_words));
        self.input(Input::Enter(Arrival {
            languages: self.languages,
            role,
            name,
            identity,
            source: Source(1),
            token,
            watch,
            takes_over: false,
            understood,
            prepared,
            recent_words,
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
        let round = self.room.groups[self.room.seats.group_of(player)].round.as_ref();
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
        let bytes: Vec<u8> = self.heard[&player].iter().flat_map(frames).collect();
        String::from_utf8_lossy(&bytes).to_lowercase().contains(text)
    }
}
