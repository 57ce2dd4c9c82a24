-- An app can be added with its commands alone. Such a server is in no list that Discord gives the
-- bot, so only one that has had the bot user counts as removed when it is missing.
ALTER TABLE guilds ADD COLUMN has_bot INTEGER NOT NULL DEFAULT 0;
UPDATE guilds SET has_bot = 1;

-- Until its list has been looked at, a server may hold commands from a run with DISCORD_GUILD_ID.
ALTER TABLE guilds ADD COLUMN may_hold_commands INTEGER NOT NULL DEFAULT 1;

-- For a game in a thread: its channel or forum, which takes the thread along when it is deleted.
ALTER TABLE games ADD COLUMN parent_id TEXT;
CREATE INDEX games_by_parent ON games (parent_id) WHERE parent_id IS NOT NULL;
