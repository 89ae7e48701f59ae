test(
  'library',
  loam_exe,
  args: ['test', meson.current_source_dir()],
  suite: 'smalltalk',
  timeout: 600,
)
