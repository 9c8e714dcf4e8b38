import json
import re
import shutil
import struct
import tomllib
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw

from tools.art.__main__ import ASSETS, main
from tools.art.build import build
from tools.art.drawing import SourceError, read_svg
from tools.art.rig import Rig

RAW, SPRITES = ASSETS / "raw", ASSETS / "sprites"
SHEETS = sorted({*SPRITES.rglob("*.tres")} - {*SPRITES.rglob("*_hull.tres")})
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
SQUARE = '<rect x="-5" y="-5" width="10" height="10" fill="red"/>'
PUPPET = f"""<g inkscape:label="figure">{SQUARE}
  <g inkscape:label="arm" transform="translate(5 0)">
    <g inkscape:label="grip" transform="translate(10 0)"/>
  </g>
</g>"""
WAVE = "[wave]\nframes = 4\narm.turn = [0, 90]\nfigure.x = [0, 0, 0, 6]\n"


def svg(content=SQUARE, attributes=""):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 40 40" '
        f'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" {attributes}>{content}</svg>'
    )


def on_green(size, box):
    picture = Image.new("RGB", size, (0, 255, 0))
    picture.paste(BLUE[:3], box)
    return picture


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def regions(resource):
    found = re.findall(r"^region = Rect2\((.*)\)", resource.read_text(), re.MULTILINE)
    boxes = [[int(number) for number in text.split(",")] for text in found]
    return [(x, y, x + width, y + height) for x, y, width, height in boxes]


def numbers(resource, key):
    return json.loads("[{}]".format(re.search(rf"{key}\w+\((.*)\)", resource.read_text())[1]))


def covered_by_hull(picture):
    """Fill the triangles of a picture's mesh, as the engine would."""
    data = bytes(numbers(picture.with_name(f"{picture.stem}_hull.tres"), '"attribute_data": '))
    width, height = size = Image.open(picture).size
    strip = [(u * width - 0.5, v * height - 0.5) for u, v in struct.iter_unpack("<2f", data)]
    mask = Image.new("L", size)
    for first in range(len(strip) - 2):
        ImageDraw.Draw(mask).polygon(strip[first : first + 3], fill=255)
    return mask


@pytest.fixture
def raw(tmp_path):
    folder = tmp_path / "raw"
    folder.mkdir()
    (folder / "block.svg").write_text(svg())
    (folder / "puppet.svg").write_text(svg(PUPPET, 'data-poses="puppet.toml"'))
    (folder / "puppet.toml").write_text(WAVE)
    return folder


@pytest.fixture
def out(tmp_path):
    return tmp_path / "sprites"


def test_a_drawing_is_built_at_twice_the_canvas_scale_unless_it_asks_otherwise(raw, out):
    (raw / "glow.svg").write_text(svg(attributes='data-scale="1"'))
    assert main([str(raw), "--out", str(out)]) == 0
    assert Image.open(out / "block.png").size == (80, 80)
    assert Image.open(out / "block.png").getbbox() == (30, 30, 50, 50)
    assert Image.open(out / "glow.png").size == (40, 40)
    assert 'source_file="res://assets/sprites/block.png"' in (out / "block.png.import").read_text()


def test_only_builds_just_what_it_names(raw, out):
    assert build(raw, out, ["block"]) == [out / "block.png"]


def test_a_second_build_changes_nothing(raw, out):
    build(raw, out)
    first = contents(out)
    assert build(raw, out) == []
    shutil.rmtree(out)
    build(raw, out)
    assert contents(out) == first


def test_a_sample_of_the_committed_art_matches_its_sources(out):
    sample = ["props", "cast/bat", "cast/farmer", "cards/blow", "relics/parasol"]
    sample += ["blood_moon/crowd", "blood_moon/attacks/web"]
    for path in build(RAW, out, sample):
        committed = SPRITES / path.relative_to(out)
        if path.suffix == ".png":
            assert Image.open(path).tobytes() == Image.open(committed).tobytes(), committed
        else:
            assert path.read_text().splitlines()[-1] in committed.read_text(), committed


