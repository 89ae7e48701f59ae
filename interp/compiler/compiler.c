#include "compiler/compiler.h"

#include "compiler/codegen.h"

#include <string.h>

/* Compiling cannot be interrupted, so this keeps it well under any deadline. */
#define MAX_SOURCE_BYTES (4 << 20)

typedef struct {
  const char *primitive;
  StFrameMark mark;
} Directives;

static gboolean
fail (StSyntaxError *error, guint position, const char *message)
{
  error->position = position;
  error->message = g_strdup (message);
  return FALSE;
}

static StFrameMark
mark_named (const char *name)
{
  static const char *const names[] = { NULL, "plain", "handler", "handling", "unwind" };
  for (guint i = 1; i < G_N_ELEMENTS (names); i++) {
    if (g_strcmp0 (name, names[i]) == 0)
      return (StFrameMark) i;
  }
  return ST_MARK_NONE;
}

/* One of Pharo's VM, by number or in a module. It always fails, so the method's own code runs. */
static gboolean
is_foreign_primitive (const StNode *pragma)
{
  return pragma->args.items[0]->literal->kind == ST_LITERAL_INTEGER
         || strstr (pragma->name, "module:");
}

static gboolean
read_directives (const StTree *tree, gboolean is_kernel, Directives *found, StSyntaxError *error)
{
  for (guint i = 0; i < tree->pragmas.count; i++) {
    const StNode *pragma = tree->pragmas.items[i];
    if (g_str_has_prefix (pragma->name, "primitive:")) {
      if (!is_kernel && is_foreign_primitive (pragma))
        continue;
      if (!is_kernel)
        return fail (error, pragma->start, "only the kernel may use <primitive:>");
      found->primitive = pragma->args.items[0]->literal->text;
    } else if (is_kernel && g_str_equal (pragma->name, "frame:")) {
      found->mark = mark_named (pragma->args.items[0]->literal->text);
    }
  }
  return TRUE;
}

static guint32
add_pragmas (StUnitBuilder *unit, const StNodeList *pragmas)
{
  g_autofree guint32 *all = g_new (guint32, pragmas->count);

  for (guint i = 0; i < pragmas->count; i++) {
    const StNode *pragma = pragmas->items[i];
    g_autofree guint32 *parts = g_new (guint32, 1 + pragma->args.count);
    parts[0] = st_unit_add_symbol (unit, pragma->name);
    for (guint j = 0; j < pragma->args.count; j++)
      parts[1 + j] = st_unit_add_literal (unit, pragma->args.items[j]->literal);
    all[i] = st_unit_add_array (unit, parts, 1 + pragma->args.count);
  }
  return st_unit_add_array (unit, all, pragmas->count);
}

static StUnit *
compile_tree (StTree *tree, const StCompileOptions *options, StSyntaxError *error)
{
  Directives directives = { 0 };
  if (!read_directives (tree, options->is_kernel, &directives, error))
    return NULL;

  g_autoptr (StScopes) scopes = st_scopes_new (tree, options, error);
  if (!scopes)
    return NULL;

  g_auto (StUnitBuilder) unit;
  st_unit_builder_init (&unit);
  st_generate_method (&unit, scopes, tree->body, options->is_statements, directives.primitive,
                      directives.mark);
  if (unit.too_complex) {
    fail (error, unit.complex_position,
          "too many variables or too much nesting; split this into smaller methods");
    return NULL;
  }
  return st_unit_builder_finish (&unit, tree->selector, add_pragmas (&unit, &tree->pragmas));
}

StUnit *
st_compile (const char *source, const StCompileOptions *options, StSyntaxError *error)
{
  gsize length = strlen (source);

  *error = (StSyntaxError){ 0 };
  if (length > MAX_SOURCE_BYTES) {
    fail (error, 0, "the source is longer than 4 MB; split it into smaller methods");
    return NULL;
  }

  g_autoptr (StTree) tree = options->is_statements ? st_parse_statements (source, length, error)
                                                   : st_parse_method (source, length, error);
  return tree ? compile_tree (tree, options, error) : NULL;
}
