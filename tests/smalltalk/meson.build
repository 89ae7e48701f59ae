test(
  'library',
  loam_exe,
  args: ['test', meson.current_source_dir()],
  suite: 'smalltalk',
  timeout: 600,
)

# Those that do not fill the stack or the heap, which takes too long with so many collections.
stressed = []
foreach package : [
  'Agent-Cards',
  'Agent-View',
  'Announcements',
  'CSV',
  'Collections',
  'Encodings',
  'JSON',
  'Kernel',
  'Processes',
  'Programs',
  'Streams',
  'Strings',
  'Synchronization',
  'Time',
]
  stressed += meson.current_source_dir() / package + '-Tests'
endforeach

test(
  'library-collecting-at-every-allocation',
  loam_exe,
  args: ['test', stressed],
  env: {'ST_GC_STRESS': '1'},
  suite: 'smalltalk',
  timeout: 600,
)
