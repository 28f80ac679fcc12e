SELECT arxiv_id, revision, title, year, month, authors, author_names, categories, abstract, description, keywords
FROM papers WHERE arxiv_id = ANY($1::text[]) ORDER BY array_position($1, arxiv_id);
