"""Collides two gliders in every way, and lists what each collision makes."""

import golly as g
import vivarium

g.addlayer()
g.new("Glider collisions")
g.setrule("B3/S23")
glider = g.parse("bo$2bo$3o!")  # It flies down and to the right.


def leftovers(cells: list[int]) -> str:
    objects = vivarium.census(cells)["objects"]
    return ", ".join(sorted(f"{one['count']} {one['name'] or one['apgcode']}" for one in objects)) or "nothing"


# The second glider is turned to come from the side, or head on.
courses = [("side", (-1, 0, 0, 1), 14, 0), ("head-on", (-1, 0, 0, -1), 14, 14)]
seen: set[str] = set()
for name, matrix, x, y in courses:
    for lane in range(-8, 9):
        for delay in range(4):
            pair = g.join(glider, g.transform(g.evolve(glider, delay), x, y + lane, *matrix))
            result = leftovers(pair)
            if result != "2 Glider":
                print(f"{name:7} lane {lane:2} delay {delay}: {result}")
                if result not in seen:
                    g.putcells(pair, len(seen) % 8 * 60, len(seen) // 8 * 60)
                    seen.add(result)
g.fit()
g.show(f"{len(seen)} different results. The layer has a collision for each.")
