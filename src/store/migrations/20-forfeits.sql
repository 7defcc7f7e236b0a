-- A game that was lost by somebody who never moved is a forfeit, and is not rated.
-- On time the loser is to move, and so has not moved if at most one turn was played.
UPDATE games SET ending = json_set(ending, '$.is_forfeit', json('true'))
WHERE json_valid(ending) AND ending ->> '$.verdict.win' IS NOT NULL AND CASE ending ->> 'cause'
    WHEN 'time' THEN (turns != '') + length(turns) - length(replace(turns, char(10), ''))
        - coalesce((SELECT opening_turns FROM pairings WHERE game = games.id), 0) <= 1
    WHEN 'withdrawal' THEN id IN (SELECT number FROM archived_games WHERE NOT rated)
END;

-- Rule sets whose ratings are to be worked out again when the club is next opened.
CREATE TABLE stale_ratings (rules TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TEMP VIEW rated_forfeits AS
SELECT archived.id, archived.rules FROM games JOIN archived_games AS archived ON number = games.id
WHERE archived.rated AND json_valid(ending) AND ending ->> 'is_forfeit';
INSERT INTO stale_ratings SELECT DISTINCT rules FROM rated_forfeits;
UPDATE archived_games SET rated = 0 WHERE id IN (SELECT id FROM rated_forfeits);
DROP VIEW rated_forfeits;

-- How many turns a player has made under a rule set. Mails give advice until there are enough.
CREATE TABLE practice (
    player INTEGER NOT NULL REFERENCES players,
    rules  TEXT NOT NULL,
    turns  INTEGER NOT NULL,
    PRIMARY KEY (player, rules)
) STRICT, WITHOUT ROWID;

-- The players of a game take turns, so each has half of its lines.
INSERT INTO practice
SELECT players.id, rules, sum((length(turns) - length(replace(turns, char(10), '')) + 1
    + ((white = players.id) != (coalesce(fen, '') LIKE '% b %'))) / 2)
FROM games CROSS JOIN players ON players.id IN (white, black) WHERE turns != '' GROUP BY 1, 2;

-- JSON of model::Gap.
ALTER TABLE system_time ADD COLUMN gap TEXT;
