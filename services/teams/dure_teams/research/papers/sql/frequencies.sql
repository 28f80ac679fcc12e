-- How many papers match each query. Counting stops early: past that point a word is simply common.
SELECT
    numnode(query) > 0 AS is_searchable,
    (SELECT count(*) FROM (SELECT FROM papers WHERE words @@ query LIMIT 1000) some_of_them) AS matches,
    (SELECT count(*) FROM (SELECT FROM papers LIMIT 10000) some_of_them) AS papers
FROM unnest($1::text[]) WITH ORDINALITY AS asked (spelling, number), to_tsquery('english', spelling) query
ORDER BY number;
