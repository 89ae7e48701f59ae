nowhere = meson.current_build_dir() / 'home'

test(
  'schedule',
  executable('test-schedule', 'test-schedule.c', dependencies: loam_internal_dep),
  env: {'HOME': nowhere, 'XDG_CONFIG_HOME': nowhere, 'XDG_DATA_HOME': nowhere},
  suite: 'routines',
)

foreach name : ['clocks', 'offline', 'retries', 'routines', 'timers', 'tools']
  test(
    name,
    python,
    args: ['-m', 'unittest', '--verbose', 'test_' + name],
    workdir: meson.current_source_dir(),
    env: loam_test_env,
    depends: loam_exe,
    suite: 'routines',
    timeout: 300,
  )
endforeach
