"""A reply's buttons as Discord's buttons and menus, and back from a press to its line."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import ui

from ..reply import MOST_IN_A_ROW, Button, Press, toggling
from ..storage import SavedButton
from .embeds import cut

PREFIX = "monopoly:"

Control = Sequence[Button]  # One button, or the options of one menu.


def controls_of(buttons: Sequence[Button]) -> list[Control]:
    controls: dict[object, list[Button]] = {}
    for number, button in enumerate(buttons):
        controls.setdefault(button.menu or number, []).append(button)
    return list(controls.values())


def as_saved(control: Control, blank: SavedButton) -> SavedButton:
    """`blank` says whose it is."""
    first = control[0]
    if first.menu:
        return replace(blank, press=first.press, options=tuple(replace(each, label="", menu="") for each in control))
    return replace(blank, line=first.line, press=first.press, revision=first.revision, game=first.game)


def as_chosen(saved: SavedButton, values: Sequence[str]) -> SavedButton | None:
    """A menu as the button that its choice amounts to, if that is any. Ticks are taken off before any are put on."""
    if not saved.options:
        return saved
    changed = [each for number, each in enumerate(saved.options) if (str(number) in values) != bool(each.ticked)]
    lines = [each.line for each in sorted(changed, key=lambda each: not each.ticked)]
    return as_saved([replace(changed[0], line=toggling(lines))], replace(saved, options=())) if changed else None


def make_view(controls: Sequence[Control], keys: Sequence[str]) -> ui.View:
    view, row, last, filled = ui.View(timeout=None), -1, None, 0
    leads = controls[0][0].press is Press.TAP and all(control[0].row for control in controls)
    for control, key in sorted(zip(controls, keys, strict=True), key=lambda each: each[0][0].row):
        first = control[0]
        if (first.row, first.menu) != last or filled == MOST_IN_A_ROW:
            row, last, filled = row + 1, (first.row, first.menu), 0
        filled += 1
        if first.menu:
            view.add_item(_menu(control, PREFIX + key, row))
            continue
        stands_out = first.press in (Press.POST, Press.CHOOSE) or (leads and control is controls[0])
        style = discord.ButtonStyle.primary if stands_out else discord.ButtonStyle.secondary
        view.add_item(ui.Button(label=cut(first.label, 80), custom_id=PREFIX + key, style=style, row=row))
    view.stop()  # The cog hears presses by their id, so discord.py need not keep the view in memory.
    return view


def _menu(control: Control, custom_id: str, row: int) -> ui.Select[ui.View]:
    has_ticks = control[0].ticked is not None
    return ui.Select(
        custom_id=custom_id,
        placeholder=cut(control[0].menu, 150),
        options=[
            discord.SelectOption(label=cut(each.label, 100), value=str(number), default=bool(each.ticked))
            for number, each in enumerate(control)
        ],
        min_values=0 if has_ticks else 1,
        max_values=len(control) if has_ticks else 1,
        row=row,
    )
