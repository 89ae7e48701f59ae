view_ui_deps = [dependency('md4c'), math_dep]

view_ui_sources = files(
  'chart-axes.c',
  'chart-pie.c',
  'chart.c',
  'controls.c',
  'drawing.c',
  'editable.c',
  'fields.c',
  'group.c',
  'layout.c',
  'line-layout.c',
  'markdown.c',
  'palette.c',
  'part.c',
  'pointer.c',
  'reconcile.c',
  'recycler.c',
  'rows.c',
  'scroller.c',
  'text.c',
  'view-host.c',
) + import('gnome').compile_resources('view-resources', 'view.gresource.xml', c_name: 'loam_view')
