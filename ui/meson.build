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

subdir('help')
subdir('view')

ui_sources = files(
  'access/question-row.c',
  'app/application.c',
  'base/clicks.c',
  'base/compat.c',
  'base/kinds.c',
  'base/settings.c',
  'base/styles.c',
  'base/text-views.c',
  'base/toasts.c',
  'base/util.c',
  'canvas/backdrop.c',
  'canvas/canvas-actions.c',
  'canvas/canvas-camera.c',
  'canvas/canvas-drag.c',
  'canvas/canvas-focus.c',
  'canvas/canvas-frames.c',
  'canvas/canvas-group-actions.c',
  'canvas/canvas-groups.c',
  'canvas/canvas-keys.c',
  'canvas/canvas-links.c',
  'canvas/canvas-making.c',
  'canvas/canvas-pointer.c',
  'canvas/canvas-rename.c',
  'canvas/canvas-sizes.c',
  'canvas/canvas.c',
  'canvas/cards/board.c',
  'canvas/cards/card-error.c',
  'canvas/cards/card-frame.c',
  'canvas/cards/groups.c',
  'canvas/cards/trust-bar.c',
  'canvas/curve.c',
  'canvas/file-menu.c',
  'canvas/geometry.c',
  'canvas/overview.c',
  'canvas/raster.c',
  'canvas/router.c',
  'canvas/sprite.c',
  'canvas/tiles.c',
  'canvas/wire-layer.c',
  'canvas/wire-words.c',
  'desktop/background.c',
  'desktop/desktop.c',
  'desktop/global-shortcut.c',
  'desktop/notifications.c',
  'desktop/portal.c',
  'desktop/search-provider.c',
  'files/intake.c',
  'files/receiving.c',
  'files/saving.c',
  'gallery/gallery.c',
  'gallery/miniature.c',
  'history/byline.c',
  'history/diff-view.c',
  'history/forgetting.c',
  'history/history-panel.c',
  'history/history-row.c',
  'history/log-window.c',
  'history/past-window.c',
  'history/still-card.c',
  'history/trash-list.c',
  'ide/browser/browser-edits.c',
  'ide/browser/browser-lists.c',
  'ide/browser/browser-places.c',
  'ide/browser/browser-search.c',
  'ide/browser/browser.c',
  'ide/browser/code-list.c',
  'ide/browser/drafts.c',
  'ide/browser/versions.c',
  'ide/code-editor.c',
  'ide/code-runner.c',
  'ide/code-style.c',
  'ide/code-wrap.c',
  'ide/completer.c',
  'ide/debugger/debugger-actions.c',
  'ide/debugger/debugger-page.c',
  'ide/debugger/frame-list.c',
  'ide/debugger/frame-source.c',
  'ide/debugger/frame-variables.c',
  'ide/debugger/variable-row.c',
  'ide/ide-page.c',
  'ide/ide-panel.c',
  'ide/inspector/inspector.c',
  'ide/inspector/object-view.c',
  'ide/inspector/slot-list.c',
  'ide/inspector/slot-row.c',
  'ide/outcome-bar.c',
  'ide/playground/playground.c',
  'ide/playground/transcript-view.c',
  'ide/poller.c',
  'ide/proposal.c',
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
  'window/workspace-examples.c',
  'window/workspace-ide.c',
  'window/workspace-questions.c',
  'window/workspace-sharing.c',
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
  help_sources,
  view_ui_sources,
  dependencies: ui_headers_dep,
)

# Linked whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_headers_dep)

loam_window_exe = executable(
  'loam-window',
  'app/main.c',
  compiled_schema,
  dependencies: ui_dep,
  install: true,
  install_dir: get_option('libexecdir'),
)
