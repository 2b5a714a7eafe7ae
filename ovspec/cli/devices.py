import argparse
import json
import os
import platform
import subprocess
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from ovspec.cli import options, terminal
from ovspec.selftest import checks
from ovspec_conversion.storage import progress
from ovspec_conversion.storage.errors import summary
from ovspec_conversion.storage.processes import worker_environment
from ovspec_pipelines.kernels import library
from ovspec_pipelines.runners import devices
from ovspec_pipelines.runners.placement import property_of

# A first compilation can take many minutes, so a check fails sooner only if it does nothing.
_IDLE_SECONDS, _MOST_SECONDS = 60, 3600
_DETAILS = {
    "DEVICE_ARCHITECTURE": "architecture",
    "NPU_DRIVER_VERSION": "driver",
    "GPU_DEVICE_TOTAL_MEM_SIZE": "memory, bytes",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="test each against the CPU")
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
        pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([*command, scratch], env=environment, **pipes) as worker:
            try:
                problem = _await(worker, device)
            finally:
                worker.kill()
            output, errors = (each.decode(errors="replace") for each in worker.communicate())
    if worker.returncode and not problem:
        problem = f"exit status {worker.returncode}, {summary(errors or 'no message')}"
    rest = f"  {'the next check':<26}{checks.FAILED}: {problem}\n" if problem else ""
    return str(output).replace("\r", "") + rest


def _await(worker: subprocess.Popen[bytes], device: str) -> str:
    """Returns why it gave up, or nothing if the worker ended."""
    started = active = time.monotonic()
    worked = 0.0
    while (now := time.monotonic()) - started < _MOST_SECONDS:
        with suppress(subprocess.TimeoutExpired):
            worker.communicate(timeout=0.5)
            return ""
        progress.report(None, f"Checking the {device}; its first compilation can take minutes")
        if (seconds := _processor_seconds(worker.pid)) > worked + _IDLE_SECONDS / 20:
            worked, active = seconds, now
        if now - active > _IDLE_SECONDS:
            return f"it did nothing for {_IDLE_SECONDS} s"
    return f"no result within {_MOST_SECONDS // 60} minutes"


def _processor_seconds(pid: int) -> float:
    """With its children's, since on Windows a virtual environment's Python is only a launcher."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(True)))
    return 0.0
