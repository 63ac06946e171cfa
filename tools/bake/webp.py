"""Saves textures as WebP, which pygame reads but cannot write. They take a tenth of the room that PNG needs."""

import numpy as np
from PIL import Image

from tools.bake.noise import ART, Array


def save(name: str, picture: Array, alpha: Array | None = None, *, height: int = 0, quality: int = 88) -> None:
    """Write assets/art/NAME.webp, reduced to `height` pixels if that is given."""
    channels = picture if alpha is None else np.dstack([picture, alpha])
    image = Image.fromarray(np.rint(np.clip(channels, 0, 1) * 255).astype(np.uint8))
    if height:
        # Band by band, because a whole-image resize blackens the transparent pixels.
        size = (round(image.width * height / image.height), height)
        image = Image.merge(image.mode, [band.resize(size, Image.Resampling.LANCZOS) for band in image.split()])
    path = ART / f"{name}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    # `exact` keeps the colour of transparent pixels, which shows at the edges once a texture is scaled.
    image.save(path, quality=quality, exact=True)
