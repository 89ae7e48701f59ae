local function class(parent)
  local methods = {}
  for name, method in pairs(parent or {}) do methods[name] = method end
  methods.__index = methods
  return methods
end

local Constant, Input, Pair = class(), class(), class()
function Constant:valueAt() return self.number end
function Input:valueAt(x) return x end
function Pair:valueAt(x) return self:combine(self.left:valueAt(x), self.right:valueAt(x)) end
local Sum, Difference, Larger = class(Pair), class(Pair), class(Pair)
function Sum:combine(a, b) return a + b end
function Difference:combine(a, b) return a - b end
function Larger:combine(a, b) if a > b then return a else return b end end

local function tree(depth, seed)
  if depth == 0 then
    if seed % 2 == 0 then return setmetatable({}, Input) end
    return setmetatable({ number = seed % 10 }, Constant)
  end
  return setmetatable({
    left = tree(depth - 1, (seed * 7 + 1) % 1009),
    right = tree(depth - 1, (seed * 11 + 2) % 1009),
  }, ({ Sum, Difference, Larger })[seed % 3 + 1])
end

local root, total = tree(8, 5), 0
for x = 1, tonumber(arg[1]) do total = total + root:valueAt(x) end
print(total)
