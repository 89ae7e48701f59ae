-- Lua has no return from an enclosing function, so the callback answers a value to stop with.
local function each(list, callback)
  for i = 1, #list do
    local result = callback(list[i])
    if result then return result end
  end
end

local function firstAbove(numbers, limit)
  return each(numbers, function(n) if n > limit then return n end end) or 0
end

local numbers, total = {}, 0
for i = 1, 20 do numbers[i] = i * 3 end
for round = 1, tonumber(arg[1]) do
  total = total + firstAbove(numbers, round % 64)
  each(numbers, function(n) total = total + (n & round) end)
end
print(total)
