//! Whether the default rules make a good race. `docs/rules.md` has the figures.
//!
//! `WORDRACE_MATCHES=1000` plays that many matches of each kind; `--nocapture` shows the results.

use super::players::{Figures, Strategy, Strategy::*, matches, median, play, play_by, play_match};
use super::*;

/// A quarter easy, half medium and a quarter hard.
fn party(size: usize) -> Vec<Strategy> {
    let levels = [Level::Medium, Level::Easy, Level::Hard, Level::Medium];
    levels.into_iter().cycle().take(size).map(Person).collect()
}

#[test]
fn at_every_size_all_get_three_moves_nobody_waits_long_and_the_words_vary() {
    for size in [2, 3, 4, 8, 12, 16] {
        let figures = play("", &party(size), 12);
        let (moves, rounds) = (median(&figures.moves), figures.round_lengths.len() as f64);
        let three = figures.moves.iter().filter(|moves| **moves >= 3).count() as f64;
        let commonest = f64::from(*figures.categories.values().max().unwrap()) / rounds;
        println!(
            "{size} players: {moves} moves ({:.0}% get three), round {} ms, longest wait {} ms, \
             commonest category {:.0}%",
            100.0 * three / figures.moves.len() as f64,
            median(&figures.round_lengths),
            figures.longest_wait,
            100.0 * commonest
        );
        assert!(moves >= 3 && figures.longest_wait <= 4_000 && commonest < 0.34);
    }
}

#[test]
fn playing_well_beats_each_cheap_strategy() {
    for cheap in [Alphabet, Frequency, LastLetter, BlindSolve] {
        let share = play("", &[Person(Level::Hard), cheap], 15).wins;
        let in_a_party = play("", &[&[cheap], &party(7)[..]].concat(), 8).wins;
        println!(
            "a good player beats {cheap:?} in {:.0}%; among eight it wins {:.0}%",
            100.0 * share,
            100.0 * in_a_party
        );
        assert!(share > 0.6 && in_a_party < 0.2);
    }
}

#[test]
fn a_newcomer_beats_the_usual_two_bots_now_and_then() {
    let share = play("--bots 2", &[Newcomer], 30).wins;
    println!("a newcomer beats the bots in {:.0}%", 100.0 * share);
    assert!((0.05..0.6).contains(&share), "{share}");
}

/// Why a full room plays in beats.
#[test]
fn with_a_plain_cooldown_of_four_seconds_eight_players_would_not() {
    let figures = play("--cooldown 4s", &party(8), 6);
    println!("--cooldown 4s: eight players get {} moves", median(&figures.moves));
    assert!(median(&figures.moves) < 3);
}

#[test]
fn a_newcomer_wins_now_and_then_among_people_too() {
    let share = play("", &[&[Newcomer], &party(2)[..]].concat(), 40).wins;
    println!("a newcomer beats a medium and a weak player in {:.0}%", 100.0 * share);
    assert!((0.02..0.5).contains(&share), "{share}");
}

#[test]
fn the_leader_before_the_final_mostly_wins_and_skill_counts_as_it_does_without_one() {
    for size in [2, 4, 8] {
        let equals = vec![Person(Level::Medium); size];
        let [plain, with_final] =
            ["--final off", ""].map(|flags| play(flags, &equals, 160 / size as u64).leader_wins);
        println!(
            "{size} equals: the leader wins {:.0}%, and {:.0}% without a final",
            100.0 * with_final,
            100.0 * plain
        );
        assert!(with_final <= plain && (size == 8 || (0.5..0.85).contains(&with_final)));
    }
    for (better, worse) in [(Level::Hard, Level::Easy), (Level::Medium, Level::Easy)] {
        let pair = [Person(better), Person(worse)];
        let [plain, with_final] = ["--final off", ""].map(|flags| play(flags, &pair, 30).wins);
        println!(
            "{better} beats {worse} in {:.1}%, and {:.1}% without a final",
            100.0 * with_final,
            100.0 * plain
        );
        assert!(with_final > 0.8 && with_final > plain - 0.07);
    }
}

#[test]
fn each_level_of_bot_is_a_match_for_somebody_and_ends_above_zero() {
    let pairs = [
        (Level::Easy, Newcomer),
        (Level::Medium, Person(Level::Medium)),
        (Level::Hard, Person(Level::Hard)),
    ];
    for (level, rival) in pairs {
        let figures = play_by(Preset { bots: vec![level], ..rules("") }, &[rival], 30);
        let reward = median(&figures.first_seats_rewards);
        println!(
            "{rival:?} beats the {level} bot in {:.0}%; it ends on ${reward}",
            100.0 * figures.wins
        );
        assert!((0.25..0.75).contains(&figures.wins) && reward > 0);
    }
}

