-- Returns the owner, whoever came first. The empty update makes a row that another has just added come back.
INSERT INTO sessions AS s (session_id, owner) VALUES ($1, $2)
ON CONFLICT (session_id) DO UPDATE SET owner = s.owner
RETURNING owner;
