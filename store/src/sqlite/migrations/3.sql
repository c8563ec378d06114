-- Homework, and live lessons, which have no code. Days count from 1970-01-01.
CREATE TABLE assignments (
    id       INTEGER PRIMARY KEY, -- random
    key_hash BLOB NOT NULL UNIQUE, -- SHA-256 of the teacher key
    code     TEXT UNIQUE,
    list     TEXT NOT NULL, -- a line of word TAB category TAB hint for each entry
    language TEXT,
    accents  TEXT NOT NULL,
    shuffle  INTEGER NOT NULL,
    pause    INTEGER NOT NULL, -- milliseconds
    set_on   INTEGER NOT NULL,
    due      INTEGER,
    expires  INTEGER NOT NULL, -- the last day on which it is kept
    closed   INTEGER NOT NULL,
    source   INTEGER NOT NULL -- see 4.sql
) STRICT;

CREATE INDEX expiry ON assignments (expires);

CREATE TABLE pupils (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment    INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    name          TEXT NOT NULL,
    personal_code TEXT NOT NULL,
    has_opened    INTEGER NOT NULL, -- 0 for one who was only in the room when it was set
    UNIQUE (assignment, personal_code)
) STRICT;

CREATE TABLE devices (
    assignment INTEGER NOT NULL,
    identity   BLOB NOT NULL, -- SHA-256 of the client's secret
    pupil      INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (assignment, identity)
) STRICT;

CREATE INDEX devices_of_pupil ON devices (pupil);

CREATE TABLE marks (
    id         INTEGER PRIMARY KEY,
    assignment INTEGER NOT NULL,
    pupil      INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    word       INTEGER NOT NULL, -- a line of the list, from 0
    is_review  INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    mistakes   INTEGER NOT NULL,
    spellings  TEXT NOT NULL, -- one on each line
    day        INTEGER NOT NULL,
    finished   INTEGER NOT NULL, -- 0 while she is still on the word
    UNIQUE (pupil, word, is_review)
) STRICT;

CREATE INDEX marks_of_assignment ON marks (assignment);
