"""A form as a modal."""

from collections.abc import Awaitable, Callable

import discord
from discord import ui

from ..reply import LONGEST_QUERY, Form

Submit = Callable[[discord.Interaction, str, discord.Attachment | None], Awaitable[None]]


class FormModal(ui.Modal):
    def __init__(self, form: Form, submit: Submit) -> None:
        super().__init__(title=form.title, timeout=3600)
        self._form, self._submit = form, submit
        self._texts: list[ui.TextInput[FormModal]] = []
        self._uploads: list[ui.FileUpload[FormModal]] = []
        for field in form.fields:
            key = field.label.lower().replace(" ", "_")
            if field.is_file:
                self._uploads.append(ui.FileUpload(custom_id=key, required=field.required))
            else:
                style = discord.TextStyle.paragraph if field.is_long else discord.TextStyle.short
                self._texts.append(
                    ui.TextInput(
                        custom_id=key,
                        style=style,
                        placeholder=field.hint,
                        default=field.value or None,
                        required=field.required,
                        max_length=LONGEST_QUERY,
                    )
                )
            self.add_item(ui.Label(text=field.label, component=self._uploads[-1] if field.is_file else self._texts[-1]))

    async def on_submit(self, interaction: discord.Interaction) -> None:
        files = [file for upload in self._uploads for file in upload.values]
        await self._submit(
            interaction, self._form.line(*(text.value.strip() for text in self._texts)), files[0] if files else None
        )
