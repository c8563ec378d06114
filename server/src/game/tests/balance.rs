//! Whether the default rules reward playing well. `docs/rules.md` has the figures.
//!
//! `WORDRACE_MATCHES=1000` plays that many matches of each kind; `--nocapture` shows the results.

use super::*;
use crate::bots::{BY_FREQUENCY, Bot};
use rand::{RngExt, seq::IndexedRandom};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Strategy {
    /// As a bot of this level plays.
    Like(Level),
    /// From a to z, the instant that the cooldown allows.
    Alphabet,
    /// Commonest letter first, the instant that the cooldown allows.
    Frequency,
    /// Knows what a hard bot knows, and strikes at once when one letter is left.
    LastLetter,
    /// Slow, knows what a medium bot knows, and never solves.
    Newcomer,
}

struct Player {
    id: PlayerId,
    strategy: Strategy,
    mind: Bot,
    wake: Millis,
}

impl Player {
    fn act(&mut self, view: &View, now: Millis, rng: &mut ChaCha8Rng) -> Option<Request> {
        self.wake = match self.strategy {
            Strategy::Like(_) => self.mind.next_wake(now, view.me.ready_at, rng),
            Strategy::Alphabet | Strategy::Frequency => now.max(view.me.ready_at) + 100,
            Strategy::LastLetter => now + 500,
            Strategy::Newcomer => now + rng.random_range(3_000..8_000),
        };
        let round = view.round.as_ref().filter(|_| view.obstacle(now).is_none())?;
        let untried = |order: &str| {
            order
                .chars()
                .filter(|&c| c.is_ascii() && round.outcome(c).is_none())
                .collect::<Vec<_>>()
        };
        let missing = || {
            let known = self.mind.recall(round).first().copied();
            untried(BY_FREQUENCY)
                .into_iter()
                .filter(|&c| known.is_some_and(|known| known.has(c)))
                .collect::<Vec<_>>()
        };
        let letter = match self.strategy {
            Strategy::Like(_) => return self.mind.act(view, now, rng),
            Strategy::Alphabet => *untried(&round.alphabet).first()?,
            Strategy::Frequency => *untried(BY_FREQUENCY).first()?,
            Strategy::LastLetter => <[char; 1]>::try_from(missing()).ok()?[0],
            Strategy::Newcomer => missing()
                .first()
                .copied()
                .or_else(|| untried(BY_FREQUENCY).chunks(8).next()?.choose(rng).copied())?,
        };
        Some(Request::Guess { round: round.id, letter: letter.to_string().into() })
    }
}

/// Returns the share of matches that the first strategy wins, and the rounds' lengths in order.
fn play(flags: &str, strategies: &[Strategy]) -> (f64, Vec<Millis>) {
    let matches: u64 =
        std::env::var("WORDRACE_MATCHES").map_or(30, |matches| matches.parse().unwrap());
    let (rules, mut wins, mut lengths) = (rules(flags), 0, Vec::new());
    for seed in 0..matches {
        let mut rng = ChaCha8Rng::seed_from_u64(!seed);
        let mut table = Table::new(hosted(), config(rules.clone()), seed);
        let seat = |(index, &strategy)| {
            let level = match strategy {
                Strategy::Like(level) => level,
                Strategy::Newcomer => Level::Medium,
                _ => Level::Hard,
            };
            Player {
                id: table.join(&format!("p{index}")),
                strategy,
                mind: Bot::new(level, &mut rng),
                wake: 0,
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
                    Output::Send(_, Event::RoundEnded(_)) => lengths.push(now - started),
                    Output::Send(_, Event::RoundStarted(_)) => {
                        started = now;
                        // Only scripts are ready the moment that the board appears.
                        for player in &mut players {
                            let is_script =
                                matches!(player.strategy, Strategy::Alphabet | Strategy::Frequency);
                            player.wake = if is_script {
                                now + 100
                            } else {
                                player.mind.next_wake(now, 0, &mut rng)
                            };
                        }
                    }
                    _ => {}
                }
            }
            let player = players.iter_mut().min_by_key(|player| player.wake).unwrap();
            now = player.wake.min(room.next_deadline().unwrap_or(Millis::MAX));
            let request = (player.wake == now)
                .then(|| player.act(&room.view_for(player.id).unwrap(), now, &mut rng));
            input =
                request.flatten().map_or(Input::Tick, |request| Input::Request(player.id, request));
        }
        wins += u64::from(room.view_for(first).unwrap().summary.unwrap().rows[0].1.who.id == first);
    }
    lengths.sort_unstable();
    (wins as f64 / matches as f64, lengths)
}

const EIGHT: [Strategy; 8] = {
    use {Level::*, Strategy::Like};
    [
        Like(Easy),
        Like(Medium),
        Like(Medium),
        Like(Hard),
        Like(Easy),
        Like(Medium),
        Like(Medium),
        Like(Hard),
    ]
};
const WORDS_AND_PHRASES: [&str; 3] = ["--pack animals", "--pack phrases", "--pack english"];

#[test]
fn playing_well_beats_each_cheap_strategy() {
    for pack in WORDS_AND_PHRASES {
        for cheap in [Strategy::Alphabet, Strategy::Frequency, Strategy::LastLetter] {
            let (share, _) = play(pack, &[Strategy::Like(Level::Hard), cheap]);
            println!("{pack}: a hard bot beats {cheap:?} in {:.0}%", 100.0 * share);
            assert!(share > 0.6, "{pack}, {cheap:?}: {share}");
        }
    }
}

#[test]
fn a_newcomer_beats_the_usual_two_bots_now_and_then() {
    for pack in WORDS_AND_PHRASES {
        let (share, _) = play(&format!("{pack} --bots 2"), &[Strategy::Newcomer]);
        println!("{pack}: a newcomer wins {:.0}%", 100.0 * share);
        assert!((0.05..0.6).contains(&share), "{pack}: {share}");
    }
}

#[test]
fn a_race_of_eight_lasts() {
    for pack in WORDS_AND_PHRASES {
        let (_, lengths) = play(pack, &EIGHT);
        let [tenth, median] = [10, 2].map(|part| lengths[lengths.len() / part]);
        println!(
            "{pack}: eight players take {median} ms at the median, {tenth} ms at the 10th percentile"
        );
        assert!(median >= 15_000, "{pack}: {median}");
    }
}

/// Why the cooldown grows with the room.
#[test]
fn with_a_cooldown_of_two_seconds_a_race_of_eight_would_not() {
    let (_, lengths) = play("--cooldown 2s", &EIGHT);
    let median = lengths[lengths.len() / 2];
    println!("--cooldown 2s: eight players take {median} ms at the median");
    assert!(median < 15_000, "{median}");
}
