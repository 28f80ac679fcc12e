-- After a large ingest: searches would otherwise read the indexes' unsorted tails until the next vacuum.
SELECT gin_clean_pending_list(name) FROM unnest('{papers_by_title_words,papers_by_words,papers_by_author}'::regclass[]) name;
ANALYZE papers;
