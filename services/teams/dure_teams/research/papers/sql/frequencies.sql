-- How many papers match each query, with $2 in their titles. Counting stops at 1,000: past that a word is simply common.
-- The index would still list all its papers first, so a word that ANALYZE found in three times as many isn't counted.
-- Nor is a lone query, which has nothing to be weighed against.
WITH common AS MATERIALIZED (
    SELECT word
    FROM pg_stats, unnest(most_common_elems::text::text[], most_common_elem_freqs) AS listed (word, share)
    WHERE cardinality($1::text[]) > 1
        AND schemaname = current_schema AND tablename = 'papers'
        AND attname = CASE WHEN $2 THEN 'title_words' ELSE 'words' END
        AND word = ANY((SELECT tsvector_to_array(to_tsvector('english', array_to_string($1, ' '))))::text[])
        AND share * (SELECT reltuples FROM pg_class WHERE oid = 'papers'::regclass) >= 3000
)
SELECT
    numnode(query) > 0 AS is_searchable,
    CASE
        WHEN cardinality($1) = 1 THEN 0
        WHEN EXISTS (SELECT FROM common WHERE array_to_tsvector(ARRAY[word]) @@ query) THEN 1000
        ELSE (SELECT count(*) FROM (
            SELECT FROM papers WHERE CASE WHEN $2 THEN title_words ELSE words END @@ query LIMIT 1000
        ) some_of_them)
    END AS matches,
    (SELECT count(*) FROM (SELECT FROM papers LIMIT 10000) some_of_them) AS papers
FROM unnest($1::text[]) WITH ORDINALITY AS asked (spelling, number), to_tsquery('english', spelling) query
ORDER BY number;
