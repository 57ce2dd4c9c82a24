-- The bots that run on this file. A row counts only while its process holds the lock file that is
-- named after it, which the system lets go of however the process ends.
CREATE TABLE processes (
  id TEXT PRIMARY KEY,
  pid INTEGER NOT NULL,
  host TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  -- JSON: the number of shards, and the ids of those that it runs.
  shards TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The latest turn to log in that any process has taken, for each of Discord's buckets of shards.
CREATE TABLE logins (bucket INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;
