-- As SQLite's 6.sql.
ALTER TABLE assignments
    ADD kind TEXT NOT NULL DEFAULT 'practice',
    ADD ask TEXT NOT NULL DEFAULT 'clue',
    ADD capitals TEXT NOT NULL DEFAULT 'fold',
    ADD round_time BIGINT NOT NULL DEFAULT 0,
    ADD hint_language TEXT;
ALTER TABLE marks
    ADD helped BIGINT NOT NULL DEFAULT 0,
    ADD seen BIGINT NOT NULL DEFAULT 0;
