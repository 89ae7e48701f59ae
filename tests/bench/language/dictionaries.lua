local words, counts, cache, seed, hits = {}, {}, {}, 1, 0
for i = 1, 5000 do words[i] = "word" .. i end
for round = 1, tonumber(arg[1]) do
  seed = seed * 48271 % 2147483647
  local word = words[seed % 5000 + 1]
  counts[word] = (counts[word] or 0) + 1
  local key = seed % 20011 * 1000
  if cache[key] ~= nil then
    hits = hits + cache[key]
    cache[key] = nil
  else
    cache[key] = round
  end
end
print(hits + (counts.word7 or 0))
