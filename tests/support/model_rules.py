"""What real servers reject. Where servers of one protocol differ, the strictest counts."""

import json
import re

from model_wire import signature


class Rejected(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise Rejected(complaint)


def only(members, allowed, where):
    extra = set(members) - set(allowed.split())
    require(not extra, f"{where}: extra inputs are not permitted: {sorted(extra)}")


def check_tools(request):
    for tool in request.tools:
        schema = tool["schema"]
        require(re.fullmatch(r"[\w-]{1,64}", tool["name"]), "invalid tool name")
        require(schema["type"] == "object" and schema["properties"], "a schema needs properties")
        only(schema, "type properties required", "schema")
        for member in schema["properties"].values():
            only(member, "type description enum items", "schema property")
            require(member["type"] != "object", "a schema must be flat")


def check_pictures(request):
    starts = {"image/png": b"\x89PNG", "image/jpeg": b"\xff\xd8", None: b""}
    for media_type, data in request.pictures:
        require(data.startswith(starts[media_type]), "the image does not match its media type")
        require(len(data) * 4 // 3 <= 5_000_000, "the image exceeds 5 MB")


def check_anthropic_block(request, position, block):
    kinds = {
        "text": "type text cache_control",
        "image": "type source",
        "thinking": "type thinking signature",
        "redacted_thinking": "type data",
        "tool_use": "type id name input",
        "tool_result": "type tool_use_id content is_error cache_control",
    }
    only(block, kinds[block["type"]], block["type"])
    if block["type"] == "text":
        require(block["text"].strip(), "text content blocks must be non-empty")
    if block["type"] == "tool_use":
        require(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", block["id"]), "invalid tool_use id")
        require(isinstance(block["input"], dict), "tool_use.input must be an object")
    if block["type"] == "thinking":
        expected = signature(request.body, request.history[:position], block["thinking"])
        require(block["signature"] == expected, "thinking is bound to a different conversation")


def check_anthropic(request):
    body = request.body
    allowed = "model max_tokens stream system tools messages cache_control tool_choice"
    only(body, allowed, "body")
    require(request.headers.get("anthropic-version") == "2023-06-01", "anthropic-version")
    require("authorization" not in request.headers, "send the key in only one header")
    require(body["max_tokens"] > 0, "max_tokens must be positive")
    require(body.get("tool_choice", {"type": "auto"})["type"] in ("auto", "none"), "tool_choice")
    require(request.raw.count(b'"cache_control":') <= 4, "at most four cache markers")
    require(request.history[0]["role"] == "user", "the first message must be the user's")
    require(request.history[-1]["role"] == "user" or request.may_prefill, "no prefill")
    open_calls, ids = [], []
    for position, entry in enumerate(request.history):
        blocks = entry["content"]
        require(entry["role"] in ("user", "assistant") and blocks, "invalid message")
        for block in blocks:
            check_anthropic_block(request, position, block)
        leading = [block.get("tool_use_id") for block in blocks[: len(open_calls)]]
        results = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        require(leading == results == open_calls, "each tool_use needs its tool_result next")
        open_calls = [block["id"] for block in blocks if block["type"] == "tool_use"]
        ids += open_calls
    require(len(set(ids)) == len(ids), "tool_use ids must be unique")


def check_responses(request):
    body = request.body
    allowed = "model stream store max_output_tokens instructions prompt_cache_key reasoning"
    only(body, allowed + " include tools input tool_choice", "body")
    require(body["store"] is False, "store must be false")
    require(body["max_output_tokens"] >= 16, "max_output_tokens is too small")
    require(body.get("tool_choice", "auto") in ("auto", "none"), "tool_choice")
    require(all("function" not in tool for tool in body["tools"]), "tools must be flat")
    open_calls = set()
    for position, item in enumerate(request.history):
        kind = item.get("type", "message")
        if kind == "reasoning":
            expected = signature(body, request.history[:position], "")
            require(item["encrypted_content"] == expected, "the history before it was changed")
            follower = request.history[position + 1]
            require(follower.get("role") != "user", "an item lacks the one that followed it")
        elif kind == "function_call":
            require(item["status"] == "completed", "status was dropped")
            json.loads(item["arguments"])
            open_calls.add(item["call_id"])
        elif kind == "function_call_output":
            require(item["call_id"] in open_calls, "no tool call found for an output")
            open_calls.remove(item["call_id"])
        else:
            part = "input_text" if item["role"] == "user" else "output_text"
            kinds = (part, "input_image") if item["role"] == "user" else (part,)
            require(all(each["type"] in kinds for each in item["content"]), "invalid content")
            require("id" not in item or "phase" in item, "phase was dropped")
    require(not open_calls, "no tool output found for a call")


def check_turns(request, check_call):
    history = request.history
    require([entry["role"] for entry in history[:2]] == ["system", "user"], "invalid first roles")
    require(history[-1]["role"] in ("user", "tool"), "the last message must not be the model's")
    open_calls, ids = [], []
    for before, entry in zip(history, history[1:], strict=False):
        role = entry["role"]
        has_parts = request.protocol == "compatible" and role == "user" and request.pictures
        require(has_parts or isinstance(entry["content"], str), "content must be a string")
        if role == "tool":
            require(open_calls and entry["tool_call_id"] == open_calls.pop(0), "unknown call id")
            continue
        require(not open_calls, "a tool call has no result")
        may_follow = {"user": ("system", "assistant"), "assistant": ("user", "tool")}[role]
        require(before["role"] in may_follow, f"{role} cannot follow {before['role']}")
        require(entry["content"] or entry.get("tool_calls"), "an empty turn")
        for call in entry.get("tool_calls", []):
            check_call(call)
            open_calls.append(call["id"])
        ids += open_calls
    require(len(set(ids)) == len(ids), "tool call ids must be unique")


def check_chat(request):
    def check_call(call):
        require(re.fullmatch(r"[A-Za-z0-9]{9}", call["id"]), "an id must be 9 letters or digits")
        require(isinstance(json.loads(call["function"]["arguments"]), dict), "invalid arguments")

    allowed = "model stream stream_options max_tokens max_completion_tokens tools messages"
    only(request.body, allowed, "body")
    for tool in request.body["tools"]:
        only(tool["function"], "name description parameters", "function")
    check_turns(request, check_call)


def check_ollama(request):
    def check_call(call):
        require(isinstance(call["function"]["arguments"], dict), "arguments must be an object")

    only(request.body, "model stream truncate shift options tools messages", "body")
    only(request.body["options"], "num_ctx", "options")
    text_size = len(request.raw) - sum(len(data) * 4 // 3 for _, data in request.pictures)
    require(request.body["options"]["num_ctx"] * 4 >= text_size, "this would be truncated")
    check_turns(request, check_call)


CHECKS = {
    "anthropic": check_anthropic,
    "openai": check_responses,
    "compatible": check_chat,
    "ollama": check_ollama,
}


def find_complaint(request):
    """Why a real server would answer 400, or None."""
    try:
        require(request.headers.get("content-type") == "application/json", "content-type")
        require(request.body["model"] and request.body["stream"] is True, "model and stream")
        check_tools(request)
        check_pictures(request)
        CHECKS[request.protocol](request)
    except Rejected as rejection:
        return str(rejection)
    except (KeyError, IndexError, TypeError, ValueError) as error:
        return f"malformed request: {error!r}"
    return None
