-- Totals stay when old result rows are pruned.
CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    identity      BLOB NOT NULL UNIQUE, -- SHA-256 of the client's secret
    name          TEXT NOT NULL,
    rounds        INTEGER NOT NULL,
    solved        INTEGER NOT NULL,
    guesses       INTEGER NOT NULL,
    misses        INTEGER NOT NULL,
    last_round    INTEGER NOT NULL,
    -- The rest counts ranked rounds only.
    ranked_rounds INTEGER NOT NULL,
    reward        INTEGER NOT NULL,
    week          INTEGER NOT NULL, -- weeks since Monday 1969-12-29, UTC
    week_rounds   INTEGER NOT NULL,
    week_reward   INTEGER NOT NULL
) STRICT;

CREATE INDEX all_time_leaders ON players (reward) WHERE ranked_rounds > 0;
CREATE INDEX weekly_leaders ON players (week, week_reward) WHERE ranked_rounds > 0;

CREATE TABLE rounds (
    id     INTEGER PRIMARY KEY,
    ended  INTEGER NOT NULL, -- Unix time
    room   TEXT NOT NULL,
    match  TEXT NOT NULL,    -- the same for the rounds of one match
    mode   TEXT NOT NULL,
    number INTEGER NOT NULL, -- within its match
    word   TEXT NOT NULL,
    ranked INTEGER NOT NULL
) STRICT;

CREATE TABLE results (
    id      INTEGER PRIMARY KEY,
    round   INTEGER NOT NULL, -- rounds.id
    player  INTEGER NOT NULL, -- players.id
    name    TEXT NOT NULL,    -- as the room showed it
    solved  INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    misses  INTEGER NOT NULL,
    reward  INTEGER NOT NULL
) STRICT;

-- "WRDR", so that no other program's database is taken for ours.
PRAGMA application_id = 0x57524452;
