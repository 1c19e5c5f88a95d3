"""Runs once, as a program is built: puts the API in scope and compiles the sources.

The functions that it then hands to the adapter run as the program plays.
"""

import builtins
import io
import sys

import uctypes

if False:  # MicroPython skips annotations, and so needs no import for them.
    from typing import Any

# given is put here by build.go.
(
    _, functions, constants, sources, own_files, hints, mends, raised, new_module, hooks_address, fault_address
) = globals().pop("given")

# The order of the adapter's variables, in layout.go.
RUN_TOP_LEVEL, RUN_SETUP, LOOP, REPORT, MEND_CALL, SLICE, MODULES, TRACEBACK = range(8)
FAULT_BYTES = 200
LIBRARY = "<library>"
# MicroPython has this module, and would abort on importing it.
NEEDS_JAVASCRIPT = "asyncio"
# The words before a name that proved undefined, and what stands before it among the hints of hints.go.
UNKNOWN = [("name ", ""), ("can't import name ", ""), ("no module named ", "import ")] + [
    ("module '%s' has no attribute " % module, "") for module in ("gladcode", "gladCodeAPI", "typing", "enum")
]

handed: list = [None] * 8
api = new_module("gladcode")
messages = new_module("_messages")
# Each of the program's own modules has its code here until it is imported, and then its namespace in loaded.
waiting: dict = {}
loaded: list = []
library_import = builtins.__import__


def hand(hook: int, value: object) -> None:
    """Give the adapter an object's address, and keep the object alive."""
    handed[hook] = value
    uctypes.bytearray_at(hooks_address + 4 * hook, 4)[:] = id(value).to_bytes(4, "little")


def mend_call(function: Any, *args: Any, **keywords: Any) -> Any:
    """Call an API function that was given keywords, or too many or too few arguments."""
    name, _, params = next(row for row in functions if row[1] is function)
    rest, count = params[len(args):], len(args) + len(keywords)
    form = "%s(%s)" % (name, ", ".join(params))
    if count == 1 and args and isinstance(args[0], (tuple, list)) and len(args[0]) == len(params):
        raise TypeError(messages.UNPACK_POINT.format(call=form, n=len(params), name=name))
    if count != len(params):
        raise TypeError((messages.ONE_ARGUMENT if count == 1 else messages.ARGUMENTS).format(call=form, n=count))
    for keyword in keywords:
        if keyword not in rest:
            raise TypeError(messages.NO_PARAMETER.format(call=form, name=keyword))
    return function(*(args + tuple(keywords[param] for param in rest)))


def slice_with_step(sequence: Any, part: slice) -> Any:
    items = list(sequence)[part]
    return "".join(items) if isinstance(sequence, str) else tuple(items)


def run(code: Any, names: dict, module: Any) -> Any:
    for name, value in names.items():
        setattr(module, name, value)  # Unlike a dict's update, this interns the name.
    loaded.append(module.__dict__)
    exec(code, module.__dict__)
    return module


def load(name: str) -> Any:
    """Return one of the program's own modules or folders, run on first use."""
    parent, _, last = name.rpartition(".")
    package = load(parent) if parent else None
    if name in waiting:
        code, names = waiting.pop(name)
        sys.modules.pop(name, None)  # As in CPython, it hides a library of the same name.
        run(code, names, new_module(name))
    module = new_module(name)
    if package:
        setattr(package, last, module)
    return module


def import_module(name: str, scope: Any = None, _: object = None, wanted: Any = None, level: int = 0) -> Any:
    if level:
        parts = scope["__file__"].split("/")[:-level]
        name = ".".join(parts + [name] if name else parts)
    if name not in own_names:
        if name.partition(".")[0] == NEEDS_JAVASCRIPT:
            raise ImportError("no module named '%s'" % name)
        return library_import(name, None, None, wanted)
    module = load(name)
    for item in wanted or ():
        inner = name + "." + item if name else item
        if inner in own_names:
            setattr(module, item, load(inner))
    return module if wanted else load(name.partition(".")[0])


def run_top_level() -> None:
    run(*main)


def entry(name: str) -> Any:
    function = loaded[0].get(name)
    if not callable(function):
        raise TypeError(messages.NO_ENTRY.format(name=name))
    if type(function).__name__ == "generator":
        raise TypeError(messages.NEVER_RUNS.format(name=name))
    return function


