SELECT session_id FROM sessions
WHERE erased_at IS NULL AND updated_at < now() - make_interval(secs => $1)
LIMIT 1000;
