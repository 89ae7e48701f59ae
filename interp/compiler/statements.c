#include "st-statements.h"

#include "compiler/scope.h"

#include <string.h>

GStrv
st_statements_list_assigned (const char *source, guint *position, GError **error)
{
  StCompileOptions options = { .is_statements = TRUE, .declare_all_but = (const char *[]){ NULL } };
  StSyntaxError problem = { 0 };
  g_autoptr (StTree) tree = st_parse_statements (source, strlen (source), &problem);
  g_autoptr (StScopes) scopes = tree ? st_scopes_new (tree, &options, &problem) : NULL;

  if (!scopes) {
    *position = problem.position;
    g_set_error_literal (error, ST_ERROR, ST_ERROR_SYNTAX, problem.message);
    g_free (problem.message);
    return NULL;
  }

  GStrv names = g_new0 (char *, scopes->implicit->len + 1);

  for (guint i = 0; i < scopes->implicit->len; i++)
    names[i] = g_strdup (((StLocal *) scopes->implicit->pdata[i])->name);
  return names;
}
