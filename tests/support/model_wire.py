"""The four wire protocols from the server's side: reading a request, and streaming a reply."""

import base64
import hashlib
import json
import threading
from dataclasses import dataclass, field

PROTOCOLS = {
    "/v1/messages": "anthropic",
    "/v1/responses": "openai",
    "/v1/chat/completions": "compatible",
    "/api/chat": "ollama",
}
USAGE = {"input": 1000, "cached": 600, "output": 50}


@dataclass
class Reply:
    """What the model answers, in no protocol's format."""

    text: str = ""
    # Pairs of a name and arguments. Arguments that are a string are sent as they are.
    calls: list = field(default_factory=list)
    thinking: str = ""
    stop: str = "done"  # Or "cut_off", "refused", or one of Anthropic's own reasons.
    breaks_off: bool = False  # The connection closes just before the clean end.
    hold: threading.Event | None = None  # The stream stalls there until this is set.


@dataclass
class Raw:
    """An HTTP response, exactly. Each piece of the body is sent on its own."""

    status: int
    pieces: list
    headers: dict = field(default_factory=dict)


def text_of(content):
    return content if isinstance(content, str) else "".join(p.get("text", "") for p in content)


class Request:
    """A request that the server got. Its messages have a role, a text, and perhaps calls."""

    def __init__(self, path, headers, raw):
        self.path = path
        self.headers = {name.lower(): value for name, value in headers.items()}
        self.raw = raw
        self.body = json.loads(raw.decode()) if raw else None
        self.protocol = PROTOCOLS.get(path)

    @property
    def history(self):
        """The messages as they were on the wire."""
        return self.body["input" if self.protocol == "openai" else "messages"]

    @property
    def system(self):
        if self.protocol == "anthropic":
            return text_of(self.body["system"])
        return self.body.get("instructions") or self.history[0]["content"]

    @property
    def tools(self):
        specs = [tool.get("function", tool) for tool in self.body["tools"]]
        return [
            {
                "name": spec["name"],
                "description": spec["description"],
                "schema": spec.get("input_schema") or spec["parameters"],
            }
            for spec in specs
        ]

    @property
    def messages(self):
        read = {"anthropic": from_blocks, "openai": from_item}.get(self.protocol, from_chat)
        return [message for entry in self.history for message in read(entry)]

    @property
    def message(self):
        """The first message: the canvas, and the user's words."""
        return self.messages[0]["text"]

    @property
    def pictures(self):
        """Each picture's media type, where the protocol names it, and its bytes."""
        entry = next(entry for entry in self.history if entry.get("role") == "user")
        parts = [] if isinstance(entry["content"], str) else entry["content"]
        found = [picture_in(part) for part in parts if "text" not in part]
        found += [(None, data) for data in entry.get("images", [])]
        return [(kind, base64.b64decode(data, validate=True)) for kind, data in found]

    @property
    def results(self):
        """Everything that tools have answered so far."""
        return [message["text"] for message in self.messages if message["role"] == "tool"]


def picture_in(part):
    if part["type"] == "image":
        return part["source"]["media_type"], part["source"]["data"]
    url = part["image_url"] if part["type"] == "input_image" else part["image_url"]["url"]
    media_type, data = url.removeprefix("data:").split(";base64,")
    return media_type, data


def message(role, text="", calls=()):
    return {"role": role, "text": text, "calls": list(calls)}


def from_blocks(entry):
    blocks = entry["content"]
    results = [message("tool", text_of(b["content"])) for b in blocks if "tool_use_id" in b]
    calls = [(b["name"], b["input"]) for b in blocks if b["type"] == "tool_use"]
    text = text_of(blocks)
    return results + ([message(entry["role"], text, calls)] if text or calls else [])


def from_item(item):
    if item.get("type") == "function_call":
        return [message("assistant", "", [(item["name"], json.loads(item["arguments"]))])]
    if item.get("type") == "function_call_output":
        return [message("tool", item["output"])]
    return [message(item["role"], text_of(item["content"]))] if "role" in item else []


def from_chat(entry):
    calls = [call["function"] for call in entry.get("tool_calls", [])]
    pairs = [(call["name"], as_object(call["arguments"])) for call in calls]
    text = text_of(entry["content"])
    return [] if entry["role"] == "system" else [message(entry["role"], text, pairs)]


def as_object(arguments):
    return json.loads(arguments) if isinstance(arguments, str) else arguments


def as_text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def signature(body, history, thinking):
    """Ties reasoning to all that came before it, as the providers do."""
    prefix = [body.get("system"), body.get("instructions"), body["tools"], history, thinking]
    return hashlib.sha256(json.dumps(prefix).encode()).hexdigest()


def pieces(text, size=37):
    return [text[start : start + size] for start in range(0, len(text), size)]


def sse(data, name=None):
    heading = f"event: {name}\n" if name else ""
    return f"{heading}data: {json.dumps(data, ensure_ascii=False)}\n\n"


def event(kind, **members):
    return sse({"type": kind, **members}, kind)


