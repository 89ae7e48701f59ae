#!/usr/bin/python3
"""Runs scenarios against a model, each in a fresh world, and judges the world that results.

With a profile, this makes real requests and costs money. Nothing runs it by itself.

    evaluate.py --profile NAME --group unseen --evidence evidence.json
    evaluate.py --relay FOLDER counter-then-by-ten shopping-list
"""

import argparse
import contextlib
import datetime
import json
import os
import statistics
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

import scenarios_tuning  # noqa: F401
import scenarios_unseen  # noqa: F401
from agent_world import World
from model_relay import Relay, replies_to_json
from model_server import ModelServer
from trial import SCENARIOS, Trial
from weather_service import WeatherService

# In a recording this stands for the weather service, whose port differs from run to run.
SERVICE = "<service>"


def play(scenario, reach, service):
    """`reach` answers, for a world, the environment and the options of `loam ask`."""
    with World() as world:
        world.allowed_host = service.host
        trial = Trial(world, service, *reach(world))
        try:
            scenario.play(trial)
            failure = None
        except (AssertionError, LookupError) as error:
            failure = str(error) or repr(error)
    return {
        "scenario": scenario.name,
        "group": scenario.group,
        "passed": failure is None,
        "failure": failure,
        "requests": trial.requests,
    }


def through(server):
    return lambda world: (world.environment | server.environment() | Relay.ENVIRONMENT, [])


def summarise(results):
    requests = [request for result in results for request in result["requests"]]
    clean = [r for r in results if not any(request["errors"] for request in r["requests"])]
    return {
        "scenarios": len(results),
        "passed": sum(result["passed"] for result in results),
        "without_error": len(clean),
        "median_model_calls": statistics.median([r["model_calls"] for r in requests] or [0]),
    }


def record(folder, scenario, replies, service):
    recording = {"author": "model-written", "replies": replies_to_json(replies)}
    folder.mkdir(exist_ok=True)
    text = json.dumps(recording, indent=1, ensure_ascii=False)
    (folder / f"{scenario.name}.json").write_text(text.replace(service.host, SERVICE) + "\n")


def read_options():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    model = parser.add_mutually_exclusive_group(required=True)
    model.add_argument("--profile", metavar="NAME", help="one of your saved profiles, or Default")
    model.add_argument("--relay", metavar="FOLDER", type=Path, help="see model_relay.py")
    model.add_argument("--list", action="store_true", help="list the scenarios and stop")
    parser.add_argument("--group", choices=["tuning", "unseen"])
    parser.add_argument("--evidence", metavar="FILE", type=Path, default=Path("evidence.json"))
    parser.add_argument("names", nargs="*", metavar="SCENARIO")
    options = parser.parse_args()
    if unknown := set(options.names) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}; see --list")
    return options


def main():
    options = read_options()
    chosen = [SCENARIOS[name] for name in options.names or SCENARIOS]
    chosen = [scenario for scenario in chosen if options.group in (None, scenario.group)]
    if options.list:
        print(*(f"{scenario.group} {scenario.name}" for scenario in chosen), sep="\n")
        return 0

    results = []
    evidence = {
        "time": datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
        "model": f"profile {options.profile}" if options.profile else "relay",
    }
    with contextlib.ExitStack() as stack:
        service = stack.enter_context(WeatherService())
        relay = stack.enter_context(Relay(options.relay)) if options.relay else None
        if relay:
            reach = through(stack.enter_context(ModelServer(relay)))
        else:

            def reach(_):
                return dict(os.environ), ["--profile", options.profile]

        for scenario in chosen:
            first = len(relay.replies) if relay else 0
            results.append(play(scenario, reach, service))
            print(f"{scenario.name}: {results[-1]['failure'] or 'passed'}", flush=True)
            if relay and results[-1]["passed"]:
                record(relay.folder / "recordings", scenario, relay.replies[first:], service)
            evidence |= {"summary": summarise(results), "results": results}
            options.evidence.write_text(json.dumps(evidence, indent=1, ensure_ascii=False) + "\n")
    print(json.dumps(summarise(results)))
    return 0 if all(result["passed"] for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
