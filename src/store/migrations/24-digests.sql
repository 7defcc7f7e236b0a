-- One mail a day.

-- In the player's own zone. NULL for a player who gets each mail.
ALTER TABLE players ADD COLUMN digest_hour INTEGER;
-- Set while news waits.
ALTER TABLE players ADD COLUMN digest_due INTEGER;
ALTER TABLE players ADD COLUMN knows_of_digest INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_digest ON players (digest_due) WHERE digest_due IS NOT NULL;

-- What waits for a digest. It is in words already, so that no upgrade can make it unreadable.
CREATE TABLE held_news (
    id      INTEGER PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players,
    game    INTEGER,
    weight  TEXT NOT NULL,
    heading TEXT NOT NULL,
    text    TEXT NOT NULL
) STRICT;
CREATE INDEX held_news_by_player ON held_news (player);
