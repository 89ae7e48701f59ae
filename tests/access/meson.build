test(
  'broker',
  executable('test-broker', 'test-broker.c', dependencies: loam_internal_dep),
  suite: 'access',
  protocol: 'tap',
  timeout: 180,
)

test(
  'network',
  python,
  args: files('test_network.py'),
  env: loam_test_env,
  depends: loam_exe,
  suite: 'access',
  timeout: 300,
)
