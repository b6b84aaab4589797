-- Takes each cell out of a small pattern in turn, and lists what the rest becomes.
local g = golly()
local vivarium = require "vivarium"

if g.empty() or tonumber(g.getpop()) > 200 then g.exit("This needs a pattern of 1 to 200 cells.") end

local cells = g.getcells(g.getrect())
local stride = #cells % 2 == 1 and 3 or 2
for i = 1, #cells - 1, stride do
    local x, y = cells[i], cells[i + 1]
    local state = g.getcell(x, y)
    g.setcell(x, y, 0)
    local found = vivarium.identify()
    g.setcell(x, y, state)
    print(("Without %d, %d: %s"):format(x, y, found.name or found.apgcode or found.kind))
end
