#include "config.h"

#include "formats/table.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (loam_table_error, loam_table_error)

static void
clear_table (gpointer data)
{
  LoamTable *table = data;

  for (guint i = 0; i < table->n_columns; i++) {
    g_free (table->columns[i].name);
    g_free (table->columns[i].unit);
  }
  g_free (table->name);
  g_free (table->columns);
  g_free (table->cells);
  g_strfreev (table->titles);
  g_strfreev (table->footers);
  g_bytes_unref (table->storage);
}

void
loam_table_unref (LoamTable *table)
{
  g_atomic_rc_box_release_full (table, clear_table);
}

gboolean
loam_table_check_size (guint64 size, GError **error)
{
  g_autofree char *actual = NULL;
  g_autofree char *limit = NULL;

  if (size <= LOAM_TABLE_MAX_BYTES)
    return TRUE;
  actual = g_format_size (size);
  limit = g_format_size (LOAM_TABLE_MAX_BYTES);
  return loam_fail (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_TOO_LARGE,
                    _ ("it is too large (%s; the limit is %s)."), actual, limit);
}