def test_frames_share_one_crop_and_repeats_are_stored_once(raw, out):
    build(raw, out)
    text = (out / "puppet.tres").read_text()
    assert re.findall(r'SubResource\("Cell_(\d)"\)', text) == ["0", "0", "0", "1"]
    margins = re.findall(r"margin = Rect2\((\d+), (\d+), (\d+), (\d+)\)", text)
    assert margins == [("12", "0", "24", "0"), ("24", "0", "24", "0")]  # 6 pixels, at 2x.


def test_a_drawing_can_hold_a_figure_in_one_of_its_poses(raw, out):
    puppet = '<image href="puppet.svg" data-pose="wave 3" x="-20" y="-20" width="40" height="40"/>'
    (raw / "block.svg").write_text(svg(puppet))
    build(raw, out, ["block"])
    picture = Image.open(out / "block.png")
    assert picture.getpixel((56, 40)) == RED and picture.getpixel((34, 40))[3] == 0
    (raw / "block.svg").write_text(svg(puppet.replace("wave 3", "wave 4")))
    with pytest.raises(SourceError, match=r"puppet\.svg has no frame 'wave 4'"):
        build(raw, out, ["block"])


def test_a_figure_that_can_fall_gets_a_trimmed_still(raw, out):
    assert out / "stills/puppet.png" not in build(raw, out)
    (raw / "puppet.toml").write_text(f"{WAVE}[fall]\nframes = 1\n")
    build(raw, out)
    still = Image.open(out / "stills/puppet.png")
    assert still.getbbox() == (0, 0, *still.size) and still.getpixel((16, 16)) == RED


def test_a_hull_leaves_out_the_clear_part_of_the_page(raw, out):
    (raw / "gem.svg").write_text(svg('<path d="M-15 0 L0 -15 L15 0 L0 15 Z"/>', 'data-hull=""'))
    build(raw, out)
    covered = covered_by_hull(out / "gem.png").histogram()[255]
    assert 60 * 60 / 2 < covered < 68 * 68 / 2 + 100  # The page is 80 by 80.
    assert not (out / "block_hull.tres").exists()


def test_no_committed_hull_cuts_off_any_paint():
    hulls = [*SPRITES.rglob("*_hull.tres")]
    assert hulls
    for hull in hulls:
        picture = hull.with_name(hull.name.replace("_hull.tres", ".png"))
        paint = Image.open(picture).getchannel("A")
        assert not ImageChops.subtract(paint, covered_by_hull(picture)).getbbox(), picture


def test_the_grip_follows_the_arm(raw, out):
    build(raw, out)
    grips = '"wave": PackedVector3Array(15, 0, 0, 5, 10, 1.57, 15, 0, 0, 11, 10, 1.57)'
    assert grips in (out / "puppet.tres").read_text()


def test_timing_changed_in_the_editor_is_kept_until_the_poses_change(raw, out):
    build(raw, out)
    resource = out / "puppet.tres"
    resource.write_text(resource.read_text().replace('"speed": 12.0', '"speed": 5.0'))
    assert build(raw, out) == []
    (raw / "puppet.toml").write_text(WAVE + "fps = 20\n")
    assert build(raw, out) == [resource]
    assert '"speed": 20.0' in resource.read_text()


def test_files_saved_with_a_bom_and_crlf_build_the_same(raw, out):
    build(raw, out)
    for path in raw.iterdir():
        path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert build(raw, out) == []


@pytest.mark.parametrize("name", ["block.png", "block.JPG"])
def test_a_painting_stands_in_for_a_drawing_at_the_drawings_size(raw, out, name):
    on_green((320, 320), (80, 80, 240, 240)).save(raw / name)
    build(raw, out)
    built = Image.open(out / "block.png")
    assert built.size == (80, 80)
    assert built.getpixel((40, 40)) == pytest.approx(BLUE, abs=2)
    assert built.getpixel((5, 5))[3] == 0


