//! Being away for a moment costs nothing.

use super::simulation::Simulation;
use super::*;
use crate::seats::GRACE;
use rand::{RngExt, seq::IteratorRandom};
use std::collections::BTreeSet;

impl Table {
    fn step_out(&mut self, player: PlayerId, time: Millis) {
        let understood = self.room.seats.get(player).unwrap().person.as_ref().unwrap().understood;
        self.drop_out(player);
        self.wait(time);
        self.input(Input::Resume(self.tokens[&player], understood));
        assert_eq!(self.seating.take(), Some(Ok(player)));
    }

    fn awaited(&self) -> Option<PlayerId> {
        self.room.groups.shared.mode.awaited()
    }

    /// Every seat's money, and where the turn stands.
    fn stakes(&self) -> (Vec<i64>, Stage) {
        let rewards = self.room.seats.iter().map(|seat| seat.standing().reward).collect();
        (rewards, self.room.groups.shared.told_stage.clone())
    }
}

/// Each seed is played twice. At the same moments, a player sits still in one, and is away in the other.
#[test]
fn in_every_mode_a_drop_and_return_within_the_grace_changes_no_turn_and_no_money() {
    let mut absences = BTreeMap::new();
    for seed in 0..60 {
        let [stayed, dropped] = [false, true].map(|drops| {
            let (mut rng, mut history) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
            let mut have_gone = BTreeSet::new();
            let table = Simulation::new(seed).run_with(|table| {
                history.push(table.stakes());
                let players = || table.views.iter().filter(|(_, view)| !view.is_watching());
                // Without its only player a room stands still, which is no loss but a difference.
                let player = players().choose(&mut rng).filter(|_| players().count() > 1);
                let Some((&player, _)) = player else { return };
                // So do a turn's clock and a pupil's own, so those get an absence of no length.
                let has_own_clock =
                    matches!(table.room.mode(), Mode::Wheel | Mode::Setters | Mode::Lesson);
                let time = if has_own_clock { 0 } else { rng.random_range(0..GRACE) };
                if !rng.random_ratio(1, 8) || (time > 0 && !have_gone.insert(player)) {
                    return;
                }
                if drops {
                    table.step_out(player, time);
                    *absences.entry(table.room.mode().name()).or_insert(0) += 1;
                } else {
                    table.wait(time);
                }
            });
            (history, table.log)
        });
        assert!(stayed == dropped, "seed {seed}");
    }
    assert!(absences.len() == 5 && absences.values().all(|count| *count > 5), "{absences:?}");
}

#[test]
fn whoever_has_the_turn_finds_it_as_they_left_it_with_its_clock() {
    let mut modes = BTreeSet::new();
    for seed in 0..80 {
        let (mut rng, mut have_gone) = (ChaCha8Rng::seed_from_u64(seed), BTreeSet::new());
        Simulation::new(seed).run_with(|table| {
            let holder = table.awaited().filter(|player| table.views.contains_key(player));
            let is_steady = !table.room.seats.iter().any(seats::Seat::is_in_grace)
                && table
                    .room
                    .groups
                    .shared
                    .round
                    .as_ref()
                    .is_none_or(|round| round.stall.is_none());
            let Some(player) = holder.filter(|_| is_steady && rng.random_ratio(1, 3)) else {
                return;
            };
            let turn = |table: &Table| {
                let view = table.view(player);
                let left = view.pace.deadline.map(|deadline| deadline - table.now);
                (table.stakes(), view.own.offer.clone(), left)
            };
            if have_gone.insert(player) {
                let before = turn(table);
                table.step_out(player, GRACE - 1);
                assert_eq!(turn(table), before, "seed {seed}");
                modes.insert(table.room.mode().name());
            }
        });
    }
    assert_eq!(Vec::from_iter(modes), ["setters", "wheel"]);
}

#[test]
fn a_new_name_keeps_the_turn_and_is_shown_with_it() {
    for mode in ["wheel", "setters"] {
        let (mut table, []) = Table::seat(hosted(), &format!("--mode {mode}"));
        let host = table.arrive("Screen", "screen", true).unwrap();
        let [ann, _] = ["Ann", "Bob"].map(|name| table.join(name));
        table.host(host, HostCommand::Start).unwrap();
        let (player, name) = ("Ann".parse().unwrap(), "Annie".parse().unwrap());
        table.host(host, HostCommand::Rename { player, name }).unwrap();
        let stage = &table.view(host).stage;
        let holder = stage.turn.as_ref().or(stage.chooser.as_ref()).unwrap();
        assert_eq!((holder.id, &*holder.name), (ann, "Annie"), "{mode}");
    }
}

#[test]
fn dropping_out_again_and_again_holds_a_turn_only_so_long() {
    let (mut table, [ann, bob]) = Table::seat(open(), "--mode wheel --stall 0");
    while table.awaited() == Some(ann) {
        assert!(table.now < 60_000);
        table.step_out(ann, GRACE - 1);
    }
    assert!(table.awaited() == Some(bob) && table.now > 2 * GRACE);
}
