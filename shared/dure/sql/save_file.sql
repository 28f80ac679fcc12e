-- The lock makes an erasure wait for this row, or this row see the erasure.
INSERT INTO files (id, session_id, name, content)
SELECT $1, session_id, $3, $4 FROM sessions WHERE session_id = $2 AND erased_at IS NULL FOR SHARE
ON CONFLICT DO NOTHING;
