-- Times are milliseconds since 1970. Options, states and moves are JSON in the game's own terms.

CREATE TABLE games (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  guild_id TEXT,
  channel_id TEXT,
  -- lobby, playing, finished, or ended (stopped early, with no result)
  status TEXT NOT NULL,
  host_seat INTEGER NOT NULL,
  options TEXT NOT NULL,
  seed TEXT NOT NULL,
  state TEXT,
  log_length INTEGER NOT NULL,
  -- Open proposals to end the game or remove a player.
  motions TEXT NOT NULL,
  rematched INTEGER NOT NULL,
  -- live, slow or untimed
  pace TEXT NOT NULL,
  paused INTEGER NOT NULL,
  -- The running clock, if any: the task it times, when it runs out, and whether it has warned.
  clock_task TEXT,
  deadline INTEGER,
  warned INTEGER NOT NULL,
  -- When a person last did something here.
  active_at INTEGER NOT NULL,
  -- When the next warning, deadline or expiry falls; absent once the game is over.
  due_at INTEGER,
  -- Rises with every change; the table message is behind while shown_revision is lower.
  revision INTEGER NOT NULL,
  shown_revision INTEGER NOT NULL DEFAULT 0,
  table_message_id TEXT,
  reminder_key TEXT,
  reminder_message_id TEXT,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX games_open_in_channel ON games (channel_id)
  WHERE status IN ('lobby', 'playing');
CREATE INDEX games_by_channel ON games (channel_id, created_at);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id, status);
CREATE INDEX games_behind ON games (id) WHERE shown_revision < revision;

CREATE TABLE seats (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  user_id TEXT,
  computer_level TEXT,
  name TEXT NOT NULL,
  username TEXT NOT NULL,
  -- Absent while the player is seated.
  departure TEXT,
  -- Deadlines missed running.
  misses INTEGER NOT NULL,
  assisted INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE moves (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  number INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  -- move or leave
  kind TEXT NOT NULL,
  move TEXT,
  made_at INTEGER NOT NULL,
  PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER moves_are_append_only BEFORE UPDATE ON moves
BEGIN
  SELECT RAISE(ABORT, 'the move log is append-only');
END;

CREATE TABLE results (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  kind TEXT NOT NULL,
  guild_id TEXT,
  user_id TEXT,
  name TEXT NOT NULL,
  place INTEGER NOT NULL,
  score INTEGER NOT NULL,
  map TEXT,
  options TEXT NOT NULL,
  -- finished, or the seat's departure
  ending TEXT NOT NULL,
  assisted INTEGER NOT NULL,
  -- nothing, place or score
  weight TEXT NOT NULL,
  humans INTEGER NOT NULL,
  finished_at INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX results_by_guild ON results (guild_id, kind, user_id);

CREATE TABLE guilds (
  id TEXT PRIMARY KEY,
  -- Values for the options of `start`, by option name.
  defaults TEXT NOT NULL DEFAULT '{}',
  removed_at INTEGER
) STRICT, WITHOUT ROWID;

-- The last moment at which players could reach the bot, so that clocks can leave out the rest.
CREATE TABLE heartbeats (
  shard INTEGER PRIMARY KEY,
  at INTEGER NOT NULL
) STRICT;
