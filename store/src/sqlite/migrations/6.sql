-- How an assignment is asked and marked. Earlier ones were practice by the clue, in any case, with no clock.
ALTER TABLE assignments ADD COLUMN kind TEXT NOT NULL DEFAULT 'practice';
ALTER TABLE assignments ADD COLUMN ask TEXT NOT NULL DEFAULT 'clue';
ALTER TABLE assignments ADD COLUMN capitals TEXT NOT NULL DEFAULT 'fold';
ALTER TABLE assignments ADD COLUMN round_time INTEGER NOT NULL DEFAULT 0; -- milliseconds
ALTER TABLE assignments ADD COLUMN hint_language TEXT;
-- A line of `list` may go on with TAB sentence TAB accepted answers.

-- Earlier marks have neither, and so are right or not as they were.
ALTER TABLE marks ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
ALTER TABLE marks ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
