SELECT coalesce(json_object_agg(name, version), '{}') FROM datasets;
