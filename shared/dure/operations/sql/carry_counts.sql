-- A new generation keeps a running turn from writing itself into the restored history. A session that the backup
-- lacks becomes a tombstone, dated 0 so that a query which is still in line starts it anew.
INSERT INTO sessions AS s (session_id, owner, generation, erased_at, last_seq)
SELECT session_id, owner, generation + 1, 0, last_seq + 1000 FROM former_sessions
ON CONFLICT (session_id) DO UPDATE
SET generation = greatest(s.generation, excluded.generation), last_seq = greatest(s.last_seq, excluded.last_seq);

-- A version that nobody has seen, so that running services drop what they have worked out from the former rows.
UPDATE datasets AS d
SET version = greatest(
    version + 1,
    (SELECT version + 1 FROM former_datasets WHERE name = d.name),
    (extract(epoch FROM clock_timestamp()) * 1000)::bigint
);
