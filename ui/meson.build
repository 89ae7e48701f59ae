gnome = import('gnome')

adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
gtk_dep = dependency('gtk4', version: '>= 4.8')
sourceview_dep = dependency('gtksourceview-5', version: '>= 5.6')

app_names = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/') + '/'}

schema = configure_file(
  input: '../data/loam.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)
# Beside the program, which finds it there when it runs in place.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)
gnome.post_install(glib_compile_schemas: true)

ui_resources = gnome.compile_resources(
  'loam-resources',
  configure_file(
    input: 'loam.gresource.xml.in',
    output: 'loam.gresource.xml',
    configuration: app_names,
  ),
  source_dir: ['.', '../data'],
  c_name: 'loam_ui',
)

subdir('view')

ui_sources = files(
  'access/question-row.c',
  'application.c',
  'canvas/backdrop.c',
  'canvas/canvas-actions.c',
  'canvas/canvas-camera.c',
  'canvas/canvas-drag.c',
  'canvas/canvas-frames.c',
  'canvas/canvas-group-actions.c',
  'canvas/canvas-groups.c',
  'canvas/canvas-keys.c',
  'canvas/canvas-links.c',
  'canvas/canvas-pointer.c',
  'canvas/canvas.c',
  'canvas/curve.c',
  'canvas/geometry.c',
  'canvas/overview.c',
  'canvas/raster.c',
  'canvas/router.c',
  'canvas/sprite.c',
  'canvas/tiles.c',
  'canvas/wire-layer.c',
  'canvas/wire-words.c',
  'cards/board.c',
  'cards/card-error.c',
  'cards/card-frame.c',
  'cards/groups.c',
  'cards/kinds.c',
  'cards/trust-bar.c',
  'clicks.c',
  'command-line.c',
  'compat.c',
  'desktop/background.c',
  'desktop/desktop.c',
  'desktop/global-shortcut.c',
  'desktop/notifications.c',
  'desktop/portal.c',
  'desktop/search-provider.c',
  'files/arrival.c',
  'files/intake.c',
  'files/saving.c',
  'history/byline.c',
  'history/diff-view.c',
  'history/forgetting.c',
  'history/history-panel.c',
  'history/history-row.c',
  'history/log-window.c',
  'history/past-window.c',
  'history/still-card.c',
  'history/trash-list.c',
  'preferences/access-group.c',
  'preferences/desktop-group.c',
  'preferences/preferences.c',
  'preferences/profile-editor.c',
  'shelf/shelf-row.c',
  'shelf/shelf.c',
  'spotlight/chips.c',
  'spotlight/profile-button.c',
  'spotlight/request-entry.c',
  'spotlight/spotlight.c',
  'spotlight/stream-view.c',
  'styles.c',
  'text-views.c',
  'toasts.c',
  'tools/browser/browser-edits.c',
  'tools/browser/browser-lists.c',
  'tools/browser/browser-places.c',
  'tools/browser/browser-search.c',
  'tools/browser/browser.c',
  'tools/browser/code-list.c',
  'tools/browser/drafts.c',
  'tools/browser/versions.c',
  'tools/code-editor.c',
  'tools/code-runner.c',
  'tools/code-style.c',
  'tools/code-wrap.c',
  'tools/completer.c',
  'tools/debugger/debugger-actions.c',
  'tools/debugger/debugger-page.c',
  'tools/debugger/frame-list.c',
  'tools/debugger/frame-source.c',
  'tools/debugger/frame-variables.c',
  'tools/debugger/variable-row.c',
  'tools/inspector/inspector.c',
  'tools/inspector/object-view.c',
  'tools/inspector/slot-list.c',
  'tools/inspector/slot-row.c',
  'tools/outcome-bar.c',
  'tools/playground/playground.c',
  'tools/playground/transcript-view.c',
  'tools/poller.c',
  'tools/proposal.c',
  'tools/tool.c',
  'tools/toolbox.c',
  'util.c',
  'window/adoption.c',
  'window/failure-page.c',
  'window/find-bar.c',
  'window/recent.c',
  'window/removal-banners.c',
  'window/shortcuts-window.c',
  'window/shortcuts.c',
  'window/window.c',
  'window/workspace-arrange.c',
  'window/workspace-changes.c',
  'window/workspace-debugger.c',
  'window/workspace-questions.c',
  'window/workspace-sharing.c',
  'window/workspace-tools.c',
  'window/workspace.c',
)

ui_headers_dep = declare_dependency(
  include_directories: '.',
  dependencies: [adwaita_dep, config_dep, gtk_dep, loam_dep, math_dep, sourceview_dep, view_ui_deps],
)

ui_lib = static_library(
  'loam-ui',
  ui_sources,
  ui_resources,
  view_ui_sources,
  dependencies: ui_headers_dep,
)

# Linked whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_headers_dep)

loam_window_exe = executable(
  'loam-window',
  'main.c',
  compiled_schema,
  dependencies: ui_dep,
  install: true,
  install_dir: get_option('libexecdir'),
)
