"""Checks that each kind of picture looks the same in Chromium, CairoSVG and our own PNG.

Usage: compare.py QUEENS CHROMIUM FOLDER. The pictures and their renderings stay in FOLDER.
"""

import io
import os
import subprocess
import sys
from pathlib import Path

import cairosvg
from PIL import Image, ImageChops, ImageFilter, ImageStat

REGIONS = '{"n":4,"regions":["AABB","ACCB","CCDB","DDDD"]}'
# The arguments and the input of each picture.
PICTURES = {
    "faults": ("show --size 6", "[[0,0],[1,2],[2,4],[5,5]]"),
    "puzzle": ("show --puzzle 6 --queen 0,1 --block 2,2", ""),
    "sheet": ("list 6", ""),
    "regions": ("solve -", REGIONS),
    "levels": ("generate 6 --rules regions --count 2 --seed 1", ""),
    "hints": ("hint 4 --queen 0,1 --all", ""),
    "heat": ("count 8 --by-square", ""),
    "attack": ("attack", "k3Q/p4/Q4/3Q1/4Q"),
    "tree": ("explain 4 --all", ""),
    "scan": ("explain 6 --queen 1,3 --square 3,1", ""),
    "sets": ("explain 6 --queen 1,3 --square 3,1 --method sets", ""),
    "bitmask": ("explain 6 --queen 1,3 --square 3,1 --method bitmask", ""),
    "climb": ("explain 6 --method anneal --seed 1", ""),
    "methods": ("compare 6 --trials 20 --seed 1", ""),
    "plot": ("vegas 8 --trials 50 --seed 1", ""),
}
# Chromium is to set text as the others do: letter by letter, and not snapped to pixels.
PLAIN_TEXT = (
    b"text{font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision}"
)
# Renderers smooth edges in their own ways, which a blur of this radius evens out.
BLUR = 3
# The most that a blurred color may differ anywhere, of 255. A missing digit differs by more.
TOLERANCE = 30


def on_white(image: Image.Image) -> Image.Image:
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")


def difference(one: Image.Image, other: Image.Image) -> int:
    blurred = [on_white(image).filter(ImageFilter.GaussianBlur(BLUR)) for image in (one, other)]
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


def in_cairo(svg: bytes) -> Image.Image:
    """Cairo rounds the width of each letter to whole pixels, so it draws large."""
    return Image.open(io.BytesIO(cairosvg.svg2png(svg, scale=4))).reduce(4)


def in_chromium(
    chromium: str, folder: Path, sizes: dict[str, tuple[int, int]], scheme: str
) -> dict[str, Image.Image]:
    """Renders all the pictures on one page, one below the other, and cuts them apart."""
    page, shot = folder / f"{scheme}.html", folder / f"{scheme}.png"
    images = "".join(f'<img style="display:block" src="{name}.svg">' for name in sizes)
    page.write_text(f'<body style="margin:0;background:white">{images}')
    widths, heights = zip(*sizes.values(), strict=True)
    flags = [
        "--headless",
        "--disable-gpu",
        "--disable-lcd-text",
        "--disable-background-networking",
        "--disable-component-update",
        "--font-render-hinting=none",
        "--hide-scrollbars",
        "--no-first-run",
        f"--blink-settings=preferredColorScheme={int(scheme == 'light')}",
        f"--user-data-dir={folder / 'profile'}",
        f"--window-size={max(widths)},{sum(heights) + 200}",
        f"--screenshot={shot}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")
    subprocess.run([chromium, *flags, page.as_uri()], check=True, capture_output=True, timeout=120)
    whole, top, parts = Image.open(shot), 0, {}
    for name, (width, height) in sizes.items():
        parts[name] = whole.crop((0, top, width, top + height))
        top += height
    return parts


def main(queens: str, chromium: str, folder: Path) -> list[str]:
    """Gives a line for each fault."""
    renderings = {}
    for name, (arguments, text) in PICTURES.items():
        svg, png = folder / f"{name}.svg", folder / f"{name}.png"
        for file in svg, png:
            command = [queens, *arguments.split(), "--output", str(file)]
            subprocess.run(command, input=text.encode(), check=True)
        cairo = in_cairo(svg.read_bytes())
        svg.write_bytes(svg.read_bytes().replace(b"</style>", PLAIN_TEXT + b"</style>"))
        renderings[name] = {"resvg": Image.open(png).reduce(2), "CairoSVG": cairo}

    sizes = {name: images["resvg"].size for name, images in renderings.items()}
    light, dark = (in_chromium(chromium, folder, sizes, scheme) for scheme in ("light", "dark"))
    faults = []
    for name, images in renderings.items():
        for renderer, image in images.items():
            apart = difference(light[name], image)
            print(f"{name:8} {renderer:8} differs from Chromium by {apart}")
            if apart > TOLERANCE:
                faults.append(f"{name} looks different in {renderer}")
        # The colors of regions stay light, so only the top margin is sure to be dark.
        margin = dark[name].crop((8, 0, sizes[name][0] - 8, 8)).convert("L")
        if ImageStat.Stat(margin).mean[0] > 64:
            faults.append(f"{name} has no dark theme in Chromium")

    # The measure must see a fault as small as one label.
    lacking = (folder / "puzzle.svg").read_bytes().replace(b">5</text>", b"></text>", 1)
    if difference(light["puzzle"], in_cairo(lacking.replace(PLAIN_TEXT, b""))) <= TOLERANCE:
        faults.append("a missing digit goes unnoticed")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(main(sys.argv[1], sys.argv[2], Path(sys.argv[3]).resolve())) or None)
