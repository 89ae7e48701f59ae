loam_sources += files(
  'archive-library.c',
  'cell.c',
  'ids.c',
  'json-rpc.c',
  'json.c',
  'keyring.c',
  'numbers.c',
  'sources.c',
  'space.c',
  'text.c',
)
