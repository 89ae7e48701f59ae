/* Splits text into cells, in place, having found its separator. */
#include "config.h"

#include "base/numbers.h"
#include "formats/grid.h"

#include <glib/gi18n-lib.h>

#define SAMPLE_BYTES 65536
#define SAMPLE_ROWS 200
/* Wider rows count as this wide when separators are compared. */
#define SAMPLE_WIDTH 255

typedef struct {
  char *at;
  char separator;
  guint line;
} Scanner;

static gboolean
ends_field (const Scanner *scanner, char c)
{
  return c == scanner->separator || c == '\n' || c == '\0';
}

static char *
skip_padding (const Scanner *scanner, char *at)
{
  while ((*at == ' ' || *at == '\t') && *at != scanner->separator)
    at++;
  return at;
}

typedef enum {
  QUOTE_CLOSED,
  QUOTE_LITERAL, /* as in: "Big" Joe */
  QUOTE_OPEN,
} Quote;

/* Within one line a stray quote is taken as it stands. Across lines it means that the closing quote
 * was lost, and going on would swallow rows. */
static Quote
find_closing_quote (const Scanner *scanner, char *at, char **closing)
{
  gboolean has_stray = FALSE;
  gboolean has_break = FALSE;

  for (;; at++) {
    if (has_stray && ends_field (scanner, *at))
      return QUOTE_LITERAL;
    if (*at == '\0')
      return QUOTE_OPEN;
    has_break |= *at == '\n';
    if (*at != '"')
      continue;
    if (at[1] == '"' && !(has_stray && ends_field (scanner, at[2]))) {
      at++;
    } else if (ends_field (scanner, *skip_padding (scanner, at + 1))) {
      *closing = at;
      return QUOTE_CLOSED;
    } else if (at[-1] != '\\') {
      if (has_break)
        return QUOTE_OPEN;
      has_stray = TRUE;
    }
  }
}

static gsize
unquote (Scanner *scanner, char *text, const char *closing)
{
  char *out = text;

  for (const char *at = text; at < closing; at++) {
    if ((*at == '"' || *at == '\\') && at[1] == '"' && at + 1 < closing
        && (*at == '"' || at[2] != '"' || at + 2 == closing))
      at++;
    scanner->line += *at == '\n';
    *out++ = *at;
  }
  return out - text;
}

/* Leaves the scanner on what ends the field. NULL if its quote is never closed. */
static char *
scan_field (Scanner *scanner, gsize *length)
{
  char *start = skip_padding (scanner, scanner->at);
  /* ="007" is how exports keep Excel from dropping zeros. */
  char *opening = start + (start[0] == '=' && start[1] == '"');
  char *closing = NULL;
  Quote quote =
      *opening == '"' ? find_closing_quote (scanner, opening + 1, &closing) : QUOTE_LITERAL;
  char *at = start;

  if (quote == QUOTE_OPEN)
    return NULL;
  if (quote == QUOTE_CLOSED) {
    scanner->at = skip_padding (scanner, closing + 1);
    *length = unquote (scanner, opening + 1, closing);
    return opening + 1;
  }
  while (!ends_field (scanner, *at))
    at++;
  scanner->at = at;
  *length = at - start;
  return start;
}

/* ---- The separator ---- */

static gboolean
has_only_decimal_commas (const char *line, const char *end)
{
  for (const char *at = line; at < end; at++)
    if (*at == ',' && (at == line || !g_ascii_isdigit (at[-1]) || !g_ascii_isdigit (at[1])))
      return FALSE;
  return TRUE;
}

/* Hides decimal commas, as in "Tea;4,50", which could otherwise make the comma win as the
 * separator. */
static void
hide_decimal_commas (char *line)
{
  for (char *end; *line != '\0'; line = end + (*end != '\0')) {
    end = line + strcspn (line, "\n");
    if (line + strcspn (line, "\t;|\n") == end || !has_only_decimal_commas (line, end))
      continue;
    for (char *at = line; at < end; at++)
      if (*at == ',')
        *at = '.';
  }
}

/* Counts the sample's rows by their number of fields, and answers how many there are. */
static guint
count_widths (const char *text, char separator, guint *rows_of_width)
{
  g_autofree char *sample = g_strndup (text, strnlen (text, SAMPLE_BYTES));
  Scanner scanner = { sample, separator };
  guint n_rows = 0;
  guint width = 0;
  gsize length;

  if (separator == ',')
    hide_decimal_commas (sample);
  while (n_rows < SAMPLE_ROWS && scan_field (&scanner, &length)) {
    width++;
    if (*scanner.at != separator) {
      if (width > 1 || length > 0) {
        rows_of_width[MIN (width, SAMPLE_WIDTH)]++;
        n_rows++;
      }
      width = 0;
    }
    if (*scanner.at++ == '\0')
      break;
  }
  return n_rows;
}

