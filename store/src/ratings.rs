//! Ratings by Glicko, round by round: whoever gained more in a round has beaten whoever gained less.

use super::sql::{Database, Result, Value, values};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};
use std::collections::HashMap;
use wordrace_game::{IdentityHash, PlayerRow, RoundRecord, bot_rating};
use wordrace_protocol::Level;

/// That of the easy bot.
const NEWCOMER: GlickoRating = GlickoRating { rating: 900.0, deviation: 250.0 };
/// What each round adds to the doubt, so that a rating goes on following a player who improves.
const CONFIG: GlickoConfig = GlickoConfig { c: 8.0 };
/// In a crowd she is compared with so many, spread evenly from the best to the worst.
const MAX_OPPONENTS: usize = 8;
/// The partial index `skill_leaders` has this number too.
pub(super) const LEAST_ROUNDS_TO_LEAD: u32 = 20;
const READ_AT_ONCE: usize = 32;

fn rated_rows(round: &RoundRecord) -> impl Iterator<Item = &PlayerRow> {
    round.rows.iter().filter(|row| round.is_rated && row.may_rank && row.result.guesses > 0)
}

/// Of rounds whose players are stored already.
pub(super) fn update(database: &mut Database, rounds: &[&RoundRecord]) -> Result<()> {
    let players: Vec<IdentityHash> =
        rounds.iter().flat_map(|round| rated_rows(round)).map(|row| row.identity).collect();
    let mut ratings = read(database, &players)?;
    let mut updates = Vec::new();
    for round in rounds {
        for (player, new) in rate(round, &ratings) {
            ratings.insert(player, new);
            updates.push(values![player.0, hundredths(new.rating), hundredths(new.deviation)]);
        }
    }
    let statement = "UPDATE players SET rating = ?2, deviation = ?3, rated_rounds = rated_rounds + 1 WHERE identity = ?1";
    database.execute_each(statement, &updates).map(drop)
}

/// The new rating of each who had an opponent. A bot's stays as it is, and so anchors the others.
fn rate(
    round: &RoundRecord,
    ratings: &HashMap<IdentityHash, GlickoRating>,
) -> Vec<(IdentityHash, GlickoRating)> {
    let of_person = |row: &PlayerRow| ratings.get(&row.identity).copied().unwrap_or(NEWCOMER);
    let of_bot = |level: Level| GlickoRating { rating: bot_rating(level).into(), deviation: 0.0 };
    let people =
        rated_rows(round).map(|row| (Some(row.identity), of_person(row), row.result.reward));
    let bots = round.bots.iter().map(|&(level, gain)| (None, of_bot(level), gain));
    let mut all: Vec<_> = people.chain(bots).collect();
    all.sort_by_key(|(.., gain)| *gain);
    let step = all.len().div_ceil(MAX_OPPONENTS + 1).max(1);

    let new_rating = |row: &PlayerRow| {
        let opponents = all
            .iter()
            .skip(step / 2)
            .step_by(step)
            .filter(|(other, ..)| *other != Some(row.identity));
        let outcome = |gain: &i64| match row.result.reward.cmp(gain) {
            std::cmp::Ordering::Greater => Outcomes::WIN,
            std::cmp::Ordering::Equal => Outcomes::DRAW,
            std::cmp::Ordering::Less => Outcomes::LOSS,
        };
        let results: Vec<_> = opponents.map(|(_, rating, gain)| (*rating, outcome(gain))).collect();
        (!results.is_empty())
            .then(|| (row.identity, glicko_rating_period(&of_person(row), &results, &CONFIG)))
    };
    rated_rows(round).filter_map(new_rating).collect()
}

fn read(
    database: &mut Database,
    players: &[IdentityHash],
) -> Result<HashMap<IdentityHash, GlickoRating>> {
    let places: Vec<String> = (1..=READ_AT_ONCE).map(|number| format!("?{number}")).collect();
    let query = format!(
        "SELECT identity, rating, deviation FROM players WHERE rated_rounds > 0 AND identity IN ({})",
        places.join(", ")
    );
    let mut ratings = HashMap::new();
    for some in players.chunks(READ_AT_ONCE) {
        let identities = some.iter().cycle().take(READ_AT_ONCE).map(|player| Value::from(player.0));
        for (identity, rating, deviation) in
            database.all::<(_, i32, i32)>(&query, identities.collect())?
        {
            let [rating, deviation] = [rating, deviation].map(|stored| f64::from(stored) / 100.0);
            ratings.insert(IdentityHash(identity), GlickoRating { rating, deviation });
        }
    }
    Ok(ratings)
}

fn hundredths(points: f64) -> i32 {
    (points * 100.0).round() as i32
}

/// A stored rating, as players read it.
pub(super) fn in_points(hundredths: i32) -> i32 {
    (f64::from(hundredths) / 100.0).round() as i32
}
