"""Asks dure a question with nothing but a Redis client.

REDIS_URL=redis://… python publisher.py "강남구 아파트 시세"
"""

import json
import os
import sys
import uuid

import redis

client = redis.Redis.from_url(os.environ["REDIS_URL"], decode_responses=True, protocol=2, socket_timeout=100)
request = {"session_id": uuid.uuid4().hex, "request_id": "r1", "message": sys.argv[1]}

# Note where the events stand first, so that none can slip by.
newest = client.xrevrange("dure:events", count=1)
position = newest[0][0] if newest else "0"
client.xadd("dure:requests", {"data": json.dumps(request)})

while found := client.xread({"dure:events": position}, count=100, block=90_000):
    entries = found[0][1]
    position = entries[-1][0]
    for event in (json.loads(fields["data"]) for _, fields in entries):
        if event["session_id"] != request["session_id"]:
            continue
        if event["type"] == "refused":
            sys.exit(f"Refused: {event['message']}")
        if event["type"] in ("final_response", "interrupt"):
            print(event["response"]["bot_message"])
            sys.exit()
sys.exit("No reply came. Is dure running?")
