-- The numbers that must not go back, whatever the backup says.
CREATE TEMPORARY TABLE former_sessions ON COMMIT DROP AS SELECT session_id, owner, generation, last_seq FROM sessions;
CREATE TEMPORARY TABLE former_datasets ON COMMIT DROP AS SELECT name, version FROM datasets;
