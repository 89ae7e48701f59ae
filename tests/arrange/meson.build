foreach name : ['layout', 'order']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: loam_internal_dep),
    suite: 'arrange',
    timeout: 300,
  )
endforeach

foreach name : ['groups', 'pushes', 'tidy', 'wires']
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
