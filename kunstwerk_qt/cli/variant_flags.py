"""The flags --commissions and --mirror, for the subcommands that deal a game."""

import argparse

from kunstwerk_qt.rules.setup import Variant

_HELP = {
    Variant.COMMISSIONS: "patrons pay for what a painting shows",
    Variant.MIRROR: "for a token, one card of a painting can be turned over",
}


def add(parser: argparse.ArgumentParser) -> None:
    for variant in Variant:
        parser.add_argument(f"--{variant}", action="store_true", help=_HELP[variant])


def chosen(options: argparse.Namespace) -> frozenset[Variant]:
    return frozenset(variant for variant in Variant if getattr(options, variant, False))
