"""A turn by pointing, with the driver's mouse or a finger."""

from kunstwerk_qt.ui.table import layout


def take_a_card(ui, chance, pointer):
    position = chance.randint(0, min(4, ui.state.player.tokens))
    seat, card = ui.state.seat, ui.state.market[position].card
    if chance.random() < 0.5:
        pointer.drag(layout.market_slot(position), layout.HAND)
    else:
        pointer.click(layout.market_slot(position))
        pointer.click(layout.price_tag(position))
    assert ui.state.players[seat].hand[-1] == card


def paint(ui, chance, pointer):
    seat, hand = ui.state.seat, ui.state.player.hand
    indices, layers = chance.sample(range(len(hand)), 3), chance.sample(range(3), 3)
    for index, layer in zip(indices, layers, strict=True):
        pointer.drag(layout.hand_slot(index), layout.layer_slot(layer))
    preview, label = ui.parts.preview.snapshot.awards, ui.parts.easel_buttons.finish.label()
    before, ribbons = ui.state.points(seat), ui.state.player.ribbons
    pointer.click(layout.FINISH)

    player = ui.state.players[seat]
    assert player.paintings[-1].stack == tuple(hand[indices[layers.index(n)]] for n in range(3))
    assert player.paintings[-1].awards == preview
    assert [a - b for a, b in zip(player.ribbons, ribbons, strict=True)] == [
        a.ribbons for a in preview
    ]
    gain = ui.state.points(seat) - before
    assert label == (f"Finish painting  +{gain}" if gain else "Finish painting")
