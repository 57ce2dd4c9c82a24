-- Ids of buttons and menus that pass Discord's 100 characters. The control carries the digest.
CREATE TABLE long_ids (
  digest TEXT PRIMARY KEY,
  id TEXT NOT NULL,
  shown_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX long_ids_by_age ON long_ids (shown_at);
