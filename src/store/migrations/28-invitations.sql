-- Challenges to an address that were not accepted. A stranger gets only one from each player.
CREATE TABLE invitations (
    challenger INTEGER NOT NULL REFERENCES players,
    invitee    INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (challenger, invitee)
) STRICT, WITHOUT ROWID;

INSERT INTO invitations
SELECT DISTINCT challenger, invitee FROM challenges JOIN players ON players.id = invitee WHERE stranger;
