loam_sources += files(
  'evaluator.c',
  'handles.c',
  'inspection.c',
  'playground.c',
  'slots.c',
  'summary.c',
)
