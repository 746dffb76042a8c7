"""Summarize each file of a directory, or each JSON Lines record, with lede: lede_loop.py PATH"""

import json
import sys
from pathlib import Path

import lede

input_path = Path(sys.argv[1])
if input_path.is_dir():
    for path in sorted(input_path.iterdir()):
        print(path, lede.summarize(path.read_text("utf-8")).summary, sep="\t")
else:
    with input_path.open(encoding="utf-8") as file:
        for record in map(json.loads, file):
            print(json.dumps(record | {"summary": lede.summarize(record["text"]).summary}))
