"""Prints the population and the size of each generation as CSV, and leaves the pattern as it is."""

import golly as g

answer = g.getstring("How many generations?", "100")
if not answer.isdigit():
    g.exit("That is not a whole number.")

g.duplicate()
print("generation,population,width,height")
for _ in range(int(answer) + 1):
    print(g.getgen(), g.getpop(), *(g.getrect()[2:] or [0, 0]), sep=",")
    if g.empty():
        break
    g.run(1)
g.dellayer()
