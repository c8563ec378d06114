//! Simulated people and scripts, who play whole matches on the room's clock.
//!
//! They are models, with the bots' memory for words. No figure here comes from people.

use super::*;
use crate::bots::{Bot, Skill};
use rand::{RngExt, seq::IndexedRandom};

const BY_FREQUENCY: &str = "eatoirnslchdupmgbfywkvxzjq";
/// For each letter of a typed word.
const TYPING: Millis = 200;
/// How often a script looks at the board.
const POLL: Millis = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strategy {
    /// A weak, middling or good one, who thinks for a few seconds, and types.
    Person(Level),
    /// Slow, knows what a middling person knows, and never solves.
    Newcomer,
    /// From a to z, the instant that the rules allow.
    Alphabet,
    /// Commonest letter first, the instant that the rules allow.
    Frequency,
    /// Knows what a good person knows, and strikes at once when one letter is left.
    LastLetter,
    /// Solves as fast as allowed, with the commonest untried letters in the gaps.
    BlindSolve,
}

impl Strategy {
    fn skill(self) -> Skill {
        let (vocabulary, recall, spread) = match self {
            Self::Person(Level::Easy) => (30, 75, 10),
            Self::Person(Level::Medium) | Self::Newcomer => (60, 60, 6),
            _ => (90, 40, 3),
        };
        Skill { vocabulary, recall, spread, hunch: 0, think: 0..0 }
    }
}

struct Player {
    id: PlayerId,
    strategy: Strategy,
    mind: Bot,
    wake: Millis,
    /// The solve that is being typed.
    typing: Option<Request>,
    waiting_since: Option<Millis>,
    moves: u32,
}

/// What a series of matches showed. The lists are in order of size.
#[derive(Default)]
pub(crate) struct Figures {
    /// The share of matches that the first player won.
    pub wins: f64,
    /// The share that was won by whoever led before the last round.
    pub leader_wins: f64,
    /// For each match. The first seat is a bot's, if there is one.
    pub first_seats_rewards: Vec<i64>,
    /// For each seat, in how many rounds it gained more than the first seat, a draw being half.
    pub rounds_ahead: BTreeMap<PlayerId, f64>,
    pub round_lengths: Vec<Millis>,
    /// For each player and round.
    pub moves: Vec<u32>,
    /// From a move until its player has its outcome and may make the next, or the round is over.
    pub longest_wait: Millis,
    pub categories: BTreeMap<String, u32>,
}

pub(crate) fn median<T: Copy>(sorted: &[T]) -> T {
    sorted[sorted.len() / 2]
}

impl Player {
    fn think(&mut self, now: Millis, rng: &mut ChaCha8Rng) {
        self.wake = now
            + match self.strategy {
                Strategy::Person(Level::Hard) => rng.random_range(1_000..3_000),
                Strategy::Person(Level::Medium) => rng.random_range(1_200..4_000),
                Strategy::Person(Level::Easy) => rng.random_range(1_500..5_000),
                Strategy::Newcomer => rng.random_range(3_000..8_000),
                Strategy::LastLetter => 500,
                _ => POLL,
            };
    }

    fn act(&mut self, room: &Room, now: Millis, rng: &mut ChaCha8Rng) -> Option<Request> {
        self.think(now, rng);
        if let Some(solve) = self.typing.take() {
            return Some(solve);
        }
        let view = room.view_for(self.id)?;
        let (round, may) = (view.round.as_ref()?, Eligibility::of(&view, now));
        if self.strategy == Strategy::BlindSolve && may.obstacle_to_solve().is_none() {
            let word = blind_word(round, rng);
            return Some(Request::Solve { round: round.id, word });
        }
        let request = match self.strategy {
            Strategy::Person(_) => self.mind.act(&self.strategy.skill(), &view, None, now, rng),
            _ => self.letter(round, rng).map(|letter| Request::Guess {
                round: round.id,
                letter: letter.to_string().into(),
            }),
        };
        match request? {
            Request::Solve { round, word } => {
                self.wake = now + TYPING * word.len() as Millis;
                self.typing = Some(Request::Solve { round, word });
                None
            }
            _ if view.own.pick.is_some() => None,
            // The letter is chosen, and goes as soon as it may.
            _ if may.cooldown_left > 0 => {
                self.wake = now + may.cooldown_left + POLL;
                None
            }
            request => Some(request),
        }
    }

    fn letter(&self, round: &Round, rng: &mut ChaCha8Rng) -> Option<char> {
        let missing = || {
            let known = self.mind.recall(&self.strategy.skill(), round, None).first().copied();
            let mut missing = untried(round, BY_FREQUENCY);
            missing.retain(|&c| known.is_some_and(|known| known.has(c)));
            missing
        };
        match self.strategy {
            Strategy::Alphabet => untried(round, &round.alphabet).first().copied(),
            Strategy::Frequency => untried(round, BY_FREQUENCY).first().copied(),
            Strategy::LastLetter => Some(<[char; 1]>::try_from(missing()).ok()?[0]),
            Strategy::Newcomer => missing()
                .first()
                .copied()
                .or_else(|| untried(round, BY_FREQUENCY).chunks(8).next()?.choose(rng).copied()),
            _ => None,
        }
    }
}

