"""A form as a modal."""

from collections.abc import Awaitable, Callable

import discord
from discord import ui

from ..reply import LONGEST_QUERY, Field, Form

Submit = Callable[[discord.Interaction, str, discord.Attachment | None], Awaitable[None]]


class FormModal(ui.Modal):
    def __init__(self, form: Form, submit: Submit) -> None:
        super().__init__(title=form.title, timeout=3600)
        self._form, self._submit = form, submit
        self._inputs = list(map(_input, form.fields))
        for field, component in zip(form.fields, self._inputs, strict=True):
            self.add_item(ui.Label(text=field.label, component=component))

    async def on_submit(self, interaction: discord.Interaction) -> None:
        files = [file for each in self._inputs if isinstance(each, ui.FileUpload) for file in each.values]
        answers = [
            each.value.strip() if isinstance(each, ui.TextInput) else " ".join(each.values)
            for each in self._inputs
            if not isinstance(each, ui.FileUpload)
        ]
        await self._submit(interaction, self._form.line(*answers), files[0] if files else None)


def _input(field: Field) -> ui.FileUpload[FormModal] | ui.Select[FormModal] | ui.TextInput[FormModal]:
    key, required = field.label.lower().replace(" ", "_"), field.required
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
