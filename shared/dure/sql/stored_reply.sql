SELECT message, response::text FROM turns WHERE session_id = $1 AND request_id = $2;
