SELECT version, sample FROM datasets WHERE name = $1;
