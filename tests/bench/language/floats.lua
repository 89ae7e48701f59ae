local sqrt = math.sqrt
local Weight = {}
Weight.__index = Weight
function Weight:move()
  self.x = self.x + self.vx * 0.01
  self.y = self.y + self.vy * 0.01
end
function Weight:pullTowards(other)
  local dx, dy = other.x - self.x, other.y - self.y
  local length = sqrt(dx * dx + dy * dy)
  local force = (length - 1.0) / length * 0.05
  self.vx = self.vx + dx * force
  self.vy = self.vy + dy * force
end

local weights = {}
for i = 1, 30 do
  weights[i] = setmetatable({ x = i * 1.25, y = i % 3 * 0.5, vx = 0.0, vy = 0.0 }, Weight)
end
for _ = 1, tonumber(arg[1]) do
  for i = 2, 30 do
    local a, b = weights[i - 1], weights[i]
    a:pullTowards(b)
    b:pullTowards(a)
  end
  for i = 1, 30 do weights[i]:move() end
end
print(math.floor(weights[1].x * 1000000))
