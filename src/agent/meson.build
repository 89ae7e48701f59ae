loam_sources += files(
  'agent.c',
  'card-check.c',
  'changed-cards.c',
  'context.c',
  'declarations.c',
  'diagnosis.c',
  'disclosure.c',
  'evaluate.c',
  'knowledge.c',
  'lingering.c',
  'loop.c',
  'name-reuse.c',
  'naming.c',
  'request-log.c',
  'search-image.c',
  'tool-state.c',
  'tools.c',
  'transcript.c',
)

prompt_dir = meson.project_source_root() / 'data' / 'prompt'
loam_sources += import('gnome').compile_resources(
  'prompt-resources',
  prompt_dir / 'prompt.gresource.xml',
  source_dir: prompt_dir,
  c_name: 'loam_prompt',
)
