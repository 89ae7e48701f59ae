loam_sources += files(
  'archive-library.c',
  'ids.c',
  'space.c',
  'text.c',
)
