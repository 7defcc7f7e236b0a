-- A question holds typed commands. Only the club can read the old ones, which it does when it is next opened.
ALTER TABLE holds RENAME TO questions;

CREATE TABLE questions_as_text (
    id           INTEGER PRIMARY KEY REFERENCES questions ON DELETE CASCADE,
    lines        TEXT NOT NULL,
    question     TEXT,
    which_game   TEXT,
    by_secretary INTEGER NOT NULL,
    had_remarks  INTEGER NOT NULL
) STRICT;
INSERT INTO questions_as_text
SELECT id, lines, question, which_game, by_secretary, instr(origin, '"remarks":') > 0 FROM questions;

ALTER TABLE questions DROP COLUMN lines;
ALTER TABLE questions DROP COLUMN question;
ALTER TABLE questions DROP COLUMN which_game;
ALTER TABLE questions DROP COLUMN by_secretary;
-- JSON of command::Topic.
ALTER TABLE questions ADD COLUMN topic TEXT NOT NULL DEFAULT '';
-- The game that it is about.
ALTER TABLE questions ADD COLUMN game INTEGER;
-- It is about one turn or about leave, and lasts until a flag would fall.
ALTER TABLE questions ADD COLUMN stands INTEGER NOT NULL DEFAULT 0;
CREATE INDEX questions_standing_by_owner ON questions (owner) WHERE stands;
CREATE INDEX questions_standing_by_game ON questions (game) WHERE stands;

CREATE TABLE signatures (
    player INTEGER PRIMARY KEY REFERENCES players,
    -- JSON of model::Signature.
    hashes TEXT NOT NULL
) STRICT;
