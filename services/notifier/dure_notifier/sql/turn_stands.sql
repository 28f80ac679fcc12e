SELECT NOT rolled_back FROM turns WHERE session_id = $1 AND request_id = $2;
