# Every page of the manual is built in, so that each link in Help leads somewhere. The README lists
# the pages, so naming it makes Meson look again when one is added.
manual_files = []
foreach name : run_command(
  'sh',
  ['-c', 'cd "$0" && echo */*.md */*.png', meson.project_source_root() / 'docs'],
  files('../../README.md'),
  check: true,
).stdout().split()
  manual_files += f'    <file compressed="true">@name@</file>'
endforeach

help_sources = files('help-window.c', 'manual.c') + gnome.compile_resources(
  'manual-resources',
  configure_file(
    input: 'manual.gresource.xml.in',
    output: 'manual.gresource.xml',
    configuration: {'FILES': '\n'.join(manual_files)},
  ),
  source_dir: '../../docs',
  c_name: 'loam_manual',
)
