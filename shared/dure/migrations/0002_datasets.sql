CREATE TABLE datasets (
    name text PRIMARY KEY,
    -- Raised in the transaction of every ingest that changes anything.
    version bigint NOT NULL,
    -- True while it holds its starter rows.
    sample boolean NOT NULL,
    updated_at timestamptz NOT NULL DEFAULT now()
);

-- Names that the router learns from the data.
CREATE TABLE vocabulary (
    dataset text NOT NULL,
    entity text NOT NULL,
    name text NOT NULL,
    value jsonb NOT NULL,
    PRIMARY KEY (dataset, entity, name, value)
);
