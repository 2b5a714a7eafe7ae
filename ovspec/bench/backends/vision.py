"""ovspec and OpenVINO GenAI on a vision model, through their VLMPipelines."""

import shutil
import time
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

import numpy as np
import openvino as ov

from ovspec.bench.backends.base import Answer, Answerer, Options, Question
from ovspec.bench.backends.pipeline import Pipeline
from ovspec_conversion.storage import cache
from ovspec_conversion.storage.files import atomic_directory
from ovspec_conversion.storage.ir import MODEL, read_ir
from ovspec_pipelines.passes.embeddings import take_look_up


@dataclass(frozen=True)
class VisionPipeline(Pipeline):
    def load(self) -> Answerer:
        library, setup, ours = import_module(self.library), self.setup, self.library == "ovspec"
        if self.with_head and setup.head and not ours:
            setup = replace(setup, head=_taking_embeddings(setup.head))
        folder, options = setup.target, replace(self, setup=setup).settings()
        if ours:
            options["max_image_tokens"] = setup.max_image_tokens
        device, scheduler = setup.device.upper(), options.get("scheduler_config")
        if setup.requests == 1:
            pipe = library.VLMPipeline(folder, device, **options)
        else:
            del options["scheduler_config"]
            pipe = library.ContinuousBatchingPipeline(folder, scheduler, device, options)

        def answer(questions: list[Question], settings: Options) -> Answer:
            config = library.GenerationConfig(**self.sampling() | settings)
            texts = [question.text for question in questions]
            tensors = [[ov.Tensor(np.array(each.pixels())) for each in q.images] for q in questions]
            started = time.perf_counter()
            if setup.requests == 1:
                results = [pipe.generate(texts[0], images=tensors[0], generation_config=config)]
            else:
                results = pipe.generate(texts, tensors, [config] * len(texts))
            seconds = time.perf_counter() - started
            # GenAI gives no ids here, so it is the texts that are compared.
            count = sum(result.perf_metrics.get_num_generated_tokens() for result in results)
            text = "".join(result.texts[0] for result in results)
            return self.timed([-1] * count, results[0].perf_metrics, seconds, len(texts), text)

        return answer


def _taking_embeddings(head: Path) -> Path:
    """A copy of the head that takes embeddings in place of ids, as GenAI needs for a vision
    model."""

    def make(output: Path) -> None:
        take_look_up(model := read_ir(head))
        with atomic_directory(output) as folder:
            ov.save_model(model, folder / MODEL, compress_to_fp16=False)
            for path in head.glob("*.json"):
                shutil.copyfile(path, folder / path.name)

    return cache.derived("embedded-heads", [head], 1, make)
