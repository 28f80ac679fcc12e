-- What is stored under a statute's name or, if it was renamed, its id.
SELECT key, name, in_force, promulgated, promulgation_number, digest
FROM statutes
WHERE key = $1 OR law_id = $2;
