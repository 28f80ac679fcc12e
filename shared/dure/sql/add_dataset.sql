INSERT INTO datasets (name, version, sample) VALUES ($1, 1, true) ON CONFLICT DO NOTHING RETURNING name;
