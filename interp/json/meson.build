st_sources += files(
  'reader.c',
  'writer.c',
)
