"""The schema. Migration n takes a database from version n - 1 to n. Once released, a migration never changes."""

MIGRATIONS = (
    (
        """CREATE TABLE channels (
            channel TEXT PRIMARY KEY,
            server TEXT,
            edition TEXT NOT NULL DEFAULT 'us',
            edition_file BLOB,
            house_rules TEXT NOT NULL DEFAULT '{}',
            private_advice INTEGER NOT NULL DEFAULT 1
        )""",
        "CREATE INDEX channels_by_server ON channels (server)",
        """CREATE TABLE buttons (
            key TEXT PRIMARY KEY,
            channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
            expires REAL NOT NULL,
            button TEXT NOT NULL,
            picture BLOB
        )""",
        "CREATE INDEX buttons_by_channel ON buttons (channel)",
        "CREATE INDEX buttons_by_expiry ON buttons (expires)",
        # AUTOINCREMENT, because an id is a game's revision and must never come round again.
        """CREATE TABLE changes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
            made REAL NOT NULL,
            user TEXT NOT NULL,
            user_name TEXT NOT NULL,
            line TEXT NOT NULL,
            kind TEXT NOT NULL,
            summary TEXT NOT NULL,
            code TEXT,
            seats TEXT NOT NULL,
            guesses TEXT NOT NULL,
            once TEXT,
            undone_by TEXT
        )""",
        "CREATE INDEX changes_by_channel ON changes (channel, id)",
    ),
    (
        # A change from version 1 has its position, and no events.
        "ALTER TABLE changes ADD COLUMN events TEXT",
        "ALTER TABLE changes ADD COLUMN redoable INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX changes_to_redo ON changes (channel) WHERE redoable",
        "CREATE INDEX changes_that_start ON changes (channel, id) WHERE kind = 'start'",
        """CREATE TABLE questions (
            channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
            user TEXT NOT NULL,
            made REAL NOT NULL,
            line TEXT NOT NULL,
            private INTEGER NOT NULL,
            PRIMARY KEY (channel, user)
        )""",
        "CREATE INDEX questions_by_age ON questions (made)",
    ),
    (
        """CREATE TABLE refusals (
            id INTEGER PRIMARY KEY,
            channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
            code TEXT NOT NULL,
            trade TEXT NOT NULL,
            UNIQUE (channel, code, trade)
        )""",
    ),
    (
        "ALTER TABLE changes ADD COLUMN sitting TEXT",
        "ALTER TABLE channels ADD COLUMN show_chances INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE channels ADD COLUMN live_message TEXT",
        "ALTER TABLE buttons ADD COLUMN live INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE channels ADD COLUMN parent TEXT",
        "ALTER TABLE channels ADD COLUMN used REAL",
        "UPDATE channels SET used = strftime('%s', 'now')",
        """CREATE TABLE results (
            change INTEGER PRIMARY KEY REFERENCES changes ON DELETE CASCADE,
            game INTEGER NOT NULL,
            result TEXT NOT NULL
        )""",
        """CREATE TABLE answers (
            channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
            puzzle TEXT NOT NULL,
            user TEXT NOT NULL,
            answer INTEGER NOT NULL,
            made REAL NOT NULL,
            PRIMARY KEY (channel, puzzle, user)
        )""",
    ),
    (
        """CREATE TABLE unconfirmed (
            channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
            user TEXT NOT NULL,
            typed TEXT NOT NULL,
            choices TEXT NOT NULL,
            revision INTEGER,
            once TEXT NOT NULL,
            PRIMARY KEY (channel, user)
        )""",
    ),
)
