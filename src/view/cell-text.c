/* Ranges of cells on the clipboard: tab-separated text, and HTML, which spreadsheets prefer. */
#include "formats/grid.h"
#include "loam-records.h"

#include <string.h>

/* ---- Reading ---- */

static gboolean
ends_cell (char c)
{
  return c == '\0' || c == '\t' || c == '\n' || c == '\r';
}

/* Answers where the cell ends, or NULL if the quotation mark was only part of its text. */
static const char *
read_quoted (const char *at, GString *cell)
{
  for (at++; *at != '\0'; at++) {
    if (*at == '"' && *++at != '"')
      return ends_cell (*at) ? at : NULL;
    if (*at != '\r' || at[1] != '\n')
      g_string_append_c (cell, *at);
  }
  return NULL;
}

static const char *
read_cell (const char *at, GString *cell)
{
  const char *end = *at == '"' ? read_quoted (at, g_string_truncate (cell, 0)) : NULL;

  if (!end) {
    end = at + strcspn (at, "\t\r\n");
    g_string_append_len (g_string_truncate (cell, 0), at, end - at);
  }
  if (*cell->str == '\'' && loam_text_looks_like_formula (cell->str, cell->len))
    g_string_erase (cell, 0, 1);
  return end;
}

GVariant *
loam_cells_from_text (const char *text)
{
  GVariantBuilder rows = G_VARIANT_BUILDER_INIT (LOAM_CELLS_TYPE);
  g_autoptr (GString) cell = g_string_new (NULL);
  const char *at = text;

  do {
    g_variant_builder_open (&rows, G_VARIANT_TYPE_STRING_ARRAY);
    for (;; at++) {
      at = read_cell (at, cell);
      g_variant_builder_add (&rows, "s", cell->str);
      if (*at != '\t')
        break;
    }
    g_variant_builder_close (&rows);
    at += *at == '\r';
    at += *at == '\n';
  } while (*at != '\0');
  return g_variant_builder_end (&rows);
}

/* ---- Writing ---- */

typedef struct {
  const char *row_start, *between, *row_end;
  void (*append_cell) (GString *out, const char *text, gboolean is_words);
} Format;

/* A computed column may hold anything, so there a minus sign before a digit is a number's. */
static gboolean
is_words (LoamColumnType type, const char *text)
{
  if (type == LOAM_COLUMN_COMPUTED)
    return !(g_ascii_isdigit (text[*text == '-']) && !strpbrk (text + 1, "=+@(|"));
  return type <= LOAM_COLUMN_FILE;
}

static void
append_plain (GString *out, const char *text, gboolean is_words)
{
  gboolean is_quoted = strpbrk (text, "\"\t\r\n") != NULL;

  g_string_append (out, is_quoted ? "\"" : "");
  if (is_words && loam_text_looks_like_formula (text, strlen (text)))
    g_string_append_c (out, '\'');
  for (; *text != '\0'; text++) {
    if (*text == '"')
      g_string_append_c (out, '"');
    g_string_append_c (out, *text);
  }
  g_string_append (out, is_quoted ? "\"" : "");
}

/* The attributes give the cell the format "text", in LibreOffice and in Excel. */
static void
append_html (GString *out, const char *text, gboolean is_words)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_autoptr (GString) lines = g_string_new (escaped);

  g_string_replace (lines, "\n", "<br>", 0);
  g_string_append_printf (out, "<td%s>%s</td>",
                          is_words ? " sdnum=\"1033;0;@\" style=\"mso-number-format:'\\@'\"" : "",
                          lines->str);
}

static void
append_cells (GString *out, const Format *format, GVariant *cells, const LoamView *records,
              guint column)
{
  for (gsize row = 0; row < g_variant_n_children (cells); row++) {
    g_autofree const char **texts = NULL;

    g_variant_get_child (cells, row, "^a&s", &texts);
    g_string_append (out, format->row_start);
    for (guint i = 0; texts[i]; i++) {
      g_string_append (out, i > 0 ? format->between : "");
      format->append_cell (out, texts[i],
                           is_words (loam_records_column_type (records, column + i), texts[i]));
    }
    g_string_append (out, format->row_end);
  }
}

/* One row has no line break after it, so that it can be pasted into a sentence. */
char *
loam_cells_to_text (GVariant *cells, const LoamView *records, guint column)
{
  GString *out = g_string_new (NULL);

  append_cells (out,
                &(Format){ "", "\t", g_variant_n_children (cells) > 1 ? "\n" : "", append_plain },
                cells, records, column);
  return g_string_free (out, FALSE);
}

char *
loam_cells_to_html (GVariant *cells, const LoamView *records, guint column)
{
  GString *out = g_string_new ("<!DOCTYPE html><html><head><meta http-equiv=\"content-type\" "
                               "content=\"text/html; charset=utf-8\"></head><body><table>\n");

  append_cells (out, &(Format){ "<tr>", "", "</tr>\n", append_html }, cells, records, column);
  return g_string_free (g_string_append (out, "</table></body></html>\n"), FALSE);
}
