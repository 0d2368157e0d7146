"""Reads the time of each frame out of Chromium's trace."""


def work_by_frame(events: list[dict]) -> list[float]:
    """Returns the work of the page's thread for each frame of a drag that has a move or a layout.

    It includes all tasks since the frame before. Idle frames would only flatter the percentiles.
    """
    thread = next((own["pid"], own["tid"]) for own in events if own["name"] == "EventDispatch")
    frames: list[float] = []
    dragging, busy, drawing, work = False, False, False, 0.0
    for event in (own for own in events if (own["pid"], own["tid"]) == thread):
        kind = event["args"]["data"]["type"] if event["name"] == "EventDispatch" else event["name"]
        if kind == "ThreadControllerImpl::RunTask":
            if drawing:
                frames += [work] * (dragging and busy)
                work, busy = 0, False
            drawing = event["args"].get("src_func") == "ScheduledActionSendBeginMainFrame"
            work += event.get("dur", 0) / 1000
        dragging = kind == "pointermove" or (dragging and kind != "pointerup")
        busy |= kind in ("pointermove", "Layout")
    return frames
