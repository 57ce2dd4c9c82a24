-- A day is now a calendar date, counted from 1970, which each server reaches in its own time zone.
-- A daily challenge's time_limit runs to the midnight of the place where it was opened.

-- What the expert scored on the day's dice, once it has played them.
ALTER TABLE daily_seeds ADD COLUMN expert_score INTEGER;

-- The servers that have a post each day.
CREATE TABLE daily_channels (
  guild_id TEXT PRIMARY KEY,
  channel_id TEXT NOT NULL,
  hour INTEGER NOT NULL,
  locale TEXT NOT NULL,
  -- The latest day that has had its post.
  posted_day INTEGER,
  due_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_channels_due ON daily_channels (due_at);

-- Days that a change of time zone cut short or passed over. Like those of an outage, they break no streak.
CREATE TABLE skipped_days (
  circle TEXT NOT NULL,
  day INTEGER NOT NULL,
  PRIMARY KEY (circle, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE outages (began_at INTEGER PRIMARY KEY, ended_at INTEGER NOT NULL) STRICT;

CREATE TABLE tournaments (
  id TEXT PRIMARY KEY,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  locale TEXT NOT NULL,
  kind TEXT NOT NULL,
  name TEXT,
  options TEXT NOT NULL,
  pace TEXT NOT NULL,
  rounds INTEGER NOT NULL,
  -- entering, playing, resting (between rounds), finished or cancelled
  status TEXT NOT NULL,
  -- The latest to have begun; 0 before the first.
  round INTEGER NOT NULL,
  -- When it next needs attention.
  due_at INTEGER,
  created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX tournaments_by_guild ON tournaments (guild_id, created_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
  tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  number INTEGER NOT NULL,
  -- Absent once they have had their data erased.
  user_id TEXT,
  name TEXT NOT NULL,
  username TEXT NOT NULL,
  -- They sit out the coming rounds.
  withdrawn INTEGER NOT NULL,
  champion INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (tournament_id, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX entrants_by_user ON entrants (user_id);

-- Who sat where. It outlasts the games, which go when all their players have had their data erased.
CREATE TABLE seatings (
  tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  round INTEGER NOT NULL,
  entrant INTEGER NOT NULL,
  game_id TEXT NOT NULL,
  seat INTEGER NOT NULL,
  -- What it adds to their total; absent until that game is over.
  score INTEGER,
  PRIMARY KEY (tournament_id, round, entrant)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN tournament_id TEXT;
