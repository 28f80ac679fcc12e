UPDATE sessions SET fence_ticket = $2, fence_attempt = $3
WHERE session_id = $1 AND (fence_ticket IS DISTINCT FROM $2 OR fence_attempt < $3);
