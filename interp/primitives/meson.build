st_sources += files(
  'arithmetic.c',
  'clocks.c',
  'float-format.c',
  'floats.c',
  'integers.c',
  'money.c',
  'numbers.c',
  'random.c',
)
st_sources += files(
  'character.c',
  'encoding.c',
  'json.c',
  'regex.c',
  'string-search.c',
  'string.c',
  'text.c',
)
st_sources += files(
  'class.c',
  'control.c',
  'core.c',
  'object.c',
  'process.c',
  'sequence.c',
  'system.c',
  'table.c',
)
