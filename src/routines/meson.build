loam_sources += files(
  'alarm.c',
  'reloads.c',
  'retries.c',
  'routine-primitives.c',
  'routines.c',
  'run-log.c',
  'runs.c',
  'schedule.c',
  'tool-cards.c',
)
