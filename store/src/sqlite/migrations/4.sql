-- A source is one of 4,096 groups into which addresses fall, or 0 if it is not known. It lets a full
-- store take from whoever has most.
ALTER TABLE results ADD COLUMN source INTEGER NOT NULL DEFAULT 0;

CREATE INDEX results_of_source ON results (source) WHERE source > 0;
CREATE INDEX results_of_round ON results (round);
CREATE INDEX daily_of_source ON daily (source) WHERE source > 0;

-- Counting a table's rows takes a walk through it, so triggers keep count.
CREATE TABLE counts (
    kind   TEXT NOT NULL, -- the table
    source INTEGER NOT NULL,
    rows   INTEGER NOT NULL,
    PRIMARY KEY (kind, source)
) STRICT, WITHOUT ROWID;

INSERT INTO counts SELECT 'results', 0, count(*) FROM results;
INSERT INTO counts SELECT 'players', 0, count(*) FROM players;
INSERT INTO counts SELECT 'daily', source, count(*) FROM daily GROUP BY source;

CREATE TRIGGER results_added AFTER INSERT ON results BEGIN
    INSERT INTO counts VALUES ('results', new.source, 1) ON CONFLICT DO UPDATE SET rows = rows + 1;
END;
CREATE TRIGGER results_removed AFTER DELETE ON results BEGIN
    UPDATE counts SET rows = rows - 1 WHERE kind = 'results' AND source = old.source;
END;

CREATE TRIGGER daily_added AFTER INSERT ON daily BEGIN
    INSERT INTO counts VALUES ('daily', new.source, 1) ON CONFLICT DO UPDATE SET rows = rows + 1;
END;
CREATE TRIGGER daily_removed AFTER DELETE ON daily BEGIN
    UPDATE counts SET rows = rows - 1 WHERE kind = 'daily' AND source = old.source;
END;

CREATE TRIGGER players_added AFTER INSERT ON players BEGIN
    INSERT INTO counts VALUES ('players', 0, 1) ON CONFLICT DO UPDATE SET rows = rows + 1;
END;
CREATE TRIGGER players_removed AFTER DELETE ON players BEGIN
    UPDATE counts SET rows = rows - 1 WHERE kind = 'players' AND source = 0;
END;

CREATE TRIGGER round_emptied AFTER DELETE ON results BEGIN
    DELETE FROM rounds WHERE id = old.round AND NOT EXISTS (SELECT 1 FROM results WHERE round = old.round);
END;

-- The operator's bans and mutes. One may have several rows: for a name, identities and addresses.
CREATE TABLE sanctions (
    kind     TEXT NOT NULL, -- ban or mute
    subject  TEXT NOT NULL, -- the name or address that it was given for
    identity BLOB,
    address  TEXT,
    until    INTEGER -- Unix time; NULL for ever
) STRICT;

CREATE TABLE reports (
    id       INTEGER PRIMARY KEY,
    made     INTEGER NOT NULL, -- Unix time
    room     TEXT NOT NULL,
    reporter TEXT NOT NULL,
    accused  TEXT NOT NULL,
    reason   TEXT NOT NULL,
    chat     TEXT NOT NULL -- a line of name TAB text for each
) STRICT;
