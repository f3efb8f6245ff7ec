"""The replies of /deals."""

from collections.abc import Sequence

from ...analysis.advice.deals import Deal
from ...analysis.advice.haggle import WORTH_HAVING
from ...analysis.advice.reasons import Reason
from ...analysis.board import Trading
from ..reply import Button, Press, Reply, Table
from .offers import deal_words, offering, pitch, sets_made
from .phrases import counted, listed, percent, sentence, signed_points
from .reasons import after_a_deal
from .trade import transfers_data
from .verdict import players_data
from .view import View, endless, played_out

REFUSED = "they refused:"


def found(
    view: View,
    asked: str,
    parties: Sequence[str],
    about: str,
    deals: Sequence[Deal],
    reason: Reason | None,
    skipped: int,
) -> Reply:
    """`asked` is the question in the notation, `about` names any deeds in it, and `skipped` counts refused deals."""
    notes = [f"Skipping {counted(skipped, 'deal')} that they refused, until the position changes."] if skipped else []
    if view.position.rules.trading is Trading.NEVER:
        notes.append("This table is set never to trade, so this is for one deal alone.")
    if not deals:
        return _none(view, asked, parties, about, notes)
    best, lines = deals[0], [view.line("trade", view.writer.trade(deal.trade)) for deal in deals]
    rows = [
        (f"{number}. {view.short(name)}", percent(deal.now[name].value), percent(deal.verdict.after[name].value))
        for number, deal in enumerate(deals, 1)
        for name in deal.trade.parties
    ]
    numbers = [f" {number}" if len(deals) > 1 else "" for number in range(1, len(deals) + 1)]
    refusals = [view.line("deals", f"{asked} {REFUSED} {view.writer.trade(deal.trade)}".strip()) for deal in deals]
    return Reply(
        offering(view, best),
        details=[
            *filter(None, [_why(view, best, reason)]),
            *(f"Deal {n}: {deal_words(view, deal.trade, deal.maker)}." for n, deal in enumerate(deals[1:], 2)),
        ],
        tables=[Table(("Win", "Now", "Deal"), rows)],
        notes=[*notes, *endless(best.verdict.unfinished)],
        buttons=[
            *(
                each
                for n, d in zip(numbers, deals, strict=True)
                for each in view.offering(d.trade, f"Send{n or ' it'}")
            ),
            *(Button(f"Judge{number or ' it'}", line) for number, line in zip(numbers, lines, strict=True)),
            *(Button(f"They refused{n}", line, Press.REPLACE) for n, line in zip(numbers, refusals, strict=True)),
        ],
        more=[
            *(_in_full(view, number, deal) for number, deal in enumerate(deals, 1)),
            "Each is an opening offer. The exchanges that looked best were played out, and confirmed on fresh dice.",
            *played_out(best.verdict.games, best.verdict.unfinished),
        ],
        data={
            "deals": [
                {
                    "line": line,
                    "transfers": transfers_data(deal.trade),
                    "players": players_data(deal.verdict, deal.now),
                    "pitch": pitch(view, deal),
                }
                for line, deal in zip(lines, deals, strict=True)
            ]
        },
    )


def _why(view: View, deal: Deal, reason: Reason | None) -> str:
    name, verdict = deal.maker, deal.verdict
    if len(deal.now) == 2:
        return f"{sentence(sets_made(view, deal.trade))}. With two left, about even is the best that a deal can be."
    if verdict.after[name].value - deal.now[name].value < WORTH_HAVING:
        never = percent(verdict.before[name].value)
        return f"{sentence(view.your(name))} chance counts on a deal like this: with none, it is {never}."
    if reason:
        return after_a_deal(view, deal.trade, reason)
    return f"{sentence(made)}." if (made := sets_made(view, deal.trade)) else ""


def _in_full(view: View, number: int, deal: Deal) -> str:
    gains = listed(f"{view.you(name)} {signed_points(deal.verdict.change[name])}" for name in deal.trade.parties)
    to_send = f" To send: “{words}”" if (words := pitch(view, deal)) else ""
    return f"Deal {number} against never dealing, in points: {gains}.{to_send}"


def _none(view: View, asked: str, parties: Sequence[str], about: str, notes: Sequence[str]) -> Reply:
    whose = f"for {listed(map(view.you, parties))}" if parties else "at the table"
    whose += f", with {about} in it," if about else ""
    if len(view.position.players) == 2:
        why, buttons = "With two players left, whatever one gains the other loses.", []
    else:
        why = "In each one that I tried, either a side loses or there is under 2 points to gain."
        buttons = [Button("Try the whole table", view.line("deals", "everyone"))] if asked != "everyone" else []
    return Reply(f"I found no deal {whose} worth offering.", [why], notes=notes, buttons=buttons, data={"deals": []})
