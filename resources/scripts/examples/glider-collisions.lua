-- Collides two gliders in every way, and lists what each collision makes.
local g = golly()
local vivarium = require "vivarium"

g.addlayer()
g.new("Glider collisions")
g.setrule("B3/S23")
local glider = g.parse("bo$2bo$3o!") -- It flies down and to the right.

local function leftovers(cells)
    local parts = {}
    for _, object in ipairs(vivarium.census(cells).objects) do
        parts[#parts + 1] = object.count .. " " .. (object.name or object.apgcode)
    end
    table.sort(parts)
    return #parts == 0 and "nothing" or table.concat(parts, ", ")
end

-- The second glider is turned to come from the side, or head on.
local courses = {{"side", -1, 0, 0, 1, 14, 0}, {"head-on", -1, 0, 0, -1, 14, 14}}
local seen, count = {}, 0
for _, course in ipairs(courses) do
    local name, axx, axy, ayx, ayy, x, y = table.unpack(course)
    for lane = -8, 8 do
        for delay = 0, 3 do
            local pair = g.join(glider, g.transform(g.evolve(glider, delay), x, y + lane, axx, axy, ayx, ayy))
            local result = leftovers(pair)
            if result ~= "2 Glider" then
                print(("%-7s lane %2d delay %d: %s"):format(name, lane, delay, result))
                if not seen[result] then
                    seen[result] = true
                    g.putcells(pair, count % 8 * 60, count // 8 * 60)
                    count = count + 1
                end
            end
        end
    end
end
g.fit()
g.show(count .. " different results. The layer has a collision for each.")
