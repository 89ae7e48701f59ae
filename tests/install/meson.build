# from-source.py, which builds Loam again, is for .ci/run.
foreach name : ['completion', 'desktop_data']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: loam_test_env,
    depends: [loam_exe, man_page, translated],
    suite: 'install',
    timeout: 300,
  )
endforeach
