foreach name : ['examples', 'includes', 'references']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: loam_test_env,
    depends: [loam_exe, loam_window_exe],
    suite: 'manual',
    timeout: 600,
  )
endforeach
