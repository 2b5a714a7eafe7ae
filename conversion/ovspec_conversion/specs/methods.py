"""The table of drafting methods. A method is one row here and one module in `drafts/`.

A row names its module by a string, so that the layers below `drafts/` can recognise a head too.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

EAGLE3, MODEL, MTP = "eagle3", "model", "mtp"
STATED = "drafting_method"  # the key in a converted draft's config that names its method


@dataclass(frozen=True)
class Method:
    title: str
    module: str = ""  # in `drafts/`, with the functions `read` and `describe`
    missing: str = ""  # for a method with no module, what ovspec would need in order to run it
    reads_ir: bool = False  # whether IR that another tool exported is accepted

    # How a checkpoint is recognised, strongest evidence first. `detect.method_of` applies these.
    flag: str = ""  # a config key that is set to true
    words: tuple[str, ...] = ()  # in the config's names, in lower case and without underscores
    section: str = ""  # the key of a nested config, which counts as the method's name
    key: str = ""  # a config key that is present
    tensors: tuple[str, ...] = ()  # for a head that is saved as an ordinary model of few layers
    guess: Callable[[Mapping[str, Any]], bool] | None = None  # if no tensor names can be read


# The keys are stored in converted drafts. The first row that matches wins, so a word comes before
# any word that it contains.
METHODS = {
    "peagle": Method(
        "P-EAGLE",
        missing="drafting all depths in one pass from mask states",
        flag="parallel_drafting",
        words=("peagle",),
    ),
    "domino": Method("Domino", missing="its recurrent correction of the logits", words=("domino",)),
    "medusa": Method("Medusa", missing="an output layer for each depth", words=("medusa",)),
    "mlpspeculator": Method(
        "MLP speculator", missing="a projection for each depth", words=("mlpspeculator",)
    ),
    "dspark": Method("DSpark", "dflash", words=("dspark",)),
    "dflash2": Method("DFlash2", "dflash", words=("dflash2",)),
    "dflash": Method("DFlash", "dflash", words=("dflash",), section="dflash_config"),
    EAGLE3: Method(
        "EAGLE3", "eagle3.draft", reads_ir=True, words=("eagle3",), key="draft_vocab_size"
    ),
    "mistral-eagle": Method(
        "Mistral EAGLE",
        "mistral",
        tensors=("eagle_linear.weight",),
        guess=lambda config: "n_layers" in config,
    ),
    "eagle": Method(
        "EAGLE-1",
        "eagle1",
        words=("eagle",),
        tensors=("fc.weight", "model.fc.weight"),
        guess=lambda config: config["num_hidden_layers"] == 1,
    ),
    "gemma4-assistant": Method(
        "Gemma 4 assistant", "assistant", words=("gemma4assistant", "gemma4unifiedassistant")
    ),
    MTP: Method("MTP", "mtp"),  # Its config is the target's: see `detect.has_mtp`.
    MODEL: Method("small model", "small", reads_ir=True),
}
