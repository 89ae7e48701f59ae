loam_sources += files(
  'arranging.c',
  'code-commands.c',
  'command.c',
  'commands.c',
  'debugging.c',
  'errand.c',
  'file-commands.c',
  'first-run.c',
  'inspector-commands.c',
  'mailbox.c',
  'past-commands.c',
  'playground-commands.c',
  'presenter.c',
  'removals.c',
  'requests.c',
  'session.c',
  'sharing-commands.c',
  'typed-text.c',
  'wire-watch.c',
  'worker.c',
)

loam_sources += import('gnome').compile_resources(
  'examples',
  'examples.gresource.xml',
  source_dir: meson.project_source_root() / 'data' / 'examples' / 'Examples-Welcome',
  c_name: 'loam_examples',
)
