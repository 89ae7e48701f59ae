#include "formats/format.h"

#include "formats/preview.h"

#include <string.h>

/* How much of a text is looked at to tell a table from prose. */
#define SAMPLE_BYTES 16384
#define SAMPLE_LINES 6

static GPtrArray *
list_of (LoamTable *table)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_table_unref);

  if (table)
    g_ptr_array_add (tables, table);
  return tables;
}

static GPtrArray *
read_json (GBytes *bytes, const LoamTableOptions *options, GCancellable *cancellable,
           GError **error)
{
  LoamTable *table = NULL;

  return loam_table_read_json (bytes, options, &table, cancellable, error) ? list_of (table) : NULL;
}

static gboolean
check_text (LoamReading *reading, GCancellable *cancellable, GError **error)
{
  g_autofree char *text = loam_text_decode (reading->bytes, NULL, error);

  return text != NULL;
}

/* clang-format off */
static const LoamFormat formats[] = {
  { "csv", "table", { "csv", "tsv", "tab", "psv" }, .pasted_ending = ".csv",
    .read_table = loam_table_read_csv },
  { "xlsx", "sheets", { "xlsx", "xlsm", "xls", "ods" }, .read_tables = loam_table_read_xlsx },
  { "json", "json", { "json", "jsonl", "ndjson", "geojson" }, .pasted_ending = ".json",
    .read_tables = read_json },
  { "markdown", "markdown", { "md", "markdown" }, .check = check_text },
  { "image", "image",
    { "png", "jpg", "jpeg", "gif", "bmp", "tif", "tiff", "webp", "avif", "heic", "svg" },
    { "\x89PNG\r\n", "\xFF\xD8\xFF", "GIF87a", "GIF89a" }, ".png", .check = loam_preview_make },
  { "pdf", "pdf", { "pdf" }, { "%PDF-" }, .check = loam_preview_make },
  /* Only what has been decoded is taken for text, so it needs no check. */
  { "text", "text", .pasted_ending = ".txt" },
  { "other", "other" },
};
/* clang-format on */

const LoamFormat *
loam_format_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_strcmp0 (formats[i].name, name) == 0)
      return &formats[i];
  return NULL;
}

GPtrArray *
loam_read_tables (GBytes *bytes, const LoamFormat *format, const LoamTableOptions *options,
                  GCancellable *cancellable, GError **error)
{
  LoamTable *table;

  if (!format || (!format->read_table && !format->read_tables))
    format = loam_format_find ("csv");
  if (format->read_tables)
    return format->read_tables (bytes, options, cancellable, error);
  table = format->read_table (bytes, options, cancellable, error);
  return table ? list_of (table) : NULL;
}

static gboolean
starts_with (GBytes *bytes, const char *start)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= strlen (start) && memcmp (data, start, strlen (start)) == 0;
}

static char *
extension_of (const char *name)
{
  const char *dot = strrchr (name, '.');

  return g_ascii_strdown (dot ? dot + 1 : "", -1);
}

static guint
count_separators (const char *line, char separator)
{
  gboolean is_quoted = FALSE;
  guint count = 0;

  for (const char *at = line; *at != '\0'; at++) {
    is_quoted ^= *at == '"';
    /* Prose has a space after its commas and semicolons, and tabs only to indent. */
    count += *at == separator && !is_quoted && at[1] != ' ' && (at > line || *at != '\t');
  }
  return count;
}

/* Whether the first lines all have the same number of one separator. */
static gboolean
looks_like_table (const char *text)
{
  g_autofree char *sample = g_strndup (text, SAMPLE_BYTES);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (sample), "\n", SAMPLE_LINES + 1);
  guint n_lines = MIN (g_strv_length (lines), SAMPLE_LINES);

  for (const char *separator = "\t;,"; *separator != '\0' && n_lines >= 2; separator++) {
    guint count = count_separators (lines[0], *separator);
    guint i = 1;

    while (i < n_lines && count_separators (lines[i], *separator) == count)
      i++;
    if (count > 0 && i == n_lines)
      return TRUE;
  }
  return FALSE;
}

static gboolean
looks_like_json (GBytes *bytes, const char *text)
{
  const char *first = text + strspn (text, " \t\n");
  g_autofree char *json =
      *first == '{' || *first == '[' ? loam_json_decode (bytes, NULL, NULL) : NULL;

  return json != NULL;
}

static const char *
guess_from_text (const char *extension, GBytes *bytes)
{
  g_autofree char *text = loam_text_decode (bytes, NULL, NULL);

  if (!text)
    return "other";
  if (looks_like_json (bytes, text))
    return "json";
  /* Source code can be as regular as a table. */
  if (g_strv_contains ((const char *const[]){ "", "txt", "dat", NULL }, extension)
      && looks_like_table (text))
    return "csv";
  return "text";
}

const LoamFormat *
loam_format_guess (const char *name, GBytes *bytes)
{
  g_autofree char *extension = extension_of (name);
  gboolean is_workbook = starts_with (bytes, "PK\x03\x04") || starts_with (bytes, "\xD0\xCF\x11");
  const LoamFormat *named = NULL;

  for (const LoamFormat *format = formats; format < formats + G_N_ELEMENTS (formats); format++) {
    for (const char *const *start = format->signatures; *start; start++)
      if (starts_with (bytes, *start))
        return format;
    if (!named && g_strv_contains (format->extensions, extension))
      named = format;
  }
  /* Banks often give CSV and xlsx files each other's extension. */
  if (named == loam_format_find ("csv") || named == loam_format_find ("xlsx"))
    return loam_format_find (is_workbook || g_str_equal (extension, "xlsx") ? "xlsx" : "csv");
  return named ? named : loam_format_find (guess_from_text (extension, bytes));
}
