loam_sources += files(
  'broker.c',
  'exchange.c',
  'fetch.c',
  'grants.c',
  'hosts.c',
  'markup.c',
  'reply-body.c',
  'request.c',
  'secrets.c',
  'tile-cache.c',
  'tiles.c',
)
