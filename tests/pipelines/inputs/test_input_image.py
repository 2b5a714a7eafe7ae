"""Images as people save them."""

import base64
import io
import struct
import sys
import zlib
from types import ModuleType

import numpy as np
import openvino as ov
import pytest
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from ovspec import OvspecError
from ovspec_pipelines.inputs import image_decoding, input_image
from ovspec_pipelines.inputs.input_image import from_data_url, load_images
from support import python
from tiny_vision import picture, saved

SHOWN = picture(60, 40)


def read(given):
    [found] = load_images(given)
    assert (found.pixels().size, found.pixels().mode) == (found.size, "RGB")
    return np.asarray(found.pixels(), int)


def test_every_way_to_give_an_image_gives_its_pixels(tmp_path):
    (tmp_path / "Ünï cöde.JPG").write_bytes(saved(SHOWN))  # It is a PNG, whatever its name.
    array, path = np.array(SHOWN), tmp_path / "Ünï cöde.JPG"
    files = [saved(SHOWN, kind, lossless=True) for kind in ("BMP", "TIFF", "WEBP")]
    for given in SHOWN, array, ov.Tensor(array), ov.Tensor(array[None]), path, str(path), *files:
        np.testing.assert_array_equal(read(given), array)
    assert len(load_images([np.stack([array] * 3), SHOWN])) == 4


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_what_is_transparent_is_white(mode):
    ink = Image.new("RGBA", (4, 1))  # Black throughout, as a logo's hidden pixels often are.
    ink.putpixel((0, 0), (0, 0, 0, 255))
    ink.putpixel((1, 0), (0, 0, 0, 128))
    assert read(saved(ink.convert(mode)))[0].tolist() == [[v] * 3 for v in (0, 127, 255, 255)]


def test_greys_of_any_depth_and_cmyk_keep_their_tones():
    grey = np.asarray(SHOWN.convert("L"))
    for image in Image.fromarray(grey), Image.fromarray(grey.astype(np.uint16) * 257):
        np.testing.assert_array_equal(read(saved(image)), np.stack([grey] * 3, -1))
    for options in {}, {"icc_profile": b"not a profile"}:
        inks = saved(SHOWN.convert("CMYK"), "JPEG", quality=98, **options)
        assert np.abs(read(inks) - np.asarray(SHOWN)).max() < 8


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    [(2, np.fliplr), (3, np.flip), (6, np.rot90), (8, lambda x: np.rot90(x, -1))],
)
def test_a_photo_is_turned_as_its_exif_says(kind, orientation, stored):
    grey, exif = np.asarray(SHOWN.convert("L")), Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    options = {"quality": 98} if kind in ("JPEG", "WEBP") else {}
    data = saved(Image.fromarray(stored(grey)), kind, exif=exif, **options)
    for given in data, Image.open(io.BytesIO(data)):
        assert np.abs(read(given)[..., 0] - grey).max() < 8


