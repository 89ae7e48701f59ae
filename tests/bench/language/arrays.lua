local size, sums = tonumber(arg[1]), {}
for i = 1, size do sums[i] = 0 end
for divisor = 1, size do
  for i = divisor, size, divisor do sums[i] = sums[i] + divisor end
end
local gap = size // 3
while gap > 0 do
  for i = gap + 1, size do
    local value, j = sums[i], i
    while j > gap and sums[j - gap] > value do
      sums[j] = sums[j - gap]
      j = j - gap
    end
    sums[j] = value
  end
  gap = gap == 2 and 1 or gap * 5 // 11
end
print(sums[size // 2])