#[test]
fn easy_words_take_fewer_misses_than_hard_ones() {
    let [easy, mixed, hard] = ["easy", "mixed", "hard"].map(|difficulty| {
        let flags = format!("--mode class --final off --difficulty {difficulty}");
        median(&play(&flags, &[Person(Level::Medium)], 15).first_seats_rewards)
    });
    println!(
        "a middling player earns ${easy} on easy words, ${mixed} on mixed and ${hard} on hard"
    );
    assert!(easy > mixed && mixed > hard);
}

/// The share of challenges in which `taker` beats the first of `players`, a tie being half.
fn takers_share(flags: &str, players: &[Strategy], taker: Strategy) -> f64 {
    let (mut wins, mut count) = (0.0, 0.0);
    for seed in 0..matches(30) {
        let mut table = Table::new(hosted(), config(rules(flags)), seed);
        let seated: Vec<_> = players
            .iter()
            .zip(0..)
            .map(|(&strategy, index)| (table.join(&format!("p{index}")), strategy))
            .collect();
        play_match(&mut table, &seated, seed, &mut Figures::default());
        table.input(Input::Request(seated[0].0, Request::Challenge));
        let new = table.challenges.pop().unwrap();

        let (mut table, player) = challenges::take(challenges::opened(&new), seed);
        play_match(&mut table, &[(player, taker)], seed + 1_000_000, &mut Figures::default());
        let score = |run: &Run| (run.reward(), std::cmp::Reverse(run.time()));
        let own = &table.room.groups.shared.challenge.as_ref().unwrap().challenge.own;
        wins += 0.5 + f64::from(score(own).cmp(&score(&new.challenger.run)) as i8) / 2.0;
        count += 1.0;
    }
    wins / count
}

#[test]
fn a_challenge_is_even_between_equals_whatever_match_it_was_made_of() {
    let middling = Person(Level::Medium);
    let origins = [
        ("", 1),
        ("--bots 2", 1),
        ("", 2),
        ("", 3),
        ("", 4),
        ("", 8),
        ("--mode class", 3),
        ("--mode wheel", 3),
    ];
    let shares = origins.map(|(flags, players)| {
        let share = takers_share(flags, &vec![middling; players], middling);
        println!("{players} players {flags}: the taker wins {:.0}%", 100.0 * share);
        share
    });
    // Thirty matches of one kind say little, and all kinds together much more.
    assert!(shares.iter().all(|share| (0.15..0.85).contains(share)));
    assert!((0.42..0.6).contains(&(shares.iter().sum::<f64>() / shares.len() as f64)));
}

#[test]
fn in_a_challenge_the_better_player_wins_whichever_of_them_made_it() {
    let [weak, middling, good] = [Level::Easy, Level::Medium, Level::Hard].map(Person);
    let as_taker = takers_share("", &[weak, middling], good);
    let as_challenger = 1.0 - takers_share("", &[good, middling], weak);
    println!(
        "good beats weak in {:.0}% as the taker, and {:.0}% as the challenger",
        100.0 * as_taker,
        100.0 * as_challenger
    );
    assert!(as_taker > 0.85 && as_challenger > 0.85);
}

#[test]
fn a_players_rating_comes_out_about_the_same_against_each_level_of_bot() {
    for strategy in [Person(Level::Easy), Person(Level::Medium), Person(Level::Hard)] {
        let ratings = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
            let figures = play_by(Preset { bots: vec![level], ..rules("") }, &[strategy], 20);
            let share = figures.rounds_ahead[&PlayerId(1)] / figures.round_lengths.len() as f64;
            // The scale on which ratings are defined: 400 points are odds of ten to one.
            bot_rating(level) + (400.0 * (share / (1.0 - share)).log10()).min(800.0) as i32
        });
        println!("{strategy:?} has the ratings {ratings:?}");
        assert!(ratings[0].abs_diff(ratings[1]).min(ratings[1].abs_diff(ratings[2])) < 150);
    }
}

#[test]
fn each_rung_of_the_ladder_is_harder_than_the_one_below() {
    let shares = [Person(Level::Medium), Person(Level::Hard)].map(|strategy| {
        let share = |climbed| {
            let bots = bots::Ladder::new(climbed).start_match().to_vec();
            (100.0 * play_by(Preset { bots, ..rules("") }, &[strategy], 10).wins).round()
        };
        (0..LADDER_RUNGS).map(share).collect::<Vec<_>>()
    });
    println!("a middling and a good player win each rung in {shares:?} per cent");
    let [middling, good] = &shares;
    assert!(
        middling[0] > middling[2]
            && middling[2] >= middling[4]
            && good[2] > good[4]
            && good[4] > 0.0
    );
}
