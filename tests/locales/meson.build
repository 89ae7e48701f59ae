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

foreach name : ['formats', 'languages', 'typed']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [loam_exe, loam_window_exe, catalogues],
    env: loam_test_env,
    suite: 'locales',
    timeout: 300,
  )
endforeach

test('catalogues', python, args: files('test_catalogues.py'), suite: 'locales')
