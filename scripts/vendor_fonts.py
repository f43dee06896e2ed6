# /// script
# dependencies = ["fonttools[woff]==4.*"]
# ///
"""Copy the map's fonts from npm into the package. Run it with `uv run scripts/vendor_fonts.py`.

Each face is kept as TTF for typst and as WOFF2 for browsers, and `widths.json` holds the width of every letter.
"""

import io
import json
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools.ttLib import TTFont

FONTS = Path(__file__).parent.parent / "src/hardtack/draw/fonts"
PACKAGES = {
    "im-fell-english@0.4.0": {
        "IMFellEnglish-Regular": "400Regular/IMFellEnglish_400Regular.ttf",
        "IMFellEnglish-Italic": "400Regular_Italic/IMFellEnglish_400Regular_Italic.ttf",
    },
    "im-fell-english-sc@0.4.0": {"IMFellEnglishSC-Regular": "400Regular/IMFellEnglishSC_400Regular.ttf"},
    "crimson-text@0.4.0": {"CrimsonText-Bold": "700Bold/CrimsonText_700Bold.ttf"},
}


def download(package: str, folder: Path) -> Path:
    """Unpack a package into `folder`."""
    command = ["npm", "pack", "--silent", f"@expo-google-fonts/{package}"]
    name = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()
    with tarfile.open(folder / name) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def keep(face: str, data: bytes) -> dict[str, int]:
    """Save a face, and return the width of each of its letters in thousandths of its size."""
    (FONTS / f"{face}.ttf").write_bytes(data)
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    font.flavor = "woff2"
    font.save(FONTS / f"{face}.woff2")
    em = font["head"].unitsPerEm
    return {chr(code): round(font["hmtx"][glyph][0] * 1000 / em) for code, glyph in font.getBestCmap().items()}


def main() -> None:
    widths = {}
    for package, faces in PACKAGES.items():
        with tempfile.TemporaryDirectory() as folder:
            files = download(package, Path(folder))
            (FONTS / f"{package.split('@')[0]}-LICENSE.txt").write_bytes((files / "LICENSE_FONT").read_bytes())
            widths |= {face: keep(face, (files / path).read_bytes()) for face, path in faces.items()}
    (FONTS / "widths.json").write_text(json.dumps(widths, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
