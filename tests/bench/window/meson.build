executable('empty-window', 'empty-window.c', dependencies: adwaita_dep)

# Like the window, it finds its settings schema beside itself.
probe_schema = custom_target(
  input: compiled_schema,
  output: 'gschemas.compiled',
  command: ['cp', '@INPUT@', '@OUTPUT@'],
)
executable('probed-window', 'probed-window.c', probe_schema, dependencies: ui_dep)
