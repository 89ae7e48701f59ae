loam_sources += files(
  'cell.c',
  'ids.c',
  'json-rpc.c',
  'json.c',
  'keyring.c',
  'numbers.c',
  'programs.c',
  'query.c',
  'sources.c',
  'space.c',
  'text.c',
  'zip.c',
)
