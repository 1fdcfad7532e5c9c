from importlib.resources import files
from pathlib import Path


def test_no_drawing_needs_a_font_since_an_image_cannot_load_ours():
    drawings = list(Path(str(files("dreamwalk")), "web", "art").rglob("*.svg"))
    assert len(drawings) > 50
    assert [path.name for path in drawings if "<text" in path.read_text("utf-8")] == []
