-- Adds sessions whose turns are all copies of one session's last turn, and returns their ids.
-- Parameters: that session, the turns of each copy, and the number of copies.
WITH model AS (
    SELECT s.epoch, s.last_seq / s.last_turn AS events, t.*
    FROM sessions AS s JOIN turns AS t ON (t.session_id, t.number) = (s.session_id, s.last_turn)
    WHERE s.session_id = %s
), copies AS (
    INSERT INTO sessions (session_id, epoch, last_seq, last_turn, context_turn)
    SELECT md5(random()::text), epoch, events * depth, depth, depth
    FROM model, (SELECT %s::int AS depth) AS each, generate_series(1, %s::int)
    RETURNING session_id, last_turn
), history AS (
    INSERT INTO turns (session_id, number, request_id, ticket, message, intent, status, response, context, decisions)
    SELECT copies.session_id, turn, md5(random()::text), ticket, message, intent, status, response, context, decisions
    FROM model, copies, generate_series(1, copies.last_turn) AS turn
)
SELECT session_id FROM copies
