"""Calls the Python function of a command: call_api.py FUNCTION PATH OPTIONS_JSON"""

import json
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import textsum


def iter_records(path: str) -> Iterator[dict]:
    with Path(path).open("rb") as file:
        yield from map(json.loads, file)


function_name, path, options_json = sys.argv[1:]
options = json.loads(options_json)
match function_name:
    case "batch":
        deque(textsum.batch(iter_records(path), **options), maxlen=0)
    case "evaluate":
        textsum.evaluate(iter_records(path), **options)
    case "search":
        textsum.search(options.pop("query"), textsum.read(path), **options)
    case _:
        getattr(textsum, function_name)(textsum.read(path), **options)
