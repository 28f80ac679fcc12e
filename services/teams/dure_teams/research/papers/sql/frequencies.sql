-- How many papers match each query, with $2 in their titles. Counting stops early: past that point a word is simply
-- common. A lone query has nothing to be weighed against, so it isn't counted.
SELECT
    numnode(query) > 0 AS is_searchable,
    (SELECT count(*) FROM (
        SELECT FROM papers
        WHERE cardinality($1::text[]) > 1 AND CASE WHEN $2 THEN title_words ELSE words END @@ query LIMIT 1000
    ) some_of_them) AS matches,
    (SELECT count(*) FROM (SELECT FROM papers LIMIT 10000) some_of_them) AS papers
FROM unnest($1::text[]) WITH ORDINALITY AS asked (spelling, number), to_tsquery('english', spelling) query
ORDER BY number;
