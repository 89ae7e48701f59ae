/* Finds the parts of a workbook, and makes a table of each sheet. */
#include "config.h"

#include "formats/xlsx.h"

#include <glib/gi18n-lib.h>

typedef struct {
  char *name;
  char *id;
  gboolean is_hidden;
} SheetEntry;

typedef struct {
  LoamWorkbook workbook;
  GHashTable *files;
  char *folder;      /* that targets are relative to */
  GHashTable *paths; /* by the id of a sheet's relationship, and by the type of another's */
  GArray *sheets;    /* of SheetEntry */
  GBytes *storage;
  gsize n_cells; /* of all sheets */
  gsize n_filled;
} Reader;

static void
clear_entry (gpointer data)
{
  SheetEntry *entry = data;

  g_free (entry->name);
  g_free (entry->id);
}

static void
init_reader (Reader *reader, GCancellable *cancellable)
{
  GStringChunk *texts = g_string_chunk_new (65536);

  reader->workbook = (LoamWorkbook){
    .formats = g_array_new (FALSE, FALSE, sizeof (LoamCellFormat)),
    .strings = g_array_new (FALSE, FALSE, sizeof (LoamCell)),
    .texts = texts,
    .cancellable = cancellable,
  };
  reader->storage =
      g_bytes_new_with_free_func (texts, 1, (GDestroyNotify) g_string_chunk_free, texts);
  reader->paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  reader->sheets = loam_array_new (sizeof (SheetEntry), clear_entry);
}

