view_fixture = static_library('view-fixture', 'fixture.c', dependencies: loam_internal_dep)

test(
  'views',
  executable('test-views', 'test-views.c', link_with: view_fixture, dependencies: loam_internal_dep),
  suite: 'view',
  timeout: 300,
)

test(
  'tables',
  executable('test-tables', 'test-tables.c', link_with: view_fixture, dependencies: loam_internal_dep),
  suite: 'view',
  timeout: 300,
)

test(
  'fact-changes',
  executable('test-facts', 'test-facts.c', link_with: view_fixture, dependencies: loam_internal_dep),
  suite: 'view',
)

test(
  'host',
  python,
  args: [
    files('on_desktop.py'),
    executable(
      'test-host',
      'test-host.c',
      link_with: view_fixture,
      dependencies: [loam_internal_dep, ui_dep],
    ),
  ],
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'examples',
  python,
  args: files('test_examples.py'),
  depends: loam_exe,
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'forms',
  python,
  args: files('test_forms.py'),
  depends: [loam_exe, loam_preview_exe],
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'pointer-and-sound',
  python,
  args: files('test_pointer_and_sound.py'),
  depends: loam_exe,
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'maps',
  python,
  args: files('test_maps.py'),
  depends: loam_exe,
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'agenda',
  python,
  args: files('test_agenda.py'),
  depends: loam_exe,
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'charts',
  python,
  args: files('test_charts.py'),
  depends: loam_exe,
  env: loam_test_env,
  suite: 'view',
)

test(
  'in-window',
  python,
  args: files('test_in_window.py'),
  depends: [loam_exe, loam_window_exe],
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'records',
  python,
  args: files('test_records.py'),
  depends: loam_exe,
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'translation',
  python,
  args: files('test_translation.py'),
  depends: [loam_exe, loam_window_exe],
  env: loam_test_env,
  suite: 'view',
  timeout: 300,
)
