# The distribution's own, which is the one that has the accessibility bindings.
python = find_program('/usr/bin/python3', 'python3')
loam_test_env = environment({
  'LOAM': loam_exe.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
})

# Each folder registers its own tests.
subdir('access')
subdir('agent')
subdir('arrange')
subdir('bench/window')
subdir('cli')
subdir('compiler')
subdir('store')
subdir('formats')
subdir('files')
subdir('fuzz')
subdir('install')
subdir('manual')
subdir('locales')
subdir('numbers')
subdir('routines')
subdir('session')
subdir('smalltalk')
subdir('view')
subdir('vm')
subdir('window')
