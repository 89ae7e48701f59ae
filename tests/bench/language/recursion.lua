local function ways(amount, coins, index)
  if amount == 0 then return 1 end
  if amount < 0 or index > #coins then return 0 end
  return ways(amount - coins[index], coins, index) + ways(amount, coins, index + 1)
end

print(ways(tonumber(arg[1]), { 50, 20, 10, 5, 2, 1 }, 1))
