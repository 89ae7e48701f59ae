test(
  'providers',
  executable('test-providers', 'test-providers.c', dependencies: loam_internal_dep),
  suite: 'agent',
)

drive = executable('drive', 'drive.c', dependencies: loam_internal_dep)

agent_env = loam_test_env
agent_env.set('LOAM_DRIVE', drive.full_path())
agent_env.append('PYTHONPATH', meson.current_source_dir())
agent_env.append('PYTHONPATH', meson.current_source_dir() / '..' / 'evaluation')

foreach name : [
  'chat_completions',
  'context',
  'disclosure',
  'evaluate',
  'facts',
  'keys',
  'loop',
  'losses',
  'protocols',
  'reading_tools',
  'recordings',
  'removals',
  'transport',
  'window_side',
]
  test(
    name,
    python,
    args: ['-m', 'unittest', 'test_' + name],
    depends: [loam_exe, drive],
    env: agent_env,
    suite: 'agent',
    timeout: 300,
  )
endforeach
