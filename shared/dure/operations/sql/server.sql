SELECT current_setting('server_version_num')::int / 10000 AS major,
    current_setting('server_encoding') AS encoding,
    current_setting('transaction_read_only')::boolean AS read_only,
    current_setting('fsync')::boolean AND current_setting('synchronous_commit') <> 'off' AS durable,
    current_setting('max_connections')::int - (SELECT sum(numbackends) FROM pg_stat_database) AS free_connections;
