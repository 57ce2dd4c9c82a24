-- Gave up the seat before a fair part of the game was played, so that nobody gains by it.
ALTER TABLE seats ADD COLUMN left_early INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET left_early = 1
WHERE departure IS NOT NULL AND game_id IN (SELECT id FROM games WHERE status = 'playing')
  AND NOT EXISTS (SELECT 1 FROM moves WHERE game_id = seats.game_id AND seat = seats.seat AND kind = 'move');
-- Has made a move, though it may since have been undone.
ALTER TABLE seats ADD COLUMN moved INTEGER NOT NULL DEFAULT 0;
-- Stayed in a game that another stalled, and had the rest of it played for them.
ALTER TABLE seats ADD COLUMN played_out INTEGER NOT NULL DEFAULT 0;

-- JSON: who has left a lobby, or been kicked from it. Emptied when the lobby is over.
ALTER TABLE games ADD COLUMN departed TEXT NOT NULL DEFAULT '[]';
ALTER TABLE games ADD COLUMN rematch_of TEXT;
-- Taken off the boards by a manager.
ALTER TABLE games ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_with_departed ON games (id) WHERE departed != '[]';

-- Each person's latest solo that counts for a score. If they never moved in it, the next has its dice.
CREATE TABLE latest_solos (
  circle TEXT NOT NULL,
  kind TEXT NOT NULL,
  user_id TEXT NOT NULL,
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  PRIMARY KEY (user_id, circle, kind)
) STRICT, WITHOUT ROWID;

CREATE INDEX latest_solos_by_game ON latest_solos (game_id);

-- The name that a player last used the bot with, which the boards show.
CREATE TABLE names (
  user_id TEXT NOT NULL,
  circle TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (user_id, circle)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_shares (
  game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  channel_id TEXT NOT NULL,
  PRIMARY KEY (game_id, channel_id)
) STRICT, WITHOUT ROWID;

-- People who are kept off a server's boards.
CREATE TABLE bans (
  user_id TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER banned_from_daily BEFORE INSERT ON daily_standings
WHEN EXISTS (SELECT 1 FROM bans WHERE user_id = NEW.user_id AND guild_id = NEW.circle)
BEGIN
  SELECT RAISE(IGNORE);
END;

-- Ratings mishandled shared places, and abandoned games stood as best scores. Totals follow from the
-- results, so the next start counts them all again.
CREATE INDEX uncounted_games_by_game ON uncounted_games (game_id);
DELETE FROM standings;
DELETE FROM uncounted_games;
UPDATE results SET rating_before = NULL, rating_after = NULL, provisional = NULL, game_number = NULL;
INSERT INTO uncounted_games (game_id)
SELECT id FROM games WHERE status = 'finished' AND day IS NULL ORDER BY updated_at, rowid;
