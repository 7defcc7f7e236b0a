-- Annotations now belong to a game's number, so they stay while a reopened game is out of the archive.
CREATE TABLE annotations_by_number (
    -- As in archived_games.
    number   INTEGER PRIMARY KEY,
    movetext TEXT NOT NULL
) STRICT;
INSERT INTO annotations_by_number SELECT number, movetext FROM archived_annotations JOIN archived_games USING (id);
DROP TABLE archived_annotations;
ALTER TABLE annotations_by_number RENAME TO archived_annotations;

-- Imported games that store/upgrade.rs has yet to look at: one may be a copy of a club's game,
-- or have a date that can now be read.
CREATE TABLE imports_to_review (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO imports_to_review
    SELECT id FROM archived_games JOIN archived_texts USING (id)
    WHERE number < 0 AND (
        tags LIKE '[Event "Correspondence game #%'
        OR substr(tags, 9, instr(tags, char(10)) - 11) COLLATE NOCASE IN (SELECT name FROM events)
        OR played % 100 = 0 AND tags NOT GLOB '*[[]Date "????.??.[?][?]"*');
