/* The Tonel reader: splits a text into class definitions and method sources, without compiling.
 *
 * It reads files as Pharo writes them, and the relaxed form: several classes in one text, in any
 * order, with or without headers for methods. A BOM is skipped, and every line end becomes LF. */
#pragma once

#include "st.h"

typedef struct {
  StClassDefinition definition; /* No list is NULL; the comment is, if the text has none. */
  gboolean is_trait;
  const char *traits; /* The composition as written, or NULL. */
  guint line;
} StTonelClass;

typedef struct {
  const char *class_name;
  gboolean class_side;
  const char *selector;
  const char *protocol; /* Or NULL. */
  /* The selector with its arguments, then the body without its brackets. Line n of it is line
   * "line + n - 1" of the text. On its first line, add column_offset to a column in the body. */
  const char *source;
  guint line;
  guint column_offset;
} StTonelMethod;

typedef struct {
  GArray *classes; /* StTonelClass */
  GArray *methods; /* StTonelMethod */
  GPtrArray *memory;
} StTonel;

/* Fails with ST_ERROR_SYNTAX. */
StTonel *st_tonel_read (const char *text, gsize length, GError **error);
void st_tonel_free (StTonel *tonel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StTonel, st_tonel_free)
