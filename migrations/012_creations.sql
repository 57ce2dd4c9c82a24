-- What a server has made for a game: its maps and its courses. A game carries its own copy.
CREATE TABLE creations (
  id TEXT PRIMARY KEY,
  guild_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  -- JSON in the game's own terms.
  content TEXT NOT NULL,
  -- draft (not yet confirmed), kept, or retired (only its name is left, for its boards)
  status TEXT NOT NULL,
  -- Who added it, unless they have had their data erased.
  user_id TEXT,
  created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX creations_by_guild ON creations (guild_id, kind, status);
CREATE INDEX creations_by_user ON creations (user_id);
CREATE INDEX creations_in_draft ON creations (created_at) WHERE status = 'draft';

-- Who designed each part of one, such as a hole.
CREATE TABLE credits (
  creation_id TEXT NOT NULL REFERENCES creations (id) ON DELETE CASCADE,
  part INTEGER NOT NULL,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (creation_id, part)
) STRICT, WITHOUT ROWID;

CREATE INDEX credits_by_user ON credits (user_id);

-- The course whose record this score may be.
ALTER TABLE results ADD COLUMN course TEXT;
CREATE INDEX results_by_course ON results (guild_id, course, score) WHERE course IS NOT NULL;
