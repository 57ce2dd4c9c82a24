-- JSON: the awaited seats that have not stirred since the clock began.
ALTER TABLE games ADD COLUMN idle TEXT NOT NULL DEFAULT '[]';
-- How long before the deadline they are pinged, in milliseconds. NULL once that time has come.
ALTER TABLE games ADD COLUMN nudge_lead INTEGER;

-- Made for a player who had run out of time.
ALTER TABLE moves ADD COLUMN by_clock INTEGER NOT NULL DEFAULT 0;

-- JSON: what a person has chosen with /dicebag me.
CREATE TABLE preferences (
  user_id TEXT PRIMARY KEY,
  chosen TEXT NOT NULL
) STRICT, WITHOUT ROWID;
