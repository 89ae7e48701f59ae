foreach locale : ['de_DE', 'tr_TR']
  test(
    'cli-' + locale,
    python,
    args: [files('in_locale.py'), locale],
    env: loam_test_env,
    depends: loam_exe,
    suite: 'locales',
    timeout: 900,
  )
endforeach

test(
  'formats',
  python,
  args: files('test_formats.py'),
  depends: [loam_exe, loam_window_exe],
  env: loam_test_env,
  suite: 'locales',
  timeout: 300,
)
