loam_sources += files(
  'broker.c',
  'exchange.c',
  'fetch.c',
  'grants.c',
  'hosts.c',
  'markup.c',
  'request.c',
  'secrets.c',
)
