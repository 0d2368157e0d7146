"""Hosts, joins and plays at hosted tables, with the driver's mouse and keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from kunstwerk_qt.network.links import KeyLink
from kunstwerk_qt.rules.state import HAND_LIMIT
from kunstwerk_qt.ui.lobby.lobby_scene import LobbyScene
from kunstwerk_qt.ui.table import layout
from tests.server.serving import Server, Table
from tests.ui.driver import CTRL, breathe, until


def visit_of(ui):
    return ui.window.controller.tables.hosted.visit


def in_touch(ui):
    return bool(visit_of(ui) and visit_of(ui).in_touch)


def arrive(ui):
    """Waits for the table, with all moves shown."""
    until(lambda: in_touch(ui) and ui.match and not ui.match.unseen)
    return ui


def prepare_hosting(ui, guests=1, server_link=None):
    main = ui.set_up()
    ui.type_into(main.players.cards[0].name, "Anna")
    for number in range(1, guests + 1):
        if number > 1:
            ui.click(main.players.add)
        ui.click(main.players.cards[number].guest)
    ui.click(main.options)
    ui.click(ui.scene.options.starters[0])
    if server_link:
        ui.type_into(ui.scene.options.server, str(server_link))
    ui.click(ui.scene.options.back)
    return main


def host(ui, **options):
    """Opens a table for Anna and her guests, and returns it as those would reach it."""
    ui.click(prepare_hosting(ui, **options).start)
    return table_in_lobby(ui)


def host_for_the_room(ui, guests):
    """Opens a table at which nobody plays at this screen."""
    main = prepare_hosting(ui, guests - 1)
    ui.click(main.players.cards[0].guest)
    ui.click(main.start)
    return table_in_lobby(ui)


def table_in_lobby(ui):
    until(lambda: isinstance(ui.scene, LobbyScene) and in_touch(ui))
    ui.click(ui.scene.card.copy)
    link = KeyLink.read(QGuiApplication.clipboard().text())
    return Table(Server(link), link.table, [None] * len(visit_of(ui).report.seats), link)


def paste(ui, link):
    QGuiApplication.clipboard().setText("")
    ui.click(ui.scene.join)
    QGuiApplication.clipboard().setText(str(link))
    ui.key(Qt.Key.Key_V, CTRL)
    return ui.scene


def join(ui, link, name="Ben"):
    scene = paste(ui, link)
    if scene.name.isVisible():
        ui.type_into(scene.name, name)
    ui.click(scene.enter)
    until(lambda: in_touch(ui))
    return arrive(ui) if visit_of(ui).game else ui


def prompt(ui):
    return next(words for words in ui.words() if words.startswith(f"{ui.state.player.name}:"))


def may_move(ui):
    seats = ui.model.local_seats
    return not (ui.state.over or seats.held_up or seats.are_waiting(ui.state))


def send_move(ui):
    if len(ui.state.player.hand) < HAND_LIMIT:
        ui.drag(layout.market_slot(0), layout.HAND)
    else:
        ui.click(layout.CLEAR)
        ui.lay(0, 1, 2)
        ui.click(layout.FINISH)


def move(ui):
    until(lambda: may_move(ui))
    made = len(ui.match.game.steps)
    send_move(ui)
    until(lambda: len(ui.match.game.steps) > made)


def finish(ui, table):
    """Plays the game to its end, with random moves for those elsewhere."""
    others = set(range(len(table.keys))) - set(ui.model.local_seats.numbers)
    while not table.play(seats=others).game().state.over:
        move(ui)
    until(lambda: ui.state.over and ui.scene is not ui.table)
    breathe()
