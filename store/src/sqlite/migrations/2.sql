-- A row for each player and day on which they tried the daily word.
CREATE TABLE daily (
    id       INTEGER PRIMARY KEY,
    identity BLOB NOT NULL,    -- SHA-256 of the client's secret
    name     TEXT NOT NULL,
    day      INTEGER NOT NULL, -- days since 1970-01-01, on the server's calendar
    moves    TEXT NOT NULL,    -- each letter, ? for a wrong solve and ! for a right one
    solved   INTEGER NOT NULL,
    source   INTEGER NOT NULL, -- see 4.sql
    UNIQUE (identity, day)
) STRICT;
