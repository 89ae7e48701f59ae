local size, total = tonumber(arg[1]), 0
for row = 1, size do
  for column = 1, size do
    local x, y, steps = column * 3.0 / size - 1.5, row * 2.0 / size - 1.0, 0
    while steps < 100 and x * x + y * y < 4.0 do
      local next = x * x - y * y - 0.8
      y = x * y * 2.0 + 0.156
      x = next
      steps = steps + 1
    end
    total = total + steps
  end
end
print(total)
