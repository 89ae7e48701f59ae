view_ui_deps = [dependency('md4c'), math_dep]

# Only their headers: each library is loaded at first use.
foreach name : ['libqrencode', 'shumate-1.0']
  view_ui_deps += dependency(name).partial_dependency(compile_args: true, includes: true)
endforeach

# Every C file here is built, so that a new widget needs no line in a list. Naming the table of
# kinds makes Meson look again whenever that changes, as it does for each new widget.
# After adding any other file, reconfigure.
view_ui_sources = files(
  run_command(
    'sh',
    ['-c', 'cd "$0" && echo *.c', meson.current_source_dir()],
    files('../../src/include/loam-view-kinds.h'),
    check: true,
  ).stdout().split(),
) + import('gnome').compile_resources('view-resources', 'view.gresource.xml', c_name: 'loam_view')
