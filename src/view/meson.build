# The values that cross to the window need nothing but GLib, so its tests can use them alone.
view_value_sources = files('chart-summary.c', 'event.c', 'locale.c', 'tree.c')

loam_sources += view_value_sources + files(
  'controls.c',
  'describe.c',
  'estimate.c',
  'json.c',
  'order.c',
  'outline.c',
  'picture-size.c',
  'reader.c',
  'renderings.c',
  'repeat.c',
  'translation.c',
  'views.c',
)
