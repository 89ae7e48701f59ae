# from_source.py and flatpak/check.py build Loam again, so they are run by themselves.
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
