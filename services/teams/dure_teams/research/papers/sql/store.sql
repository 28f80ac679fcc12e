-- Writes a batch of papers, and counts the new and the changed. A starter paper keeps its keywords.
WITH written AS (
    INSERT INTO papers AS held
        (arxiv_id, revision, title, year, month, authors, author_names, categories, abstract, description, keywords)
    SELECT arxiv_id, revision, title, year, month, authors, author_names, categories, abstract, description, keywords
    FROM jsonb_populate_recordset(NULL::papers, $1)
    ON CONFLICT (arxiv_id) DO UPDATE SET
        revision = excluded.revision, title = excluded.title, year = excluded.year, month = excluded.month,
        authors = excluded.authors, author_names = excluded.author_names, categories = excluded.categories,
        abstract = excluded.abstract, description = CASE WHEN excluded.abstract = '' THEN held.description ELSE '' END
    WHERE excluded.revision >= held.revision
        AND (excluded.abstract <> '' OR held.abstract = '')
        AND (excluded.revision, excluded.title, excluded.authors, excluded.categories, excluded.abstract)
            <> (held.revision, held.title, held.authors, held.categories, held.abstract)
    RETURNING xmax = 0 AS is_new
)
SELECT count(*) FILTER (WHERE is_new), count(*) FILTER (WHERE NOT is_new) FROM written;
