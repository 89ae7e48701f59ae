loam_sources += files(
  'fingerprints.c',
  'index.c',
  'matching.c',
)
