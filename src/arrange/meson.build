loam_sources += files(
  'arranger.c',
  'clusters.c',
  'grouping.c',
  'layout.c',
  'lost-sources.c',
  'pack.c',
  'tidy.c',
  'wires.c',
  'words.c',
)
