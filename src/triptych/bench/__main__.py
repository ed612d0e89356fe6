"""The process that one benchmark runs in."""

import json
import pkgutil
import sys

from triptych.hosts.errors import NoGraphics

try:
    print(json.dumps(pkgutil.resolve_name(f"triptych.bench.{sys.argv[1]}")()))
except NoGraphics as error:
    print(f"triptych: {error}", file=sys.stderr)
    sys.exit(3)
