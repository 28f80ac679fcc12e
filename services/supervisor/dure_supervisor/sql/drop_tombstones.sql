DELETE FROM sessions WHERE erased_at IS NOT NULL AND updated_at < now() - interval '1 day';
