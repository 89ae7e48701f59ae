local Vector = {}
Vector.__index = Vector
local function vector(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector:plus(other) return vector(self.x + other.x, self.y + other.y) end
function Vector:wrappedAt(limit) return vector(self.x % limit, self.y % limit) end

local position = vector(0, 0)
for step = 1, tonumber(arg[1]) do position = position:plus(vector(step, 3)):wrappedAt(1009) end
print(position.x * 10000 + position.y)
