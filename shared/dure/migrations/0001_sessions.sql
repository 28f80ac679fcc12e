CREATE TABLE sessions (
    session_id text PRIMARY KEY,
    owner text,
    -- Rises when the session is erased, so that a turn in flight can't write it back.
    generation int NOT NULL DEFAULT 0,
    -- Set on a tombstone: Valkey's time, in milliseconds. Only a request admitted later starts the session anew.
    erased_at bigint,
    last_seq bigint NOT NULL DEFAULT 0,
    -- The life of Valkey's data in which last_seq was counted.
    epoch text,
    -- A turn has begun and has no reply yet, so its events may have gone past last_seq.
    busy boolean NOT NULL DEFAULT false,
    last_turn int NOT NULL DEFAULT 0,
    -- The turn whose context the next one starts from: the last, unless there was a rollback.
    context_turn int NOT NULL DEFAULT 0,
    -- Written by a supervisor that takes a turn over, so that the one that it took it from can't commit.
    fence_ticket text,
    fence_attempt int,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE turns (
    session_id text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    number int NOT NULL,
    request_id text NOT NULL,
    ticket text NOT NULL,
    message text NOT NULL,
    intent text NOT NULL,
    status text NOT NULL,
    -- json keeps the text as it was sent.
    response json NOT NULL,
    context json NOT NULL,
    decisions json NOT NULL,
    rolled_back boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (session_id, number),
    UNIQUE (session_id, request_id)
);

CREATE TABLE files (
    id text PRIMARY KEY,
    session_id text NOT NULL REFERENCES sessions ON DELETE CASCADE,
    name text NOT NULL,
    content bytea NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX files_by_session ON files (session_id);
