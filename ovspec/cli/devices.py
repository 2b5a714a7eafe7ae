import argparse
import json
import os
import platform
import subprocess
import sys
from importlib.metadata import version
from tempfile import TemporaryDirectory

from ovspec.cli import options, terminal
from ovspec.selftest import checks
from ovspec_conversion.storage.errors import summary
from ovspec_conversion.storage.processes import worker_environment
from ovspec_pipelines.kernels import library
from ovspec_pipelines.runners import devices
from ovspec_pipelines.runners.placement import property_of

_SECONDS = 60
_DETAILS = {
    "DEVICE_ARCHITECTURE": "architecture",
    "NPU_DRIVER_VERSION": "driver",
    "GPU_DEVICE_TOTAL_MEM_SIZE": "memory, bytes",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--check", action="store_true", help="test each against the CPU, for a minute at most"
    )
    parser.add_argument("--device", help="only this one")
    options.add_properties(parser)


def run(args: argparse.Namespace) -> None:
    properties = dict(args.properties)
    names = devices.candidates(args.device, properties) if args.device else devices.present()
    print(", ".join(f"{name} {version(name)}" for name in ("ovspec", "openvino", "openvino-genai")))
    print(f"Python {platform.python_version()} on {platform.platform()}, {os.cpu_count()} cores")
    passed = True
    for name in names:
        print(f"\n{name}: {property_of(name, 'FULL_DEVICE_NAME') or 'no such hardware'}")
        details = {label: property_of(name, key) for key, label in _DETAILS.items()}
        if name == "CPU":
            details["kernel"] = library.unavailable() or library.variant()
        for label, value in (details | properties).items():
            if value:
                print(f"  {label:<26}{value}")
        if args.check:
            with terminal.working(f"Checking the {name}"):
                report = _check(name, properties)
            print(report, end="")
            passed &= checks.FAILED not in report
    if not passed:
        sys.exit(1)


def _check(device: str, properties: dict[str, str]) -> str:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        command = [sys.executable, "-P", "-m", checks.__name__, device, json.dumps(properties)]
        environment = worker_environment() | {"OVSPEC_CACHE": scratch}
        try:
            done = subprocess.run(
                [*command, scratch], capture_output=True, timeout=_SECONDS, env=environment
            )
        except subprocess.TimeoutExpired as late:
            output, problem = late.stdout or b"", f"no result within {_SECONDS} s"
        else:
            output = done.stdout
            cause = summary(done.stderr.decode(errors="replace") or "no message")
            problem = f"exit status {done.returncode}, {cause}" if done.returncode else ""
    rest = f"  {'the next check':<26}{checks.FAILED}: {problem}\n" if problem else ""
    return output.decode(errors="replace").replace("\r", "") + rest
