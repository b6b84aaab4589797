"""Takes each cell out of a small pattern in turn, and lists what the rest becomes."""

import golly as g
import vivarium

if not 0 < int(g.getpop()) <= 200:
    g.exit("This needs a pattern of 1 to 200 cells.")

cells = g.getcells(g.getrect())
stride = 3 if len(cells) % 2 else 2
for x, y in zip(cells[::stride], cells[1::stride]):
    state = g.getcell(x, y)
    g.setcell(x, y, 0)
    found = vivarium.identify()
    g.setcell(x, y, state)
    print(f"Without {x}, {y}: {found['name'] or found['apgcode'] or found['kind']}")
