"""Tries random soups under the current rule, and keeps the one that takes longest to settle."""

import golly as g
import vivarium

answer = g.getstring("How many soups of 8 by 8 cells?", "200")
if not answer.isdigit():
    g.exit("That is not a whole number.")

g.addlayer()
best, longest = [], -1
for number in range(1, int(answer) + 1):
    g.new("Longest soup")
    g.select([0, 0, 8, 8])
    g.randfill(50)
    lifespan = vivarium.census()["lifespan"]
    if lifespan > longest:
        best, longest = g.getcells(g.getrect()), lifespan
    g.show(f"Soup {number} of {answer}. The best settles after {longest} generations.")
g.new("")
g.putcells(best)
g.fit()
