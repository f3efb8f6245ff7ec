"""Random events about a position, many of them legal."""

from hypothesis import strategies as st

from monopoly_advisor.analysis import Agreement, Terms, Trade, Transfer
from monopoly_advisor.analysis.play import Reason
from monopoly_advisor.analysis.play import events as e

AMOUNTS, DIE = st.integers(0, 1500), st.integers(1, 6)


def some_of(deeds, edition):
    return st.frozensets(st.sampled_from(sorted(deeds) or edition.deeds), min_size=1, max_size=3)


@st.composite
def any_promise(draw, owner, holder, deeds):
    terms = draw(st.sampled_from(Terms))
    return Agreement(terms, owner, holder, deeds, 0 if terms is Terms.IMMUNITY else draw(st.integers(1, 50)))


@st.composite
def any_trade(draw, position, name, rival=None):
    player, other = position[name], rival or position.names[position.seat(name) - 1]
    if other == name:
        return Trade([Transfer(name, "nobody", cash=1)])
    mine = Transfer(name, other, draw(some_of(player.deeds, position.edition)), jail_cards=player.jail_cards)
    promised = [draw(any_promise(other, name, mine.squares))] if draw(st.booleans()) else []
    return Trade([mine, Transfer(other, name, cash=draw(AMOUNTS))], promised)


@st.composite
def any_event(draw, position, newcomers=("zed",)):
    edition, player = position.edition, draw(st.sampled_from(position.players))
    name, rival = player.name, draw(st.sampled_from([None, *(n for n in position.names if n != player.name)]))

    def some(deeds):
        return draw(some_of(deeds, edition))

    def stepped(step):
        streets = [members for members in position.whole_sets(name) if edition[members[0]].house_cost]
        return player.levels_after(draw(st.sampled_from(streets or [(1, 3)])), step * draw(st.integers(1, 4)))

    makers = [
        lambda: e.Rolled(name, draw(st.tuples(DIE, DIE) | st.tuples(st.integers(2, 12)))),
        lambda: e.Moved(name, draw(st.integers(0, 40))),
        lambda: e.Drew(name, draw(st.sampled_from(edition.chance + edition.community_chest))),
        lambda: e.Paid(name, rival, draw(AMOUNTS), None if rival else draw(st.sampled_from([None, Reason.FINE]))),
        lambda: e.Paid(rival, name, draw(AMOUNTS)),
        lambda: e.Settled(name),
        lambda: e.Waived(name),
        lambda: e.PassedGo(name),
        lambda: e.WonPot(name, draw(st.none() | AMOUNTS)),
        lambda: e.PaidBail(name),
        lambda: e.UsedJailCard(name),
        lambda: e.StayedInJail(name),
        lambda: e.Bought(name, some({d for d in edition.deeds if not position.owner(d)}), draw(st.none() | AMOUNTS)),
        lambda: e.Passed(name),
        lambda: e.Built(name, stepped(1)),
        lambda: e.Sold(name, stepped(-1)),
        lambda: e.Mortgaged(name, some(player.deeds - player.mortgaged)),
        lambda: e.Lifted(name, some(player.mortgaged)),
        lambda: e.Traded(draw(any_trade(position, name, rival))),
        lambda: e.Offered(name, draw(any_trade(position, name, rival))),
        lambda: e.Refused(name),
        lambda: e.WentBust(name, rival),
        lambda: e.Joined(draw(st.sampled_from(newcomers))),
        lambda: e.Left(name),
        lambda: e.Conceded(name, rival),
        lambda: e.HasCash(name, draw(AMOUNTS)),
        lambda: e.StandsOn(name, 40, draw(st.integers(1, 3))),
        lambda: e.Owns(rival, some(edition.deeds)),
        lambda: e.HasBuildings(stepped(1)),
        lambda: e.HasMortgages(some(player.deeds), draw(st.booleans())),
        lambda: e.HasJailCards(name, draw(st.integers(0, 2))),
        lambda: e.HasAgreement(draw(any_promise(name, rival or "nobody", some(player.deeds)))),
        lambda: e.LacksAgreements(name),
        lambda: e.ToMove(name),
        lambda: e.Ordered(tuple(draw(st.permutations(position.names)))),
        lambda: e.PotHolds(draw(AMOUNTS)),
    ]
    return draw(st.sampled_from(makers))()
