-- Lays out every phase of an oscillator or a spaceship in a new layer.
local g = golly()
local vivarium = require "vivarium"

local found = vivarium.identify()
if found.kind ~= "oscillator" and found.kind ~= "spaceship" then g.exit("This is no oscillator or spaceship.") end

local cells = g.evolve(g.getcells(g.getrect()), found.onset)
g.addlayer()
g.setname("Phases")
g.setrule((g.getrule():gsub(":.*", ""))) -- Without its grid, so that there is room.
g.putcells(cells)
local phases, side = {}, 0
for i = 1, found.period do
    local x, y, width, height = table.unpack(g.getrect())
    phases[i] = g.transform(g.getcells(g.getrect()), -x, -y)
    side = math.max(side, width, height)
    g.run(1)
end

g.new("")
local columns = math.ceil(math.sqrt(#phases))
for i, phase in ipairs(phases) do g.putcells(phase, (i - 1) % columns * (side + 6), (i - 1) // columns * (side + 6)) end
g.fit()
