SELECT message, response FROM turns WHERE session_id = $1 AND NOT rolled_back ORDER BY number DESC LIMIT $2;
