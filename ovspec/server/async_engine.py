"""One thread steps the pipeline, and never waits for the event loop, which reads what it gives."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from weakref import WeakKeyDictionary

from starlette.requests import ClientDisconnect

from ovspec import (
    ContinuousBatchingPipeline,
    GenerationConfig,
    GenerationHandle,
    GenerationOutput,
    GenerationStatus,
    PerfMetrics,
)
from ovspec.server.errors import ApiError
from ovspec.server.metrics import Metrics
from ovspec_conversion.storage.snapshot import FileChangedError
from ovspec_pipelines.engine.request import PromptProgress
from ovspec_pipelines.inputs.processor import Tokens, as_input
from ovspec_pipelines.inputs.vision.processor import MultimodalPrompt

# An encoded image takes up to 40 KB a token, so prompts past this many in all wait unencoded.
_IMAGE_PROMPT_TOKENS = 32_768


class Job:
    """One HTTP request's place in the queue, and then its prompts in the engine."""

    def __init__(self, engine: "AsyncEngine", answers: int) -> None:
        self.answers = answers
        self._engine = engine
        self._handles: list[GenerationHandle] = []
        self._news = asyncio.Event()
        self._outcome = "abandoned"
        self._closed = False

    async def start(self, prompts: Sequence[Tokens], config: GenerationConfig) -> None:
        def submit() -> list[GenerationHandle]:
            """If one is refused, dropping the earlier handles stops them."""
            return [self._engine.submit(prompt, config) for prompt in prompts if not self._closed]

        # A grammar takes time to compile. Images take far longer, so they queue on their own.
        queue = self._engine.encoding if isinstance(prompts[0], MultimodalPrompt) else None
        self._handles = await asyncio.get_running_loop().run_in_executor(queue, submit)
        if self._closed:
            self.close()
            raise ClientDisconnect

    async def updates(self) -> AsyncIterator[tuple[int, GenerationOutput]]:
        """With the number of the choice. What a slow reader has yet to take waits in its handle."""
        each = self.answers // len(self._handles)
        while not self._closed:
            self._news.clear()
            running = any(h.get_status() == GenerationStatus.RUNNING for h in self._handles)
            for number, handle in enumerate(self._handles):
                while handle.can_read():
                    for sample, output in handle.read().items():
                        yield number * each + sample, output
                if handle.get_status() == GenerationStatus.IGNORED:
                    self._outcome = "failed"
                    try:
                        handle.read_all()  # raises the error
                    except FileChangedError:
                        self._engine.damaged = True
                        raise
            if not running:
                self._outcome = "abandoned" if self._closed else "finished"
                return
            await self._news.wait()

    def wake(self) -> None:
        if any(h.can_read() or h.get_status() != GenerationStatus.RUNNING for h in self._handles):
            self._news.set()

    def progress(self) -> PromptProgress:
        """Of the first prompt."""
        return self._handles[0].get_prompt_progress()

    def perf_metrics(self) -> list[PerfMetrics]:
        return [handle.get_perf_metrics() for handle in self._handles]

    def close(self) -> None:
        """Whatever still runs is dropped before the next pass."""
        if not self._closed:
            self._closed = True
            self._engine.jobs.discard(self)
            self._engine.metrics.record(
                self._outcome if self._handles else "refused", self.perf_metrics()
            )
        for handle in self._handles:
            handle.cancel()
        self._news.set()


class AsyncEngine:
    def __init__(self, pipe: ContinuousBatchingPipeline, capacity: int, metrics: Metrics) -> None:
        """`capacity` is the most answers that may be running or waiting."""
        self.pipe, self.metrics = pipe, metrics
        self.jobs: set[Job] = set()  # The event loop's alone.
        self._capacity, self._ids = capacity, count()
        self.encoding = ThreadPoolExecutor(1)
        self._with_images = WeakKeyDictionary[GenerationHandle, int]()  # `encoding`'s alone
        self.damaged = False  # whether a file of the model was overwritten, so that no pass can run
        self._work = threading.Event()
        self._stopping = False
        self._thread: threading.Thread | None = None

    @property
    def alive(self) -> bool:
        return bool(self._thread and self._thread.is_alive()) and not self.damaged

    def start(self) -> None:
        self._thread = threading.Thread(
            target=self._step, args=[asyncio.get_running_loop()], daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._work.set()
        if self._thread:
            self._thread.join()

    def open(self, answers: int) -> Job:
        if answers > self._capacity:
            raise ApiError(
                400,
                f"That is {answers} answers and the limit is {self._capacity}; split it.",
                param="n",
            )
        if answers + sum(job.answers for job in self.jobs) > self._capacity:
            self.metrics.requests.labels("queue_full").inc()
            raise ApiError(
                429, f"The queue of {self._capacity} is full; try again shortly.", code="queue_full"
            )
        self.jobs.add(job := Job(self, answers))
        return job

    def submit(self, prompt: Tokens, config: GenerationConfig) -> GenerationHandle:
        has_images = isinstance(prompt, MultimodalPrompt)
        while has_images and self.alive and not self._has_room_for_images(len(prompt)):
            time.sleep(0.02)
        handle = self.pipe.add_request(next(self._ids), as_input(prompt), config)
        if has_images:
            self._with_images[handle] = len(prompt)
        self._work.set()
        return handle

    def _has_room_for_images(self, tokens: int) -> bool:
        running = GenerationStatus.RUNNING
        held = sum(n for each, n in self._with_images.items() if each.get_status() == running)
        return not held or held + tokens <= _IMAGE_PROMPT_TOKENS

    def _step(self, loop: asyncio.AbstractEventLoop) -> None:
        while not self._stopping:
            self._work.wait()
            self._work.clear()
            while self.pipe.has_non_finished_requests() and not self._stopping:
                self.pipe.step()
                loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
        for job in self.jobs:
            job.wake()
