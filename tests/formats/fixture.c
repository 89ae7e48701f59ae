#include "fixture.h"

#include <archive.h>
#include <archive_entry.h>

static void
describe_cell (const LoamCell *cell, GString *out)
{
  const char *quote = cell->kind == LOAM_CELL_TEXT ? "'" : "";

  g_string_append (out, quote);
  loam_cell_print (cell, out);
  g_string_append (out, quote);
}

static void
describe_column (const LoamTable *table, guint index, GString *out)
{
  const LoamColumn *column = &table->columns[index];

  g_string_append_printf (out, "%s%s", index > 0 ? "," : "", column->name);
  if (column->unit)
    g_string_append_printf (out, "[%s]", column->unit);
  if (column->question != LOAM_QUESTION_NONE) {
    g_string_append_c (out, '?');
    loam_cell_print (loam_table_cell (table, column->example_row, index), out);
  }
  if (column->n_odd > 0)
    g_string_append_printf (out, "!%u", column->n_odd);
}

char *
describe_table (const LoamTable *table)
{
  GString *out = g_string_new (NULL);

  for (GStrv title = table->titles; *title; title++)
    g_string_append_printf (out, "<%s> ", *title);
  for (guint i = 0; i < table->n_columns; i++)
    describe_column (table, i, out);
  for (guint row = 0; row < table->n_rows; row++) {
    for (guint i = 0; i < table->n_columns; i++) {
      g_string_append (out, i > 0 ? "," : " | ");
      describe_cell (loam_table_cell (table, row, i), out);
    }
  }
  for (GStrv footer = table->footers; *footer; footer++)
    g_string_append_printf (out, " <%s>", *footer);
  return g_string_free (out, FALSE);
}

static la_ssize_t
collect (struct archive *archive, void *data, const void *buffer, size_t length)
{
  g_byte_array_append (data, buffer, length);
  return (la_ssize_t) length;
}

GBytes *
make_zip (const char *const *files)
{
  GByteArray *zip = g_byte_array_new ();
  struct archive *archive = archive_write_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_per_block (archive, 0);
  archive_write_open (archive, zip, NULL, collect, NULL);
  for (; *files; files += 2) {
    struct archive_entry *entry = archive_entry_new ();

    archive_entry_set_pathname (entry, files[0]);
    archive_entry_set_filetype (entry, AE_IFREG);
    archive_write_header (archive, entry);
    archive_write_data (archive, files[1], strlen (files[1]));
    archive_entry_free (entry);
  }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (zip);
}

GBytes *
make_workbook (const char *rows, const char *strings, const char *styles, gboolean from_1904)
{
  static const char parts[] =
      "<R><Relationship Id='a' Type='x/worksheet' Target='worksheets/sheet1.xml'/>"
      "<Relationship Id='b' Type='x/styles' Target='styles.xml'/>"
      "<Relationship Id='c' Type='x/sharedStrings' Target='/xl/sharedStrings.xml'/></R>";
  g_autofree char *sheet =
      g_strconcat ("<worksheet><sheetData>", rows, "</sheetData></worksheet>", NULL);
  g_autofree char *sst = g_strconcat ("<sst>", strings, "</sst>", NULL);
  g_autofree char *style_sheet = g_strconcat ("<styleSheet>", styles, "</styleSheet>", NULL);
  g_autofree char *book =
      g_strdup_printf ("<workbook xmlns:r='urn:r'><workbookPr date1904='%d'/>"
                       "<sheets><sheet name='Data' r:id='a'/></sheets></workbook>",
                       from_1904);

  /* clang-format off */
  return make_zip ((const char *[]){
    "_rels/.rels", "<R><Relationship Type='x/officeDocument' Target='xl/workbook.xml'/></R>",
    "xl/_rels/workbook.xml.rels", parts,
    "xl/workbook.xml", book,
    "xl/worksheets/sheet1.xml", sheet,
    "xl/sharedStrings.xml", sst,
    "xl/styles.xml", style_sheet,
    NULL });
  /* clang-format on */
}
