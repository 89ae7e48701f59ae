#include "formats/format.h"

#include "formats/table.h"

#include <string.h>

/* How much of a text is looked at to tell a table from prose. */
#define SAMPLE_BYTES 16384
#define SAMPLE_LINES 6

static const char *const names[] = {
  [LOAM_FORMAT_OTHER] = "other", [LOAM_FORMAT_TEXT] = "text", [LOAM_FORMAT_MARKDOWN] = "markdown",
  [LOAM_FORMAT_JSON] = "json",   [LOAM_FORMAT_CSV] = "csv",   [LOAM_FORMAT_XLSX] = "xlsx",
  [LOAM_FORMAT_IMAGE] = "image", [LOAM_FORMAT_PDF] = "pdf",
};

static const struct {
  const char *start;
  LoamFormat format;
} signatures[] = {
  { "%PDF-", LOAM_FORMAT_PDF },          { "\x89PNG\r\n", LOAM_FORMAT_IMAGE },
  { "\xFF\xD8\xFF", LOAM_FORMAT_IMAGE }, { "GIF87a", LOAM_FORMAT_IMAGE },
  { "GIF89a", LOAM_FORMAT_IMAGE },
};

static const struct {
  const char *extensions;
  LoamFormat format;
} by_extension[] = {
  { "csv tsv tab psv", LOAM_FORMAT_CSV },
  { "xlsx xlsm xls ods", LOAM_FORMAT_XLSX },
  { "json jsonl ndjson geojson", LOAM_FORMAT_JSON },
  { "md markdown", LOAM_FORMAT_MARKDOWN },
  { "png jpg jpeg gif bmp tif tiff webp avif heic svg", LOAM_FORMAT_IMAGE },
  { "pdf", LOAM_FORMAT_PDF },
};

const char *
loam_format_name (LoamFormat format)
{
  return names[format];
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

static LoamFormat
format_for_extension (const char *extension)
{
  for (gsize i = 0; i < G_N_ELEMENTS (by_extension); i++) {
    g_auto (GStrv) extensions = g_strsplit (by_extension[i].extensions, " ", -1);

    if (g_strv_contains ((const char *const *) extensions, extension))
      return by_extension[i].format;
  }
  return LOAM_FORMAT_OTHER;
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

static LoamFormat
guess_from_text (const char *extension, GBytes *bytes)
{
  g_autofree char *text = loam_text_decode (bytes, NULL, NULL);

  if (!text)
    return LOAM_FORMAT_OTHER;
  if (looks_like_json (bytes, text))
    return LOAM_FORMAT_JSON;
  /* Source code can be as regular as a table. */
  if (g_strv_contains ((const char *const[]){ "", "txt", "dat", NULL }, extension)
      && looks_like_table (text))
    return LOAM_FORMAT_CSV;
  return LOAM_FORMAT_TEXT;
}

LoamFormat
loam_format_guess (const char *name, GBytes *bytes)
{
  g_autofree char *extension = extension_of (name);
  LoamFormat named = format_for_extension (extension);
  gboolean is_workbook = starts_with (bytes, "PK\x03\x04") || starts_with (bytes, "\xD0\xCF\x11");

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (starts_with (bytes, signatures[i].start))
      return signatures[i].format;
  if (named == LOAM_FORMAT_CSV || named == LOAM_FORMAT_XLSX)
    return is_workbook || g_str_equal (extension, "xlsx") ? LOAM_FORMAT_XLSX : LOAM_FORMAT_CSV;
  return named != LOAM_FORMAT_OTHER ? named : guess_from_text (extension, bytes);
}
