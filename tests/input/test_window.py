"""What only a real window can show."""

import colorsys
import json

from tests.support.engine import WINDOWED


def test_on_opengl_3_3_the_palette_turns_the_red_resume_button_blue(engine, display, tmp_path):
    from PIL import Image, ImageStat

    settings = {"format": "count-dawn-settings", "version": 1, "red_friendly": True}
    (tmp_path / "settings.json").write_text(json.dumps(settings))
    picture = tmp_path / "pause.png"
    result = engine.run(
        *(*WINDOWED, "--fixed-fps", 60, "--"),
        *("--stage", "pause", "--screenshot", picture, "--data-dir", tmp_path),
        env={"DISPLAY": display, "MESA_GL_VERSION_OVERRIDE": "3.3"},
    )
    result.assert_clean()
    with Image.open(picture) as whole:
        plate = ImageStat.Stat(whole.convert("RGB").crop((500, 345, 540, 375))).mean
    assert 190 < colorsys.rgb_to_hsv(*plate)[0] * 360 < 230  # Crimson is 350.
