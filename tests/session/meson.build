foreach name : ['code', 'debugger', 'hand', 'inspector', 'search', 'session']
  test(
    name,
    find_program('dbus-run-session', required: false, disabler: true),
    args: [
      '--config-file',
      files('bus.conf'),
      executable('test-' + name, 'harness.c', 'test-' + name + '.c', dependencies: loam_internal_dep),
    ],
    env: {'LOAM': loam_exe.full_path(), 'G_TEST_SRCDIR': meson.current_source_dir()},
    depends: loam_exe,
    suite: 'session',
    timeout: 300,
  )
endforeach

executable('bench-search', '../bench/search.c', dependencies: loam_dep, build_by_default: false)
