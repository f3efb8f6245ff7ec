import pytest


@pytest.fixture
def table(say):
    say.ok("/table new me sam jo")
    return say
