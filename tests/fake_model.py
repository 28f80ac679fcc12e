"""A chat-completions server on loopback, which answers as a test tells it to."""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class FakeModel:
    """Each answer is a text, a function of the request's data, or a dict of status, headers, finish_reason or hang."""

    def __init__(self):
        self.requests, self.answers, self.released = [], deque([""]), threading.Event()
        model = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                model.serve(self)

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.server.shutdown()
        self.server.server_close()

    def will(self, *answers):
        """The last answer is repeated."""
        self.answers, self.requests = deque(answers), []

    def serve(self, http):
        request = json.loads(http.rfile.read(int(http.headers["content-length"])))
        self.requests.append(request)
        answer = self.answers.popleft() if len(self.answers) > 1 else self.answers[0]
        if callable(answer):
            answer = answer(json.loads(request["messages"][-1]["content"]))
        answer = answer if isinstance(answer, dict) else {"content": answer}
        if answer.get("hang"):
            self.released.wait(30)
            return
        choice = {"index": 0, "finish_reason": answer.get("finish_reason", "stop")}
        completion = {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1,
            "model": request["model"],
            "choices": [choice | {"message": {"role": "assistant", "content": answer.get("content")}}],
            "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": answer.get("tokens", 2)},
        }
        status = answer.get("status", 200)
        body = json.dumps(answer.get("body", completion if status == 200 else {"error": {"message": "no"}})).encode()
        http.send_response(status)
        for name, value in {
            "content-type": "application/json",
            "content-length": len(body),
            **answer.get("headers", {}),
        }.items():
            http.send_header(name, str(value))
        http.end_headers()
        http.wfile.write(body)
