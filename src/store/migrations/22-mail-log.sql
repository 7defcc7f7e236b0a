-- What became of each mail of the last 30 days, without its words. And the club's own address.

CREATE TABLE mail_log (
    id      INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    -- The sender of a mail that came in, and the recipient of one of ours.
    address TEXT NOT NULL,
    -- Whose address that was then.
    player  INTEGER REFERENCES players,
    -- Only for a mail of ours: its `X-Doublepost-Event`, and the SHA-256 of its key.
    event   TEXT,
    digest  BLOB,
    -- JSON of a list of game numbers.
    games   TEXT NOT NULL,
    outcome TEXT NOT NULL,
    why     TEXT NOT NULL
) STRICT;
CREATE INDEX mail_log_by_age ON mail_log (at);
CREATE INDEX mail_log_by_key ON mail_log (digest) WHERE digest IS NOT NULL;

-- The address under which the daemon last ran.
ALTER TABLE post ADD COLUMN address TEXT;
-- Up to when the mailbox of the address before it was read.
ALTER TABLE post ADD COLUMN moved_at INTEGER;
