-- Letters between secretaries and members, and the reasons for a secretary's changes.

-- JSON of model::Thread.
ALTER TABLE reply_keys ADD COLUMN thread TEXT;
ALTER TABLE changes ADD COLUMN reason TEXT;
