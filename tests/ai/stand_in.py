"""A server on the loopback address that answers as a script tells it, and records requests."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Answer(NamedTuple):
    body: object
    status: int = 200
    headers: tuple = ()
    stall: bool = False


class Received(NamedTuple):
    path: str
    headers: dict
    body: dict


def chat(text, reason="stop"):
    message = {"role": "assistant", "content": text}
    return {"choices": [{"index": 0, "message": message, "finish_reason": reason}]}


def message(text, reason="end_turn"):
    blocks = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": text}]
    return {"type": "message", "content": blocks, "stop_reason": reason}


def candidate(text, reason="STOP"):
    parts = [{"text": "Hm.", "thought": True}, {"text": text}]
    return {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason}]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.received.append(Received(self.path, headers, body))
        answers = self.server.answers
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        if answer.stall:
            self.server.closing.wait()
            return
        content = (
            answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        )
        self.send_response(answer.status)
        for name, value in [*answer.headers, ("Content-Length", len(content))]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received = []
        self.closing = threading.Event()
        self.says("The man said [F3].")
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def will(self, *answers):
        """The last answer repeats."""
        self.answers = list(answers)

    def says(self, *texts):
        self.will(*(Answer(chat(text)) for text in texts))

    @property
    def user_message(self):
        return json.loads(self.received[-1].body["messages"][-1]["content"])

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
