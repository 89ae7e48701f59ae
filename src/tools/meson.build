loam_sources += files(
  'handles.c',
  'summary.c',
)
