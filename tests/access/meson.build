test(
  'broker',
  executable('test-broker', 'test-broker.c', dependencies: loam_internal_dep),
  suite: 'access',
  protocol: 'tap',
  timeout: 180,
)

foreach name : ['broken_replies', 'network']
  test(
    name,
    python,
    args: files('test_' + name + '.py'),
    env: loam_test_env,
    depends: loam_exe,
    suite: 'access',
    timeout: 300,
  )
endforeach
