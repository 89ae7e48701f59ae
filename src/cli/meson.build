loam_sources += files(
  'arguments.c',
  'bus.c',
  'card-commands.c',
  'command.c',
  'eval-command.c',
  'history-commands.c',
  'input.c',
  'invocation.c',
  'key-command.c',
  'log-command.c',
  'notifier.c',
  'request-commands.c',
  'run-command.c',
  'test-command.c',
  'window.c',
  'world-commands.c',
)
loam_main = files('main.c')
