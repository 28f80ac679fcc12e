"""Everything that lives in Valkey: streams, mailboxes and the record of a running turn."""