/* The right separator is in most rows, and as often in each. */
static guint
score_separator (const char *text, char separator)
{
  guint rows_of_width[SAMPLE_WIDTH + 1] = { 0 };
  guint n_rows = count_widths (text, separator, rows_of_width);
  guint n_split = n_rows - rows_of_width[1];
  guint usual = 2;

  for (guint width = 3; width <= SAMPLE_WIDTH; width++)
    if (rows_of_width[width] >= rows_of_width[usual])
      usual = width;
  /* A one-column list in which some lines happen to contain the separator. */
  if (n_split * 2 <= n_rows && (usual == 2 || rows_of_width[usual] < 2))
    return 0;
  return n_split + rows_of_width[usual];
}

/* A name, and below it numbers such as 12,5. */
static gboolean
is_one_column_of_numbers (const char *text)
{
  g_autofree char *sample = g_strndup (text, strnlen (text, 1024));
  g_auto (GStrv) lines = g_strsplit (g_strstrip (sample), "\n", 12);
  LoamValueReading reading;

  if (!lines[0] || strchr (lines[0], ','))
    return FALSE;
  for (guint i = 1; lines[i] && (i == 1 || lines[i + 1]); i++)
    if (*lines[i] != '\0' && !loam_read_number (lines[i], &reading))
      return FALSE;
  return TRUE;
}

/* "\n" where there is only one column. */
static char
find_separator (const char *text)
{
  char best = '\n';
  guint best_score = 0;

  /* The comma is last because it loses a tie: the others are rarer inside a cell. */
  for (const char *separator = "\t;|,"; *separator != '\0'; separator++) {
    guint score = score_separator (text, *separator);

    if (score > best_score) {
      best = *separator;
      best_score = score;
    }
  }
  return best == ',' && is_one_column_of_numbers (text) ? '\n' : best;
}

static Scanner
start_scanner (char *text)
{
  char *line = text + (*text == '"');

  if (g_ascii_strncasecmp (line, "sep=", 4) == 0
      && (g_ascii_ispunct (line[4]) || g_ascii_isspace (line[4])) && line[4] != '"'
      && line[4] != '\n')
    return (Scanner){ line + strcspn (line, "\n"), line[4], 1 };
  return (Scanner){ text, find_separator (text), 1 };
}

/* ---- Reading ---- */

static gboolean
fill_grid (LoamGrid *grid, Scanner *scanner, GCancellable *cancellable, GError **error)
{
  guint column = 0;

  for (;;) {
    gsize length;
    char *text = scan_field (scanner, &length);
    char end = *scanner->at;

    if (!text)
      return loam_table_fail (error, BROKEN, _ ("the quotation mark in line %u is never closed."),
                              scanner->line);
    if (*text == '\'' && loam_text_looks_like_formula (text, length)) {
      text++;
      length--;
    }
    if (!loam_grid_add (grid, column++, loam_cell_from_text (text, length), error))
      return FALSE;
    if (end == '\n' || end == '\0') {
      grid->open.line = scanner->line;
      grid->open.n_fields = column;
      loam_grid_end_row (grid);
      column = 0;
      if (++scanner->line % 4096 == 0 && g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }
    if (end == '\0')
      return TRUE;
    scanner->at++;
  }
}

/* What a failed download leaves, and what some banks call a spreadsheet. */
static gboolean
is_web_page (const char *text)
{
  text += strspn (text, " \n");
  return g_ascii_strncasecmp (text, "<!doctype", 9) == 0
         || g_ascii_strncasecmp (text, "<html", 5) == 0 || g_str_has_prefix (text, "<?xml");
}

LoamTable *
loam_table_read_csv (GBytes *bytes, const LoamTableOptions *options, GCancellable *cancellable,
                     GError **error)
{
  g_auto (LoamGrid) grid = { 0 };
  g_autoptr (GBytes) storage = NULL;
  gsize length;
  char *text = loam_text_decode (bytes, &length, error);
  Scanner scanner;

  if (!text)
    return NULL;
  storage = g_bytes_new_take (text, length + 1);
  if (is_web_page (text))
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_UNSUPPORTED,
                           _ ("it is a web page or XML, not a table."));
  loam_text_blank_fence (text, length);
  scanner = start_scanner (text);
  loam_grid_init (&grid);
  if (!fill_grid (&grid, &scanner, cancellable, error))
    return NULL;
  if (grid.rows->len == 0)
    return loam_fail_null (error, LOAM_TABLE_ERROR, LOAM_TABLE_ERROR_EMPTY, _ ("it is empty."));
  return loam_grid_to_table (&grid, storage, options, cancellable, error);
}
