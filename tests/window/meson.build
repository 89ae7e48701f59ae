# One program, so that the tests share one X server and bus.
test(
  'window',
  python,
  args: ['-m', 'unittest', 'discover', '--verbose', '-s', meson.current_source_dir()],
  env: loam_test_env,
  depends: [loam_exe, loam_window_exe],
  timeout: 900,
  # The longest by far, so it starts first.
  priority: 1,
)
