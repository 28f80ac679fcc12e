SELECT owner, last_seq, erased_at IS NOT NULL AS erased,
    (SELECT context ->> 'current_state' FROM turns WHERE session_id = $1 AND number = s.context_turn) AS current_state
FROM sessions AS s WHERE session_id = $1;
