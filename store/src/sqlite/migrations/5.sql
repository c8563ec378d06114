-- A round that is handed in again after a crash is stored once. Earlier rounds have no key.
ALTER TABLE rounds ADD COLUMN room_id INTEGER;
ALTER TABLE rounds ADD COLUMN round_id INTEGER;

CREATE UNIQUE INDEX round_key ON rounds (room_id, round_id);

CREATE TABLE rooms (
    id       INTEGER PRIMARY KEY, -- random
    code     TEXT NOT NULL,
    name     TEXT,             -- of an open room, in one case
    kind     TEXT NOT NULL,    -- JSON
    owner    INTEGER NOT NULL, -- the server that runs it, or 0
    place    TEXT NOT NULL,    -- where that server listens
    saved    INTEGER NOT NULL, -- Unix time in milliseconds
    idle     INTEGER NOT NULL, -- for how many milliseconds it ran on, unchanged, until its server died
    players  INTEGER NOT NULL,
    own_boards INTEGER NOT NULL,
    list     BLOB, -- attachments.hash
    upload   BLOB, -- the same
    snapshot BLOB NOT NULL -- empty while nobody has a seat
) STRICT;

CREATE INDEX rooms_by_code ON rooms (code);
CREATE INDEX rooms_by_name ON rooms (name) WHERE name IS NOT NULL;

-- Word lists and uploaded files, each once however many snapshots name it.
CREATE TABLE attachments (
    hash    BLOB PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;

-- Keys that are made once, and are the same for every server of this database.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;
