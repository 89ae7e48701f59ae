gmp_dep = dependency('gmp')

# What an embedder sees: the headers in include/ and nothing else.
st_headers_dep = declare_dependency(include_directories: 'include', dependencies: glib_dep)
st_private_dep = declare_dependency(
  include_directories: '.',
  dependencies: [st_headers_dep, gmp_dep, math_dep, config_dep],
  # An object's body is read as values, bytes or limbs, whichever its format says.
  compile_args: '-fno-strict-aliasing',
)

st_sources = []
subdir('compiler')
subdir('json')
subdir('loader')
subdir('primitives')
subdir('vm')

st_compiler_lib = static_library('st-compiler', st_compiler_sources, dependencies: st_private_dep)

# Each instruction must keep its own jump to the next, or the processor cannot predict them; and
# the loops in there are too short to be worth a call or a vector.
st_interpreter_lib = static_library(
  'st-interpreter',
  'vm/interpreter.c',
  dependencies: st_private_dep,
  c_args: cc.get_supported_arguments(
    '-fno-gcse',
    '-fno-var-tracking',
    '-fno-crossjumping',
    '-fno-tree-vectorize',
    '-fno-tree-loop-distribute-patterns',
    '-fcf-protection=none',
  ),
)

st_stepper_lib = static_library(
  'st-stepper',
  'vm/interpreter.c',
  dependencies: st_private_dep,
  c_args: ['-DST_STEPPING', cc.get_supported_arguments('-fno-var-tracking')],
)

st_lib = static_library(
  'st',
  st_sources,
  dependencies: st_private_dep,
  link_whole: [st_compiler_lib, st_interpreter_lib, st_stepper_lib],
)
st_dep = declare_dependency(link_with: st_lib, dependencies: st_headers_dep)

st_build_kernel = executable(
  'st-build-kernel',
  'programs/build-kernel.c',
  dependencies: st_private_dep,
  link_with: st_compiler_lib,
)
st_kernel_dir = meson.current_source_dir() / 'kernel'

# The language on its own, for st-run and for tests: st_kernel.
st_kernel_lib = static_library(
  'st-kernel',
  custom_target(
    output: 'st-kernel.c',
    depfile: 'st-kernel.d',
    command: [
      st_build_kernel,
      ['--symbol', 'st_kernel', '--depfile', '@DEPFILE@', '--output', '@OUTPUT@'],
      st_kernel_dir,
    ],
  ),
)
st_internal_dep = declare_dependency(link_with: st_kernel_lib, dependencies: [st_dep, st_private_dep])

st_run = executable('st-run', 'programs/run.c', dependencies: st_dep, link_with: st_kernel_lib)
