-- The unit that benchmarks are given in: one pass of a counting loop under Lua 5.4, in nanoseconds.
local function timed(limit)
  local counter, start = { 0 }, os.clock()
  while true do
    counter[1] = counter[1] + 1
    if counter[1] > limit then break end
  end
  return (os.clock() - start) * 1e9 / limit
end

local fastest = timed(20000000)
for _ = 2, 5 do fastest = math.min(fastest, timed(20000000)) end
print(fastest)
