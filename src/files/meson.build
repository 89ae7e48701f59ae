loam_sources += files(
  'cache.c',
  'excerpt.c',
  'file-primitives.c',
  'files.c',
  'format.c',
  'loading.c',
  'preview.c',
  'reading.c',
  'table-saving.c',
)

loam_preview_exe = executable(
  'loam-preview',
  'preview-main.c',
  include_directories: '..',
  dependencies: [
    dependency('gdk-pixbuf-2.0', include_type: 'system'),
    dependency('poppler-glib', include_type: 'system'),
    gio_dep,
  ],
  install: true,
  install_dir: get_option('libexecdir'),
)
