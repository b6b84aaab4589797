-- Click the two corners of a box, and it names what is inside. Esc ends it.
local g = golly()
local vivarium = require "vivarium"

local function nextClick()
    while true do
        local event = g.getevent()
        local x, y = event:match("^click (%S+) (%S+) left")
        if x then return tonumber(x), tonumber(y) end
        g.doevent(event) -- So that the user can still zoom and pan.
        g.sleep(5)
    end
end

g.show("Click two corners of a box around an object. Esc ends this.")
while true do
    local x1, y1 = nextClick()
    local x2, y2 = nextClick()
    g.select({math.min(x1, x2), math.min(y1, y2), math.abs(x2 - x1) + 1, math.abs(y2 - y1) + 1})
    local found = vivarium.identify(g.getcells(g.getselrect()))
    g.show(found.kind .. ": " .. (found.name or found.apgcode or "no name"))
    g.update()
end
