# The store with a bare VM around it, for its tests, fuzzers and benchmark.
store_fixture_dep = declare_dependency(
  link_with: static_library(
    'store-fixture',
    'fixture.c',
    dependencies: loam_private_dep,
    link_with: [loam_lib, st_kernel_lib],
  ),
  include_directories: '.',
  dependencies: loam_internal_dep,
)

test_store = executable(
  'test-store',
  'main.c',
  'test-dropped.c',
  'test-export.c',
  'test-faults.c',
  'test-file.c',
  'test-history.c',
  'test-keeper.c',
  'test-loader.c',
  'test-model.c',
  'test-objects.c',
  'test-past.c',
  'test-sandbox.c',
  'test-trash.c',
  'test-upkeep.c',
  c_args: '-DSAMPLES="@0@"'.format(meson.current_source_dir() / 'samples'),
  link_args: '-Wl,--wrap=pwrite64', # See test-faults.c.
  dependencies: store_fixture_dep,
)

parts = ['export', 'file', 'history', 'kills', 'loader', 'model', 'objects']
parts += ['past', 'sandbox', 'trash', 'upkeep', 'writes']
parts += ['dropped', 'flips', 'keeper']
foreach part : parts
  test(part, test_store, args: ['-p', '/' + part], suite: 'store', timeout: 300)
endforeach

benchmark(
  'store',
  executable('bench-store', '../bench/store.c', dependencies: store_fixture_dep),
  timeout: 900,
)

test(
  'samples',
  python,
  args: files('test_samples.py'),
  env: loam_test_env,
  depends: loam_exe,
  suite: 'store',
  timeout: 300,
)
