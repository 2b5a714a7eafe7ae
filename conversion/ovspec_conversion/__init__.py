"""Checkpoints in, IR out. Private: programs use the `ovspec` package."""

import sys

# Importing OpenVINO or NNCF reports to an analytics service, unless the user has opted out. Neither
# does if this module cannot be imported, so `ovspec` imports this package before them.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
