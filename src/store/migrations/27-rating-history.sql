-- How each public game changed a player's rating, in the order of the games.
CREATE TABLE rating_changes (
    id     INTEGER PRIMARY KEY,
    rules  TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    before INTEGER NOT NULL,
    after  INTEGER NOT NULL
) STRICT;

CREATE INDEX rating_changes_by_player ON rating_changes (rules, player);

INSERT OR IGNORE INTO stale_ratings SELECT DISTINCT rules FROM ratings;
