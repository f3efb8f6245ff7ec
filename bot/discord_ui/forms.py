"""A form as a modal. Its id says all that is needed to answer it, so it outlives a restart and has no time limit."""

import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import discord
from discord import ui

from ..reply import LONGEST_QUERY, Field, Form, Press
from .components import PREFIX

FORM_PREFIX = f"{PREFIX}form:"
ANY_LINE = "-"  # In place of the line that opens a form, for the one that takes a whole line.


class Ticket(NamedTuple):
    """What opened a form, the game that it is for, and digests of its title and of what each field first held."""

    line: str
    press: str = ""
    is_private: bool = False
    revision: int | None = None
    game: int | None = None
    digests: str = ""

    @property
    def custom_id(self) -> str:
        ties = ("" if each is None else str(each) for each in (self.revision, self.game))
        return FORM_PREFIX + "|".join([self.line, self.press, str(int(self.is_private)), *ties, self.digests])

    @classmethod
    def of(cls, custom_id: str) -> "Ticket":
        line, press, is_private, *ties, digests = custom_id.removeprefix(FORM_PREFIX).split("|")
        revision, game = (int(each) if each else None for each in ties)
        return cls(line, press, is_private == "1", revision, game, digests)

    @property
    def is_tapped(self) -> bool:
        return self.press == Press.TAP


def any_line(start: str) -> Form:
    """A pasted slash command can arrive with its text dropped, and here it cannot."""
    field = Field("Edit it, or paste a line or a code", value=start, required=True, is_long=True)
    return Form("Ask the advisor", [field], str)


def make_modal(form: Form, ticket: Ticket) -> ui.Modal:
    digests = "".join(map(_digest, [form.title, *map(_first_answer, form.fields)]))
    modal = ui.Modal(title=form.title, custom_id=ticket._replace(digests=digests).custom_id, timeout=None)
    for field in form.fields:
        modal.add_item(ui.Label(text=field.label, component=_input(field)))
    modal.stop()  # The cog hears it by its id.
    return modal


def line_from(form: Form, ticket: Ticket, data: Mapping[str, Any]) -> str | None:
    """`form` is as it would open now, and a field that was not edited takes what that has. None if it is another."""
    title, *digests = (ticket.digests[at : at + 6] for at in range(0, len(ticket.digests), 6))
    given = list(_answers(data["components"]))
    if title != _digest(form.title) or [each["custom_id"] for each in given] != list(map(_key, form.fields)):
        return None
    answers = []
    for field, digest, each in zip(form.fields, digests, given, strict=True):
        answer = (each.get("value") or " ".join(sorted(each.get("values") or ()))).strip()
        is_kept = _digest(answer) == digest and ticket.line != ANY_LINE
        answers += [] if field.is_file else [_first_answer(field) if is_kept else answer]
    return form.line(*answers)


def upload_in(data: Mapping[str, Any]) -> Mapping[str, Any] | None:
    return next(iter(data.get("resolved", {}).get("attachments", {}).values()), None)


def _answers(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for each in components:
        yield from [each] if "custom_id" in each else _answers(each.get("components") or [each["component"]])


def _first_answer(field: Field) -> str:
    return field.value.strip() or " ".join(sorted(option.value for option in field.options if option.is_chosen))


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"[:6]


def _key(field: Field) -> str:
    return field.label.lower().replace("_", "__").replace(" ", "_")


def _input(field: Field) -> ui.FileUpload[ui.Modal] | ui.Select[ui.Modal] | ui.TextInput[ui.Modal]:
    key, required = _key(field), field.required
    if field.is_file:
        return ui.FileUpload(custom_id=key, required=required)
    if field.options:
        options = [discord.SelectOption(label=o.label[:100], value=o.value, default=o.is_chosen) for o in field.options]
        most = 1 if required else len(options)
        return ui.Select(custom_id=key, options=options, required=required, min_values=int(required), max_values=most)
    return ui.TextInput(
        custom_id=key,
        style=discord.TextStyle.paragraph if field.is_long else discord.TextStyle.short,
        placeholder=field.hint,
        default=field.value or None,
        required=required,
        max_length=LONGEST_QUERY,
    )
