vm_fixture = static_library('vm-fixture', 'fixture.c', dependencies: st_headers_dep)

foreach name : ['classes', 'codegen', 'debugger', 'heap', 'limits', 'write-log']
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      dependencies: st_internal_dep,
      link_with: vm_fixture,
    ),
    suite: 'vm',
    protocol: 'tap',
    timeout: 180,
  )
endforeach

# The benchmark's programs must keep working, and keep agreeing with their twins in Lua.
test(
  'benchmarks-agree',
  python,
  args: [files('../bench/language/run.py'), '--check', '--loam', loam_exe],
  suite: 'vm',
  timeout: 180,
)
