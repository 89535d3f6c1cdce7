"""Runs a listing on the cases in standard input and prints how each try ended."""
import json
import sys


def trace(source: str, case: dict) -> dict:
    tries = []

    def on_return(frame, event: str, _result):
        if event == "return":
            scope = {**frame.f_back.f_locals, **frame.f_locals}
            wanted = case["names"][len(tries)]
            tries.append({"line": frame.f_lineno, "values": [str(eval(name, scope)) for name in wanted]})
        return on_return

    program: dict = {}
    exec(source, program)
    sys.settrace(lambda frame, *_: on_return if frame.f_code.co_name == "fits" else None)
    opens = program["solution"](case["key"], case["lock"])
    sys.settrace(None)
    return {"opens": opens, "tries": tries}


request = json.load(sys.stdin)
json.dump([trace(request["source"], case) for case in request["cases"]], sys.stdout)
