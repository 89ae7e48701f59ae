"""Lets a model without an HTTP API answer Loam, through files in a folder.

Request N is written as request-N.json, as it was sent, and as request-N.txt, for reading. The relay
then waits for reply-N.txt. The folder's `next` script waits for a request that has no reply, and
prints what is new in it. recording.json holds the replies so far, for replaying.
"""

import json
import re
import threading
import time
from pathlib import Path

from model_wire import Reply

HOW_TO_REPLY = """\
Your reply is plain text: any words for the user, then any tool calls, then a last line "=== end".
A call is a line "=== call NAME", and for each argument a line "--- NAME" followed by its value,
unquoted and unescaped. A reply without a call ends the request. For example:

Here it comes.
=== call evaluate_smalltalk
--- code
3 + 4
=== end
"""

NEXT = """\
#!/bin/sh
# Prints the request that awaits a reply, once there is one.
cd "$(dirname "$0")" || exit 1
for _ in $(seq 2500); do
  number=$(cat current 2>/dev/null)
  if [ -n "$number" ] && [ ! -e "reply-$number.txt" ]; then exec cat "news-$number.txt"; fi
  if [ -e finished ]; then exec echo "FINISHED: there are no more requests."; fi
  if [ -n "$number" ] && ! grep -qx '=== end' "reply-$number.txt"; then
    exec echo "reply-$number.txt lacks its last line, === end."
  fi
  sleep 0.2
done
echo "No request has come yet. Run this again."
"""


def parse_reply(text, tools):
    words, *calls = re.split(r"^=== call +", text.split("\n=== end")[0], flags=re.M)
    reply = Reply(text=words.strip())
    for block in calls:
        name, *parts = re.split(r"^--- (\w+) *(?:\n|\Z)", block, flags=re.M)
        schemas = [tool["schema"]["properties"] for tool in tools if tool["name"] == name.strip()]
        arguments = {}
        for key, value in zip(parts[::2], parts[1::2], strict=True):
            schema = schemas[0].get(key, {}) if schemas else {}
            numbers = [int(number) for number in re.findall(r"\d+", value)]
            typed = {"array": numbers, "integer": numbers[0] if numbers else value}
            if schema.get("items", {}).get("type") == "string":
                typed["array"] = re.findall(r"\w+(?: class)?(?:\.\w+)?", value)
            arguments[key] = typed.get(schema.get("type"), value.strip("\n"))
        reply.calls.append((name.strip(), arguments))
    return reply


def replies_to_json(replies):
    return [{"text": reply.text, "calls": reply.calls} for reply in replies]


def replies_from_json(replies):
    return [Reply(reply["text"], [tuple(call) for call in reply["calls"]]) for reply in replies]


def render_preamble(request):
    tools = [
        f"## {tool['name']}\n{tool['description']}\n{json.dumps(tool['schema'])}"
        for tool in request.tools
    ]
    parts = ["######## SYSTEM PROMPT", request.system, "######## TOOLS", *tools]
    return "\n\n".join([*parts, "######## HOW TO REPLY", HOW_TO_REPLY])


def render_message(message):
    heading = {"user": "USER", "assistant": "YOU", "tool": "TOOL RESULT"}[message["role"]]
    lines = [f"######## {heading}", message["text"]]
    for name, arguments in message["calls"]:
        lines.append(f"=== call {name}")
        lines += [f"--- {key}\n{value}" for key, value in arguments.items()]
    return "\n".join(lines) + "\n"


class Relay:
    """A script for ModelServer. The folder must not hold an earlier trial."""

    # Whoever answers may take much longer than a server would.
    ENVIRONMENT = {"LOAM_MODEL_TIMEOUT": "3600"}

    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        self.replies = []
        self.asked = []
        self._lock = threading.Lock()

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        if (self.folder / "next").exists():
            raise SystemExit(f"{self.folder} holds an earlier trial. Name a new folder.")
        self._write("next", NEXT)
        (self.folder / "next").chmod(0o755)
        return self

    def __exit__(self, *_):
        self._write("finished", "")

    def _write(self, name, text):
        (self.folder / ".partial").write_text(text)
        (self.folder / ".partial").replace(self.folder / name)

    def _publish(self, number, request):
        messages = request.messages
        said = [i for i, message in enumerate(messages) if message["role"] == "assistant"]
        news = [render_message(message) for message in messages[said[-1] + 1 if said else 0 :]]
        if not said:
            news.insert(0, "######## A NEW CONVERSATION BEGINS. Earlier ones are not part of it.\n")
            self.asked.append(request.message.split("<request>\n")[-1].split("\n</request>")[0])
        preamble = [render_preamble(request)]
        ending = f"######## Write your reply to {self.folder}/reply-{number}.txt\n"
        whole = [*preamble, *map(render_message, messages), ending]
        self._write(f"request-{number}.json", request.raw.decode())
        self._write(f"request-{number}.txt", "\n".join(whole))
        self._write(f"news-{number}.txt", "\n".join([*preamble * (number == 1), *news, ending]))
        self._write("current", str(number))

    def __call__(self, request):
        with self._lock:
            number = len(self.replies) + 1
            self._publish(number, request)
            path = self.folder / f"reply-{number}.txt"
            while not (path.exists() and re.search(r"^=== end$", path.read_text(), re.M)):
                time.sleep(0.05)
            self.replies.append(parse_reply("\n" + path.read_text(), request.tools))
            recording = {"author": "model-written", "requests": self.asked}
            recording["replies"] = replies_to_json(self.replies)
            self._write("recording.json", json.dumps(recording, indent=1, ensure_ascii=False))
            return self.replies[-1]
