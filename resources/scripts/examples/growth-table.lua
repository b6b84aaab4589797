-- Prints the population and the size of each generation as CSV, and leaves the pattern as it is.
local g = golly()

local last = math.tointeger(tonumber(g.getstring("How many generations?", "100")))
if not last then g.exit("That is not a whole number.") end

g.duplicate()
print("generation,population,width,height")
for _ = 0, last do
    local box = g.getrect()
    print(table.concat({g.getgen(), g.getpop(), box[3] or 0, box[4] or 0}, ","))
    if g.empty() then break end
    g.run(1)
end
g.dellayer()
