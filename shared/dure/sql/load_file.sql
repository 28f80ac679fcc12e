SELECT id, session_id, name, content FROM files WHERE id = $1;
