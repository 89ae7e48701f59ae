loam_sources += files(
  'reloads.c',
  'retries.c',
  'routine-primitives.c',
  'routines.c',
  'run-log.c',
  'runs.c',
  'schedule.c',
  'tool-cards.c',
)
