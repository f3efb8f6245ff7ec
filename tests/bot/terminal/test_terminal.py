import json
import subprocess
import sys
from pathlib import Path

import pytest

from monopoly_advisor.bot.config import SetupError, load_config


def run(*arguments, typed="", flags=()):
    command = [sys.executable, *flags, "-m", "monopoly_advisor.bot", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")


def test_json_charts_and_exit_status():
    done = run("ask", "--json", "--charts", "out", "/bestset orange 3 houses", "/property penn", "/game me 500")
    first, second, _ = map(json.loads, done.stdout.splitlines())
    assert set(first) == {"status", "command", "text", "data", "choices", "charts", "seconds"}
    assert Path(first["charts"][0]).read_bytes().startswith(b"\x89PNG")
    assert (second["status"], len(second["choices"]), done.returncode) == ("ambiguous", 2, 1)
    assert json.loads(run("ask", "--json", "/game").stdout)["data"]["players"][0]["cash"] == 500


def test_a_table_loads_no_engine_learner_discord_or_matplotlib():
    done = run("ask", "/odds", "/bestset red", "/trade baltic for reading", "/game me 5", flags=["-X", "importtime"])
    assert (done.returncode, "lark" in done.stderr) == (0, True)
    heavy = (" numba\n", "analysis.engine", " discord\n", " matplotlib\n", "reading.loose", " sklearn\n")
    assert [name for name in heavy if name in done.stderr] == []


def test_the_chat_prints_one_object_for_each_line():
    done = run("chat", "--json", typed="/game me 500; dog 500\n\n/game dog bought penn\n1\n")
    _, question, receipt = map(json.loads, done.stdout.splitlines())
    assert (question["status"], question["choices"][0]) == ("ambiguous", "/game dog bought Pennsylvania Railroad")
    assert {"player": "dog", "what": "cash", "before": 500, "after": 300} in receipt["data"]["effects"]


def test_with_no_token_the_chat_opens_and_a_number_presses_a_button():
    done = run(typed="\ufeff/property penn\r\n\r\n2\r\n/odds [red]x\r\n")
    assert "DISCORD_TOKEN" in done.stderr
    assert "Pennsylvania Avenue alone charges" in done.stdout


def test_the_tables_long_menu_is_folded_until_it_is_asked_for():
    folded, listed = run("chat", typed="/table new me sam\nmore\n").stdout.split("to list these.")
    assert ("Close the table" in folded, "Close the table" in listed) == (False, True)


def test_the_bot_with_no_token_says_what_to_do_in_one_line():
    done = run("discord")
    assert (done.returncode, len(done.stderr.splitlines()), "developers/applications" in done.stderr) == (1, 1, True)


def test_an_edition_file_is_used_and_its_names_stay_text():
    Path("box.toml").write_text('version = 1\nextends = "uk"\n[squares]\n39 = "[bold]$x^$ Manor"', encoding="utf-8")
    assert (
        "[bold]$x^$ Manor alone charges £50"
        in run("ask", "--charts", ".", "--edition-file", "box.toml", "/property manor").stdout
    )
    assert "missing.toml" in run("--edition-file", "missing.toml", "ask", "/odds").stderr


def test_env_saved_by_notepad_reads_the_same():
    Path(".env").write_bytes('\ufeffDISCORD_TOKEN = "a.b.c" \r\n\r\nMONOPOLY_WORKERS=3\r\n'.encode())
    config = load_config()
    assert (config.token.get_secret_value(), config.workers, "a.b.c" in repr(config)) == ("a.b.c", 3, False)


@pytest.mark.parametrize(
    ("saved", "named"), [(b"MONOPOLY_WORKERS=lots", "MONOPOLY_WORKERS"), ("A=1".encode("utf-16"), "UTF-8")]
)
def test_a_faulty_env_is_named(saved, named):
    Path(".env").write_bytes(saved)
    with pytest.raises(SetupError, match=named):
        load_config()
