# Only its headers: base/zip.c loads the library at need.
archive_dep = dependency('libarchive', version: '>= 3.4')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0')
secret_dep = dependency('libsecret-1')
soup_dep = dependency('libsoup-3.0')
sqlite_dep = dependency('sqlite3')
xml_dep = dependency('libxml-2.0', version: '>= 2.9.11', include_type: 'system')

# What the window sees: plain values, and nothing of the language.
loam_headers_dep = declare_dependency(include_directories: 'include', dependencies: gio_dep)

# Each folder adds its files.
loam_sources = []
subdir('access')
subdir('agent')
subdir('arrange')
subdir('base')
subdir('cli')
subdir('code')
subdir('commands')
subdir('files')
subdir('formats')
subdir('ide')
subdir('providers')
subdir('routines')
subdir('runtime')
subdir('search')
subdir('session')
subdir('store')
subdir('view')
subdir('world')

loam_private_dep = declare_dependency(
  include_directories: '.',
  dependencies: [
    archive_dep.partial_dependency(compile_args: true, includes: true),
    config_dep,
    json_dep,
    loam_headers_dep,
    math_dep,
    secret_dep,
    soup_dep,
    sqlite_dep,
    st_headers_dep,
    xml_dep,
  ],
)

# The class library with the Agent classes: loam_kernel.
loam_kernel = custom_target(
  output: 'loam-kernel.c',
  depfile: 'loam-kernel.d',
  command: [
    st_build_kernel,
    ['--symbol', 'loam_kernel', '--depfile', '@DEPFILE@', '--output', '@OUTPUT@'],
    st_kernel_dir,
    meson.current_source_dir() / 'smalltalk',
  ],
)

loam_lib = static_library(
  'loam',
  loam_sources,
  loam_kernel,
  dependencies: [loam_private_dep, st_dep],
)

# For the window, and for the command line and tests, which see every header of this layer.
loam_dep = declare_dependency(link_with: loam_lib, dependencies: loam_headers_dep)
loam_internal_dep = declare_dependency(link_with: loam_lib, dependencies: loam_private_dep)
