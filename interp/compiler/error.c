/* ST_ERROR, whose errors carry their line and column as data, besides the message. */
#include "compiler/ast.h"

typedef struct {
  StPlace place;
  char *reason;
} StErrorPrivate;

static void
st_error_private_init (StErrorPrivate *details)
{
  *details = (StErrorPrivate){ 0 };
}

static void
st_error_private_copy (const StErrorPrivate *from, StErrorPrivate *to)
{
  *to = (StErrorPrivate){ from->place, g_strdup (from->reason) };
}

static void
st_error_private_clear (StErrorPrivate *details)
{
  g_free (details->reason);
}

G_DEFINE_EXTENDED_ERROR (StError, st_error)

GError *
st_error_new_at (StErrorCode code, StPlace place, const char *reason)
{
  GError *error = !place.line    ? g_error_new_literal (ST_ERROR, code, reason)
                  : place.column ? g_error_new (ST_ERROR, code, "line %u, column %u: %s",
                                                place.line, place.column, reason)
                                 : g_error_new (ST_ERROR, code, "line %u: %s", place.line, reason);

  *st_error_get_private (error) = (StErrorPrivate){ place, g_strdup (reason) };
  return error;
}

void
st_syntax_error_propagate (StSyntaxError *problem, const char *source, GError **error)
{
  g_autofree char *reason = g_steal_pointer (&problem->message);
  StPlace place = st_source_locate (source, problem->position);

  g_propagate_error (error, st_error_new_at (ST_ERROR_SYNTAX, place, reason));
}

StPlace
st_error_get_place (const GError *error, const char **reason)
{
  const StErrorPrivate *details = error->domain == ST_ERROR ? st_error_get_private (error) : NULL;

  if (reason)
    *reason = details && details->reason ? details->reason : error->message;
  return details ? details->place : (StPlace){ 0 };
}
