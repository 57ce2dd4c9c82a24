-- Opened through a person's own install, where only interactions' tokens reach the channel.
ALTER TABLE games ADD COLUMN by_token INTEGER NOT NULL DEFAULT 0;
-- For a game in a thread of ours: where its card is. It has no channel_id until the thread is made.
ALTER TABLE games ADD COLUMN card_channel_id TEXT;
-- For the pace `own`: how long it stays open, in milliseconds.
ALTER TABLE games ADD COLUMN time_limit INTEGER;

-- Joined a game whose dice the others had begun to play. The log has the kinds `join` and `close`.
ALTER TABLE seats ADD COLUMN late INTEGER NOT NULL DEFAULT 0;

-- Public messages other than tables that the bot owes, or keeps up to date.
CREATE TABLE posts (
  kind TEXT NOT NULL,
  subject TEXT NOT NULL,
  guild_id TEXT,
  channel_id TEXT NOT NULL,
  by_token INTEGER NOT NULL,
  -- Of whoever it is for, unless the server has chosen one.
  locale TEXT NOT NULL,
  -- Nobody is waiting for it, so it gives way to others.
  routine INTEGER NOT NULL,
  message_id TEXT,
  -- Rises whenever what it shows has changed.
  revision INTEGER NOT NULL DEFAULT 0,
  -- When it is next to be sent or edited.
  due_at INTEGER,
  -- When it was first sent without an answer.
  tried_at INTEGER,
  PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;

CREATE INDEX posts_due ON posts (routine, due_at) WHERE due_at IS NOT NULL;

CREATE TABLE challenges (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  guild_id TEXT,
  locale TEXT NOT NULL,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  username TEXT NOT NULL,
  rival_id TEXT NOT NULL,
  lapses_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Who has been promised a seat in a game's rematch, in the order of asking.
CREATE TABLE waiting_list (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  username TEXT NOT NULL,
  UNIQUE (game_id, user_id)
) STRICT;
