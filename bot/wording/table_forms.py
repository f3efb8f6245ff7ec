"""The live table's forms, for what a menu cannot hold."""

from ...analysis.play import Wait
from ..reading.errors import ReadingError
from ..reading.scope import CASH, Sheet
from ..reply import MOST_ROWS, Field, Form, Option
from .scene import Scene
from .view import View

# Each form's query, and the line to type where there are no forms.
TYPED = {
    "cash": "/game cash 700 900 350",
    "fix": "/game sam at illinois",
    "names": "/table add sam jo",
    "bid": "/table bid 120",
    "price": "/game sam won it for 120",
}


def form(query: str, scene: Scene) -> Form:
    if query == "fix":
        field = Field("What should it be?", "sam at illinois, jo has a jail card", required=True)
        return Form("Correct the game", [field], lambda text: f"/game {text}")
    if query == "names":
        field = Field("The others, in order of play", "sam, jo, big mike", required=True)
        return Form("Who is playing?", [field], lambda names: f"/table add {names}")
    if not (due := scene.live.game.due(Wait.AUCTION)):
        raise ReadingError("No auction is open.")
    title, deed = scene.position.edition[due.square].name[:45], scene.writer.square(due.square)
    if query == "bid":
        return Form(title, [Field("Bid up to", "120", required=True)], lambda bid: f"/table bid {bid} for {deed}")
    names = scene.position.names
    bidders = [Option(str(seat), scene.view.short(name)) for seat, name in enumerate(names)]
    return Form(
        title,
        [Field("Who won it", required=True, options=bidders), Field("For", "120", required=True)],
        lambda seat, price: f"/game {scene.writer.name(names[int(seat)])} won {deed} for {price}",
    )


def cash_form(sheet: Sheet) -> Form:
    """Only what was edited is stated, so that nothing that changed while the form was open is put back."""
    position, view = sheet.position, View(sheet.position, "me")
    known = {
        p.name: "" if (p.name, CASH) in sheet.guesses else position.edition.figure(p.cash) for p in position.players
    }
    if len(known) > MOST_ROWS:
        lines = "\n".join(f"{view.writer.name(name)} {cash}" for name, cash in known.items())
        field = Field("A player a line", value=lines, is_long=True)
        return Form("Everyone's cash", [field], lambda text: f"/game {'; '.join(text.splitlines())}")

    def line(*amounts: str) -> str:
        edited = {name: new for (name, old), new in zip(known.items(), amounts, strict=True) if new not in ("", old)}
        return f"/game {'; '.join(f'{view.writer.name(name)} cash {new}' for name, new in edited.items())}"

    return Form("Everyone's cash", [Field(view.short(name), "720", cash) for name, cash in known.items()], line)
