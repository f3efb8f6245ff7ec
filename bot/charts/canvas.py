"""A figure measured in the pixels of a phone, which shows a chart 270 wide."""

import io
from typing import Any
from unicodedata import east_asian_width

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from .fonts import drawn_with
from .palette import FAINT, INK, PAPER

WIDTH = 270
SHARPNESS = 3  # Image pixels to a phone's pixel.
LETTER = 0.6  # The width of an average letter, in font sizes.


class Canvas:
    """One unit is one phone pixel and one point, with y running down."""

    def __init__(self, height: float, sharpness: int = SHARPNESS, paper: str = PAPER) -> None:
        self.height = height
        self.figure = Figure(figsize=(WIDTH / 72, height / 72), dpi=72 * sharpness, facecolor=paper)
        self._agg = FigureCanvasAgg(self.figure)
        self.page = self.figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(height, 0))
        self.page.set_axis_off()

    def write(self, x: float, y: float, text: str, size: float = 10, *, room: float = WIDTH, **style: Any) -> Text:
        """Text that would overrun `room` is shrunk a little, and then cut."""
        (text, families), is_wide = drawn_with(text), any(east_asian_width(each) == "W" for each in text)
        letter = (1 if is_wide else LETTER) * (1.12 if style.get("weight") == "bold" else 1)
        size = max(min(size, room / (letter * max(len(text), 1))), size * 0.85)
        if len(text) > (fits := int(room / (letter * size) + 0.01)):
            text = text[: fits - 1].rstrip() + "…"
        style = {"va": "center", "color": INK, "family": families} | style
        return self.page.text(x, y, text, size=size, parse_math=False, usetex=False, **style)

    def heading(self, title: str, subtitle: str) -> None:
        self.write(8, 14, title, 12, weight="bold", room=WIDTH - 8)
        self.write(8, 29, subtitle, 9.5, color=FAINT, room=WIDTH)

    def image(self, over: Image.Image | None = None) -> Image.Image:
        """On clear paper, it may be laid `over` another of its size."""
        self._agg.draw()  # type: ignore[no-untyped-call]
        image = Image.frombytes("RGBA", self._agg.get_width_height(), bytes(self._agg.buffer_rgba()))  # type: ignore[no-untyped-call]
        return (Image.alpha_composite(over.convert("RGBA"), image) if over else image).convert("RGB")

    def png(self, over: Image.Image | None = None) -> bytes:
        file = io.BytesIO()
        self.image(over).save(file, "PNG", compress_level=3)
        return file.getvalue()
