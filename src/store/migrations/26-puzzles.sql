-- Puzzles.

-- In how many turns the player must win, if the game is a puzzle.
ALTER TABLE games ADD COLUMN puzzle INTEGER;
