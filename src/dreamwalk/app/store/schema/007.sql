ALTER TABLE games ADD COLUMN rematch_of TEXT;  -- The id of the game after which this one was offered.
UPDATE games SET rematch_of = earlier.id FROM games earlier WHERE earlier.rematch = games.id;
UPDATE games SET tag = '' WHERE kind = 'free' AND tag = 'rematch';
