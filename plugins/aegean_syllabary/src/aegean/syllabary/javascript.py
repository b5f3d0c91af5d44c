"""Reads the data out of a JavaScript file, which is never run."""

import json
import re
from pathlib import Path
from typing import Any

_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*")|,(?=\s*[]}])')
_CODE_POINT = re.compile(r"\\u\{([0-9a-fA-F]+)\}")


def read_map(path: Path, name: str) -> list[tuple[str, Any]]:
    """The pairs of `var NAME = new Map([...])`, with those whose keys repeat."""
    source = path.read_text("utf-8").partition(f"var {name} = new Map([")[2]
    literal = _CODE_POINT.sub(lambda match: chr(int(match[1], 16)), source.partition("\n]);")[0])
    pairs = json.loads(_STRING_OR_LAST_COMMA.sub(lambda match: match[1] or "", f"[{literal}]"))
    return [(key, value) for key, value in pairs]
