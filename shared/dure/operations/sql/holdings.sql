-- What a restore would destroy. Starter rows and tombstones don't count.
SELECT (SELECT count(*) FROM sessions WHERE erased_at IS NULL),
    ARRAY(SELECT name FROM datasets WHERE NOT sample ORDER BY name);