def claiming(width, height):
    """A PNG whose header gives this size."""
    data, header = saved(SHOWN), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (b"", "is damaged or is not an image"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "is not an image"),
        (saved(SHOWN)[:200], "is damaged"),
        (saved(picture(300, 300), "JPEG")[:2000], "is damaged"),
        (claiming(10_000, 10_000), "10000 by 10000, and the limit"),
        (claiming(60_000, 60_000), "over the limit of 67,108,864 pixels"),
        (claiming(1, 60_000_000), "65,535 along a side"),
        (np.zeros((0, 5, 3), np.uint8), "5 by 0"),
        (np.zeros((3, 9, 9), np.uint8), r"give uint8 \[height, width, 3\]"),
        (np.zeros((9, 9, 3)), "is float64"),
        (7, "is a int"),
        ("no/such.png", "cannot be read"),
        ([SHOWN] * 257, "over 256 images"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_is_refused_with_its_cause(given, words):
    with pytest.raises(OvspecError, match=words):
        read(given)


def test_no_more_of_a_file_is_read_than_the_limit(tmp_path):
    with (tmp_path / "huge.png").open("wb") as file:
        file.truncate(2 * input_image.MAX_BYTES)
    assert len(input_image._read(tmp_path / "huge.png")) == input_image.MAX_BYTES + 1
    with pytest.raises(OvspecError, match="over the limit of 64 MB"):
        read(tmp_path / "huge.png")


def test_data_urls_as_clients_write_them():
    data = saved(SHOWN)
    plain = base64.b64encode(data).decode()
    spellings = [base64.encodebytes(data).decode(), base64.urlsafe_b64encode(data).decode()]
    for each in plain, plain.rstrip("="), plain.replace("+", "%2B"), *spellings:
        assert from_data_url(f"DATA:image/jpeg;charset=utf-8;Base64,{each}") == data
    with pytest.raises(OvspecError, match="not valid base64"):
        from_data_url("data:image/png;base64,é!")


def test_a_file_is_an_image_while_another_thread_is_importing_pillow(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL.Image", ModuleType("PIL.Image"))
    assert input_image.is_image(b"")


def chunk(kind, data):
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def turned_right():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return exif.tobytes()


LATE_ORIENTATIONS = {
    b"eXIf": turned_right()[6:],
    b"tEXt": b"Raw profile type exif\0\nexif\n32\n" + turned_right().hex().encode(),
    b"zTXt": b"Raw profile type exif\0\0"
    + zlib.compress(b"\nexif\n32\n" + turned_right().hex().encode()),
    b"iTXt": b'XML:com.adobe.xmp\0\0\0\0\0<x tiff:Orientation="6"/>',
}


@pytest.mark.parametrize("kind", LATE_ORIENTATIONS)
def test_a_png_is_turned_as_pillow_turns_it_when_its_metadata_follows_its_pixels(kind):
    data = saved(SHOWN)
    data = data[:-12] + chunk(kind, LATE_ORIENTATIONS[kind]) + data[-12:]
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert expected.size == (40, 60)
    np.testing.assert_array_equal(read(data), expected)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_an_image_is_taken_in_without_being_decoded(kind):
    data = saved(SHOWN, kind)
    before = Image.core.get_stats()["new_count"]
    [found] = load_images(data)
    assert (found.size, Image.core.get_stats()["new_count"]) == ((60, 40), before)
    found.pixels()
    assert Image.core.get_stats()["new_count"] > before


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "TIFF"])
def test_only_the_first_frame_of_an_animation_is_read(kind):
    first, *others = (Image.new("RGB", (9, 7), colour) for colour in ("red", "blue", "lime"))
    data = saved(first, kind, save_all=True, append_images=others, lossless=True)
    np.testing.assert_array_equal(read(data), first)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "1", "CMYK"])
def test_strips_join_up_to_the_whole_image(mode, monkeypatch):
    given = SHOWN.convert("RGBA")
    given.putalpha(picture(60, 40, 1).convert("L"))
    whole = read(given := given.convert(mode))
    monkeypatch.setattr(image_decoding, "_STRIP_PIXELS", 7 * 60)
    np.testing.assert_array_equal(read(given), whole)


TAKE_IN = """
import resource, sys
from concurrent.futures import ThreadPoolExecutor
from ovspec_pipelines.inputs.input_image import load_images

small, *large = sys.argv[1:]
load_images(small)
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
held = list(ThreadPoolExecutor(32).map(load_images, [large] * 32))
print((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) >> 10)
"""


@pytest.mark.slow
def test_many_threads_take_in_large_images_within_a_bound_on_memory(tmp_path):
    small, plain, wordy, film = paths = [tmp_path / name for name in ("a", "b", "c", "d")]
    SHOWN.save(small, "PNG")
    Image.new("L", (8000, 8000)).save(plain, "PNG")
    texts = PngImagePlugin.PngInfo()
    for number in range(30):
        texts.add_text(f"key {number}", "a" * 1_000_000, zip=True)
    SHOWN.save(wordy, "PNG", pnginfo=texts)
    Image.new("P", (8000, 8000)).save(film, "GIF", disposal=2)
    # A child starts with its parent's peak, so a small process stands between.
    done = python(
        "-c",
        "import subprocess, sys; subprocess.run(sys.argv[1:])",
        sys.executable,
        "-c",
        TAKE_IN,
        *paths,
    )
    assert int(done.stdout) < 250, done.stderr
