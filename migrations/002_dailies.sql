-- Days are counted from 1970, in UTC.

-- Set on a daily challenge, which has no server or channel. Its result has the weight `nothing`.
ALTER TABLE games ADD COLUMN day INTEGER;

-- Made at random when a day's challenge is first asked for, and deleted once the day is over.
CREATE TABLE daily_seeds (
  kind TEXT NOT NULL,
  day INTEGER NOT NULL,
  seed TEXT NOT NULL,
  PRIMARY KEY (kind, day)
) STRICT, WITHOUT ROWID;

-- Who has had their attempt. It outlasts the erasing of their data, but not the day.
CREATE TABLE daily_attempts (
  kind TEXT NOT NULL,
  day INTEGER NOT NULL,
  -- A hash of the user's id, keyed by the day's seed.
  mark TEXT NOT NULL,
  game_id TEXT REFERENCES games (id) ON DELETE SET NULL,
  PRIMARY KEY (kind, day, mark),
  FOREIGN KEY (kind, day) REFERENCES daily_seeds ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_attempts_by_game ON daily_attempts (game_id);

-- The servers in which a challenge was opened: its result stands on their daily boards.
CREATE TABLE daily_entries (
  guild_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  day INTEGER NOT NULL,
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  -- The player's name in that server.
  name TEXT NOT NULL,
  PRIMARY KEY (guild_id, kind, day, game_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_entries_by_game ON daily_entries (game_id);
