-- What a room has been given since its snapshot. It is written far more often than that, so it stands apart.
CREATE TABLE journals (
    room   INTEGER PRIMARY KEY, -- rooms.id
    inputs BLOB NOT NULL        -- they start with the checksum of the snapshot that they follow
) STRICT;
