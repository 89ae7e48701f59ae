test(
  'layout',
  executable('test-layout', 'test-layout.c', dependencies: loam_internal_dep),
  suite: 'arrange',
  timeout: 120,
)

foreach name : ['groups', 'tidy', 'wires']
  test(
    name,
    python,
    args: ['-m', 'unittest', '--verbose', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: loam_test_env,
    depends: loam_exe,
    suite: 'arrange',
    timeout: 300,
  )
endforeach
