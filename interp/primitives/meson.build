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
