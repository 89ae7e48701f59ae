project(
  'loam',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.loam_app.Loam'
# On GitHub. Software centres fetch the screenshots from there.
repository = 'loam-app/loam'

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Winit-self',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the parameters that their caller dictates, and tables end in { NULL }.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

if get_option('b_sanitize').contains('address')
  add_project_link_arguments(
    meson.current_source_dir() / 'tests' / 'support' / 'quark-tables.c',
    language: 'c',
  )
endif

config = configuration_data()
config.set_quoted('LOAM_APP_ID', app_id)
config.set_quoted('LOAM_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LOAM_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('LOAM_LIBEXECDIR', get_option('prefix') / get_option('libexecdir'))
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: '.')

glib_dep = dependency('glib-2.0', version: '>= 2.74')
math_dep = cc.find_library('m')

subdir('interp')
subdir('src')

# Defined here so that it lands at the top of the build folder.
loam_exe = executable('loam', loam_main, dependencies: loam_internal_dep, install: true)

subdir('ui')
subdir('data')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
