-- Makes each call of calls.tsv, and prints it with its result. It runs in Golly too.
g = golly()
local function spell(value)
    if type(value) == "table" then return "[" .. table.concat(value, ",") .. "]" end
    if type(value) == "boolean" then return value and "1" or "0" end
    return (tostring(value):gsub("\n", "\\n"))
end
temp = g.getdir("temp")
local lines = {}
for line in io.lines("calls.tsv") do
    local call = line:match("^[^\t]*")
    local results = table.pack(pcall(load("return " .. call:gsub("%[", "{"):gsub("%]", "}"):gsub(" %+ ", " .. "))))
    for i = 2, results.n do results[i] = spell(results[i]) end
    lines[#lines + 1] = call .. "\t" .. (results[1] and (results.n > 1 and table.concat(results, " ", 2) or "-") or "error")
end
print(table.concat(lines, "\n"))
io.stdout:flush()
