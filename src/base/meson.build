loam_sources += files(
  'archive-library.c',
  'ids.c',
  'text.c',
)
