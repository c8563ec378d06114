-- Teachers, classes and attempts, in place of assignments that each had pupils and marks of their own.
-- Days count from 1970-01-01, and times are Unix time. For a source see 4.sql.

CREATE TABLE old_assignments AS SELECT *, row_number() OVER (ORDER BY set_on, id) AS class FROM assignments;
CREATE TABLE old_pupils AS SELECT * FROM pupils;
CREATE TABLE old_devices AS SELECT * FROM devices ORDER BY rowid;
CREATE TABLE old_marks AS SELECT * FROM marks;
DROP TABLE marks;
DROP TABLE devices;
DROP TABLE pupils;
DROP TABLE assignments;

CREATE TABLE teachers (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    key_hash BLOB NOT NULL UNIQUE, -- SHA-256 of her key
    has_desk INTEGER NOT NULL,     -- 0 for the key of one lesson or homework
    expires  INTEGER NOT NULL,     -- the last day on which it is kept, if it has no class
    source   INTEGER NOT NULL
) STRICT;

CREATE TABLE lists (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher       INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    name          TEXT NOT NULL,
    entries       TEXT NOT NULL, -- a line for each: word, category, hint, sentence and answers, between tabs
    language      TEXT,
    hint_language TEXT
) STRICT;
CREATE INDEX lists_of_teacher ON lists (teacher);

CREATE TABLE classes (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher  INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    kind     TEXT NOT NULL, -- class; or homework or lesson, which have one assignment and take whoever comes
    name     TEXT NOT NULL,
    code     TEXT UNIQUE,   -- a lesson has none
    zone     TEXT NOT NULL, -- such as America/Los_Angeles
    expires  INTEGER NOT NULL, -- the last day on which it is kept
    has_work INTEGER NOT NULL,
    source   INTEGER NOT NULL
) STRICT;
CREATE INDEX classes_of_teacher ON classes (teacher);
CREATE INDEX expiry ON classes (expires);

CREATE TABLE pupils (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    class      INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name       TEXT NOT NULL,
    code       TEXT NOT NULL, -- of her card, or her personal code
    pictures   TEXT NOT NULL, -- their numbers, between spaces
    is_listed  INTEGER NOT NULL, -- her teacher put her there
    has_opened INTEGER NOT NULL,
    UNIQUE (class, code)
) STRICT;
CREATE INDEX pupils_by_code ON pupils (code);

-- What a pupil is known by: her card, or each of her devices.
CREATE TABLE credentials (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    class    INTEGER NOT NULL,
    identity BLOB NOT NULL, -- SHA-256 of the card's code, or of the client's secret
    pupil    INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    UNIQUE (class, identity)
) STRICT;
CREATE INDEX credentials_of_pupil ON credentials (pupil);

CREATE TABLE assignments (
    id            INTEGER PRIMARY KEY, -- random
    class         INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    list          INTEGER REFERENCES lists ON DELETE SET NULL,
    name          TEXT NOT NULL,
    entries       TEXT NOT NULL, -- a copy of the list's
    language      TEXT,
    hint_language TEXT,
    revision      INTEGER NOT NULL, -- how often those have been corrected
    rules         TEXT NOT NULL,    -- a line for each: its name, a space and its value
    is_for_all    INTEGER NOT NULL,
    is_live       INTEGER NOT NULL,
    opened        INTEGER,          -- when its teacher last came to it, until she ends it
    room          TEXT,
    made          INTEGER NOT NULL,
    due           INTEGER,          -- a day of the class's calendar
    closed        INTEGER NOT NULL
) STRICT;
CREATE INDEX assignments_of_class ON assignments (class);
CREATE INDEX assignments_of_list ON assignments (list);

CREATE TABLE assignees (
    assignment   INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil        INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    may_catch_up INTEGER NOT NULL,
    PRIMARY KEY (assignment, pupil)
) STRICT;
CREATE INDEX assignments_of_pupil ON assignees (pupil);

CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil      INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    nonce      INTEGER NOT NULL, -- so that one which is handed in twice is stored once
    word       INTEGER NOT NULL, -- a line of the entries, from 0
    occasion   INTEGER NOT NULL, -- 0 the first time, 1 at the assignment's end, or else the day of her later practice
    deed       TEXT NOT NULL,
    typed      TEXT NOT NULL,
    is_right   INTEGER NOT NULL,
    ends_word  INTEGER NOT NULL,
    made       INTEGER NOT NULL,
    set_aside  INTEGER NOT NULL, -- how often she has been let try again since
    UNIQUE (pupil, assignment, nonce)
) STRICT;
CREATE INDEX attempts_of_assignment ON attempts (assignment);
-- A pupil's rows lie all over the table. Here they lie together, and are read without it.
CREATE INDEX attempts_of_pupil ON attempts (pupil, assignment, set_aside, word, occasion, deed, typed, is_right, ends_word, made);

-- A teacher's own verdicts.
CREATE TABLE rulings (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil      INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    word       INTEGER NOT NULL,
    is_right   INTEGER NOT NULL,
    set_aside  INTEGER NOT NULL
) STRICT;
CREATE INDEX rulings_of_pupil ON rulings (pupil, assignment);
CREATE INDEX rulings_of_assignment ON rulings (assignment);

-- A lesson no longer has result rows, and those that it had expire as its marks do.
CREATE INDEX lessons_rounds ON rounds (ended) WHERE mode = 'lesson';

-- An old day becomes its noon in UTC. Old work was practice by the clue, in any case, with no clock.
INSERT INTO teachers SELECT class, key_hash, 0, 0, source FROM old_assignments;
INSERT INTO classes
    SELECT class, class, CASE WHEN code IS NULL THEN 'lesson' ELSE 'homework' END, '', code, 'UTC', expires,
        id IN (SELECT assignment FROM old_marks), source
    FROM old_assignments;
INSERT INTO assignments
    SELECT id, class, NULL, '', list, language, NULL, 0,
        'capitals fold' || char(10) || 'accents ' || accents || char(10) || 'pause ' || pause || 'ms' || char(10)
            || 'order ' || CASE shuffle WHEN 0 THEN 'list' ELSE 'shuffled' END,
        1, code IS NULL, NULL, NULL, set_on * 86400 + 43200, due, closed
    FROM old_assignments;
INSERT INTO pupils
    SELECT old_pupils.id, class, name, personal_code, '', 1 - has_opened, has_opened
    FROM old_pupils JOIN old_assignments ON old_assignments.id = assignment;
INSERT INTO credentials (class, identity, pupil)
    SELECT class, identity, pupil FROM old_devices JOIN old_assignments ON old_assignments.id = assignment
    ORDER BY old_devices.rowid;
INSERT INTO assignees SELECT assignment, id, 0 FROM old_pupils;

-- A mark becomes the attempts that give it: its wrong letters, its wrong spellings, and its end.
WITH RECURSIVE
    wrong (mark, place, typed, rest) AS (
        SELECT id, 0, '', spellings || char(10) FROM old_marks WHERE spellings != ''
        UNION ALL
        SELECT mark, place + 1, substr(rest, 1, instr(rest, char(10)) - 1), substr(rest, instr(rest, char(10)) + 1)
        FROM wrong WHERE rest != ''),
    letters (mark, place) AS (
        SELECT id, mistakes - length(spellings) + length(replace(spellings, char(10), '')) - (spellings != '')
        FROM old_marks
        UNION ALL
        SELECT mark, place - 1 FROM letters WHERE place > 1),
    parts (mark, place, deed, typed, is_right, ends_word) AS (
        SELECT mark, -place, 'missed_letter', '', 0, 0 FROM letters WHERE place > 0
        UNION ALL
        SELECT mark, place, 'spelt', typed, 0, 0 FROM wrong WHERE place > 0
        UNION ALL
        SELECT id, 1000, CASE solved WHEN 1 THEN 'spelt' ELSE 'no_answer' END, '', solved, 1
        FROM old_marks WHERE finished = 1)
INSERT INTO attempts
    SELECT row_number() OVER in_order, assignment, pupil, row_number() OVER in_order, word, is_review,
        deed, typed, is_right, ends_word, day * 86400 + 43200, 0
    FROM parts JOIN old_marks ON old_marks.id = mark WINDOW in_order AS (ORDER BY mark, place);

DROP TABLE old_marks;
DROP TABLE old_devices;
DROP TABLE old_pupils;
DROP TABLE old_assignments;
