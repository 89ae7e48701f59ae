/* Rows that are made of the same kinds of node read as a table, so their short texts get the same
 * widths, and figures line up at the end. Widths are counted in characters, which needs no layout.
 */

#include "base/util.h"
#include "view/line-layout.h"
#include "view/part.h"

/* A longer text is left to wrap. */
#define MAX_CHARS 18
#define MAX_CELLS 8

typedef struct {
  int chars;
  gboolean has_words; /* Not all of its cells are figures. */
} Column;

/* The widget whose children are the cells, if this is a row, or an item with nothing but one. */
static GtkWidget *
find_row (GtkWidget *widget)
{
  const LoamView *node = loam_part_of (widget)->node;

  if (node->kind == LOAM_VIEW_ITEM && node->n_children == 1 && gtk_widget_get_first_child (widget))
    return find_row (gtk_widget_get_first_child (widget));
  if (node->kind != LOAM_VIEW_ROW && node->kind != LOAM_VIEW_ITEM)
    return NULL;
  return loam_line_is_row (widget) && node->n_children <= MAX_CELLS
                 && !loam_part_is_centered (loam_part_of (widget))
             ? widget
             : NULL;
}

static gboolean
are_alike (GtkWidget *row, GtkWidget *other)
{
  const LoamView *a = row ? loam_part_of (row)->node : NULL;
  const LoamView *b = other ? loam_part_of (other)->node : NULL;

  if (!a || !b || a->n_children != b->n_children)
    return FALSE;
  for (guint i = 0; i < a->n_children; i++)
    if (a->children[i]->kind != b->children[i]->kind)
      return FALSE;
  return TRUE;
}

static gboolean
is_text (GtkWidget *widget)
{
  LoamViewKind kind = loam_part_of (widget)->node->kind;

  return kind == LOAM_VIEW_TEXT || kind == LOAM_VIEW_CAPTION;
}

/* A text that takes the spare width lines up already. */
static gboolean
is_cell (GtkWidget *widget)
{
  return is_text (widget) && !gtk_widget_get_hexpand (widget);
}

/* Such as 12, €4.50 or 3 kg. */
static gboolean
is_figure (const char *text)
{
  guint n_letters = 0, n_digits = 0;

  for (const char *p = text; *p; p = g_utf8_next_char (p)) {
    n_letters += g_unichar_isalpha (g_utf8_get_char (p));
    n_digits += g_unichar_isdigit (g_utf8_get_char (p));
  }
  return *text == '\0' || (n_digits > 0 && n_letters <= 3);
}

static void
widen_columns (Column *columns, GtkWidget *row)
{
  LOAM_FOR_EACH_CHILD (cell, row) {
    const char *text = loam_part_text (loam_part_of (cell));

    if (is_cell (cell)) {
      columns->chars = MAX (columns->chars, (int) g_utf8_strlen (text, -1));
      columns->has_words |= !is_figure (text);
    }
    columns++;
  }
}

static void
apply_column (const Column *column, GtkWidget *cell, gboolean is_after_filler)
{
  GtkLabel *label = GTK_LABEL (cell);
  gboolean lines_up = column->chars > 0 && column->chars <= MAX_CHARS;
  gboolean is_at_end =
      is_after_filler && (!column->has_words || !gtk_widget_get_next_sibling (cell));

  if (!lines_up && gtk_label_get_width_chars (label) < 0)
    return;
  gtk_label_set_width_chars (label, lines_up ? column->chars : -1);
  gtk_label_set_wrap (label, !lines_up && !gtk_label_get_single_line_mode (label));
  gtk_label_set_xalign (label, lines_up && is_at_end ? 1 : 0);
  loam_widget_set_css_class (cell, "numeric", lines_up && !column->has_words);
}

static void
apply_columns (const Column *columns, GtkWidget *row)
{
  static const Column none;
  gboolean is_after_filler = FALSE;

  LOAM_FOR_EACH_CHILD (cell, row) {
    if (is_text (cell))
      apply_column (is_cell (cell) ? columns : &none, cell, is_after_filler);
    is_after_filler |= gtk_widget_get_hexpand (cell);
    columns++;
  }
}

void
loam_line_up_rows (GtkWidget *container)
{
  for (GtkWidget *first = gtk_widget_get_first_child (container), *end; first; first = end) {
    GtkWidget *model = find_row (first);
    Column columns[MAX_CELLS] = { 0 };

    end = gtk_widget_get_next_sibling (first);
    if (!model)
      continue;
    for (; end && are_alike (model, find_row (end)); end = gtk_widget_get_next_sibling (end))
      widen_columns (columns, find_row (end));
    if (end != gtk_widget_get_next_sibling (first))
      widen_columns (columns, model);
    for (GtkWidget *each = first; each != end; each = gtk_widget_get_next_sibling (each))
      apply_columns (columns, find_row (each));
  }
}
