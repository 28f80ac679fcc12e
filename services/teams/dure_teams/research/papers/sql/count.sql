-- Counts the papers that match $5 (all, if null), by $6. The row without a label is the total.
, counted AS MATERIALIZED (
    SELECT year, categories[1] AS category, CASE WHEN $6 IN ('author', 'team_size') THEN authors END AS authors
    FROM matching WHERE $5::text IS NULL OR words @@ to_tsquery('english', $5)
), labels AS (
    SELECT year::text AS label FROM counted WHERE $6 = 'year'
    UNION ALL SELECT category FROM counted WHERE $6 = 'category' AND category IS NOT NULL
    UNION ALL SELECT name FROM counted, unnest(authors) name WHERE $6 = 'author' AND name <> 'others'
    UNION ALL SELECT cardinality(authors)::text FROM counted
        WHERE $6 = 'team_size' AND cardinality(authors) > 0 AND 'others' <> ALL(authors)
)
SELECT NULL AS label, count(*) AS papers, count(*) FILTER (WHERE 'others' = ANY(authors)) AS cut_short FROM counted
UNION ALL
(SELECT label, count(*), 0 FROM labels GROUP BY label ORDER BY count(*) DESC, label LIMIT 500)
ORDER BY papers DESC, label NULLS FIRST;
