loam_sources += files(
  'index.c',
  'mentions.c',
  'suggest.c',
  'used-classes.c',
  'words.c',
)
