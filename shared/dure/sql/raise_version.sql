-- The clock keeps versions from repeating after a restore, while Valkey still holds results of the later ones.
UPDATE datasets
SET version = greatest(version + 1, (extract(epoch FROM clock_timestamp()) * 1000)::bigint),
    sample = false,
    updated_at = now()
WHERE name = $1;
