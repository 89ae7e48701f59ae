loam_sources += files(
  'archive-library.c',
  'ids.c',
  'keyring.c',
  'space.c',
  'text.c',
)
