//! Rooms under random joins, drops, resumes, guesses, commands and clock jumps.
//!
//! `WORDRACE_SEEDS=17..18` replays one seed; a wider range runs more.

use super::*;
use rand::{RngExt, seq::IndexedRandom};
use std::collections::HashSet;

const STEPS: usize = 150;

#[test]
fn random_rooms_keep_the_invariants() {
    let seeds = std::env::var("WORDRACE_SEEDS").unwrap_or("0..120".into());
    let (first, end) = seeds.split_once("..").unwrap();
    let (mut moves, mut rounds, mut with_ghosts) = (0, 0, 0);
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let log = std::panic::catch_unwind(|| Simulation::new(seed).run().log);
        let log = log.unwrap_or_else(|_| panic!("replay with WORDRACE_SEEDS={seed}..{}", seed + 1));
        moves += log.iter().filter(|event| matches!(event, Event::Played(_))).count();
        with_ghosts += log
            .iter()
            .filter(
                |event| matches!(event, Event::Room(room) if room.rules.mode == Mode::Challenge),
            )
            .count();
        rounds += log.iter().filter(|event| matches!(event, Event::RoundStarted(_))).count();
    }
    println!("{moves} moves in {rounds} rounds; {with_ghosts} matches against ghosts");
}

#[test]
fn the_invariants_hold_when_a_setters_round_ends_with_everybody_away() {
    Simulation::new(1_785).run();
}

pub(crate) struct Simulation {
    table: Table,
    rng: ChaCha8Rng,
    /// Each seat's reward, summed from the moves alone.
    ledger: BTreeMap<PlayerId, i64>,
    booked: usize,
    /// Of the round whose moves are being booked.
    stakes: i32,
    is_final_next: bool,
    mode: Mode,
    /// Who has moved in this round.
    guessers: HashSet<PlayerId>,
    /// Whether some connections ask for no extra events.
    has_plain_clients: bool,
    /// Per connection: requests made, and where its events start.
    asked: BTreeMap<PlayerId, (usize, usize)>,
}

