/* Reads the file as a table, and prints its rows and the least processor time of three, in seconds.
 * See tables.py. */
#include "formats/table.h"

#include <time.h>

static LoamTable *
read_table (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) tables = NULL;

  if (!g_str_has_suffix (path, ".xlsx"))
    return loam_table_read_csv (bytes, NULL, NULL, error);
  tables = loam_table_read_xlsx (bytes, NULL, NULL, error);
  return tables ? g_ptr_array_steal_index (tables, 0) : NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_path (argv[argc - 1]);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, &error);
  double least = G_MAXDOUBLE;
  guint n_rows = 0;

  g_assert_no_error (error);
  for (int i = 0; i < 3; i++) {
    clock_t start = clock ();
    g_autoptr (LoamTable) table = read_table (argv[argc - 1], bytes, &error);
    double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;

    g_assert_no_error (error);
    least = MIN (least, seconds);
    n_rows = table->n_rows;
  }
  g_print ("%u %f\n", n_rows, least);
  return 0;
}
