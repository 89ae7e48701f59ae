# It is not linked to GTK, so that it does nothing in the programs that are not.
true_bounds = shared_module(
  'true-bounds',
  'true-bounds.c',
  dependencies: gtk_dep.partial_dependency(compile_args: true, includes: true),
  link_args: '-Wl,-z,lazy',
  build_by_default: false,
)

# One program, so that the tests share one X server and bus.
test(
  'window',
  python,
  args: ['-m', 'unittest', 'discover', '--verbose', '-s', meson.current_source_dir()],
  env: loam_test_env,
  depends: [loam_exe, loam_preview_exe, loam_window_exe] + (gtk_dep.version().version_compare('>= 4.10') ? [true_bounds] : []),
  suite: 'window',
  timeout: 1800,
  # The longest by far, so it starts first.
  priority: 1,
)
