local byte, total = string.byte, 0
for round = 1, tonumber(arg[1]) do
  local parts = {}
  for i = 1, 20 do parts[i] = "item" .. i * round .. " " end
  local line = table.concat(parts)
  for word in line:gmatch("[^ ]+") do
    local label = word:upper() .. "!"
    if label:find("12", 1, true) then total = total + #label end
  end
  for i = 1, #line do
    if byte(line, i) == 55 then total = total + 1 end
  end
end
print(total)
