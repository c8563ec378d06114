-- The planner's statistics hold samples of each column, which outlast the rows. No query needs those
-- of what is personal or secret. Giving a column its own type again drops the samples that it has.
ALTER TABLE players
    ALTER identity SET STATISTICS 0, ALTER identity TYPE BYTEA,
    ALTER name SET STATISTICS 0, ALTER name TYPE TEXT;
ALTER TABLE results
    ALTER name SET STATISTICS 0, ALTER name TYPE TEXT;
ALTER TABLE daily
    ALTER identity SET STATISTICS 0, ALTER identity TYPE BYTEA,
    ALTER name SET STATISTICS 0, ALTER name TYPE TEXT,
    ALTER moves SET STATISTICS 0, ALTER moves TYPE TEXT;
ALTER TABLE pupils
    ALTER name SET STATISTICS 0, ALTER name TYPE TEXT,
    ALTER personal_code SET STATISTICS 0, ALTER personal_code TYPE TEXT;
ALTER TABLE devices
    ALTER identity SET STATISTICS 0, ALTER identity TYPE BYTEA;
ALTER TABLE marks
    ALTER spellings SET STATISTICS 0, ALTER spellings TYPE TEXT;
ALTER TABLE reports
    ALTER reporter SET STATISTICS 0, ALTER reporter TYPE TEXT,
    ALTER accused SET STATISTICS 0, ALTER accused TYPE TEXT,
    ALTER reason SET STATISTICS 0, ALTER reason TYPE TEXT,
    ALTER chat SET STATISTICS 0, ALTER chat TYPE TEXT;
ALTER TABLE sanctions
    ALTER subject SET STATISTICS 0, ALTER subject TYPE TEXT,
    ALTER identity SET STATISTICS 0, ALTER identity TYPE BYTEA,
    ALTER address SET STATISTICS 0, ALTER address TYPE TEXT;
ALTER TABLE rooms
    ALTER snapshot SET STATISTICS 0, ALTER snapshot TYPE BYTEA;
ALTER TABLE secrets
    ALTER value SET STATISTICS 0, ALTER value TYPE BYTEA;

ALTER TABLE nodes ADD joined BIGINT GENERATED ALWAYS AS IDENTITY;

-- A node cannot reach a peer.
CREATE TABLE broken_links (
    node  BIGINT NOT NULL REFERENCES nodes ON DELETE CASCADE,
    peer  BIGINT NOT NULL,
    since TIMESTAMPTZ NOT NULL,
    PRIMARY KEY (node, peer)
);
