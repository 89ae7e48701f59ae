st_compiler_sources = files(
  'codegen.c',
  'compiler.c',
  'control-flow.c',
  'emitter.c',
  'lexer.c',
  'number-literal.c',
  'opcodes.c',
  'parser-literals.c',
  'parser.c',
  'scope.c',
  'tonel-header.c',
  'tonel.c',
)
