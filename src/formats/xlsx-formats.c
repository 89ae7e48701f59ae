/* A workbook has no dates or percentages, only numbers that are shown as such. */
#include "formats/xlsx.h"

typedef struct {
  GHashTable *codes; /* the workbook's own formats, by id */
  GArray *formats;
  gboolean in_cell_styles;
} Styles;

static const char *
built_in_code (guint id)
{
  if (id == 9 || id == 10)
    return "0%";
  if ((id >= 18 && id <= 21) || id == 32 || id == 33 || (id >= 45 && id <= 47))
    return "h:mm";
  if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58))
    return "yyyy-mm-dd";
  return "";
}

static void
note_unit (LoamCellFormat *format, const char *text)
{
  gsize length = loam_unit_length (text);

  if (length > 0)
    g_strlcpy (format->unit, text, length + 1);
}

/* Skips "literal text", [Red] or [$€-407]. */
static const char *
skip_enclosed (LoamCellFormat *format, const char *at)
{
  const char *end = strchr (at + 1, *at == '"' ? '"' : ']');

  if (*at == '"' && at[1 + strspn (at + 1, " ")] != '%')
    note_unit (format, at + 1 + strspn (at + 1, " "));
  else if (at[1] == '$')
    note_unit (format, at + 2);
  else if (*at == '[' && g_ascii_tolower (at[1]) == 'h')
    format->is_time = TRUE;
  return end ? end : at;
}

static LoamCellFormat
parse_code (const char *code)
{
  LoamCellFormat format = { .n_zeros = code[strspn (code, "0")] == '\0' ? strlen (code) : 0 };
  gboolean has_m = FALSE;

  /* Excel allows no more, and it bounds the search for closing brackets. */
  if (strlen (code) > 255)
    return (LoamCellFormat){ 0 };
  for (const char *at = code; *at != '\0' && *at != ';'; at = g_utf8_next_char (at)) {
    char c = g_ascii_tolower (*at);

    if (c == '"' || c == '[')
      at = skip_enclosed (&format, at);
    else if ((c == '\\' || c == '_' || c == '*') && at[1] != '\0')
      at += (guchar) at[1] < 0x80 && at[1] != '$';
    else if (!g_ascii_isalpha (c))
      note_unit (&format, at);
    format.is_date |= c == 'y' || c == 'd';
    format.is_time |= c == 'h' || c == 's';
    has_m |= c == 'm';
  }
  format.is_date |= has_m && !format.is_time;
  return format;
}

static void
start_element (LoamXml *xml, const char *name, gpointer data)
{
  Styles *styles = data;
  guint id = loam_xml_number (xml, "numFmtId");

  if (strcmp (name, "numFmt") == 0) {
    g_hash_table_insert (styles->codes, GUINT_TO_POINTER (id),
                         g_strndup (loam_xml_attribute (xml, "formatCode"), 256));
  } else if (strcmp (name, "cellXfs") == 0) {
    styles->in_cell_styles = TRUE;
  } else if (strcmp (name, "xf") == 0 && styles->in_cell_styles) {
    const char *code = g_hash_table_lookup (styles->codes, GUINT_TO_POINTER (id));
    LoamCellFormat format = parse_code (code ? code : built_in_code (id));

    g_array_append_val (styles->formats, format);
  }
}

static void
end_element (LoamXml *xml, const char *name, GString *text, gpointer data)
{
  Styles *styles = data;

  if (strcmp (name, "cellXfs") == 0)
    styles->in_cell_styles = FALSE;
}

gboolean
loam_xlsx_read_formats (const GString *document, const char *path, GArray *formats, GError **error)
{
  static const LoamXmlHandler handler = { start_element, end_element };
  g_autoptr (GHashTable) codes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Styles styles = { codes, formats };

  return loam_xml_parse (document, path, &handler, &styles, NULL, error);
}
