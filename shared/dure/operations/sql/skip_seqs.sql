-- Clients may have seen events since the backup was made at $1, on a server that is gone. No session keeps up an
-- event a millisecond, so this lands past all of them. The thousand is for a turn that was running.
UPDATE sessions
SET last_seq = last_seq + 1000 + greatest(0, extract(epoch FROM clock_timestamp() - $1::timestamptz) * 1000)::bigint,
    busy = false;
