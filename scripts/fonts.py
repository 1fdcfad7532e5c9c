"""Cuts the page's two fonts down to what it uses: `python -m scripts.fonts`. It needs the dependency group `fonts`."""

from importlib.metadata import distribution
from importlib.resources import files

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from dreamwalk.hosts.page import WEB

# Each font's file, and the values that its axes are fixed at. The weight stays variable.
FONTS = {
    "figtree": ("Figtree[wght].ttf", {}),
    "fraunces": ("Fraunces[SOFT,WONK,opsz,wght].ttf", {"SOFT": 100, "WONK": 0, "opsz": 28}),
}
# Polish and the other Latin letters of Europe, for players' names; then punctuation, arrows and signs.
LETTERS = "20-17F,218-21B,2010-203A,20AC,2190-2193,2212"

for name, (file, axes) in FONTS.items():
    package = f"fontpkg_{name}"
    font = TTFont(str(files(package) / "files" / file), recalcTimestamp=False)
    cutter = subset.Subsetter()
    cutter.options.layout_features.append("tnum")
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    font = instantiateVariableFont(font, axes)
    font.flavor = "woff2"
    font.save(WEB / "fonts" / f"{name}.woff2")
    (WEB / "fonts" / f"{name}.LICENSE.txt").write_text(distribution(package).read_text("licenses/LICENSE"), "utf-8")
