"""How long the tests that compare with a model run. `DREAMWALK_EFFORT=50` makes them try fifty times as much."""

import os

EFFORT = int(os.environ.get("DREAMWALK_EFFORT", "1"))
