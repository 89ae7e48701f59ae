local function filter(list, test)
  local result = {}
  for i = 1, #list do
    if test(list[i]) then result[#result + 1] = list[i] end
  end
  return result
end

local function map(list, change)
  local result = {}
  for i = 1, #list do result[i] = change(list[i]) end
  return result
end

local function fold(list, value, combine)
  for i = 1, #list do value = combine(value, list[i]) end
  return value
end

local total = 0
for round = 1, tonumber(arg[1]) do
  local numbers = {}
  for i = 1, 200 do numbers[#numbers + 1] = i * round * 31 % 1009 end
  local even = filter(numbers, function(n) return n % 2 == 0 end)
  local chosen = map(even, function(n) return n + round end)
  table.sort(chosen, function(a, b) return a > b end)
  total = fold(chosen, total, function(sum, n) return (sum * 3 + n) % 1000003 end)
end
print(total)
