"""A question and a follow-up with the Python client, showing which steps were reused.

python conversation.py http://127.0.0.1:8000
"""

import sys
import uuid

from dure.client import Client

session = uuid.uuid4().hex
with Client(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000") as dure:
    for message in ("강남구 아파트 시세", "그럼 위험도는?"):
        print(f"> {message}")
        for event in dure.stream(message, session_id=session):
            if event.type == "team_skip_notification":
                print(f"reused: {event.kind} ({event.data_age})")
            elif event.type == "final_response":
                print(event.response.bot_message, end="\n\n")
    print(f"{len(dure.history(session).turns)} turns on record")
    dure.erase(session)
