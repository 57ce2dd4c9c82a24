-- A circle is a server's id, or `@` and a user's id for what that person plays in direct messages.
-- A period is `all`, `month`, `week` or `day`, and `since` is its first day (0 for `all`).

-- What the standings made of a result. Ratings are those of all time, absent if it was not rated.
ALTER TABLE results ADD COLUMN counted_score INTEGER;
ALTER TABLE results ADD COLUMN feats TEXT;
ALTER TABLE results ADD COLUMN rating_before REAL;
ALTER TABLE results ADD COLUMN rating_after REAL;
ALTER TABLE results ADD COLUMN provisional INTEGER;
-- Which of the person's games on this board it was: times can tie, or run backwards.
ALTER TABLE results ADD COLUMN game_number INTEGER;

-- Running totals, so that neither a result nor a board reads the games before it.
CREATE TABLE standings (
  circle TEXT NOT NULL,
  kind TEXT NOT NULL,
  -- Empty in a game without maps.
  map TEXT NOT NULL,
  period TEXT NOT NULL,
  since INTEGER NOT NULL,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  games INTEGER NOT NULL,
  wins INTEGER NOT NULL,
  scores INTEGER NOT NULL,
  score_sum INTEGER NOT NULL,
  hinted_scores INTEGER NOT NULL,
  hinted_sum INTEGER NOT NULL,
  best INTEGER,
  mean REAL,
  rated_games INTEGER NOT NULL,
  mu REAL NOT NULL,
  sigma REAL NOT NULL,
  rating REAL,
  provisional INTEGER NOT NULL,
  -- Every board is sorted lowest first. Not generated columns: SQLite reads the table for those,
  -- even where an index holds them.
  wins_order INTEGER NOT NULL,
  mean_order REAL NOT NULL,
  rating_order REAL,
  PRIMARY KEY (circle, kind, map, period, since, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX standings_by_user ON standings (user_id);
CREATE INDEX standings_by_wins ON standings (circle, kind, map, period, since, wins_order, mean_order);
CREATE INDEX standings_by_rating ON standings (circle, kind, map, period, since, provisional, rating_order)
  WHERE rating_order IS NOT NULL;
CREATE INDEX standings_by_best ON standings (circle, kind, map, period, since, best)
  WHERE best IS NOT NULL;
CREATE INDEX standings_by_mean ON standings (circle, kind, map, period, since, mean)
  WHERE mean IS NOT NULL;

-- Games that finished before there were standings, oldest first. The next start counts them.
CREATE TABLE uncounted_games (position INTEGER PRIMARY KEY, game_id TEXT NOT NULL) STRICT;

INSERT INTO uncounted_games (game_id)
SELECT id FROM games WHERE status = 'finished' ORDER BY updated_at, rowid;

CREATE TABLE daily_standings (
  circle TEXT NOT NULL,
  kind TEXT NOT NULL,
  period TEXT NOT NULL,
  since INTEGER NOT NULL,
  user_id TEXT NOT NULL,
  name TEXT NOT NULL,
  games INTEGER NOT NULL,
  -- How many of them were played to the end.
  finished INTEGER NOT NULL,
  score_sum INTEGER NOT NULL,
  finished_order INTEGER NOT NULL,
  mean REAL NOT NULL,
  PRIMARY KEY (circle, kind, period, since, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_standings_by_user ON daily_standings (user_id, circle, kind, period, since);
CREATE INDEX daily_standings_in_order ON daily_standings (circle, kind, period, since, finished_order, mean);

-- A challenge reaches a board once it has both a result and an entry, which come in either order.
-- Inserting into this view counts one, if it has its result and is not yet counted there.
CREATE VIEW daily_counter (circle, game_id, name) AS SELECT NULL, NULL, NULL WHERE 0;

CREATE TRIGGER count_daily INSTEAD OF INSERT ON daily_counter
WHEN NOT EXISTS (
  SELECT 1 FROM games JOIN results ON game_id = id CROSS JOIN daily_standings AS counted
  WHERE id = NEW.game_id AND circle = NEW.circle AND counted.kind = games.kind AND period = 'day'
    AND since = day AND counted.user_id = results.user_id
)
BEGIN
  INSERT INTO daily_standings (circle, kind, period, since, user_id, name, games, finished, score_sum,
    finished_order, mean)
  SELECT NEW.circle, games.kind, period,
    CASE period
      WHEN 'all' THEN 0
      WHEN 'month' THEN unixepoch(day * 86400, 'unixepoch', 'start of month') / 86400
      WHEN 'week' THEN day - (day + 3) % 7
      ELSE day
    END,
    user_id, NEW.name, 1, ending = 'finished', score, -(ending = 'finished'), score
  FROM games JOIN results ON game_id = id,
    (SELECT 'all' AS period UNION ALL SELECT 'month' UNION ALL SELECT 'week' UNION ALL SELECT 'day')
  WHERE id = NEW.game_id AND day IS NOT NULL AND user_id IS NOT NULL
  ON CONFLICT DO UPDATE SET name = excluded.name, games = games + 1,
    finished = finished + excluded.finished, score_sum = score_sum + excluded.score_sum,
    finished_order = finished_order - excluded.finished,
    mean = 1.0 * (score_sum + excluded.score_sum) / (games + 1);
END;

CREATE TRIGGER daily_entered AFTER INSERT ON daily_entries
BEGIN
  INSERT INTO daily_counter VALUES (NEW.guild_id, NEW.game_id, NEW.name);
END;

CREATE TRIGGER daily_finished AFTER INSERT ON results WHEN NEW.guild_id IS NULL
BEGIN
  INSERT INTO daily_counter VALUES ('@' || NEW.user_id, NEW.game_id, NEW.name);
  INSERT INTO daily_counter SELECT guild_id, game_id, name FROM daily_entries WHERE game_id = NEW.game_id;
END;

INSERT INTO daily_counter
SELECT '@' || user_id, game_id, name FROM results JOIN games ON id = game_id WHERE day IS NOT NULL;
INSERT INTO daily_counter SELECT guild_id, game_id, name FROM daily_entries ORDER BY day;
