"""The durations of animations, pauses and notices, in milliseconds."""

FRAME = 16
LIFT = 110
SHIFT = 150  # A layer's row makes way for another.
GLIDE = 280
COAST = 900  # A list runs on after a swipe.
POSE_DELAY = 8 * FRAME  # Motifs hold still while the rest of the table catches up.
HELD_POSE_DELAY = 14 * FRAME  # The table takes longer to catch up during a drag.
POSE = 280
FLIP = 300
FLIGHT = 430
STAGGER = 80
PAUSE = 260
TURN_BANNER = 1100
UNVEIL = 480
ADMIRE = 1100
ADMIRE_FROM_AFAR = 6000  # On the table for a whole room, where nobody clicks.
GLANCE_FROM_AFAR = 3000  # Computers paint in no time, and the room would fall behind the game.
COUNT = 1000
CONFETTI = 3200
NOTICE = 4500
TOSS = 700
ACHIEVEMENT = 3500
THOUGHT = 450  # Before a computer moves.
STILL_THOUGHT = 900  # Before a computer moves, with animations switched off.
POINT = 550  # A computer points at its card, or shows its stack.
REPLAY = 900
LONG_PRESS = 600
SLOW_MOVE = 600  # Before a move is said to be on its way to the server.
NOBODY_COMES = 45_000  # Before the lobby says what to check.
STALLED_VOTE = 40_000  # Before the room's table leaves a vote for a rematch that has begun.
DRAFT_SAVE = 250


def thought(speed: float) -> int:
    """Returns the pause before a computer's move. Unanimated, only it tells the moves apart."""
    return round(THOUGHT / speed) if speed else STILL_THOUGHT
