-- The tables of the first schema in the search path, with the columns that hold data and the tables that they refer to.
SELECT c.relname::text AS name,
    ARRAY(
        SELECT attname::text FROM pg_attribute
        WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum
    ) AS columns,
    ARRAY(
        SELECT parent.relname::text FROM pg_constraint AS k JOIN pg_class AS parent ON parent.oid = k.confrelid
        WHERE k.conrelid = c.oid AND k.confrelid <> c.oid
    ) AS parents
FROM pg_class AS c JOIN pg_namespace AS n ON n.oid = c.relnamespace
WHERE n.nspname = current_schema() AND c.relkind = 'r'
ORDER BY 1;
