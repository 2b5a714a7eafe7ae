"""Images as people save them."""

import base64
import io
import struct
import zlib

import numpy as np
import openvino as ov
import pytest
from PIL import ExifTags, Image

from ovspec import OvspecError
from ovspec_pipelines.inputs import input_image
from ovspec_pipelines.inputs.input_image import from_data_url, load_images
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
        file.truncate(input_image.MAX_BYTES + 1)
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
