local Bead = {}
Bead.__index = Bead
function Bead:total()
  if self.next == nil then return self.weight end
  return self.weight + self.next:total()
end

local pool, total = {}, 0
for i = 1, 50000 do pool[i] = false end
for round = 1, tonumber(arg[1]) do
  local index, chain = round * 7919 % 50000 + 1, nil
  if pool[index] then total = total + pool[index]:total() end
  for weight = 1, 10 do chain = setmetatable({ weight = weight, next = chain }, Bead) end
  pool[index] = chain
end
print(total)
