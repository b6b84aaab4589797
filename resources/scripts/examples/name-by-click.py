"""Click the two corners of a box, and it names what is inside. Esc ends it."""

import time

import golly as g
import vivarium


def next_click() -> tuple[int, int]:
    while True:
        event = g.getevent()
        if event.startswith("click") and event.split()[3] == "left":
            return int(event.split()[1]), int(event.split()[2])
        g.doevent(event)  # So that the user can still zoom and pan.
        time.sleep(0.005)


g.show("Click two corners of a box around an object. Esc ends this.")
while True:
    (x1, y1), (x2, y2) = next_click(), next_click()
    g.select([min(x1, x2), min(y1, y2), abs(x2 - x1) + 1, abs(y2 - y1) + 1])
    found = vivarium.identify(g.getcells(g.getselrect()))
    g.show(f"{found['kind']}: {found['name'] or found['apgcode'] or 'no name'}")
    g.update()
