"""Lays out every phase of an oscillator or a spaceship in a new layer."""

import math

import golly as g
import vivarium

found = vivarium.identify()
if found["kind"] not in ("oscillator", "spaceship"):
    g.exit("This is no oscillator or spaceship.")

cells = g.evolve(g.getcells(g.getrect()), found["onset"])
g.addlayer()
g.setname("Phases")
g.setrule(g.getrule().split(":")[0])  # Without its grid, so that there is room.
g.putcells(cells)
phases, side = [], 0
for _ in range(found["period"]):
    x, y, width, height = g.getrect()
    phases.append(g.transform(g.getcells(g.getrect()), -x, -y))
    side = max(side, width, height)
    g.run(1)

g.new("")
columns = math.ceil(math.sqrt(len(phases)))
for i, phase in enumerate(phases):
    g.putcells(phase, i % columns * (side + 6), i // columns * (side + 6))
g.fit()
