PRAGMA application_id = 1684171888;
PRAGMA user_version = 17;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE post (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    created_at     INTEGER NOT NULL,
    -- All mail that had arrived by then is handled.
    inbox_read_at  INTEGER,
    last_taken_at  INTEGER,
    inbox_trouble  TEXT,
    outbox_trouble TEXT
, club_id INTEGER NOT NULL DEFAULT 0, taken_up_to INTEGER NOT NULL DEFAULT 0, skipped_mails INTEGER NOT NULL DEFAULT 0, last_skipped_at INTEGER, last_skipped_as TEXT) STRICT;
INSERT INTO post VALUES(1,1798791140,1798791178,1798791178,NULL,NULL,1814255247774900947,18,0,NULL,NULL);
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
, house INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE outbox_bytes (
    id    INTEGER PRIMARY KEY REFERENCES outbox ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;
CREATE TABLE sent_counts (
    second INTEGER PRIMARY KEY,
    mails  INTEGER NOT NULL
, refused INTEGER NOT NULL DEFAULT 0, house_mails INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO sent_counts VALUES(1798791140,2,0,0);
INSERT INTO sent_counts VALUES(1798791177,7,0,0);
INSERT INTO sent_counts VALUES(1798791178,9,0,0);
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    address  TEXT NOT NULL UNIQUE,
    handle   TEXT NOT NULL UNIQUE,
    language TEXT NOT NULL,
    timezone TEXT NOT NULL,
    receipts TEXT NOT NULL CHECK (receipts IN ('on', 'off')),
    format   TEXT NOT NULL CHECK (format IN ('html', 'text')),
    stranger INTEGER NOT NULL,
    stopped  INTEGER NOT NULL
, name TEXT, chat INTEGER NOT NULL DEFAULT 0, house_level INTEGER, membership TEXT CHECK (membership IN ('invited', 'removed')), muted INTEGER NOT NULL DEFAULT 0, mail_fails INTEGER NOT NULL DEFAULT 0, letters TEXT NOT NULL DEFAULT 'en') STRICT;
INSERT INTO players VALUES(1,'alice@club.test','alice','en','UTC','on','html',0,0,'Alice Adler',0,NULL,NULL,0,0,'en');
INSERT INTO players VALUES(2,'bob@club.test','bob','en','UTC','on','html',0,0,'Robert Brandt',0,NULL,NULL,0,0,'en');
CREATE TABLE aliases (
    address TEXT PRIMARY KEY,
    player  INTEGER NOT NULL REFERENCES players
) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (
    player  INTEGER NOT NULL REFERENCES players,
    blocked INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE TABLE bans (address TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE leaves (
    player INTEGER NOT NULL REFERENCES players,
    begins INTEGER NOT NULL,
    ends   INTEGER NOT NULL, granted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, begins)
) STRICT, WITHOUT ROWID;
CREATE TABLE challenges (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    challenger      INTEGER NOT NULL REFERENCES players,
    challenger_side TEXT NOT NULL CHECK (challenger_side IN ('white', 'black')),
    invitee         INTEGER REFERENCES players,
    -- As the challenger typed it, while the challenge is open. With no invitee either, anyone may accept.
    address         TEXT,
    rules           TEXT NOT NULL,
    rules_revision  INTEGER NOT NULL,
    fen             TEXT,
    time_control    TEXT NOT NULL,
    gentle          INTEGER NOT NULL,
    private         INTEGER NOT NULL,
    rated           INTEGER NOT NULL,
    -- NULL once it is accepted, declined, cancelled or has lapsed.
    lapses          INTEGER
) STRICT;
CREATE TABLE holds (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    owner         TEXT NOT NULL,
    display_name  TEXT,
    lines         TEXT NOT NULL,
    -- JSON of model::Origin.
    origin        TEXT NOT NULL,
    other_address TEXT,
    moving        INTEGER REFERENCES players,
    expires       INTEGER NOT NULL
, alias_of INTEGER REFERENCES players, question TEXT, which_game TEXT, by_secretary INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE reply_keys (
    digest  BLOB NOT NULL UNIQUE,
    address TEXT NOT NULL,
    written INTEGER NOT NULL,
    scope   TEXT NOT NULL CHECK (scope IN ('everything', 'shown_games')),
    -- JSON of a list of model::Shown.
    shown   TEXT NOT NULL,
    hold    INTEGER
, request BLOB, repeats INTEGER NOT NULL DEFAULT 0, link TEXT) STRICT;
CREATE TABLE tallies (
    subject TEXT NOT NULL,
    kind    TEXT NOT NULL,
    count   INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (subject, kind)
) STRICT, WITHOUT ROWID;
CREATE TABLE archived_games (
    id      INTEGER PRIMARY KEY,
    -- The club's number of the game; imported games count down from -1.
    number  INTEGER NOT NULL UNIQUE,
    rules   TEXT NOT NULL,
    -- Ids in archived_names.
    white   INTEGER NOT NULL,
    black   INTEGER NOT NULL,
    -- White's half points, or NULL for no result.
    result  INTEGER,
    -- As YYYYMMDD, with zeros for what is unknown.
    played  INTEGER NOT NULL,
    private INTEGER NOT NULL,
    rated   INTEGER NOT NULL,
    -- The start of the score; empty for a game from a set-up position.
    opening TEXT NOT NULL
) STRICT;
INSERT INTO archived_games VALUES(1,1,'chess',1,2,0,20270101,0,1,'1. e4 e5 ');
INSERT INTO archived_games VALUES(2,-1,'chess',-1,-2,0,20270101,0,0,'1. e4 e5 ');
INSERT INTO archived_games VALUES(3,-2,'chess',-1,-3,0,20270101,0,0,'1. e4 e5 ');
INSERT INTO archived_games VALUES(4,-3,'chess',-4,-5,2,0,0,0,'1. e4 e5 ');
CREATE TABLE archived_texts (
    id             INTEGER PRIMARY KEY REFERENCES archived_games,
    -- A digest of the seven tags and the moves, by which a duplicate is known.
    identity       BLOB NOT NULL,
    -- As in PGN, without the players' names, which can change.
    tags           TEXT NOT NULL,
    score          TEXT NOT NULL,
    turns          INTEGER NOT NULL,
    rules_revision INTEGER NOT NULL
) STRICT;
INSERT INTO archived_texts VALUES(1,X'7fab9c96bd98150e50ab16835ce47cec',replace('[Event "Winter"]\n[Site "doublepost"]\n[Date "2027.01.01"]\n[Round "1"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "7d"]\n[EndDate "2027.01.01"]\n[Termination "normal"]\n','\n',char(10)),'1. e4 e5',2,1);
INSERT INTO archived_texts VALUES(2,X'7884ffa38c5df0055b5f616101107abb',replace('[Event "Winter"]\n[Site "doublepost"]\n[Date "2027.01.01"]\n[Round "1"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "7d"]\n[EndDate "2027.01.01"]\n[Termination "normal"]\n','\n',char(10)),'1. e4 e5',2,1);
INSERT INTO archived_texts VALUES(3,X'b8ec8ede2a14dc150461e1b331db1c30',replace('[Event "Winter"]\n[Site "doublepost"]\n[Date "2027.01.01"]\n[Round "1"]\n[White "?"]\n[Black "?"]\n[Result "0-1"]\n[Clock "7d"]\n[EndDate "2027.01.01"]\n[Termination "normal"]\n','\n',char(10)),'1. e4 e5',2,1);
INSERT INTO archived_texts VALUES(4,X'c2ba92289c9212eeb766b52f05ac0c48',replace('[Event "Winter"]\n[Site "?"]\n[Date "4/23/2019, 7:05:11 PM"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "1-0"]\n','\n',char(10)),'1. e4 e5',2,1);
CREATE TABLE archived_rule_sets (rules TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO archived_rule_sets VALUES('chess');
CREATE TABLE imported_names (
    id    INTEGER PRIMARY KEY,
    name  TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO imported_names VALUES(-5,'Dale, Dan');
INSERT INTO imported_names VALUES(-4,'Cook, Carol');
INSERT INTO imported_names VALUES(-3,'Robert Brandt');
INSERT INTO imported_names VALUES(-2,'Bob Brandt');
INSERT INTO imported_names VALUES(-1,'Alice Adler');
CREATE TABLE position_buckets (id INTEGER PRIMARY KEY, entries BLOB NOT NULL) STRICT;
INSERT INTO position_buckets VALUES(288,X'01705caa408dae5013b487c902705caa408dae5013b487c903705caa408dae5013b487c904705caa408dae5013b487c9');
INSERT INTO position_buckets VALUES(1098,X'0120e61762a728d6000000000220e61762a728d6000000000320e61762a728d6000000000420e61762a728d600000000');
INSERT INTO position_buckets VALUES(2185,X'01f0524b29052aa766bb05c302f0524b29052aa766bb05c303f0524b29052aa766bb05c304f0524b29052aa766bb05c3');
CREATE TABLE position_layout (version INTEGER NOT NULL) STRICT;
INSERT INTO position_layout VALUES(1);
CREATE TABLE ratings (
    rules      TEXT NOT NULL,
    player     INTEGER NOT NULL REFERENCES players,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    changed    INTEGER NOT NULL,
    PRIMARY KEY (rules, player)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings VALUES('chess',1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1798791178);
INSERT INTO ratings VALUES('chess',2,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1798791178);
CREATE TABLE last_number (number INTEGER NOT NULL) STRICT;
INSERT INTO last_number VALUES(1);
CREATE TABLE IF NOT EXISTS "games" (
    id             INTEGER PRIMARY KEY,
    white          INTEGER NOT NULL REFERENCES players,
    black          INTEGER NOT NULL REFERENCES players,
    rules          TEXT NOT NULL,
    rules_revision INTEGER NOT NULL,
    fen            TEXT,
    time_control   TEXT NOT NULL,
    gentle         INTEGER NOT NULL,
    private        INTEGER NOT NULL,
    rated          INTEGER NOT NULL,
    -- One a line, in the stored spelling.
    turns          TEXT NOT NULL,
    revision       INTEGER NOT NULL,
    started        INTEGER NOT NULL,
    changed        INTEGER NOT NULL,
    -- JSON of model::Clock, model::Pending by side, and model::Ending. A running game has no ending.
    clock          TEXT NOT NULL,
    intents        TEXT NOT NULL,
    ending         TEXT,
    -- The clock's next alarm and whom it concerns, so that a tick reads only what is due.
    alarm          INTEGER,
    waiting_on     INTEGER REFERENCES players,
    -- When it was found that the row cannot be read.
    damaged_since  INTEGER
, white_began_as TEXT, black_began_as TEXT) STRICT;
INSERT INTO games VALUES(1,1,2,'chess',1,NULL,'7d',0,0,1,replace('e2e4\ne7e5','\n',char(10)),2,1798791177,1798791178,'{"control":{"kind":"per_turn","days":7},"time_out":"loses","left":{"white":"PT168H","black":"PT168H"},"turns_made":{"white":1,"black":1},"leave":{"white":null,"black":null},"wait":{"side":"white","started":null,"excused":"PT0S","excused_until":"2027-01-01T08:12:58.015159067Z","reminded":"PT0S","warning":"not_written","recalled":false,"rejected":null}}','{"white":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null},"black":{"draw_offered":null,"takeback_asked":null,"turns_before_next_offer":0,"plans":[],"rejected_at":null}}','{"verdict":{"win":"black"},"cause":"resignation","at":"2027-01-01T08:12:58.108885462Z"}',NULL,NULL,NULL,'alice','bob');
CREATE TABLE IF NOT EXISTS "awaited" (
    digest   BLOB NOT NULL,
    game     INTEGER NOT NULL REFERENCES "games",
    revision INTEGER NOT NULL,
    mail     TEXT NOT NULL,
    PRIMARY KEY (digest, game)
) STRICT, WITHOUT ROWID;
CREATE TABLE left_mail (
    name     TEXT PRIMARY KEY,
    reason   TEXT NOT NULL CHECK (reason IN ('spam', 'unfetchable')),
    noted_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE bounces (
    address   TEXT PRIMARY KEY,
    at        INTEGER NOT NULL,
    reason    TEXT NOT NULL,
    -- The mail was about a game in which it was this player's turn.
    was_board INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE set_aside_games (
    game     INTEGER NOT NULL REFERENCES games,
    revision INTEGER NOT NULL,
    mail     INTEGER NOT NULL REFERENCES set_aside ON DELETE CASCADE,
    PRIMARY KEY (game, revision, mail)
) STRICT, WITHOUT ROWID;
CREATE TABLE system_time (
    -- What the system clock said last.
    seen        INTEGER,
    -- JSON of the last model::Jump.
    jump        TEXT,
    -- When the mailbox last gave a mail a time of arrival in our future.
    behind_mail INTEGER,
    -- When this database was last restored from a backup.
    restored    INTEGER
) STRICT;
INSERT INTO system_time VALUES(1798791140,NULL,NULL,NULL);
CREATE TABLE claimed_aliases (
    address TEXT NOT NULL,
    player  INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (address, player)
) STRICT, WITHOUT ROWID;
CREATE TABLE notes (
    id          INTEGER PRIMARY KEY,
    player      INTEGER NOT NULL REFERENCES players,
    -- No reference: a note can come in the mail that starts its game.
    game        INTEGER NOT NULL,
    move_number INTEGER NOT NULL,
    text        TEXT NOT NULL
) STRICT;
CREATE TABLE booked_leaves (
    player INTEGER PRIMARY KEY REFERENCES players,
    begins INTEGER NOT NULL,
    ends   INTEGER NOT NULL
) STRICT;
CREATE TABLE archived_annotations (
    id       INTEGER PRIMARY KEY REFERENCES archived_games,
    movetext TEXT NOT NULL
) STRICT;
INSERT INTO archived_annotations VALUES(2,'1. e4 {Best by test.} 1... e5');
INSERT INTO archived_annotations VALUES(3,'1. e4 {Or so they say.} 1... e5 {Solid.}');
INSERT INTO archived_annotations VALUES(4,'1. e4 {A stranger.} 1... e5');
CREATE TABLE house_jobs (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    kind   TEXT NOT NULL,
    -- The game's number as players write it. A review may be of an imported game.
    game   TEXT NOT NULL,
    -- Who waits for the answer.
    player INTEGER NOT NULL REFERENCES players,
    UNIQUE (player, game, kind)
) STRICT;
CREATE TABLE events (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL,
    lower_name     TEXT NOT NULL UNIQUE,
    -- JSON of model::EventKind.
    kind           TEXT NOT NULL,
    takes_entries  INTEGER NOT NULL,
    starts         INTEGER,
    rules          TEXT NOT NULL,
    rules_revision INTEGER NOT NULL,
    fen            TEXT,
    time_control   TEXT NOT NULL,
    gentle         INTEGER NOT NULL,
    private        INTEGER NOT NULL,
    rated          INTEGER NOT NULL
) STRICT;
INSERT INTO events VALUES(1,'Winter','winter','{"format":"round_robin","double":false,"size":null,"at_once":null,"repeat":false,"tiebreaks":["wins","sb","mutual"],"opening":[]}',0,NULL,'chess',1,NULL,'7d',0,0,1);
CREATE TABLE sections (
    event       INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    -- The event has other sections, or may get them.
    is_numbered INTEGER NOT NULL,
    -- An entry or a result has changed, and what follows from it is still to be done.
    has_changed INTEGER NOT NULL,
    -- The results that the players were told as final.
    told        TEXT,
    PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;
INSERT INTO sections VALUES(1,0,0,0,NULL);
INSERT INTO sections VALUES(1,1,0,0,'0-1');
CREATE TABLE entries (
    id        INTEGER PRIMARY KEY,
    event     INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    section   INTEGER NOT NULL,
    player    INTEGER NOT NULL REFERENCES players,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (event, section, player)
) STRICT;
INSERT INTO entries VALUES(1,1,1,1,0);
INSERT INTO entries VALUES(2,1,1,2,0);
CREATE TABLE pairings (
    id            INTEGER PRIMARY KEY,
    event         INTEGER NOT NULL REFERENCES events,
    section       INTEGER NOT NULL,
    -- 0 on a ladder.
    round         INTEGER NOT NULL,
    white         INTEGER NOT NULL REFERENCES players,
    black         INTEGER NOT NULL REFERENCES players,
    -- Set once the game has begun.
    game          INTEGER UNIQUE,
    opening_turns INTEGER NOT NULL DEFAULT 0,
    -- The side that withdrew before that.
    forfeited_by  TEXT
) STRICT;
INSERT INTO pairings VALUES(1,1,1,1,1,2,1,0,NULL);
CREATE TABLE ladder_steps (
    id     INTEGER PRIMARY KEY,
    event  INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    joins  INTEGER REFERENCES players,
    leaves INTEGER REFERENCES players,
    game   INTEGER UNIQUE
) STRICT;
CREATE TABLE changes (
    id        INTEGER PRIMARY KEY,
    at        INTEGER NOT NULL,
    -- NULL for the operator.
    secretary INTEGER REFERENCES players,
    verb      TEXT NOT NULL,
    event     TEXT,
    game      INTEGER,
    player    INTEGER REFERENCES players,
    detail    TEXT
) STRICT;
INSERT INTO changes VALUES(1,1798791177,NULL,'event open','Winter',NULL,NULL,NULL);
INSERT INTO changes VALUES(2,1798791177,NULL,'event add','Winter',NULL,1,NULL);
INSERT INTO changes VALUES(3,1798791177,NULL,'event add','Winter',NULL,2,NULL);
INSERT INTO changes VALUES(4,1798791177,NULL,'event start','Winter',NULL,NULL,NULL);
CREATE TABLE moves (
    player       INTEGER PRIMARY KEY REFERENCES players,
    address      TEXT NOT NULL,
    due          INTEGER NOT NULL,
    -- The old address may object until then. It may not if the operator ordered the move.
    may_object   INTEGER NOT NULL,
    is_confirmed INTEGER NOT NULL
) STRICT;
CREATE TABLE secretary_mail (
    -- The end of the week that the last digest covered.
    digest_at       INTEGER,
    told_of_trouble INTEGER NOT NULL
) STRICT;
INSERT INTO secretary_mail VALUES(NULL,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('outbox',18);
CREATE INDEX outbox_by_recipient ON outbox (recipient, id);
CREATE INDEX aliases_by_player ON aliases (player);
CREATE INDEX challenges_open ON challenges (lapses) WHERE lapses IS NOT NULL;
CREATE INDEX challenges_by_challenger ON challenges (challenger, lapses) WHERE lapses IS NOT NULL;
CREATE INDEX challenges_by_invitee ON challenges (invitee, challenger);
CREATE INDEX holds_by_owner ON holds (owner);
CREATE INDEX holds_by_expiry ON holds (expires);
CREATE INDEX reply_keys_by_age ON reply_keys (written);
CREATE INDEX tallies_by_expiry ON tallies (expires);
CREATE INDEX archived_games_by_white ON archived_games (white);
CREATE INDEX archived_games_by_black ON archived_games (black);
CREATE INDEX archived_games_by_verdict ON archived_games (rules, private, result);
CREATE INDEX archived_texts_by_identity ON archived_texts (identity);
CREATE VIEW archived_names (id, name) AS
    SELECT id, handle FROM players UNION ALL SELECT id, name FROM imported_names;
CREATE INDEX games_by_white ON games (white, ending IS NULL);
CREATE INDEX games_by_black ON games (black, ending IS NULL);
CREATE INDEX games_by_alarm ON games (alarm) WHERE alarm IS NOT NULL;
CREATE INDEX notes_by_game ON notes (player, game);
CREATE UNIQUE INDEX players_by_house_level ON players (house_level) WHERE house_level IS NOT NULL;
CREATE INDEX outbox_by_urgency ON outbox (house, urgent DESC, id);
CREATE INDEX events_by_start ON events (starts) WHERE starts IS NOT NULL;
CREATE INDEX sections_changed ON sections (event) WHERE has_changed;
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX pairings_by_section ON pairings (event, section);
CREATE INDEX ladder_steps_by_event ON ladder_steps (event);
CREATE INDEX archived_texts_by_event
    ON archived_texts (substr(tags, 9, instr(tags, char(10)) - 11) COLLATE NOCASE);
CREATE INDEX games_damaged ON games (id) WHERE damaged_since IS NOT NULL;
CREATE INDEX games_running ON games (id) WHERE ending IS NULL;
COMMIT;