def run_setup() -> None:
    if "setup" in loaded[0]:
        entry("setup")()
    hand(LOOP, entry("loop"))


def advice_for(error: BaseException) -> str:
    words = str(error)
    for start, prefix in UNKNOWN:
        if words.startswith(start):
            unknown = prefix + words[len(start):].partition(" ")[0].strip("'")
            for name, hint in hints:
                if name == unknown:
                    return hint
    return "".join(mend for kind, part, mend in mends if type(error).__name__ == kind and part in words)


def describe(error: BaseException) -> tuple[list, str]:
    """Return the program's own lines of a traceback, outermost first, and the error in words."""
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    places = []
    for place in text.getvalue().split("\n"):
        start, middle, end = place.rpartition('", line ')
        number, comma, function = end.partition(",")
        for file, source_lines in own_files:  # See lines.go.
            if start == '  File "' + file:
                line = source_lines[int(number) - 1] if int(number) <= len(source_lines) else number
                places.append(start + middle + str(line) + comma + function)
    name, words = type(error).__name__, str(error)
    if words in ("maximum recursion depth exceeded", "pystack exhausted"):
        name, words = "RecursionError", "maximum recursion depth exceeded"
    return places, ": ".join(part for part in (name, words, advice_for(error)) if part)


def report(error: BaseException) -> None:
    """Print an exception that nothing caught, and leave it as the cause of the forfeit."""
    places, words = describe(error)
    shown = 6
    if len(places) > 2 * shown:
        places[shown:-shown] = ["  [%d more calls]" % (len(places) - 2 * shown)]
    traceback = "\n".join(["Traceback (most recent call last):"] + places + [words[:1000]])
    hand(TRACEBACK, traceback)
    print(traceback, file=sys.stderr)
    where = ""
    if places:
        file, _, rest = places[-1][8:].rpartition('", line ')
        where = " at %s:%s" % (file[-60:], rest.partition(",")[0])
    name, colon, rest = words.partition(":")
    cause = ("raised " + name + where + colon + rest)[:FAULT_BYTES]
    while len(cause.encode()) >= FAULT_BYTES:
        cause = cause[:-1]
    uctypes.bytearray_at(fault_address, len(cause.encode()))[:] = cause.encode()


def extend_library(name: str, code: Any) -> None:
    """Run code in a copy of a library module, or in a new one, or among the builtins."""
    try:
        names = dict(library_import(name).__dict__)
    except ImportError:
        names = {}
    if name == "builtins":
        exec(code, {"__name__": name})
        return
    sys.modules.pop(name, None)
    module = new_module(name)
    module.__dict__.update(names)
    exec(code, module.__dict__)


def build() -> None:
    global main
    sys.path[:] = [".frozen"]
    for name, text in raised:
        setattr(messages, name, text)
    scope = {row[0]: row[1] for row in functions + constants}
    for name, value in scope.items():
        setattr(api, name, value)
        setattr(builtins, name, value)
    for name, file, text in sources:
        code = compile(text, file, "exec")
        if file == LIBRARY:
            extend_library(name, code)
            continue
        names = {key: value for key, value in scope.items() if "_stub_" + key in text}
        names["__file__"] = file
        if text is sources[-1][2]:
            # A name in the module's own namespace is found in a third of the time.
            for key in dir(builtins) + list(scope):
                if key in text and (key[0].islower() or key in scope):
                    names[key] = eval(key, {})
            # It is not in sys.modules, so a program called random.py can import random.
            main = code, names, new_module("<main>")
            names["__name__"] = name
        else:
            waiting[name] = code, names
            parts = name.split(".")
            own_names.update(".".join(parts[:length]) for length in range(len(parts) + 1))
    if waiting or NEEDS_JAVASCRIPT in sources[-1][2]:
        setattr(builtins, "__import__", import_module)


main: tuple = ()
own_names: set = set()
try:
    build()
except Exception as error:
    places, words = describe(error)
    hand(TRACEBACK, "\n".join(places + [words]))
for name in ("sources", "constants", "build", "extend_library"):
    del globals()[name]  # Each collection would go through them.
hand(RUN_TOP_LEVEL, run_top_level)
hand(RUN_SETUP, run_setup)
hand(REPORT, report)
hand(SLICE, slice_with_step)
hand(MODULES, loaded)
hand(MEND_CALL, mend_call)
