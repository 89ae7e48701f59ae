# What makes Loam known to the desktop and the shell. The window adds its settings' schema.
datadir = get_option('datadir')

desktop_names = app_names + {
  'BINDIR': get_option('prefix') / get_option('bindir'),
  'CARD_MIME_TYPE': 'application/x-loam-card',
  'MIME_TYPE': 'application/x-loam-world',
  'REPOSITORY': repository,
}

# Each: the template, the installed name, where it goes, and its format for gettext.
translated = []
foreach each : [
  ['loam.desktop.in.in', '.desktop', 'applications', 'desktop'],
  ['loam.metainfo.xml.in.in', '.metainfo.xml', 'metainfo', 'xml'],
  ['loam.mime.xml.in.in', '.xml', 'mime/packages', 'xml'],
]
  translated += import('i18n').merge_file(
    input: configure_file(input: each[0], output: '@BASENAME@', configuration: desktop_names),
    output: app_id + each[1],
    type: each[3],
    po_dir: '../po',
    install: true,
    install_dir: datadir / each[2],
  )
endforeach

# systemd looks in lib under the system's prefixes, and in share under the user's.
units = (get_option('prefix').startswith('/usr') ? 'lib' : datadir) / 'systemd/user'

foreach each : [
  ['loam.service.in', app_id + '.service', datadir / 'dbus-1/services'],
  [
    'loam.search-provider.ini.in',
    app_id + '.search-provider.ini',
    datadir / 'gnome-shell/search-providers',
  ],
  ['loam-routines.service.in', 'loam-routines.service', units],
]
  configure_file(input: each[0], output: each[1], configuration: desktop_names, install_dir: each[2])
endforeach

install_data(
  ['icons/loam.svg', 'icons/loam-symbolic.svg'],
  rename: [f'scalable/apps/@app_id@.svg', f'symbolic/apps/@app_id@-symbolic.svg'],
  install_dir: datadir / 'icons/hicolor',
)
install_data('loam.bash', rename: 'loam', install_dir: datadir / 'bash-completion/completions')

man_page = custom_target(
  input: ['make-man-page.py', 'loam.1.in'],
  output: 'loam.1',
  command: [find_program('python3'), '@INPUT@', loam_exe],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)

# A machine that lacks one of these programs has no such cache to bring up to date.
gnome.post_install(
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
