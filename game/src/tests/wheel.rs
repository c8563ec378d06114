use super::*;
use rand::RngExt;
use wordrace_protocol::{Wedge, Wheel};

const WHEEL: &str = "--mode wheel --word kookaburra --stall 0";

impl Table {
    fn wheel(&self, player: PlayerId) -> &Wheel {
        self.view(player).stage.wheel.as_ref().unwrap()
    }

    fn turn(&self) -> PlayerId {
        self.room.groups.shared.told_stage.turn.as_ref().unwrap().id
    }

    /// Makes the next spin, and no other, land on a wedge that is `wanted`.
    fn rig(&mut self, wanted: impl Fn(Wedge) -> bool) {
        let wedges = self.room.groups.shared.told_stage.wheel.clone().unwrap().wedges;
        let lands = |seed: &u64| {
            wanted(wedges[ChaCha8Rng::seed_from_u64(*seed).random_range(..wedges.len())])
        };
        self.room.rng = ChaCha8Rng::seed_from_u64((0..).find(lands).unwrap());
    }

    fn spin(&mut self, player: PlayerId, wedge: Wedge) -> Result<(), Refusal> {
        self.rig(|other| other == wedge);
        self.ask(player, Request::Spin)
    }
}

#[test]
fn a_consonant_earns_for_each_a_vowel_costs_and_only_a_solve_banks() {
    let (mut table, [ann, bob]) = Table::seat(open(), WHEEL);
    assert_eq!(table.guess(ann, "a"), Err(Refusal::VowelTooDear { price: 250, pot: 0 }));
    assert_eq!(table.guess(bob, "k"), Err(Refusal::NotYourTurn("Ann".parse().unwrap())));
    table.spin(ann, Wedge::Amount(900)).unwrap();
    assert!(table.guess(ann, "a").is_err() && table.spin(ann, Wedge::Amount(900)).is_err());
    table.guess_all(ann, "ko");
    assert_eq!(table.guess(ann, "k"), Err(Refusal::LetterTried));
    assert_eq!((table.wheel(bob).pot(ann), table.reward(ann), table.turn()), (1_550, 0, ann));
    table.solve(ann, "kookaburra").unwrap();
    assert_eq!((table.reward(ann), table.ending(bob)), (1_550, Some(Ending::Solved)));
    table.wait(4_000);
    assert_eq!((table.turn(), table.wheel(bob).pot(ann)), (bob, 0));
}

#[test]
fn a_miss_a_wrong_solve_and_two_wedges_pass_the_turn_and_bankrupt_takes_the_pot() {
    let (mut table, [ann, bob]) = Table::seat(open(), WHEEL);
    for letter in ["r", "x"] {
        table.spin(ann, Wedge::Amount(500)).unwrap();
        table.guess(ann, letter).unwrap();
    }
    table.solve(bob, "cookaburra").unwrap();
    table.spin(ann, Wedge::LoseTurn).unwrap();
    assert_eq!((table.turn(), table.wheel(ann).pot(ann)), (bob, 1_000));
    table.spin(bob, Wedge::LoseTurn).unwrap();
    table.spin(ann, Wedge::Bankrupt).unwrap();
    assert_eq!((table.turn(), table.wheel(ann).pot(ann)), (bob, 0));
    table.solve(bob, "kookaburra").unwrap();
    assert_eq!([ann, bob].map(|player| table.reward(player)), [0, 500]);
}

#[test]
fn once_only_vowels_are_left_they_are_free() {
    let (mut table, [ann, bob]) = Table::seat(open(), "--mode wheel --word idea");
    table.spin(ann, Wedge::Amount(500)).unwrap();
    table.guess_all(ann, "du");
    assert_eq!(table.spin(bob, Wedge::Amount(500)), Err(Refusal::OnlyVowels));
    table.guess_all(bob, "iea");
    assert_eq!(table.reward(bob), 500);
}

#[test]
fn an_absent_player_loses_turns_to_the_clock_and_is_then_skipped_until_they_try_to_move() {
    let (mut table, [ann, bob]) = Table::seat(open(), WHEEL);
    table.spin(ann, Wedge::LoseTurn).unwrap();
    table.solve(bob, "cookaburra").unwrap();
    for _ in 0..2 {
        table.spin(ann, Wedge::LoseTurn).unwrap();
        assert_eq!(table.turn(), bob);
        table.wait(20_000);
    }
    table.spin(ann, Wedge::LoseTurn).unwrap();
    assert_eq!((table.turn(), table.view(ann).pace.deadline), (ann, None));
    assert!(table.guess(bob, "k").is_err());
    table.drop_out(ann);
    table.wait(10_000);
    assert_eq!(table.turn(), bob);
}

#[test]
fn a_consonant_that_is_called_without_a_spin_spins() {
    let (mut table, [ann]) = Table::seat(open(), WHEEL);
    table.rig(|wedge| wedge == Wedge::Bankrupt);
    table.guess(ann, "k").unwrap();
    assert_eq!(table.round(ann).hidden(), 10);
    table.rig(|wedge| wedge == Wedge::Amount(600));
    table.guess(ann, "k").unwrap();
    assert_eq!(table.wheel(ann).pot(ann), 1_200);
}

#[test]
fn bots_play_a_match_to_its_end() {
    let (mut table, [ann]) = Table::seat(hosted(), "--mode wheel --bots 3 --rounds 3");
    table.host(ann, HostCommand::Start).unwrap();
    table.wait(900_000);
    assert_eq!((table.view(ann).phase, table.ending(ann)), (Phase::Finished, Some(Ending::Solved)));
}
