# The values that cross to the window need nothing but GLib, so its tests can use them alone.
view_value_sources = files('chart-summary.c', 'event.c', 'locale.c', 'tree.c')

loam_sources += view_value_sources + files(
  'card-text.c',
  'controls.c',
  'describe.c',
  'estimate.c',
  'gesture.c',
  'handlers.c',
  'inner-cards.c',
  'json.c',
  'loads.c',
  'order.c',
  'outline.c',
  'picture-size.c',
  'reader.c',
  'render.c',
  'renderings.c',
  'repeat.c',
  'request-state.c',
  'translation.c',
  'trials.c',
  'typed-dates.c',
  'typed-numbers.c',
  'typed-primitives.c',
  'typed.c',
  'views.c',
)
