-- The columns of a table that a sequence fills.
SELECT attname::text, pg_get_serial_sequence($1, attname) FROM pg_attribute
WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped AND pg_get_serial_sequence($1, attname) IS NOT NULL;
