-- Ratings are in hundredths, and mean nothing before a rated round.
ALTER TABLE players ADD rating INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD deviation INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD rated_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD matches INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD best_match INTEGER;
ALTER TABLE players ADD quickest_solve INTEGER; -- in milliseconds
ALTER TABLE players ADD climbed INTEGER NOT NULL DEFAULT 0; -- rungs of the ladder

CREATE INDEX skill_leaders ON players (rating) WHERE rated_rounds >= 20;
CREATE INDEX results_of_player ON results (player, id);

ALTER TABLE daily ADD late INTEGER NOT NULL DEFAULT 0; -- begun through a challenge, once its day was over

CREATE TABLE challenges (
    id           INTEGER PRIMARY KEY,
    code         TEXT NOT NULL UNIQUE,
    origin       BLOB NOT NULL,        -- a hash of the match that it was made of
    made         INTEGER NOT NULL,     -- Unix time
    source       INTEGER NOT NULL,
    visitors_of  TEXT,                 -- the pack, if it is kept for lone visitors of open rooms
    length       INTEGER NOT NULL,     -- in words
    words        TEXT NOT NULL         -- JSON
) STRICT;

CREATE INDEX challenges_of_match ON challenges (origin);
CREATE INDEX challenges_by_age ON challenges (made);
CREATE INDEX challenges_of_source ON challenges (source, id);
CREATE INDEX challenges_for_visitors ON challenges (visitors_of, id) WHERE visitors_of IS NOT NULL;

CREATE TABLE runs (
    id        INTEGER PRIMARY KEY,
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    identity  BLOB NOT NULL,
    part      TEXT NOT NULL,    -- challenger, taker, or witness: one who only knows the words
    name      TEXT NOT NULL,    -- empty for a witness
    begun     INTEGER NOT NULL, -- words
    reward    INTEGER NOT NULL,
    time      INTEGER NOT NULL,
    steps     TEXT NOT NULL,    -- JSON
    reply     TEXT,             -- the code of her challenge back
    UNIQUE (challenge, identity)
) STRICT;
