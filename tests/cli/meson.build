early_interrupt = shared_module(
  'early-interrupt',
  'early-interrupt.c',
  dependencies: gio_dep.partial_dependency(compile_args: true, includes: true),
  override_options: 'b_sanitize=none',
)

foreach name : ['cards', 'file', 'history', 'inner_cards', 'mcp', 'mishaps', 'reimport', 'requests', 'restore', 'sharing', 'test', 'trust', 'turns', 'undo', 'usage', 'wording']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    env: loam_test_env,
    depends: [loam_exe, early_interrupt],
    suite: 'cli',
    timeout: 300,
  )
endforeach
