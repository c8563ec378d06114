//! Simulated people and scripts, who play whole matches on the room's clock.
//!
//! They are models, with the bots' memory for words. No figure here comes from people.

use super::*;
use crate::bots::{BY_FREQUENCY, Bot};
use rand::{RngExt, seq::IndexedRandom};

/// For each letter of a typed word.
const TYPING: Millis = 200;
/// How often a script looks at the board.
const POLL: Millis = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Strategy {
    /// Knows and recalls words as a bot of this level does, thinks for a few seconds, and types.
    Person(Level),
    /// Slow, knows what a medium bot knows, and never solves.
    Newcomer,
    /// From a to z, the instant that the rules allow.
    Alphabet,
    /// Commonest letter first, the instant that the rules allow.
    Frequency,
    /// Knows what a hard bot knows, and strikes at once when one letter is left.
    LastLetter,
    /// Solves as fast as allowed, with the commonest untried letters in the gaps.
    BlindSolve,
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
            Strategy::Person(_) => self.mind.act(&view, now, rng),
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
            let known = self.mind.recall(round).first().copied();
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
    let matches = std::env::var("WORDRACE_MATCHES").map_or(usual_matches, |n| n.parse().unwrap());
    let (rules, mut figures) = (rules(flags), Figures::default());
    for seed in 0..matches {
        let won = play_match(rules.clone(), strategies, seed, &mut figures);
        figures.wins += f64::from(u8::from(won)) / matches as f64;
    }
    figures.round_lengths.sort_unstable();
    figures.moves.sort_unstable();
    figures
}

/// Returns whether the first player won.
fn play_match(rules: Preset, strategies: &[Strategy], seed: u64, figures: &mut Figures) -> bool {
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    let mut table = Table::new(hosted(), config(rules), seed);
    let seat = |(index, &strategy)| {
        let level = match strategy {
            Strategy::Person(level) => level,
            Strategy::Newcomer => Level::Medium,
            _ => Level::Hard,
        };
        Player {
            id: table.join(&format!("p{index}")),
            strategy,
            mind: Bot::new(level, &mut rng),
            wake: 0,
            typing: None,
            waiting_since: None,
            moves: 0,
        }
    };
    let mut players: Vec<Player> = strategies.iter().enumerate().map(seat).collect();
    let (first, mut room, mut now, mut started) = (players[0].id, table.room, 0, 0);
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
                Output::Send(Audience::One(id), Event::Refused(_)) => {
                    let refused = players.iter_mut().filter(|player| player.id == id);
                    refused.for_each(|player| player.waiting_since = None);
                }
                _ => {}
            }
        }
        let player = players.iter_mut().min_by_key(|player| player.wake).unwrap();
        now = player.wake.min(room.next_deadline().unwrap_or(Millis::MAX));
        let request = (player.wake == now).then(|| player.act(&room, now, &mut rng)).flatten();
        if request.is_some() {
            player.waiting_since = Some(now);
        }
        input = request.map_or(Input::Tick, |request| Input::Request(player.id, request));
    }
    room.view_for(first).unwrap().summary.unwrap().rows[0].1.who.id == first
}
