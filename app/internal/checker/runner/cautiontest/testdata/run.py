"""Runs the programs that standard input lists, and prints the error of each. It suits both old and new Python."""

import json
import sys
from types import ModuleType


def error_of(source: str) -> str:
    module = sys.modules["program"] = ModuleType("program")
    try:
        exec(compile(source, "program", "exec", dont_inherit=True), vars(module))
    except Exception as error:
        return repr(error)
    return ""


if __name__ == "__main__":
    print(json.dumps([error_of(source) for source in json.load(sys.stdin)]))
