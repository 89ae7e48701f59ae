foreach name : ['cards', 'file', 'history', 'mcp', 'mishaps', 'reimport', 'requests', 'restore', 'sharing', 'test', 'trust', 'turns', 'undo', 'usage']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: loam_test_env,
    depends: loam_exe,
    suite: 'cli',
    timeout: 300,
  )
endforeach
