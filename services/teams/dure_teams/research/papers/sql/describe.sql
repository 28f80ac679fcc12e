SELECT count(*), count(*) FILTER (WHERE octet_length(abstract) > 0), min(year), max(year) FROM papers;
