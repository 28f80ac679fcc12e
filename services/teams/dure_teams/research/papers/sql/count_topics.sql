-- Of the papers that match $5 (all, if null), how many have each of the topics $6 in their title or keywords.
SELECT (
    SELECT count(*) FROM matching
    WHERE title_words @@ to_tsquery('english', topic) AND ($5::text IS NULL OR words @@ to_tsquery('english', $5))
) AS papers
FROM unnest($6::text[]) WITH ORDINALITY AS asked (topic, number) ORDER BY number;
