"""The figures of `kunstwerk simulate`. A deal is one sample, as its games share their luck."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median
from typing import Any

from kunstwerk_qt.players.tournament import intervals
from kunstwerk_qt.players.tournament.games import Showing
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER, Kind, Setup

Deals = Sequence[list[list[Showing]]]  # By deal, player and game.
Figures = dict[str, Any]


def figures(players: Sequence[str], deals: Deals, balance: bool) -> Figures:
    """Returns each player's figures and, with `balance`, those of each scoring card."""
    result: Figures = {
        "deals": len(deals),
        "players": [_of_player(name, index, deals) for index, name in enumerate(players)],
    }
    return result | {"balance": _balance(deals)} if balance else result


def of_variants(deals: Deals, setup: Setup) -> Figures:
    """Returns the variants' figures: their shares of all paintings, and the start player's wins."""
    games = [[game for own in deal for game in own] for deal in deals]

    def of_paintings(count: Callable[[Showing], int]) -> Figures:
        shares = [fmean(map(count, own)) / PAINTINGS_PER_PLAYER for own in games]
        return intervals.share(shares)._asdict()

    result: Figures = {}
    if setup.commissions:
        won = Counter(name for own in games for game in own for name in game.commissions)
        result["with_commission"] = of_paintings(lambda game: len(game.commissions))
        result["commissions"] = {
            name: won[name] for name in sorted(c.id for c in setup.commissions)
        }
    if setup.mirror:
        result["with_turned_card"] = of_paintings(lambda game: game.turned)
    if not setup.solo:
        wins = [fmean(game.win for game in own if not game.seat) for own in games]
        result["start_player_wins"] = intervals.share(wins)._asdict()
    return result


def lines(report: Figures, setups: Sequence[Setup]) -> Iterator[str]:
    """Yields the report as text. `setups` are those of the first deal and the last."""
    table = {
        Kind.VINCENT: "each alone with Vincent",
        Kind.PUZZLE: "each alone in the Solo Puzzle",
    }.get(setups[0].kind, "once from each seat" + ", with Vincent" * setups[0].vincent)
    table += "".join(f", with --{variant}" for variant in sorted(setups[0].variants))
    yield f"Deals {setups[0].seed} to {setups[-1].seed}, {table}. In brackets: 95% intervals."
    yield ""
    yield f"{'Player':10}{'Points':22}{'Lead':25}{'Wins':25}Seconds a move"
    for own in report["players"]:
        seconds = f"median {own['seconds']['median']:.2f}, worst {own['seconds']['worst']:.2f}"
        points, lead, wins = map(own.get, ("points", "lead", "wins"))
        columns = f"{_span(points, '.1f'):22}{_span(lead, '+.1f'):25}{_span(wins, '.1%'):25}"
        yield f"{own['player']:10}{columns}{seconds}"
    if "balance" in report:
        yield ""
        yield f"{'Scoring card':14}{'Games':>6}  {'Earned in':25}{'Ribbons':>7}{'Points':>8}"
        for card, own in report["balance"].items():
            earned, means = (
                _span(own["earned"], ".0%"),
                f"{own['ribbons']:7.2f}{own['points']:8.1f}",
            )
            yield f"{card:14}{own['games']:6}  {earned:25}{means}"
    if "variants" in report:
        yield ""
        yield from _variant_lines(report["variants"])


def _variant_lines(report: Figures) -> Iterator[str]:
    for key, label in (
        ("with_commission", "Paintings that win a commission"),
        ("with_turned_card", "Paintings with a turned card"),
        ("start_player_wins", "The start player’s share of wins"),
    ):
        if key in report:
            yield f"{label:34}{_span(report[key], '.1%')}"
    if won := report.get("commissions"):
        yield ""
        yield f"{'Commission':34}{'Won':>6}{'Of the mean':>13}"
        for name, count in won.items():
            yield f"{name:34}{count:6}{count / (fmean(won.values()) or 1):13.2f}"


def _of_player(name: str, index: int, deals: Deals) -> Figures:
    points = [[fmean(game.points for game in games) for games in deal] for deal in deals]
    seconds = [time for deal in deals for game in deal[index] for time in game.seconds]
    own: Figures = {"player": name, "points": intervals.mean([p[index] for p in points])._asdict()}
    if len(points[0]) > 1:
        leads = [p[index] - fmean(p[:index] + p[index + 1 :]) for p in points]
        wins = [fmean(game.win for game in deal[index]) for deal in deals]
        own |= {"lead": intervals.mean(leads)._asdict(), "wins": intervals.share(wins)._asdict()}
    return own | {"seconds": {"median": median(seconds), "worst": max(seconds)}}


def _balance(deals: Deals) -> Figures:
    held: dict[str, list[list[int]]] = {}  # By scoring card, deal and showing.
    for deal in deals:
        for card in deal[0][0].ribbons:
            held.setdefault(card, []).append([game.ribbons[card] for own in deal for game in own])
    return {
        card: {
            "games": sum(map(len, counts)),
            "earned": intervals.share([fmean(map(bool, own)) for own in counts])._asdict(),
            "ribbons": fmean(count for own in counts for count in own),
            "points": fmean(
                ScoringCard.standard(card).points_for(n) for own in counts for n in own
            ),
        }
        for card, counts in sorted(held.items())
    }


def _span(estimate: Figures | None, style: str) -> str:
    if estimate is None:
        return "–"
    value, low, high = estimate.values()
    return f"{value:{style}}" + ("" if low is None else f" ({low:{style}} to {high:{style}})")
