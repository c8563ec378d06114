//! How a round and a match went, in lines that no player's text starts.

use crate::Catalogue;
use crate::wording::{board, listed, tenths};
use wordrace_protocol::{Award, Feat, GuessersBoard, Ladder, Solve, Stage, View};

/// Who solved the word, and what else was tried. Whoever has played it alone knows that.
pub(crate) fn of_round(stage: &Stage, view: &View, t: Catalogue) -> Vec<String> {
    let recap = &stage.recap;
    if view.standings.players < 2 && recap.iter().all(|solve| solve.who.id == view.my_id()) {
        return Vec::new();
    }
    let worded = |Solve { who, at, is_right, typed }: &Solve| match typed {
        _ if *is_right => t.recap_right(&who.name, tenths(*at, t)),
        Some(typed) => t.recap_wrong(&who.name, typed),
        None => t.recap_wrong_unread(&who.name),
    };
    let those = |is_right: bool| {
        let solves = recap.iter().filter(|solve| solve.is_right == is_right);
        Some(listed(solves.map(worded))).filter(|solves| !solves.is_empty())
    };
    let right = those(true).map(|solves| t.recap_solved_by(solves));
    let wrong = those(false).map(|solves| t.recap_wrong_solves(solves));
    let more = (stage.more_solves > 0).then(|| t.and_more(stage.more_solves));
    [right, wrong, more].into_iter().flatten().collect()
}

/// The awards, and the tally of the evening or the place on the ladder.
pub(crate) fn of_match(stage: &Stage, t: Catalogue) -> Vec<String> {
    let wins = listed(stage.tally.iter().map(|(who, wins)| format!("{} {wins}", who.name)));
    let tally = (!wins.is_empty()).then(|| t.tally_is(t.wins_so_far(), wins));
    let ladder = stage.ladder.map(|Ladder { rung, rungs, is_won }| match is_won {
        true if rung == rungs => t.ladder_topped(),
        true => t.ladder_climbed(rung, rungs),
        false => t.ladder_not_climbed(rung, rungs),
    });
    stage.awards.iter().filter_map(|one| award(one, t)).chain(ladder.or(tally)).collect()
}

fn award(Award { who, feat }: &Award, t: Catalogue) -> Option<String> {
    let (title, feat) = match feat {
        Feat::FastestSolve { word, time } => {
            (t.award_fastest(), t.award_fastest_for(word, tenths(*time, t)))
        }
        Feat::BoldestMiss { typed: Some(typed), hidden, letters } => {
            (t.award_boldest(), t.award_boldest_for(typed, hidden, letters))
        }
        Feat::BoldestMiss { hidden, letters, .. } => {
            (t.award_boldest(), t.award_boldest_unread(hidden, letters))
        }
        Feat::BestComeback { from, to } => (t.award_comeback(), t.award_comeback_for(from, to)),
        Feat::Unknown => return None,
    };
    Some(t.award_is(title, &who.name, feat))
}

/// A guesser's name, board and misses, as her setter is shown them.
pub(crate) fn guessers_board(guesser: &GuessersBoard, t: Catalogue) -> [String; 3] {
    let missed = guesser.missed.iter().map(ToString::to_string);
    let wrong_solve = guesser.wrong_solve.iter().map(|typed| t.quoted(typed));
    let misses = wrong_solve.chain(missed).collect::<Vec<_>>().join(" ");
    [guesser.who.name.to_string(), board(&guesser.cells), misses]
}
