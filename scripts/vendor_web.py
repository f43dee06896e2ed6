"""Copy the pages' libraries, icons and text face from npm into the package: `python scripts/vendor_web.py`."""

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

VENDOR = Path(__file__).parent.parent / "src/hardtack/web/static/vendor"
FACES = ("400-normal", "400-italic", "700-normal")
# Package -> the name of each copy -> its path in the package.
PACKAGES = {
    "leaflet@1.9.4": {"leaflet.js": "dist/leaflet-src.esm.js", "leaflet.css": "dist/leaflet.css"},
    "preact@10.29.8": {"preact.js": "dist/preact.module.js", "hooks.js": "hooks/dist/hooks.module.js"},
    "htm@3.1.1": {"htm.js": "dist/htm.module.js"},
    "@noble/hashes@2.5.1": {f"noble/{name}.js": f"{name}.js" for name in ("sha2", "_md", "_u64", "utils")},
    "lucide-static@1.94.0": {"icons.js": "icon-nodes.json"},
    "@fontsource/alegreya-sans@5.3.0": {
        f"alegreya-sans-{face}.woff2": f"files/alegreya-sans-latin-{face}.woff2" for face in FACES
    },
}
ICONS = """arrow-up backpack beef book-open check chevron-down chevron-right cloud-sun coins compass copy dices
download droplet ellipsis eraser eye eye-off fish flag folder-open footprints gavel hourglass keyboard locate-fixed
map map-pin maximize menu message-circle minus moon notebook-pen paintbrush pencil plus qr-code redo-2
route scroll-text search spline sun swords tent trash undo-2 upload users weight wheat x
lock lock-open shield-x shield-check
cloud cloud-drizzle cloud-fog cloud-lightning cloud-rain cloud-rain-wind ruler snowflake
thermometer wind"""


def download(package: str, folder: Path) -> Path:
    command = ["npm", "pack", "--silent", package]
    name = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()
    with tarfile.open(folder / name) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def fitted(name: str, data: bytes) -> bytes:
    """Modules find each other by path, and ask for no source maps. Only the icons in use are kept."""
    if name == "icons.js":
        icons = json.loads(data)
        return f"export default {json.dumps({each: icons[each] for each in ICONS.split()})};\n".encode()
    if name.endswith(".js"):
        return re.sub(rb"//# sourceMappingURL=.*", b"", data).replace(b'from"preact"', b'from"./preact.js"')
    return data


def main() -> None:
    for package, copies in PACKAGES.items():
        with tempfile.TemporaryDirectory() as folder:
            files = download(package, Path(folder))
            shutil.copyfile(files / "LICENSE", VENDOR / f"{package.split('/')[-1].split('@')[0]}-LICENSE.txt")
            for name, path in copies.items():
                (VENDOR / name).parent.mkdir(exist_ok=True)
                (VENDOR / name).write_bytes(fitted(name, (files / path).read_bytes()))


if __name__ == "__main__":
    main()
