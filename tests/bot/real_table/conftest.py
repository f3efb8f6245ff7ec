import pytest


@pytest.fixture
def in_debt(table):
    table.ok("/game me 147, reds 2h, baltic; sam light blues hotels")
    table.ok("/game me rolled 4 5")
    return table
