/* Decides what each column holds, and converts its cells.
 *
 * One pass over the table surveys it, and a second converts it. A cell that can be read in two ways
 * is read as the rest of its column demands, else as the rest of the table does, else as the user
 * answered. Failing all three, the column stays text and carries a question. */
#include "formats/dates.h"
#include "formats/grid.h"

/* Longer texts are not tried as anything else. */
#define MAX_VALUE_LENGTH 64
/* Runs of digits of equal length are codes, such as account or phone numbers, from this length on
 * or in a column with one of these names. */
#define ACCOUNT_LENGTH 10

static const char code_names[] = " account acct iban card phone tel zip postcode postal plz konto"
                                 " kontonummer cuenta compte sku ean isbn ";
static const char date_names[] = " date dates posted datum buchungstag fecha ";

/* A set of the ways of a LoamValueReading. */
typedef enum { WAY_NONE, WAY_FIRST, WAY_SECOND, WAY_BOTH } Ways;

/* Of the cells of one kind. */
typedef struct {
  guint count;
  Ways demanded; /* by cells that can be read in only one */
  gboolean has_doubt;
  guint doubtful_row;
} Tally;

typedef struct {
  guint n_filled;
  Tally tallies[LOAM_CELL_DATE + 1];
  gboolean has_time;
  gboolean has_code;
  gboolean has_two_units;
  char unit[LOAM_UNIT_SIZE];
  guint n_digit_cells; /* that have nothing but digits, and as many as the first such */
  guint n_digits;
  guint n_day_numbers;
  gboolean has_mark[LOAM_MARK_SHORT_CREDIT + 1]; /* beside a number other than zero */
  /* The verdict. */
  gboolean has_day_numbers;
  int way;
} Survey;

static LoamCellKind
read_cell (const LoamCell *cell, LoamValueReading *reading)
{
  if (cell->kind != LOAM_CELL_TEXT) {
    *reading = (LoamValueReading){ { *cell, *cell } };
    return MIN (cell->kind, LOAM_CELL_DATE);
  }
  if (cell->length > MAX_VALUE_LENGTH)
    return LOAM_CELL_TEXT;
  if (loam_read_number (cell->text, reading))
    return LOAM_CELL_NUMBER;
  if (cell->length >= 6 && loam_read_date (cell->text, reading))
    return LOAM_CELL_DATE;
  if ((cell->length == 4 && g_ascii_strcasecmp (cell->text, "true") == 0)
      || (cell->length == 5 && g_ascii_strcasecmp (cell->text, "false") == 0)) {
    LoamCell truth = { LOAM_CELL_BOOLEAN, .truth = cell->length == 4 };

    *reading = (LoamValueReading){ { truth, truth } };
    return LOAM_CELL_BOOLEAN;
  }
  return loam_is_placeholder (cell->text) ? LOAM_CELL_EMPTY : LOAM_CELL_TEXT;
}

/* 20240131, or the 45322 that a spreadsheet leaves of a date that has lost its format. */
static LoamCell
day_from_number (const LoamValueReading *reading)
{
  const LoamCell *number = &reading->ways[0];
  int digits = (int) number->digits;

  if (number->kind != LOAM_CELL_NUMBER || number->exponent != 0 || number->digits != digits)
    return (LoamCell){ LOAM_CELL_EMPTY };
  if (digits >= 19000101 && digits <= 21001231)
    return loam_date_new (digits / 10000, digits / 100 % 100, digits % 100);
  return loam_date_from_serial (digits >= 20000 && digits <= 70000 ? digits : -1, FALSE);
}

/* ---- The survey ---- */

static void
tally_reading (Tally *tally, const LoamValueReading *reading, guint row)
{
  const LoamCell *first = &reading->ways[0];
  const LoamCell *second = &reading->ways[1];

  tally->count++;
  if (first->kind == LOAM_CELL_EMPTY || second->kind == LOAM_CELL_EMPTY) {
    tally->demanded |= first->kind == LOAM_CELL_EMPTY ? WAY_SECOND : WAY_FIRST;
  } else if (!tally->has_doubt
             && (first->kind == LOAM_CELL_NUMBER
                     ? first->exponent != second->exponent
                     : first->kind != LOAM_CELL_BOOLEAN && first->day != second->day)) {
    tally->has_doubt = TRUE;
    tally->doubtful_row = row;
  }
}

static void
survey_number (Survey *survey, const LoamCell *cell, const LoamValueReading *reading)
{
  survey->has_code |= reading->is_code;
  survey->has_mark[reading->mark] |= reading->ways[0].digits != 0 || reading->ways[1].digits != 0;
  if (reading->unit[0] != '\0') {
    survey->has_two_units |= survey->unit[0] != '\0' && strcmp (survey->unit, reading->unit) != 0;
    g_strlcpy (survey->unit, reading->unit, sizeof survey->unit);
  }
  if (reading->is_digits) {
    if (survey->n_digits == 0)
      survey->n_digits = cell->length;
    survey->n_digit_cells += cell->length == survey->n_digits;
  }
  if (survey->n_day_numbers + 1 == survey->tallies[LOAM_CELL_NUMBER].count)
    survey->n_day_numbers += day_from_number (reading).kind == LOAM_CELL_DATE;
}

