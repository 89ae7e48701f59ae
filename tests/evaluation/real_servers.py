#!/usr/bin/python3
"""Makes a request in each protocol that a real ollama and a real llama-server offer.

It starts both on loopback, from the PATH, with the GGUF file of a small model that uses ChatML,
such as SmolLM2-135M-Instruct. It is not part of CI.

So small a model cannot follow Loam's prompt. The servers get Loam's whole request, but their chat
template shows the model a few examples in place of the system prompt. That is enough for a real
tool call, streamed by a server that this project did not write, and for its result to go back.
"""

import argparse
import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from agent_world import World

MODEL = "small"
USER, ASSISTANT, END = "<|im_start|>user\n", "<|im_start|>assistant\n", "<|im_end|>\n"


def tool_call(name, arguments):
    return f'<tool_call>\n{{"name": "{name}", "arguments": {arguments}}}\n</tool_call>'


def example(code, result):
    call = tool_call("evaluate_smalltalk", json.dumps({"code": code}))
    return (
        f"{USER}<canvas>\nThe canvas is empty.\n</canvas>\n\n<request>\nEvaluate {code}\n</request>"
        f"{END}{ASSISTANT}{call}{END}{USER}RESULT: {result}{END}{ASSISTANT}It is {result}.{END}"
    )


EXAMPLES = example("1 + 2", 3) + example("9 - 5", 4) + example("2 * 8", 16)

GO_TEMPLATE = (
    "{{ if .Tools }}" + EXAMPLES + "{{ end }}{{ range .Messages }}"
    '{{ if eq .Role "assistant" }}' + ASSISTANT + "{{ .Content }}{{ if .ToolCalls }}"
    "<tool_call>\n{{ range .ToolCalls }}"
    '{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}\n'
    "{{ end }}</tool_call>{{ end }}" + END
    + '{{ else if ne .Role "system" }}' + USER + "{{ .Content }}" + END + "{{ end }}{{ end }}"
    + ASSISTANT
)  # fmt: skip

# If a template ignores the system prompt altogether, llama-server moves it to the user's message.
JINJA_TEMPLATE = (
    "<|im_start|>system\n{{ messages[0].content[:25] if messages[0].role == 'system' }}\n"
    "Tools:{% for tool in tools or [] %} {{ tool.function.name }}{% endfor %}"
    + END + EXAMPLES + "{% for message in messages %}"
    "{% if message.role == 'assistant' %}" + ASSISTANT + "{{ message.content or '' }}"
    "{% for call in message.tool_calls or [] %}"
    + tool_call("{{ call.function.name }}", "{{ call.function.arguments | tojson }}")
    + "{% endfor %}" + END
    + "{% elif message.role != 'system' %}" + USER + "{{ message.content }}" + END
    + "{% endif %}{% endfor %}{% if add_generation_prompt %}" + ASSISTANT + "{% endif %}"
)  # fmt: skip


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def serving(command, environment, url, log):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with log.open("w") as output:
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        while server.poll() is None:
            with contextlib.suppress(OSError), direct.open(url):
                break
            time.sleep(0.3)
        else:
            sys.exit(f"{command[0]} did not start:\n{log.read_text()[-2000:]}")
        yield
    finally:
        server.terminate()
        server.wait()


def try_protocols(server, port, providers):
    passed = True
    for provider in providers:
        with World() as world:
            world.environment |= {"ANTHROPIC_API_KEY": "none", "OPENAI_API_KEY": "none"}
            world.write_profiles(
                f"[Profile Real]\nprovider={provider}\nmodel={MODEL}\nbase-url=127.0.0.1:{port}\n"
                "context-size=8192\nrequest-limit=8000\n"
            )
            outcome = world.ask("Evaluate 3 + 4")
            log = world.run("log", world.history()[0]["id"]).stdout
        called = "── Loam answers\nRESULT: " in log
        passed = passed and called and outcome["status"] == "done"
        line = {"server": server, "provider": provider, "ran_a_tool": called, **outcome}
        print(json.dumps(line, ensure_ascii=False), flush=True)
        if not called or outcome["status"] != "done":
            print(log.split("── On the wire")[0], log[-1000:], file=sys.stderr)
    return passed


def try_ollama(weights, folder, environment):
    port = free_port()
    environment = environment | {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_NO_CLOUD": "1"}
    (folder / "Modelfile").write_text(
        f'FROM {weights}\nTEMPLATE """{GO_TEMPLATE}"""\nPARAMETER stop <|im_end|>\n'
        "PARAMETER top_k 1\nPARAMETER num_thread 1\n"
    )
    with serving(["ollama", "serve"], environment, f"http://127.0.0.1:{port}", folder / "log"):
        create = ["ollama", "create", MODEL, "-f", folder / "Modelfile"]
        subprocess.run(create, env=environment, check=True, capture_output=True)
        return try_protocols("ollama", port, ["ollama", "compatible", "openai", "anthropic"])


def try_llama_server(weights, folder, environment):
    port = free_port()
    (folder / "chat.jinja").write_text(JINJA_TEMPLATE)
    command = ["llama-server", "--model", weights, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--jinja", "--chat-template-file", folder / "chat.jinja"]
    command += ["--ctx-size", "8192", "--temp", "0", "--threads", "1", "--predict", "100"]
    with serving(command, environment, f"http://127.0.0.1:{port}/health", folder / "log"):
        return try_protocols("llama-server", port, ["compatible", "openai", "anthropic"])


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("weights", metavar="FILE.gguf", type=Path)
    weights = parser.parse_args().weights.resolve()
    with tempfile.TemporaryDirectory() as name:
        environment = {"PATH": os.environ["PATH"], "HOME": name, "OMP_NUM_THREADS": "1"}
        passed = try_ollama(weights, Path(name), environment)
        return 0 if try_llama_server(weights, Path(name), environment) and passed else 1


if __name__ == "__main__":
    sys.exit(main())
