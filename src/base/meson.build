loam_sources += files(
  'archive-library.c',
  'ids.c',
  'json.c',
  'keyring.c',
  'sources.c',
  'space.c',
  'text.c',
)
