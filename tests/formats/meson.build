table_fixture_dep = declare_dependency(
  link_with: static_library(
    'table-fixture',
    'fixture.c',
    dependencies: [archive_dep, loam_internal_dep],
  ),
  dependencies: loam_internal_dep,
)

foreach name : ['csv', 'text', 'xlsx']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: table_fixture_dep),
    suite: 'formats',
    timeout: 120,
  )
endforeach

benchmark(
  'tables',
  python,
  args: [
    files('../bench/tables.py'),
    executable('bench-tables', '../bench/tables.c', dependencies: loam_internal_dep),
  ],
  timeout: 300,
  verbose: true,
)
