-- Punctuation splits words ("cyber-physical", "A/B"), and "LLMs" is "LLM", which the stemmer alone doesn't see.
CREATE FUNCTION paper_words(prose text) RETURNS tsvector LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN to_tsvector('english', regexp_replace(translate(prose, '-/.<>&@~+', '         '), '([A-Z]{2})s\M', '\1', 'g'));

-- The search vectors are generated and indexed in the transaction that writes a row, so they can't fall behind it.
CREATE TABLE papers (
    -- Without its version.
    arxiv_id text PRIMARY KEY,
    revision int NOT NULL,
    title text NOT NULL,
    -- Of the first version.
    year int NOT NULL,
    month int NOT NULL,
    -- As in BibTeX, a list that ends in 'others' is cut short.
    authors text[] NOT NULL,
    -- The same names in lower case and without accents: '| ada lovelace | alan turing |'.
    author_names text NOT NULL,
    -- The primary one first.
    categories text[] NOT NULL,
    abstract text NOT NULL,
    -- Only starter papers have these: a Korean description, until the abstract comes, and what they are known for.
    description text NOT NULL DEFAULT '',
    keywords text NOT NULL DEFAULT '',
    title_words tsvector NOT NULL GENERATED ALWAYS AS (paper_words(title || ' ' || keywords)) STORED,
    words tsvector NOT NULL GENERATED ALWAYS AS (paper_words(title || ' ' || keywords || ' ' || abstract)) STORED
) WITH (toast_tuple_target = 900);

-- A search visits many rows and reads few abstracts, so the long columns stay out of the rows.
ALTER TABLE papers ALTER abstract SET STORAGE EXTERNAL, ALTER words SET STORAGE EXTERNAL;

CREATE INDEX papers_by_date ON papers (year, month, arxiv_id);
CREATE INDEX papers_by_title_words ON papers USING gin (title_words);
CREATE INDEX papers_by_words ON papers USING gin (words);
CREATE INDEX papers_by_author ON papers USING gin (string_to_array(author_names, ' '));
