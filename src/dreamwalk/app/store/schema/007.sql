-- Built anew without `created`, which nothing read.
CREATE TABLE new_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL DEFAULT '',
    is_owner INTEGER NOT NULL DEFAULT 0,
    erasures INTEGER NOT NULL DEFAULT 0,    -- Work begun before the last one must stop.
    imported INTEGER NOT NULL DEFAULT 0,    -- Bytes that imports have added since then.
    became INTEGER                          -- The player whom its only browser has become, by a link.
);
-- Earlier versions left the name behind when a link took a browser's games away.
INSERT INTO new_players SELECT id, CASE WHEN is_owner OR id IN (SELECT player FROM results)
    OR id IN (SELECT player FROM seats WHERE player IS NOT NULL) THEN name ELSE '' END, is_owner, erasures, imported, NULL
FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE UNIQUE INDEX one_owner ON players (is_owner) WHERE is_owner;

ALTER TABLE games ADD COLUMN rematch_of TEXT;  -- The id of the game after which this one was offered.
UPDATE games SET rematch_of = (SELECT id FROM games earlier WHERE earlier.rematch = games.id)
WHERE tag = 'rematch' AND ending IS NULL;
UPDATE games SET tag = '' WHERE kind = 'free' AND tag = 'rematch';

-- A game's `played` names its state on every machine. These are the states that it has been through and that an
-- export may hold, so a copy in one of them has nothing new.
CREATE TABLE past_states (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    played REAL NOT NULL,
    PRIMARY KEY (game, played)
) WITHOUT ROWID;
INSERT INTO past_states SELECT * FROM undone_ends;

-- The ends that were undone on paper. Like the results that they cancel, they outlive the game.
DROP TABLE undone_ends;
CREATE TABLE undone_ends (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    origin TEXT NOT NULL,
    ended REAL NOT NULL,
    PRIMARY KEY (player, origin, ended)
) WITHOUT ROWID;
INSERT OR IGNORE INTO undone_ends SELECT player, substr(id, 1, 16), past_states.played
FROM past_states JOIN games ON number = past_states.game JOIN seats ON seats.game = number WHERE player IS NOT NULL;

ALTER TABLE results ADD COLUMN is_forfeit INTEGER NOT NULL DEFAULT 0;  -- The game was deleted while it ran.
ALTER TABLE results ADD COLUMN seed INTEGER;                           -- So that a deal stays known without its game.
UPDATE results SET seed = (SELECT seed FROM games WHERE id = game_id);

-- A puzzle that was solved before there were streaks never comes back.
UPDATE puzzles SET streak = CASE WHEN solved THEN coalesce(streak, 5) ELSE 0 END;

ALTER TABLE reviews ADD COLUMN accuracy REAL;    -- From 0 to 100. NULL if no move counted, or in an older review.
ALTER TABLE reviews ADD COLUMN graded INTEGER;   -- The moves that counted. NULL in an older review, which is made again.

-- A game between two phones. Its keys go when the game does.
CREATE TABLE pairings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mailbox TEXT NOT NULL,
    game INTEGER UNIQUE REFERENCES games ON DELETE CASCADE,  -- NULL while a guest waits for the deal.
    state TEXT NOT NULL,                                     -- A `Pairing`, as JSON.
    PRIMARY KEY (player, mailbox)
) WITHOUT ROWID;
