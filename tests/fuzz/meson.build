# Each fuzzer is fuzz-NAME.c, with seeds in corpus/NAME, and runs that many mutations as a test.
fuzzers = {
  'compiler': {'runs': 4000, 'dependencies': st_internal_dep},
  'stream': {'runs': 2000, 'dependencies': loam_internal_dep},
  'messages': {'runs': 0, 'dependencies': st_internal_dep},
  'import': {'runs': 500, 'dependencies': store_fixture_dep},
  'table': {'runs': 4000, 'dependencies': table_fixture_dep},
  'tonel': {'runs': 4000, 'dependencies': st_internal_dep},
  'world': {'runs': 60, 'dependencies': store_fixture_dep},
}

# A build that is instrumented for libFuzzer takes its main() instead of driver.c.
with_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzz_lib = static_library(
  'fuzz',
  'fuzz-vm.c',
  with_libfuzzer ? [] : 'driver.c',
  dependencies: st_headers_dep,
)

foreach name, fuzzer : fuzzers
  corpus = meson.current_source_dir() / 'corpus' / name
  test(
    name,
    executable(
      'fuzz-' + name,
      'fuzz-' + name + '.c',
      dependencies: fuzzer['dependencies'],
      link_with: fuzz_lib,
      link_args: with_libfuzzer ? '-fsanitize=fuzzer' : [],
    ),
    args: [
      '-seed=1',
      '-runs=@0@'.format(with_libfuzzer ? 0 : fuzzer['runs']),
      import('fs').is_dir(corpus) ? corpus : [],
    ],
    suite: 'fuzz',
    timeout: 120,
  )
endforeach
