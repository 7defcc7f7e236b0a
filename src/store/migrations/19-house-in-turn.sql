-- The house serves players in turn and keeps its failures, and a web site that is down is noted.

-- The lowest goes first.
ALTER TABLE house_jobs ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
-- When and why it last failed.
ALTER TABLE house_jobs ADD COLUMN failed_at INTEGER;
ALTER TABLE house_jobs ADD COLUMN failure TEXT;

-- A job that failed was dropped, and its game still waits.
INSERT OR IGNORE INTO house_jobs (kind, game, player)
SELECT 'play', '#' || games.id, white + black - waiting_on
FROM games JOIN players ON players.id = waiting_on
WHERE ending IS NULL AND house_level IS NOT NULL;

ALTER TABLE post ADD COLUMN site_trouble TEXT;
