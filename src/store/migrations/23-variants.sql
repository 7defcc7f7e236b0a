-- The games that the club has named. A name is only short for the text of the rules.
CREATE TABLE variants (
    name        TEXT PRIMARY KEY,
    rules       TEXT NOT NULL UNIQUE,
    description TEXT NOT NULL,
    -- JSON, by the pieces' letters.
    piece_names TEXT NOT NULL
) STRICT;
