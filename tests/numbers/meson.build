test(
  'oracle',
  python,
  args: files('test_oracle.py'),
  env: {'ST_RUN': st_run.full_path()},
  depends: st_run,
  suite: 'numbers',
  timeout: 120,
)
