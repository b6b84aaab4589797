-- Tries random soups under the current rule, and keeps the one that takes longest to settle.
local g = golly()
local vivarium = require "vivarium"

local soups = math.tointeger(tonumber(g.getstring("How many soups of 8 by 8 cells?", "200")))
if not soups then g.exit("That is not a whole number.") end

g.addlayer()
local best, longest = {}, -1
for number = 1, soups do
    g.new("Longest soup")
    g.select({0, 0, 8, 8})
    g.randfill(50)
    local lifespan = vivarium.census().lifespan
    if lifespan > longest then best, longest = g.getcells(g.getrect()), lifespan end
    g.show(("Soup %d of %d. The best settles after %d generations."):format(number, soups, longest))
end
g.new("")
g.putcells(best)
g.fit()
