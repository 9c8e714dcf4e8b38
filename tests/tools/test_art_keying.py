import io

import pytest
from PIL import Image, ImageDraw

from tools.art.keying import key_out_backdrop

SCREEN, BLOOD, CLOTH = (0, 255, 0), (196, 30, 47), (63, 168, 104)


def painting(paint, backdrop=SCREEN):
    """A disc whose soft edge mixes with the backdrop, as a brush's does."""
    large = Image.new("RGB", (256, 256), backdrop)
    ImageDraw.Draw(large).ellipse((48, 48, 207, 207), paint)
    return large.resize((64, 64), Image.Resampling.BOX)


def visible(picture):
    return [colour for _, colour in picture.getcolors(4096) if colour[3]]


@pytest.mark.parametrize("backdrop", [SCREEN, (40, 170, 60), (0, 0, 0)])
def test_the_backdrop_goes_and_the_paint_keeps_its_colour(backdrop):
    keyed = key_out_backdrop(painting(BLOOD, backdrop))
    assert keyed.getpixel((32, 32)) == (*BLOOD, 255)
    assert keyed.getchannel("A").getbbox() == (12, 12, 52, 52)


def test_green_cloth_survives_a_green_backdrop():
    keyed = key_out_backdrop(painting(CLOTH))
    assert keyed.crop((20, 20, 44, 44)).getcolors() == [(24 * 24, (*CLOTH, 255))]
    assert keyed.getpixel((2, 2))[3] == 0


def test_blood_gets_no_yellow_rim():
    assert max(green for _, green, _, _ in visible(key_out_backdrop(painting(BLOOD)))) <= 40


def test_a_jpeg_leaves_neither_speckle_nor_a_yellow_rim():
    saved = io.BytesIO()
    painting(BLOOD).save(saved, "JPEG", quality=80)
    keyed = key_out_backdrop(Image.open(saved))
    left, top, right, bottom = keyed.getchannel("A").getbbox()
    assert min(left, top) >= 10 and max(right, bottom) <= 54
    assert all(green < red / 2 for red, green, _, _ in visible(keyed))


def test_half_transparent_speckle_is_cleaned_from_backdrop_and_paint():
    picture = painting(BLOOD, (0, 0, 0))
    picture.putpixel((3, 3), (24, 24, 24))
    picture.putpixel((32, 32), (24, 24, 24))
    keyed = key_out_backdrop(picture)
    assert keyed.getpixel((3, 3))[3] == 0
    assert keyed.getpixel((32, 32)) == (24, 24, 24, 255)


@pytest.mark.parametrize(
    ("backdrop", "edge", "alpha"),
    [(SCREEN, (100, 135, 100), 128), ((0, 0, 0), (24, 24, 24), 128), (SCREEN, (100, 110, 90), 255)],
)
def test_an_edge_fades_along_the_ramp(backdrop, edge, alpha):
    picture = Image.new("RGB", (32, 32), backdrop)
    ImageDraw.Draw(picture).rectangle((8, 8, 24, 24), BLOOD, outline=edge)
    assert key_out_backdrop(picture).getpixel((8, 16))[3] == alpha


def test_a_picture_with_its_own_transparency_or_no_backdrop_is_left_alone():
    cut_out = painting(SCREEN, (0, 0, 0)).convert("RGBA")
    cut_out.putpixel((0, 0), (0, 0, 0, 0))
    for picture in (cut_out, painting(BLOOD, (90, 60, 140))):
        assert key_out_backdrop(picture).tobytes() == picture.tobytes()