static void
survey_cell (Survey *survey, const LoamCell *cell, guint row)
{
  LoamValueReading reading;
  LoamCellKind kind = read_cell (cell, &reading);

  if (kind == LOAM_CELL_EMPTY)
    return;
  survey->n_filled++;
  if (kind == LOAM_CELL_TEXT) {
    survey->tallies[kind].count++;
    return;
  }
  tally_reading (&survey->tallies[kind], &reading, row);
  if (kind == LOAM_CELL_NUMBER)
    survey_number (survey, cell, &reading);
  survey->has_time |= MAX (reading.ways[0].kind, reading.ways[1].kind) == LOAM_CELL_DATE_TIME;
}

/* ---- The verdict ---- */

/* A single letter could also be a unit, so it marks a sign only if its opposite occurs too. */
static gboolean
has_unclear_letters (const gboolean *has_mark)
{
  if (has_mark[LOAM_MARK_SHORT_DEBIT])
    return !has_mark[LOAM_MARK_SHORT_CREDIT];
  return has_mark[LOAM_MARK_SHORT_CREDIT] && has_mark[LOAM_MARK_NONE];
}

static gboolean
holds_codes (const Survey *survey, const LoamColumn *column)
{
  if (survey->has_code || has_unclear_letters (survey->has_mark))
    return TRUE;
  if (survey->n_digit_cells < survey->tallies[LOAM_CELL_NUMBER].count)
    return FALSE;
  return survey->n_digits >= ACCOUNT_LENGTH
         || (survey->n_digits >= 4 && loam_has_word (column->name, code_names));
}

/* The kind of two thirds of its cells. Amounts in several currencies must not be added up, so they
 * stay text. */
static LoamCellKind
choose_kind (Survey *survey, const LoamColumn *column)
{
  guint n_numbers = survey->tallies[LOAM_CELL_NUMBER].count;
  guint n_dates = survey->tallies[LOAM_CELL_DATE].count;
  guint enough = MAX ((survey->n_filled * 2 + 2) / 3, 1);

  survey->has_day_numbers = n_numbers > 0 && survey->n_day_numbers == n_numbers
                            && loam_has_word (column->name, date_names);
  if (n_dates + (survey->has_day_numbers ? n_numbers : 0) >= enough)
    return LOAM_CELL_DATE;
  if (n_numbers >= enough && !survey->has_two_units && !holds_codes (survey, column))
    return LOAM_CELL_NUMBER;
  return survey->tallies[LOAM_CELL_BOOLEAN].count >= enough ? LOAM_CELL_BOOLEAN : LOAM_CELL_TEXT;
}

static Ways
answered_way (const LoamTableOptions *options, LoamCellKind kind)
{
  if (!options)
    return WAY_NONE;
  if (kind == LOAM_CELL_DATE)
    return options->date_order == LOAM_DAY_FIRST     ? WAY_FIRST
           : options->date_order == LOAM_MONTH_FIRST ? WAY_SECOND
                                                     : WAY_NONE;
  return options->decimal_mark == '.'   ? WAY_FIRST
         : options->decimal_mark == ',' ? WAY_SECOND
                                        : WAY_NONE;
}

static void
choose_way (Survey *survey, LoamColumn *column, Ways in_table, const LoamTableOptions *options)
{
  const Tally *tally = &survey->tallies[column->kind];
  Ways ways = tally->demanded != WAY_NONE ? tally->demanded : in_table;

  if (ways == WAY_NONE || ways == WAY_BOTH)
    ways = answered_way (options, column->kind);
  survey->way = ways == WAY_SECOND;
  if (ways == WAY_NONE && tally->has_doubt) {
    column->question =
        column->kind == LOAM_CELL_DATE ? LOAM_QUESTION_DATE_ORDER : LOAM_QUESTION_DECIMAL_MARK;
    column->example_row = tally->doubtful_row;
    column->kind = LOAM_CELL_TEXT;
  }
}

static LoamTableOptions
options_from_ways (Ways dates, Ways numbers)
{
  LoamTableOptions options = { 0 };

  if (dates == WAY_FIRST || dates == WAY_SECOND)
    options.date_order = dates == WAY_FIRST ? LOAM_DAY_FIRST : LOAM_MONTH_FIRST;
  if (numbers == WAY_FIRST || numbers == WAY_SECOND)
    options.decimal_mark = numbers == WAY_FIRST ? '.' : ',';
  return options;
}

