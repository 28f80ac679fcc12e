INSERT INTO vocabulary (dataset, entity, name, value)
SELECT $1, term ->> 'entity', term ->> 'name', term -> 'value' FROM jsonb_array_elements($2::jsonb) AS term
ON CONFLICT DO NOTHING;
