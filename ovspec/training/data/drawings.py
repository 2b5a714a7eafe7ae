"""Images drawn at random, for a vision model to talk about when the user has given none."""

import io
from collections.abc import Callable
from random import Random
from typing import Any

from matplotlib import colormaps, patches
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image, ImageFilter

Phrase = Callable[[str], str]  # given the name of a list in seeds.toml, returns an entry
_COLOURS = ("red", "blue", "green", "orange", "purple", "black", "brown", "gold", "grey", "pink")
_PLAIN: dict[str, Any] = {"parse_math": False, "in_layout": False}


def draw(rng: Random, phrase: Phrase) -> Image.Image:
    figure = Figure(figsize=(rng.choice((5, 6, 7)), rng.choice((4, 5, 6))), layout="constrained")
    [kind] = rng.choices([_page, _chart, _table, _sign, _shapes, _scene], [3, 3, 1, 2, 1, 5])
    kind(figure.subplots(), rng, phrase)
    figure.savefig(saved := io.BytesIO(), format="png", dpi=90)
    image = Image.open(saved).convert("RGB")
    return image.filter(ImageFilter.GaussianBlur(rng.uniform(1, 4))) if kind is _scene else image


def _page(axes: Axes, rng: Random, phrase: Phrase) -> None:
    family, size = rng.choice(("serif", "sans-serif", "monospace")), rng.randint(11, 15)
    kinds = ("lead", "about", "sum", "passage_task", "follow_up", "request")
    body = "\n".join(phrase(rng.choice(kinds)) for _ in range(rng.randint(4, 12)))
    for height, words, scale in (0.97, phrase("title"), 1.4), (0.82, body, 1):
        axes.text(0, height, words, va="top", size=size * scale, family=family, **_PLAIN)
    axes.set_axis_off()


def _chart(axes: Axes, rng: Random, phrase: Phrase) -> None:
    names = [phrase("word") for _ in range(rng.randint(3, 6))]
    years = rng.randint(1950, 2020)
    values = [rng.randint(1, 100) for _ in names]
    kind = rng.randrange(4)
    if kind == 0:
        axes.pie(values, labels=names, autopct="%d%%")
    elif kind == 1:
        for name in names[:3]:
            axes.plot([str(years + i) for i in range(6)], rng.sample(range(100), 6), label=name)
        axes.legend()
    else:
        bars = (axes.bar if kind == 2 else axes.barh)(names, values, color=rng.choice(_COLOURS))
        axes.bar_label(bars)
    axes.set_title(phrase("title"), parse_math=False)


def _table(axes: Axes, rng: Random, phrase: Phrase) -> None:
    columns = rng.randint(2, 4)
    rows = [[phrase("word") for _ in range(columns)]]
    for _ in range(rng.randint(3, 7)):
        rows.append([phrase("word"), *(phrase("number") for _ in range(columns - 1))])
    axes.table(rows, bbox=axes.viewLim.frozen()).set_fontsize(14)
    axes.set_axis_off()


def _sign(axes: Axes, rng: Random, phrase: Phrase) -> None:
    _scene(axes, rng, phrase)
    ink, board = rng.sample((*_COLOURS, "white", "white"), 2)
    words = "\n".join(phrase("word").upper() for _ in range(rng.randint(1, 3)))
    frame = {"facecolor": board, "boxstyle": rng.choice(("round", "square", "circle"))}
    axes.text(0.5, 0.5, words, ha="center", va="center", size=26, color=ink, bbox=frame, **_PLAIN)


def _shapes(axes: Axes, rng: Random, phrase: Phrase) -> None:
    for _ in range(rng.randint(1, 6)):
        centre, colour = (rng.uniform(0.15, 0.85), rng.uniform(0.15, 0.85)), rng.choice(_COLOURS)
        sides, radius = rng.choice((3, 4, 5, 6, 60)), rng.uniform(0.06, 0.2)
        axes.add_patch(patches.RegularPolygon(centre, sides, radius=radius, color=colour))
    axes.set_axis_off()


def _scene(axes: Axes, rng: Random, phrase: Phrase) -> None:
    """Random colours and shapes, which once blurred a model describes as landscapes or rooms."""
    palette = colormaps[rng.choice(("terrain", "gist_earth", "copper", "ocean", "pink", "bone"))]
    tones, bands = [palette(rng.random()) for _ in range(8)], rng.randint(2, 5)
    ground = [[tone] * 2 for tone in rng.sample(tones, bands)]
    axes.imshow(ground, extent=(0, 1, 0, 1), aspect="auto", interpolation="bicubic")
    for _ in range(rng.choice((4, 12, 60))):
        corner = rng.random(), rng.random() ** 2
        width, height = (min(0.6, rng.expovariate(8)) for _ in range(2))
        form = rng.choice((patches.Ellipse, patches.Rectangle))
        axes.add_patch(form(corner, width, height, color=rng.choice([*tones, *_COLOURS[:4]])))
    axes.set(xlim=(0, 1), ylim=(0, 1))
    axes.set_axis_off()
