loam_sources += files(
  'file-watch.c',
  'gateway.c',
  'look-back.c',
  'runtime.c',
)
