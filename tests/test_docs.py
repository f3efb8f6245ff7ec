import doctest
import re
from pathlib import Path

from monopoly_advisor.analysis import read_edition

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```\n\n?", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def test_the_readmes_library_example():
    result = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_themed_edition():
    assert read_edition(blocks("docs/editions.md", "toml")[0].encode())[37].name == "Cliff Walk"


def test_every_update_that_the_manual_lists_is_read(say):
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    rows = [row for row in manual.splitlines() if row.startswith(("| State facts", "| Record what", "| Replace a"))]
    updates = re.findall("`(.*?)`", " ".join(rows))
    assert (len(rows), len(updates) > 10) == (3, True)
    say.ok("/settings jackpot on")
    for update in updates:
        third = "hat 9" if "hat" in update else "car 900 greens"
        before = say.ok(
            f"/game new me 900 oranges, reading{', baltic' * ('gave' in update)}; dog "
            f"900{' baltic' * ('have' in update)}; {third}"
        )
        assert say.ok(f"/game {update}").data["code"] != before.data["code"], update
