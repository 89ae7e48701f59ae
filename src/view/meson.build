# The values that cross to the window need nothing but GLib, so its tests can use them alone.
view_value_sources = files('chart-summary.c', 'event.c', 'records-command.c', 'locale.c', 'tree.c')
view_value_sources += files('agenda.c', 'heatmap.c', 'map-summary.c')
view_value_sources += files('chart.c', 'composition.c')

loam_sources += view_value_sources + files(
  'agenda-use.c',
  'card-text.c',
  'cell-text.c',
  'controls.c',
  'describe.c',
  'drags.c',
  'estimate.c',
  'file-value.c',
  'gesture.c',
  'handlers.c',
  'inner-cards.c',
  'json.c',
  'loads.c',
  'order.c',
  'outline.c',
  'pen.c',
  'picture-size.c',
  'picture-words.c',
  'reader.c',
  'records-events.c',
  'render.c',
  'renderings.c',
  'repeat.c',
  'request-state.c',
  'sound.c',
  'translation.c',
  'trials.c',
  'typed-dates.c',
  'typed-numbers.c',
  'typed-primitives.c',
  'typed.c',
  'views.c',
)