static void
clear_reader (Reader *reader)
{
  g_array_unref (reader->workbook.formats);
  g_array_unref (reader->workbook.strings);
  g_clear_pointer (&reader->files, g_hash_table_unref);
  g_free (reader->folder);
  g_hash_table_unref (reader->paths);
  g_array_unref (reader->sheets);
  g_bytes_unref (reader->storage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

static void
start_relationship (LoamXml *xml, const char *name, gpointer data)
{
  Reader *reader = data;
  g_autofree char *type = g_path_get_basename (loam_xml_attribute (xml, "Type"));
  g_autofree char *target = g_ascii_strdown (loam_xml_attribute (xml, "Target"), -1);
  g_autofree char *path = g_canonicalize_filename (target, reader->folder);
  const char *key = strcmp (type, "worksheet") == 0 ? loam_xml_attribute (xml, "Id") : type;

  g_hash_table_insert (reader->paths, g_strdup (key), g_strdup (path + 1));
}

static void
start_in_workbook (LoamXml *xml, const char *name, gpointer data)
{
  Reader *reader = data;

  if (strcmp (name, "workbookPr") == 0) {
    char first = *loam_xml_attribute (xml, "date1904");

    reader->workbook.from_1904 |= first == '1' || first == 't';
  } else if (strcmp (name, "sheet") == 0) {
    SheetEntry entry;

    entry.name = g_strdup (loam_xml_attribute (xml, "name"));
    entry.id = g_strdup (loam_xml_attribute (xml, "id"));
    entry.is_hidden = g_str_has_suffix (loam_xml_attribute (xml, "state"), "idden");
    g_array_append_val (reader->sheets, entry);
  }
}

static gboolean
parse_part (Reader *reader, const char *path, const LoamXmlHandler *handler, GError **error)
{
  return loam_xml_parse (g_hash_table_lookup (reader->files, path), path, handler, reader, NULL,
                         error);
}

/* Notes where the parts are that the part at `path` refers to. "" is the archive itself. */
static gboolean
read_relationships (Reader *reader, const char *path, GError **error)
{
  static const LoamXmlHandler handler = { start_relationship };
  const char *slash = strrchr (path, '/');
  const char *name = slash ? slash + 1 : path;
  g_autofree char *list = g_strdup_printf ("%.*s_rels/%s.rels", (int) (name - path), path, name);

  loam_take_string (&reader->folder, g_strdup_printf ("/%.*s", (int) (name - path), path));
  return parse_part (reader, list, &handler, error);
}

static gboolean
read_workbook (Reader *reader, GError **error)
{
  static const LoamXmlHandler handler = { start_in_workbook };
  g_autofree char *path = NULL;
  const char *styles;
  const char *strings;

  if (read_relationships (reader, "", NULL))
    path = g_strdup (g_hash_table_lookup (reader->paths, "officeDocument"));
  if (path && g_str_has_suffix (path, ".xml") && !parse_part (reader, path, &handler, error))
    return FALSE;
  if (!path || reader->sheets->len == 0)
    return loam_table_fail (error, UNSUPPORTED,
                            _ ("it is not an xlsx workbook. Save it as xlsx or CSV."));
  if (!read_relationships (reader, path, error))
    return FALSE;
  styles = g_hash_table_lookup (reader->paths, "styles");
  strings = g_hash_table_lookup (reader->paths, "sharedStrings");
  /* Some writers name the shared strings without having any. */
  return (!styles
          || loam_xlsx_read_formats (g_hash_table_lookup (reader->files, styles), styles,
                                     reader->workbook.formats, error))
         && (!strings || !g_hash_table_contains (reader->files, strings)
             || loam_xlsx_read_strings (
                 &reader->workbook, g_hash_table_lookup (reader->files, strings), strings, error));
}

static gboolean
add_sheet (Reader *reader, const SheetEntry *entry, const LoamTableOptions *options,
           GPtrArray *tables, GError **error)
{
  const char *path = g_hash_table_lookup (reader->paths, entry->id);
  g_auto (LoamGrid) grid = { 0 };
  LoamTable *table;

  /* A chart on a sheet of its own. */
  if (!path)
    return TRUE;
  loam_grid_init (&grid);
  if (!loam_xlsx_read_sheet (&reader->workbook, g_hash_table_lookup (reader->files, path), path,
                             &grid, error))
    return FALSE;
  /* This frees memory, and stops a malicious workbook from using one part for a thousand sheets. */
  g_hash_table_remove (reader->files, path);
  if (grid.rows->len == 0)
    return TRUE;
  table = loam_grid_to_table (&grid, reader->storage, options, reader->workbook.cancellable, error);
  if (!table)
    return FALSE;
  table->name = g_strdup (entry->name);
  g_ptr_array_add (tables, table);
  reader->n_cells += MAX ((gsize) table->n_rows * table->n_columns, grid.n_cells);
  reader->n_filled += grid.n_filled;
  return loam_check_area (reader->n_cells, reader->n_filled, error);
}

static gboolean
add_sheets (Reader *reader, gboolean hidden, const LoamTableOptions *options, GPtrArray *tables,
            GError **error)
{
  for (guint i = 0; i < reader->sheets->len; i++) {
    const SheetEntry *entry = &g_array_index (reader->sheets, SheetEntry, i);

    if (entry->is_hidden == hidden && !add_sheet (reader, entry, options, tables, error))
      return FALSE;
  }
  return TRUE;
}

/* The first table is the one that is shown and read, so a few lines on a cover should not be it. */
static gboolean
is_note (const LoamTable *table)
{
  return table->n_rows == 0 || (table->n_columns == 1 && table->n_rows < 10);
}

static int
put_notes_last (gconstpointer a, gconstpointer b)
{
  return is_note (*(LoamTable *const *) a) - is_note (*(LoamTable *const *) b);
}

static gboolean
check_kind (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    return loam_table_fail (error, EMPTY, _ ("it is empty."));
  if (size >= 4 && memcmp (data, "\xD0\xCF\x11\xE0", 4) == 0)
    return loam_table_fail (error, UNSUPPORTED,
                            _ ("it has a password, or is in Excel’s old format. Save it as xlsx or "
                               "CSV, without a password."));
  return loam_table_check_size (size, error);
}

GPtrArray *
loam_table_read_xlsx (GBytes *bytes, const LoamTableOptions *options, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_table_unref);
  g_auto (Reader) reader = { 0 };

  init_reader (&reader, cancellable);
  if (!check_kind (bytes, error))
    return NULL;
  reader.files = loam_zip_read_xml (bytes, cancellable, error);
  if (!reader.files || !read_workbook (&reader, error))
    return NULL;
  if (!add_sheets (&reader, FALSE, options, tables, error))
    return NULL;
  /* GLib's sort is stable. */
  g_ptr_array_sort (tables, put_notes_last);
  if (!add_sheets (&reader, TRUE, options, tables, error))
    return NULL;
  if (tables->len == 0)
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_EMPTY, _ ("it is empty."));
  return g_steal_pointer (&tables);
}
