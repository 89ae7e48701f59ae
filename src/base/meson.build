loam_sources += files(
  'archive-library.c',
  'text.c',
)