@pytest.mark.parametrize(("name", "body"), [("puppet.arm.png", RED), ("puppet.png", (0, 0, 0, 0))])
def test_a_painting_stands_in_for_a_layer_or_a_whole_figure(raw, name, body):
    on_green((80, 80), (56, 34, 72, 46)).save(raw / name)
    rig = Rig(read_svg(raw / "puppet.svg"))
    at_rest, turned, *_ = rig.frames(rig.animations["wave"])
    assert at_rest.picture.getpixel((66, 42)) == BLUE
    assert at_rest.picture.getpixel((42, 42)) == body
    assert (turned.picture.getpixel((52, 56)) == BLUE) == (name == "puppet.arm.png")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("torn.svg", "<svg", "torn.svg: not well-formed"),
        ("torn.svg", "<html/>", "torn.svg: the root element"),
        ("torn.svg", svg(""), "torn.svg: the picture is empty"),
        ("torn.svg", svg().replace("40 40", "9000 40"), "torn.svg: more than 4096"),
        ("torn.svg", svg(attributes='data-scale="big"'), "torn.svg: data-scale"),
        ("torn.svg", svg("<g>" * 99 + "</g>" * 99), "torn.svg: elements are nested"),
        ("torn.svg", svg(attributes='data-poses="lost.toml"'), "lost.toml: No such file"),
        ("torn.svg", svg(PUPPET, 'data-poses="puppet.toml" data-size="x"'), "torn.svg: data-size"),
        ("torn.png", "not a picture", "torn.png: not a readable"),
        ("puppet.leg.png", "", "puppet.leg.png: puppet.svg has no layer named leg"),
        ("puppet.toml", "[wave", "puppet.toml: not valid TOML"),
        ("puppet.toml", "[wave]\nframes = 0", "[wave] frames must be"),
        ("puppet.toml", "[wave]\nlike = 'bow'", "[wave] like must name"),
        ("puppet.toml", "[wave]\narm.spin = 1", "[wave] arm.spin is not one of"),
        ("puppet.toml", "[wave]\narm.turn = nan", "[wave] arm.turn must be numbers"),
        ("puppet.toml", "[wave]\narm.turn = [1, 2]", "arm.turn has 2 values for 1 frames"),
        ("puppet.toml", "[wave]\nleg.turn = 1", "puppet.svg: frame 0 of wave: there is no layer"),
        ("puppet.toml", "[wave]\narm.show = 'fist'", "no sub-layer named fist"),
        ("puppet.toml", "[wave]\nfigure.opacity = 0", "frame 0 of wave is empty"),
        ("puppet.toml", "[wave]\nfigure.x = 18", "frame 0 of wave runs off the page"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_source_is_named_and_the_built_assets_stay_as_they_were(
    raw, out, capsys, name, text, cause
):
    build(raw, out)
    before = contents(out)
    (raw / "block.svg").write_text(svg().replace("red", "blue"))  # Sound, and built first.
    (raw / name).write_text(text)
    assert main([str(raw), "--out", str(out)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert contents(out) == before


def test_a_missing_folder_or_group_is_named(raw, out, capsys):
    assert main([str(raw / "attic"), "--out", str(out)]) == 1
    assert main([str(raw), "--only", "crypt", "--out", str(out)]) == 1
    assert re.search("attic: no such folder\n.*crypt: no such group", capsys.readouterr().err)


@pytest.mark.parametrize("resource", SHEETS, ids=lambda path: path.stem)
def test_no_committed_frame_is_empty(resource):
    texture = re.search(r'path="res://assets/(.*?)"', resource.read_text())[1]
    alpha = Image.open(ASSETS / texture).getchannel("A")
    solid = [alpha.crop(region).histogram()[255] for region in regions(resource)]
    assert min(solid) > 200


def memory(sheet):
    with Image.open(sheet) as picture:
        return 4 * picture.width * picture.height


def test_classics_cast_fits_its_share_of_memory():
    """A later night's newcomers are loaded only when it comes, and have a limit each."""
    first = (
        "count bat pilgrim huntress farmer pilgrim_captain garlic_captain huntress_captain priest"
    )
    cast = {sheet.stem: memory(sheet) for sheet in (SPRITES / "cast").glob("*.png")}
    props = sum(map(memory, (SPRITES / "props").glob("*.png")))
    assert sum(cast.pop(name) for name in first.split()) + props < 60e6
    assert max(cast.values()) < 16e6


def test_a_figures_sizes_are_built_into_its_frames(raw, out):
    standing = PUPPET.replace('"figure"', '"figure" data-pivot="0 5"')
    attributes = 'data-poses="puppet.toml" data-ink="none" data-scale="3" data-fist-color="#f00"'
    (raw / "puppet.svg").write_text(svg(standing, attributes))
    build(raw, out)
    measures = dict(re.findall(r"^metadata/(\w+) = (.*)", (out / "puppet.tres").read_text(), re.M))
    assert [measures[name] for name in ("feet", "top", "scale", "size", "fist_color")] == [
        *("5.0", "-5.0", "3.0", "1.6"),
        "Color(1, 0, 0, 1)",
    ]


def test_a_drawing_added_to_a_grid_gets_a_row_of_the_shared_texture(raw, out, capsys):
    member = svg(PUPPET, 'data-poses="poses.toml" data-sheet="grid" data-ink="none"')
    (raw / "mob").mkdir()
    (raw / "mob/poses.toml").write_text("[march]\nframes = 12")
    (raw / "mob/monk.svg").write_text(member)
    build(raw, out)
    (raw / "mob/abbot.svg").write_text(member.replace("red", "blue"))
    build(raw, out, only=["mob/abbot"])
    sheet = Image.open(out / "mob.png")
    assert sheet.size == (12 * 80, 2 * 80)
    for name, color in (("abbot", BLUE), ("monk", RED)):
        cells = regions(out / f"mob/{name}.tres")
        assert [sheet.crop(cell).getpixel((40, 40)) for cell in cells] == [color] * 12
        boxes = numbers(out / f"mob/{name}.tres", "metadata/boxes = ")
        left, top, right, bottom = sheet.crop(cells[0]).getbbox()
        drawn = [share * 80 for share in boxes]
        assert drawn == pytest.approx([left - 1, top - 1, right + 1, bottom + 1] * 12, abs=0.1)

    (raw / "mob/ogre.svg").write_text(member.replace("40 40", "50 40"))
    assert main([str(raw), "--out", str(out)]) == 1
    assert "ogre.svg: needs the page and scale of abbot.svg" in capsys.readouterr().err


def test_a_grid_has_no_more_rows_than_the_crowds_shader_holds(raw, out):
    boxes = re.search(r"boxes\[(\d+)\]", (ASSETS / "shaders/crowd.gdshader").read_text())[1]
    (raw / "poses.toml").write_text("[march]\nframes = 12")
    for row in range(int(boxes) // 12 + 1):
        (raw / f"monk{row}.svg").write_text(
            svg(PUPPET, 'data-poses="poses.toml" data-sheet="grid"')
        )
    with pytest.raises(SourceError, match=f"more than {int(boxes) // 12} figures"):
        build(raw, out, only=["monk0"])


def test_every_card_has_a_picture_of_its_own():
    pictures = [
        (SPRITES / "cards" / f"{card}.png").read_bytes()
        for path in Path(ASSETS.parent, "rules/content/daydream").glob("*.toml")
        for card, fields in tomllib.loads(path.read_text("utf-8")).items()
        if isinstance(fields, dict)
        if "upgrade" in fields and "picture" not in fields  # A row may borrow another's by name.
    ]
    assert len(set(pictures)) == len(pictures) >= 80
