CREATE INDEX games_finished_by_guild ON games (guild_id, updated_at) WHERE status = 'finished';

-- What the player's choices cost, by the game's own measure. It is worked out when first asked for.
ALTER TABLE results ADD COLUMN choice_cost REAL;
