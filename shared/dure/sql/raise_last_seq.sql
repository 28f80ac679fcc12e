UPDATE sessions SET last_seq = greatest(last_seq, $2) WHERE session_id = $1;
