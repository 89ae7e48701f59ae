loam_sources += files(
  'captures.c',
  'debugger.c',
  'explanation.c',
  'moves.c',
  'replay.c',
  'stack.c',
)
