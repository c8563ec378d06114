//! How a round and a match went, what a setter watches, and a challenge's table.

use super::*;

const LONG: &str = "an extraordinarily long guess";

fn who(id: u32) -> Who {
    standing(id, ["Ann", "Bartholomew", "Cat"][id as usize % 3], 0).who
}

pub(super) fn recap(view: &mut View) {
    end_round(view, Phase::Break);
    let solve =
        |id| Solve { who: who(id), at: 12_500, is_right: id == 0, typed: Some(Text::new(LONG)) };
    (view.stage.recap, view.stage.more_solves) = ((0..9).map(solve).collect(), 2);
}

pub(super) fn awards(view: &mut View) {
    end_round(view, Phase::Finished);
    let feats = [
        Feat::FastestSolve { word: Text::new("kookaburra"), time: 4_200 },
        Feat::BoldestMiss { typed: Some(Text::new(LONG)), hidden: 24, letters: 26 },
        Feat::BestComeback { from: 3, to: 1 },
    ];
    view.stage.awards =
        feats.into_iter().zip(0..).map(|(feat, id)| Award { who: who(id), feat }).collect();
    view.stage.tally = vec![(who(1), 2), (who(0), 1)];
}

pub(super) fn setter(view: &mut View) {
    let board = |id| GuessersBoard {
        who: who(id),
        cells: cells("k__ka____a"),
        missed: "etsn".chars().map(letter).collect(),
        wrong_solve: (id == 1).then(|| Text::new("kinkajouza")),
    };
    view.round.as_mut().unwrap().setter = Some(view.my_id());
    view.own.as_setter =
        Some(SettersView { word: Text::new("kookaburra"), boards: (1..3).map(board).collect() });
}

pub(super) fn challenge(view: &mut View) {
    lobby(view);
    let code = "K7PXM34".parse().unwrap();
    let row = |id: u32| ChallengeRow {
        rank: Some(id),
        name: who(id).name,
        reward: 3_000 - 100 * i64::from(id),
        time: 61_000,
        is_mine: false,
        is_challenger: id == 2,
        reply: (id == 1).then_some(code),
    };
    let table = vec![row(1), row(2)];
    view.room.rules.mode = Mode::Challenge;
    view.stage.challenge = Some(Challenge {
        code,
        words: 5,
        words_left: 5,
        ghosts: Vec::new(),
        table,
        awaits_store: false,
    });
}

#[test]
fn screens() {
    insta::assert_snapshot!("recap", screen(&game(recap), 80, 24));
    insta::assert_snapshot!("awards", screen(&game(awards), 80, 24));
    insta::assert_snapshot!("awards_small", screen(&game(awards), 60, 18));
    insta::assert_snapshot!("setter", screen(&game(setter), 80, 24));
    insta::assert_snapshot!("challenge", screen(&game(challenge), 80, 24));
}
