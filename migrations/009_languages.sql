-- The host's locale when the game was opened. Earlier games go on in English.
ALTER TABLE games ADD COLUMN locale TEXT NOT NULL DEFAULT 'en-US';

-- A computer is named in each reader's language, from its level.
UPDATE seats SET name = '', username = '' WHERE computer_level IS NOT NULL;