fn blind_word(round: &Round, rng: &mut ChaCha8Rng) -> Word {
    let common = untried(round, BY_FREQUENCY);
    let fill = |cell: &Cell| match cell {
        Cell::Letter(glyph) => glyph.chars().next(),
        Cell::Hidden => common.chunks(6).next()?.choose(rng).copied(),
        _ => None,
    };
    round.cells.iter().filter_map(fill).collect::<String>().into()
}

fn untried(round: &Round, order: &str) -> Vec<char> {
    order.chars().filter(|&c| c.is_ascii() && round.outcome(c).is_none()).collect()
}

/// `WORDRACE_MATCHES=1000` plays that many in place of `usual_matches`.
pub(crate) fn play(flags: &str, strategies: &[Strategy], usual_matches: u64) -> Figures {
    play_by(rules(flags), strategies, usual_matches)
}

pub(crate) fn matches(usual: u64) -> u64 {
    std::env::var("WORDRACE_MATCHES").map_or(usual, |n| n.parse().unwrap())
}

pub(crate) fn play_by(rules: Preset, strategies: &[Strategy], usual_matches: u64) -> Figures {
    let (matches, mut figures) = (matches(usual_matches), Figures::default());
    for seed in 0..matches {
        let mut table = Table::new(hosted(), config(rules.clone()), seed);
        let players = strategies.iter().enumerate();
        let players: Vec<_> = players
            .map(|(index, &strategy)| (table.join(&format!("p{index}")), strategy))
            .collect();
        play_match(&mut table, &players, seed, &mut figures);
    }
    figures.wins /= matches as f64;
    figures.leader_wins /= matches as f64;
    figures.first_seats_rewards.sort_unstable();
    figures.round_lengths.sort_unstable();
    figures.moves.sort_unstable();
    figures
}

/// The first of the `seated` starts it. Their views are not kept, which is what makes it quick.
pub(crate) fn play_match(
    table: &mut Table,
    seated: &[(PlayerId, Strategy)],
    seed: u64,
    figures: &mut Figures,
) {
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    let seat = |&(id, strategy)| Player {
        id,
        strategy,
        mind: Bot::new(Level::Medium, &mut rng),
        wake: table.now,
        typing: None,
        waiting_since: None,
        moves: 0,
    };
    let mut players: Vec<Player> = seated.iter().map(seat).collect();
    let (first, room, mut now, mut started) = (players[0].id, &mut table.room, table.now, 0);
    let mut leader = first;
    let mut input = Input::Request(first, Request::Host(HostCommand::Start));
    while room.groups.shared.phase != Phase::Finished {
        let mut outputs = Vec::new();
        room.handle(now, input, &mut outputs);
        for output in outputs {
            match output {
                Output::Send(_, Event::RoundStarted(round)) => {
                    started = now;
                    *figures.categories.entry(round.category.to_string()).or_default() += 1;
                    for player in &mut players {
                        player.typing = None;
                        player.think(now, &mut rng);
                    }
                }
                Output::Send(audience, Event::Played(played))
                    if audience.includes(played.who.id) =>
                {
                    let mover = players.iter_mut().find(|player| player.id == played.who.id);
                    let Some(player) = mover else { continue };
                    player.moves += 1;
                    // A person thinks about the board that their letter has left.
                    if player.typing.is_none() {
                        player.think(now, &mut rng);
                    }
                    if played.finished.is_none() {
                        let seat = room.seats.get(player.id).unwrap();
                        let free = now.max(seat.card.ready_at).max(seat.solve_ready_at);
                        let since = player.waiting_since.take().unwrap_or(now);
                        figures.longest_wait = figures.longest_wait.max(free - since);
                    }
                }
                Output::Send(_, Event::RoundEnded(_)) => {
                    figures.round_lengths.push(now - started);
                    for player in &mut players {
                        figures.moves.push(std::mem::take(&mut player.moves));
                        let since = player.waiting_since.take().unwrap_or(now);
                        figures.longest_wait = figures.longest_wait.max(now - since);
                    }
                }
                Output::Send(_, Event::Summary(summary)) => {
                    let rows = || summary.rows.iter().map(|(_, row)| row);
                    let first_seat = rows().min_by_key(|row| row.who.id).unwrap();
                    for row in rows() {
                        let share = 0.5 + (row.gain - first_seat.gain).signum() as f64 / 2.0;
                        *figures.rounds_ahead.entry(row.who.id).or_default() += share;
                    }
                    let best = summary.rows[0].1.who.id;
                    if summary.last {
                        figures.wins += f64::from(best == first);
                        figures.leader_wins += f64::from(best == leader);
                        figures.first_seats_rewards.push(first_seat.reward);
                    }
                    leader = best;
                }
                Output::Send(Audience::One(id), Event::Refused(_)) => {
                    let refused = players.iter_mut().filter(|player| player.id == id);
                    refused.for_each(|player| player.waiting_since = None);
                }
                _ => {}
            }
        }
        let player = players.iter_mut().min_by_key(|player| player.wake).unwrap();
        now = player.wake.min(room.next_deadline().unwrap_or(Millis::MAX));
        let request = (player.wake == now).then(|| player.act(room, now, &mut rng)).flatten();
        if request.is_some() {
            player.waiting_since = Some(now);
        }
        input = request.map_or(Input::Tick, |request| Input::Request(player.id, request));
    }
    table.now = now;
    table.views.clear();
}
