-- The newest summary of each intake that still stands, newest first. $1: the earliest moment, or null. $2: a limit, or null.
SELECT session_id, created_at, intake, files, danger
FROM (
    SELECT DISTINCT ON (session_id, response -> 'data' -> 'intake' ->> 'number')
        session_id, number, created_at,
        response -> 'data' -> 'intake' AS intake,
        response -> 'files' AS files,
        context -> 'forms' -> 'intake' -> 'state' ->> 'danger' IS NOT DISTINCT FROM 'true' AS danger
    FROM turns
    WHERE NOT rolled_back
        AND response ->> 'session_id' = session_id  -- Not a turn that a branched chat has copied.
        AND ($1::timestamptz IS NULL OR created_at >= $1)
        AND (response -> 'data' -> 'intake' -> 'path')::jsonb ? 'SUMMARY'
    ORDER BY session_id, response -> 'data' -> 'intake' ->> 'number', number DESC
) AS finished
ORDER BY created_at DESC, session_id, number DESC
LIMIT $2;
