"""A JPEG is compressed in square blocks, and each pixel of one carries a trace of all the others."""

import io
import math

from PIL import ExifTags, Image, ImageFilter, JpegImagePlugin

_SHRINK = 4
_FAINTEST = 10
# The EXIF orientations that put a file's first block at the right, and those that put it at the bottom.
_FROM_RIGHT, _FROM_BOTTOM = (2, 3, 6, 7), (3, 4, 7, 8)


class Blocks:
    """Those of a picture, the right way up."""

    def __init__(self, data: bytes, width: int, height: int) -> None:
        jpeg = JpegImagePlugin.JpegImageFile(io.BytesIO(data))
        turn = jpeg.getexif().get(ExifTags.Base.Orientation)
        self._side = 8 * math.lcm(*(factor for layer in jpeg.layer for factor in layer[1:3]))
        self._corner = width * (turn in _FROM_RIGHT), height * (turn in _FROM_BOTTOM)

    def cleaned(self, piece: Image.Image, mask: Image.Image, left: int, top: int) -> Image.Image:
        """A piece cut from `left`, `top`. Each block that is not wholly in the mask is a blur of those that are."""
        kept = Image.new("RGBA", piece.size)
        kept.paste(piece, mask=self._whole(mask, left, top))
        small = kept.convert("RGBa").reduce(_SHRINK).filter(ImageFilter.GaussianBlur(self._side / _SHRINK))
        blur = small.convert("RGBA").resize(piece.size, Image.Resampling.BILINEAR)
        blur.putalpha(blur.getchannel("A").point(lambda alpha: min(255, max(alpha - _FAINTEST, 0) * 8)))
        return Image.alpha_composite(blur, kept)

    def _whole(self, mask: Image.Image, left: int, top: int) -> Image.Image:
        side = self._side
        x, y = (left - self._corner[0]) % side, (top - self._corner[1]) % side
        padded = mask.convert("L").crop((-x, -y, mask.width + side, mask.height + side))
        blocks = _full(padded.reduce(side))
        grown = blocks.resize((blocks.width * side, blocks.height * side), Image.Resampling.NEAREST)
        # Colour is smoothed across the edge of a block too.
        return _full(grown.filter(ImageFilter.BoxBlur(2))).crop((x, y, x + mask.width, y + mask.height))


def _full(image: Image.Image) -> Image.Image:
    return image.point(lambda share: 255 * (share == 255))
