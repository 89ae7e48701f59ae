loam_sources += files(
  'cache.c',
  'excerpt.c',
  'file-primitives.c',
  'files.c',
  'table-saving.c',
)
