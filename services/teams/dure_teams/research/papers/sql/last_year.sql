SELECT max(year) FROM papers WHERE year <= coalesce($1, 9999);
