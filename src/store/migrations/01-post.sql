-- Handled mail, mail set aside and the outbox. Times are Unix seconds.

PRAGMA application_id = 0x64626c70;

-- The one row that says how the post is doing.
CREATE TABLE post (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    created_at     INTEGER NOT NULL,
    -- All mail that had arrived by then is handled.
    inbox_read_at  INTEGER,
    last_taken_at  INTEGER,
    inbox_trouble  TEXT,
    outbox_trouble TEXT
) STRICT;
INSERT INTO post (id, created_at) VALUES (1, unixepoch());

-- A hash of every mail that has had its effect. It tells nothing of the mail, so it is kept for good.
CREATE TABLE handled_mail (
    fingerprint BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE set_aside (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    arrived_at   INTEGER NOT NULL,
    set_aside_at INTEGER NOT NULL,
    cause        TEXT NOT NULL,
    raw          BLOB NOT NULL
) STRICT;

-- Mail that no server has taken yet. A row goes when one does.
CREATE TABLE outbox (
    -- Never used again, so that no report on a mail can be taken for one on a later mail.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    recipient     TEXT NOT NULL,
    event         TEXT NOT NULL,
    reply_key     TEXT NOT NULL,
    -- It is a "your turn" mail, or stands in the way of one.
    urgent        INTEGER NOT NULL,
    queued_at     INTEGER NOT NULL,
    failures      INTEGER NOT NULL DEFAULT 0,
    failing_since INTEGER,
    retry_at      INTEGER,
    last_failure  TEXT
) STRICT;
CREATE INDEX outbox_by_recipient ON outbox (recipient, id);
CREATE INDEX outbox_by_urgency ON outbox (urgent DESC, id);

-- Apart from the outbox, so that changing a row there does not write the whole mail again.
CREATE TABLE outbox_bytes (
    id    INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;

-- How many mails were taken in each second of the last day, for the rate and the quota.
CREATE TABLE sent_counts (
    second INTEGER PRIMARY KEY,
    mails  INTEGER NOT NULL
) STRICT;
