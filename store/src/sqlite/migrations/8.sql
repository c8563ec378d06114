-- Each language has a daily word of its own. SQLite cannot change a table's key in place.
CREATE TABLE daily_by_language (
    id       INTEGER PRIMARY KEY,
    identity BLOB NOT NULL,
    name     TEXT NOT NULL,
    day      INTEGER NOT NULL,
    moves    TEXT NOT NULL,
    solved   INTEGER NOT NULL,
    source   INTEGER NOT NULL,
    late     INTEGER NOT NULL,
    language TEXT NOT NULL, -- a code, such as fr
    UNIQUE (identity, language, day)
) STRICT;

INSERT INTO daily_by_language SELECT id, identity, name, day, moves, solved, source, late, 'en' FROM daily;
DROP TABLE daily;
ALTER TABLE daily_by_language RENAME TO daily;

CREATE INDEX daily_of_source ON daily (source) WHERE source > 0;
CREATE TRIGGER daily_added AFTER INSERT ON daily BEGIN
    INSERT INTO counts VALUES ('daily', new.source, 1) ON CONFLICT DO UPDATE SET rows = rows + 1;
END;
CREATE TRIGGER daily_removed AFTER DELETE ON daily BEGIN
    UPDATE counts SET rows = rows - 1 WHERE kind = 'daily' AND source = old.source;
END;

-- What an ssh visitor chose in the menu, since ssh has nowhere else to keep it. Empty is not chosen.
CREATE TABLE languages (
    id        INTEGER PRIMARY KEY,
    identity  BLOB NOT NULL UNIQUE,
    interface TEXT NOT NULL,
    words     TEXT NOT NULL
) STRICT;