def chunk(delta, finish_reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return sse({"id": "chat1", "object": "chat.completion.chunk", "choices": [choice]})


def call_id(request, index):
    return f"id{len(request.history):04}{index:03}"


# Each writer answers the stream as two lists: its body, and its clean end.


def anthropic_blocks(request, reply):
    if reply.thinking:
        signed = signature(request.body, request.history, reply.thinking)
        deltas = [{"type": "thinking_delta", "thinking": p} for p in pieces(reply.thinking)]
        deltas.append({"type": "signature_delta", "signature": signed})
        yield {"type": "thinking", "thinking": "", "signature": ""}, deltas
    if reply.text:
        deltas = [{"type": "text_delta", "text": piece} for piece in pieces(reply.text)]
        yield {"type": "text", "text": ""}, deltas
    for index, (name, arguments) in enumerate(reply.calls):
        parts = ["", *pieces(as_text(arguments))]
        deltas = [{"type": "input_json_delta", "partial_json": part} for part in parts]
        yield {"type": "tool_use", "id": call_id(request, index), "name": name, "input": {}}, deltas


def write_anthropic(request, reply):
    usage = {
        "input_tokens": USAGE["input"] - USAGE["cached"] - 100,
        "cache_creation_input_tokens": 100,
        "cache_read_input_tokens": USAGE["cached"],
        "output_tokens": 1,
    }
    start = {"id": "msg_1", "type": "message", "role": "assistant", "content": [], "usage": usage}
    body = [event("message_start", message={**start, "model": request.body["model"]})]
    body.append(event("ping"))
    for index, (block, deltas) in enumerate(anthropic_blocks(request, reply)):
        body.append(event("content_block_start", index=index, content_block=block))
        body += [event("content_block_delta", index=index, delta=delta) for delta in deltas]
        body.append(event("content_block_stop", index=index))
    reasons = {"done": "tool_use" if reply.calls else "end_turn", "cut_off": "max_tokens"}
    delta = {"stop_reason": reasons.get(reply.stop, reply.stop), "stop_sequence": None}
    if reply.stop == "refused":
        delta = {"stop_reason": "refusal", "stop_details": {"explanation": "Not this."}}
    usage = {"input_tokens": None, "output_tokens": USAGE["output"]}
    return body, [event("message_delta", delta=delta, usage=usage), event("message_stop")]


def responses_items(request, reply):
    serial = len(request.history)
    if reply.thinking:
        item = {"type": "reasoning", "id": f"rs_{serial}", "summary": []}
        item["encrypted_content"] = signature(request.body, request.history, "")
        yield item, "response.reasoning_summary_text.delta", reply.thinking
    if reply.text:
        item = {"type": "message", "id": f"msg_{serial}", "role": "assistant"}
        item |= {"status": "completed", "phase": "commentary" if reply.calls else "final_answer"}
        item["content"] = [{"type": "output_text", "text": reply.text, "annotations": []}]
        yield item, "response.output_text.delta", reply.text
    for index, (name, arguments) in enumerate(reply.calls):
        item = {"type": "function_call", "id": f"fc_{serial}_{index}", "status": "completed"}
        item |= {"call_id": call_id(request, index), "name": name, "arguments": as_text(arguments)}
        yield item, "response.function_call_arguments.delta", item["arguments"]


def write_responses(request, reply):
    response = {"id": "resp_1", "object": "response", "model": request.body["model"], "output": []}
    body = [event("response.created", response={**response, "error": None})]
    for index, (item, kind, text) in enumerate(responses_items(request, reply)):
        body.append(event("response.output_item.added", output_index=index, item=item))
        place = {"output_index": index, "item_id": item["id"], "content_index": 0}
        body += [event(kind, **place, delta=piece) for piece in pieces(text)]
        body.append(event("response.output_item.done", output_index=index, item=item))
        response["output"].append(item)
    response["usage"] = {
        "input_tokens": USAGE["input"],
        "input_tokens_details": {"cached_tokens": USAGE["cached"]},
        "output_tokens": USAGE["output"],
    }
    if reply.stop == "done":
        return body, [event("response.completed", response=response)]
    reason = "content_filter" if reply.stop == "refused" else "max_output_tokens"
    response["incomplete_details"] = {"reason": reason}
    return body, [event("response.incomplete", response=response)]


def write_chat(request, reply):
    body = [chunk({"role": "assistant", "content": ""})]
    body += [chunk({"reasoning_content": piece}) for piece in pieces(reply.thinking)]
    body += [chunk({"content": piece}) for piece in pieces(reply.text)]
    for index, (name, arguments) in enumerate(reply.calls):
        first = {"index": index, "id": call_id(request, index), "type": "function"}
        body.append(chunk({"tool_calls": [{**first, "function": {"name": name, "arguments": ""}}]}))
        for piece in pieces(as_text(arguments)):
            body.append(chunk({"tool_calls": [{"index": index, "function": {"arguments": piece}}]}))
    reasons = {"cut_off": "length", "refused": "content_filter"}
    end = [chunk({}, reasons.get(reply.stop, "tool_calls" if reply.calls else "stop"))]
    if request.body.get("stream_options", {}).get("include_usage"):
        usage = {"prompt_tokens": USAGE["input"], "completion_tokens": USAGE["output"]}
        usage["prompt_tokens_details"] = {"cached_tokens": USAGE["cached"]}
        end.append(sse({"id": "chat1", "choices": [], "usage": usage}))
    return body, [*end, "data: [DONE]\n\n"]


def write_ollama(request, reply):
    def line(members, **more):
        said = {"role": "assistant", "content": "", **members}
        whole = {"model": request.body["model"], "message": said, "done": False, **more}
        return json.dumps(whole, ensure_ascii=False) + "\n"

    body = [line({"thinking": piece}) for piece in pieces(reply.thinking)]
    body += [line({"content": piece}) for piece in pieces(reply.text)]
    for name, arguments in reply.calls:
        body.append(line({"tool_calls": [{"function": {"name": name, "arguments": arguments}}]}))
    counts = {"prompt_eval_count": USAGE["input"], "eval_count": USAGE["output"]}
    reason = "length" if reply.stop == "cut_off" else "stop"
    return body, [line({}, done=True, done_reason=reason, **counts)]


WRITERS = {
    "anthropic": write_anthropic,
    "openai": write_responses,
    "compatible": write_chat,
    "ollama": write_ollama,
}
