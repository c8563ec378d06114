-- A row is written about once a second, so its page has room for the next version.
CREATE TABLE journals (
    room   BIGINT PRIMARY KEY,
    inputs BYTEA NOT NULL
) WITH (fillfactor = 25);
