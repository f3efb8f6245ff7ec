"""Settings of the whole program, from the environment and `.env`. `.env.example` explains each."""

import os
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class SetupError(Exception):
    """The program cannot start. The message says what to do."""


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MONOPOLY_", env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    data_dir: Path = Field(default_factory=lambda: user_data_path("monopoly-advisor", appauthor=False))
    workers: int = Field(default_factory=lambda: min(os.cpu_count() or 1, 8), ge=1, le=256)
    edition_file: Path | None = None
    group_commands: bool = False
    listen: bool | None = None
    idle_days: float | None = Field(default=None, ge=1, allow_inf_nan=False)

    @field_validator("data_dir", "edition_file")
    @classmethod
    def _is_as_typed(cls, path: Path | None) -> Path | None:
        if any(character < " " for character in str(path)):
            raise ValueError("double quotes turned its backslashes into control characters, so use single quotes")
        return path


def load_config() -> Config:
    try:
        return Config()
    except UnicodeDecodeError:
        raise SetupError(".env is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise SetupError(
            f"MONOPOLY_{str(first['loc'][0]).upper()} is wrong: {first['msg'].removeprefix('Value error, ')}."
        ) from None