impl Simulation {
    pub(crate) fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let options: [&[&str]; 10] = [
            &["", "", "--teams 2", "--teams 3"],
            &[
                "--mode race",
                "--mode class",
                "--mode wheel",
                "--mode setters",
                "--lesson",
                "--lesson --together --shuffle",
                "--lesson --kind test --ask voice",
                "--lesson --kind test",
            ],
            &["", "--tries double", "--tries 2"],
            &["", "--cooldown 0", "--cooldown 100ms"],
            &["", "--tie-window 0", "--tie-window 3s"],
            &["--round-time 20s", "--round-time 0"],
            &["", "--pause 0"],
            &["--rounds 1", "--rounds 3"],
            &["", "", "--bots 2"],
            &["--stall 5s --pack pizza", "--stall 0 --pack spanish"],
        ];
        let flags = options.map(|choices| *choices.choose(&mut rng).unwrap()).join(" ");
        let is_crowd = rng.random_ratio(1, 25);
        let config = RoomConfig {
            keeps_results: rng.random(),
            max_people: if is_crowd { 50 } else { 5 },
            ..config(rules(&flags))
        };
        let mut table = Table::new(if rng.random() { open() } else { hosted() }, config, seed);
        table.ghosts = (seed % 3 == 1)
            .then(|| challenges::opened(&challenges::race_for_banana(seed as usize % 2)));
        for number in 0..if is_crowd { 40 } else { 1 } {
            table.join(&format!("p{number}"));
        }
        let asked =
            table.views.keys().map(|&player| (player, (0, table.heard[&player].len()))).collect();
        Self {
            mode: table.room.mode(),
            table,
            rng,
            ledger: BTreeMap::new(),
            booked: 0,
            stakes: 1,
            is_final_next: false,
            guessers: HashSet::new(),
            has_plain_clients: seed.is_multiple_of(2),
            asked,
        }
    }

    pub(crate) fn run(self) -> Table {
        self.run_with(|_| {})
    }

    /// `between_steps` must make no request, and seat nobody new.
    pub(crate) fn run_with(mut self, mut between_steps: impl FnMut(&mut Table)) -> Table {
        for _ in 0..STEPS {
            between_steps(&mut self.table);
            self.note_welcomes();
            self.step();
            if self.table.is_shut {
                assert!(self.table.views.is_empty(), "a room closed on somebody");
                break;
            }
            self.note_welcomes();
            self.check_money();
            self.check_seats();
            self.check_answers();
        }
        self.table
    }

    fn step(&mut self) {
        let connected: Vec<PlayerId> = self.table.views.keys().copied().collect();
        let known: Vec<PlayerId> = self.table.tokens.keys().copied().collect();
        let (roll, rng) = (self.rng.random_range(0..100), &mut self.rng);
        let request = match (roll, connected.choose(rng).copied()) {
            (..8, _) | (40.., None) => {
                let name = *["Ann", "ann", "Bob", "Cat", "Dan", "Eve"].choose(rng).unwrap();
                self.table.understood = if self.has_plain_clients && rng.random() {
                    Understood::default()
                } else {
                    Understood::ALL
                };
                let seated = self.table.arrive(name, name, rng.random_ratio(1, 6));
                return self.note_connection(seated);
            }
            (8..12, _) => {
                let seated = self.table.resume(*known.choose(rng).unwrap());
                return self.note_connection(seated);
            }
            (12..34, _) => {
                return self.table.wait(*[10, 140, 900, 2_000, 6_000].choose(rng).unwrap());
            }
            (34..36, _) => {
                self.table.now += *[5_000, 119_000, 86_400_000].choose(rng).unwrap();
                return self.table.input(Input::Tick);
            }
            (36..40, _) => {
                let record = self.table.records.pop();
                return self.table.input(record.map_or(Input::Tick, |record| Input::Saved {
                    round: record.id,
                    stored: rng.random(),
                }));
            }
            (40..43, Some(player)) => return self.table.drop_out(player),
            (43..45, Some(player)) => (player, Request::Leave),
            (45..47, Some(player)) => {
                let (text, team) = (Sentence::new("hello"), Label::new("blue"));
                let requests = [
                    Request::Chat { text: text.clone(), to_team: false },
                    Request::Chat { text, to_team: true },
                    Request::JoinTeam { team, player: None },
                    Request::TakeSeat,
                    HostCommand::ShuffleTeams.into(),
                    HostCommand::Approve(None).into(),
                    HostCommand::Rename {
                        player: "Cat".parse().unwrap(),
                        name: "Dan".parse().unwrap(),
                    }
                    .into(),
                ];
                (player, requests.choose(rng).unwrap().clone())
            }
            (47..60, Some(player)) => {
                let host = connected.iter().find(|&&other| self.table.view(other).is_host());
                let command = if rng.random() {
                    HostCommand::Start
                } else {
                    super::hosting::every_command().choose(rng).unwrap().clone()
                };
                (*host.unwrap_or(&player), Request::Host(command))
            }
            (60..68, Some(player)) if self.table.ghosts.is_some() => {
                let requests =
                    [Request::Ghosts, Request::Ghosts, Request::Challenge, Request::Leave];
                (player, requests.choose(rng).unwrap().clone())
            }
            (_, Some(player)) => (player, self.make_move(player)),
        };
        self.ask(request.0, request.1);
    }

    fn make_move(&mut self, player: PlayerId) -> Request {
        let round = RoundId(
            self.table
                .view(player)
                .round_id()
                .0
                .saturating_sub(self.rng.random_ratio(1, 20).into()),
        );
        let word = self.table.word(player);
        let letters: Vec<char> = word.chars().chain("etaxq7ñ".chars()).collect();
        match self.rng.random_range(0..12) {
            0 => Request::Solve { round, word },
            2 | 3 if self.table.view(player).stage.lesson.is_some() => Request::Next,
            4 if self.table.view(player).stage.lesson.is_some() => {
                let helps = [Help::Look, Help::Length, Help::Letter, Help::Bank];
                Request::Help { round, help: *helps.choose(&mut self.rng).unwrap() }
            }
            2 => Request::Spin,
            5 => Request::Pass,
            3 | 4 => Request::Choose { word: Word::new("quartz"), hint: Sentence::default() },
            1 => Request::Solve { round, word: word.replacen(letters[0], "j", 1).into() },
            _ => Request::Guess {
                round,
                letter: letters.choose(&mut self.rng).unwrap().to_string().into(),
            },
        }
    }

    /// What a view says stands in the way is what the room refuses a guess for.
    fn ask(&mut self, player: PlayerId, request: Request) {
        let view = self.table.view(player);
        let is_guess = matches!(&request, Request::Guess { round, letter } if *round == view.round_id() && letter.parse::<Letter>().is_ok());

        let obstacle = Eligibility::of(view, self.table.now).obstacle().map(|obstacle| {
            match (obstacle, view.phase) {
                (Refusal::NoRound, Phase::Break) => Refusal::OldRound,
                (obstacle, _) => obstacle,
            }
        });
        self.asked.get_mut(&player).unwrap().0 += 1;
        let refusal = self.table.ask(player, request).err();
        // A mode may refuse for reasons of its own what nothing else stands in the way of.
        let is_modes_own = obstacle.is_none()
            && matches!(
                refusal,
                Some(
                    Refusal::LetterTried
                        | Refusal::ConsonantDue
                        | Refusal::OnlyVowels
                        | Refusal::VowelTooDear { .. }
                        | Refusal::TooManyForeignLetters
                        | Refusal::CrowdedAddress
                        | Refusal::CrowdOfNewcomers
                )
            );
        if is_guess && refusal != Some(Refusal::GuessPending) && !is_modes_own {
            assert_eq!(refusal, obstacle);
        }
    }

    fn note_connection(&mut self, seated: Result<PlayerId, Refusal>) {
        if let Ok(player) = seated {
            self.asked.insert(player, (0, self.table.heard[&player].len()));
        }
    }

    /// A `Welcome` cancels the answers that were due, whether or not it was asked for.
    fn note_welcomes(&mut self) {
        for (player, (requests, start)) in &mut self.asked {
            let heard = &self.table.heard[player];
            if heard[*start..].iter().any(|event| matches!(event, Event::Welcome(_))) {
                (*requests, *start) = (0, heard.len());
            }
        }
    }

    fn check_money(&mut self) {
        for (event, audience) in self.table.log.iter().zip(&self.table.audiences).skip(self.booked)
        {
            match event {
                Event::RoundStarted(round) => {
                    self.guessers.clear();
                    self.stakes = 1 + i32::from(std::mem::take(&mut self.is_final_next));
                    self.ledger.retain(|player, _| round.number > 1 || !audience.includes(*player));
                }
                Event::Room(room) => self.mode = room.rules.mode,
                Event::News(news) => {
                    self.is_final_next |= **news == News::Final;
                    if let News::SetterPaid { who, change, solved, .. } = &**news {
                        for guesser in self.guessers.iter().filter(|_| *solved == 0) {
                            *self.ledger.entry(*guesser).or_default() +=
                                i64::from(300 * self.stakes);
                        }
                        assert!((0..=1_000 * self.stakes).contains(change));
                        *self.ledger.entry(who.id).or_default() += i64::from(*change);
                    }
                }
                Event::Played(played) => {
                    self.guessers.insert(played.who.id);
                    let (spin, change) =
                        (played.spin / self.stakes as u32, played.change / self.stakes);
                    let is_right = match (self.mode, played.what) {
                        (Mode::Challenge, what) if what.is_miss() => change == -100,
                        (Mode::Challenge, _) => [50, 100]
                            .map(|pay| pay * played.revealed.len() as i32)
                            .contains(&change),
                        (Mode::Lesson, _) => change == 0 && played.revealed.is_empty(),
                        (Mode::Wheel, _) => {
                            if played.finished.is_some() {
                                change >= 500
                            } else {
                                change == 0
                            }
                        }
                        (mode, _) if mode.has_own_boards() && played.finished.is_some() => {
                            (100..=1_000).contains(&change)
                        }
                        (mode, _) if mode.has_own_boards() => change == 0,
                        (_, Move::RepeatedHit(_) | Move::RepeatedMiss(_)) => change == 0,
                        (_, Move::Miss(_) | Move::WrongSolve) => {
                            (300..=900).contains(&spin) && change == -(spin as i32)
                        }
                        _ => {
                            (if played.what == Move::Solve { 150 } else { 300 }..=900)
                                .contains(&spin)
                                && change > 0
                                && change as usize == spin as usize * played.revealed.len()
                        }
                    };
                    assert!(is_right, "{played:?}");
                    *self.ledger.entry(played.who.id).or_default() += i64::from(played.change);
                }
                _ => {}
            }
        }
        self.booked = self.table.log.len();

        for seat in self.table.room.seats.iter() {
            assert_eq!(seat.standing().reward, self.ledger.get(&seat.id()).copied().unwrap_or(0));
        }
    }

    fn check_seats(&self) {
        let room = &self.table.room;
        let names: HashSet<String> = room.seats.iter().map(|seat| seat.name().folded()).collect();
        assert_eq!(names.len(), room.seats.iter().len());
        assert!(room.seats.count(seats::Seat::takes_a_place) <= room.config.max_people);
        assert_eq!(room.seats.count(seats::Seat::is_connected), self.table.views.len());
        let teams = room.state.rules.team_count();
        assert!(
            room.seats.iter().all(|seat| !seat.is_listed() || seat.team.is_some() == (teams > 0))
        );
        let is_hosted =
            room.state.kind == hosted() && room.seats.iter().any(seats::Seat::takes_a_place);
        let host = room
            .state
            .host
            .as_ref()
            .map(|host| room.seats.get(host.id).is_some_and(seats::Seat::takes_a_place));
        // A lesson waits for its teacher, however long she is away.
        assert!(room.state.mode().has_teacher || host == is_hosted.then_some(true));
        for view in self.table.views.values() {
            let Some(round) = view.round.as_ref().filter(|_| view.phase == Phase::Playing) else {
                continue;
            };
            assert!(
                round.word.is_none() && round.tries.is_none_or(|tries| view.me.tries_used <= tries)
            );
            if let Some(lesson) = &view.stage.lesson {
                let is_pupil = view.room.host.is_some() && !view.is_host();
                let is_kept_from_her = |question: &Question| {
                    question.answers.is_empty()
                        && question.cells.is_empty()
                        && !(is_pupil && question.say.is_some())
                };
                assert!(
                    round.cells.is_empty()
                        && (!lesson.is_test || view.question().is_none_or(is_kept_from_her))
                );
                continue;
            }
            assert_eq!(round.hidden() == 0, view.me.standing.solved);
            let stage = view.stage.clone();
            if let Some(wheel) = stage.wheel {
                assert!(wheel.pots.iter().all(|(_, pot)| *pot >= 0));
                let can_move =
                    |seat: &seats::Seat| room.groups.shared.round.as_ref().unwrap().waits_for(seat);
                let holder = stage.turn.map(|who| can_move(room.seats.get(who.id).unwrap()));
                assert_eq!(holder, room.seats.iter().any(can_move).then_some(true));
            } else {
                let has_clock = (view.room.rules.round_time > 0 && stage.challenge.is_none())
                    || stage.last_call;
                assert!(
                    stage.challenge.is_none()
                        || room.seats.count(|seat| seat.status() == Status::Playing) <= 1
                );
                let is_live = !view.room.paused && room.seats.iter().any(seats::Seat::is_playing);
                assert_eq!(
                    view.pace.deadline.is_some(),
                    has_clock && view.pace.contested && is_live
                );
            }
        }
    }

    /// Each request has had one answer, but for a guess in the tie window.
    fn check_answers(&self) {
        let window =
            self.table.room.groups.shared.round.as_ref().and_then(|round| round.window.as_ref());
        for player in self.table.views.keys() {
            let (requests, start) = self.asked[player];
            let answers = self.table.heard[player][start..]
                .iter()
                .filter(|event| matches!(event, Event::Done | Event::Refused(_)));
            let is_waiting = window.is_some_and(|window| window.waiting.contains(player));
            assert_eq!(answers.count() + usize::from(is_waiting), requests);
        }
    }
}