static void
judge_columns (LoamTable *table, Survey *surveys, const LoamTableOptions *options)
{
  Ways in_table[LOAM_CELL_DATE + 1] = { WAY_NONE };

  for (guint i = 0; i < table->n_columns; i++) {
    LoamCellKind kind = table->columns[i].kind = choose_kind (&surveys[i], &table->columns[i]);

    in_table[kind] |= surveys[i].tallies[kind].demanded;
  }
  table->proven = options_from_ways (in_table[LOAM_CELL_DATE], in_table[LOAM_CELL_NUMBER]);
  for (guint i = 0; i < table->n_columns; i++) {
    LoamColumn *column = &table->columns[i];

    choose_way (&surveys[i], column, in_table[column->kind], options);
    if (column->kind == LOAM_CELL_DATE && surveys[i].has_time)
      column->kind = LOAM_CELL_DATE_TIME;
    if (column->kind != LOAM_CELL_NUMBER)
      g_clear_pointer (&column->unit, g_free);
    else if (!column->unit && surveys[i].unit[0] != '\0')
      column->unit = g_strdup (surveys[i].unit);
  }
}

/* ---- Converting ---- */

/* Holds the texts that are made here, and the table's first storage. */
typedef struct {
  GStringChunk *texts;
  GBytes *before;
} Storage;

static void
free_storage (gpointer data)
{
  Storage *storage = data;

  g_string_chunk_free (storage->texts);
  g_bytes_unref (storage->before);
  g_free (storage);
}

static GStringChunk *
extend_storage (LoamTable *table)
{
  Storage *storage = g_new (Storage, 1);

  *storage = (Storage){ g_string_chunk_new (4096), table->storage };
  table->storage = g_bytes_new_with_free_func (storage, sizeof *storage, free_storage, storage);
  return storage->texts;
}

/* For a workbook's number or date in a column of something else. */
static void
make_text (LoamCell *cell, GStringChunk *texts)
{
  g_autoptr (GString) text = g_string_new (NULL);

  loam_cell_print (cell, text);
  *cell = (LoamCell){ LOAM_CELL_TEXT, .length = text->len,
                      .text = g_string_chunk_insert (texts, text->str) };
}

/* A credit card's statement lists purchases plainly, and marks only what was paid back. */
static gboolean
credits_are_negative (const Survey *survey)
{
  return survey->has_mark[LOAM_MARK_NONE] && !survey->has_mark[LOAM_MARK_SIGN]
         && !survey->has_mark[LOAM_MARK_DEBIT];
}

/* FALSE if the cell is not of the column's kind. */
static gboolean
convert_cell (LoamCell *cell, const LoamColumn *column, const Survey *survey)
{
  LoamValueReading reading;
  LoamCellKind kind = read_cell (cell, &reading);

  if (kind == LOAM_CELL_EMPTY) {
    *cell = (LoamCell){ LOAM_CELL_EMPTY };
    return TRUE;
  }
  if (kind == LOAM_CELL_NUMBER && survey->has_day_numbers && column->kind >= LOAM_CELL_DATE)
    *cell = day_from_number (&reading);
  else if (kind == MIN (column->kind, LOAM_CELL_DATE))
    *cell =
        reading
            .ways[reading.ways[survey->way].kind != LOAM_CELL_EMPTY ? survey->way : !survey->way];
  else
    return FALSE;
  if (reading.mark == LOAM_MARK_CREDIT && column->kind == LOAM_CELL_NUMBER
      && credits_are_negative (survey))
    cell->digits = -cell->digits;
  cell->kind = column->kind;
  return TRUE;
}

static void
convert_row (LoamTable *table, guint row, const Survey *surveys, GStringChunk *texts)
{
  for (guint i = 0; i < table->n_columns; i++) {
    LoamCell *cell = &table->cells[(gsize) row * table->n_columns + i];
    LoamColumn *column = &table->columns[i];

    if (column->kind != LOAM_CELL_TEXT) {
      if (convert_cell (cell, column, &surveys[i]))
        continue;
      if (column->n_odd++ == 0)
        column->example_row = row;
    }
    if (cell->kind > LOAM_CELL_TEXT)
      make_text (cell, texts);
  }
}

gboolean
loam_table_type_columns (LoamTable *table, const LoamTableOptions *options,
                         GCancellable *cancellable, GError **error)
{
  g_autofree Survey *surveys = g_new0 (Survey, table->n_columns);
  GStringChunk *texts = extend_storage (table);

  for (guint row = 0; row < table->n_rows && !g_cancellable_is_cancelled (cancellable); row++)
    for (guint i = 0; i < table->n_columns; i++)
      /* Once a third of the rows are text, nothing can change the verdict. */
      if (surveys[i].tallies[LOAM_CELL_TEXT].count <= table->n_rows / 3)
        survey_cell (&surveys[i], loam_table_cell (table, row, i), row);
  judge_columns (table, surveys, options);
  for (guint row = 0; row < table->n_rows && !g_cancellable_is_cancelled (cancellable); row++)
    convert_row (table, row, surveys, texts);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
