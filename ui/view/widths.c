#include "view/widths.h"

#include "base/util.h"
#include "loam-card-size.h"
#include "loam-composition.h"
#include "view/line-layout.h"
#include "view/part.h"
#include "view/recycler.h"
#include "view/rows.h"
#include "view/scroller.h"

/* What a title or a big figure insists on. */
#define FIRM_TITLE 280
#define FIRM_FIGURE 180
/* For each column of a long table, whose later rows may be wider than the first. */
#define SPARE_COLUMN 12

static LoamWidths
ask_gtk (GtkWidget *widget)
{
  LoamWidths widths = { 0 };

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &widths.least, &widths.natural, NULL,
                      NULL);
  widths.firm = widths.natural;
  return widths;
}

/* Answers how many times the widest child counts, or 0 if the children's widths add up. */
static int
count_equal_columns (GtkWidget *widget, const LoamPart *part)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (widget);

  if (part && part->node->kind == LOAM_VIEW_GRID)
    return (int) MAX (MIN (part->node->value, part->node->n_children), 1);
  if (LOAM_IS_LINE_LAYOUT (layout) && loam_line_is_row (widget))
    return part && loam_line_is_even (widget) ? (int) part->node->n_children : 0;
  return !GTK_IS_BOX_LAYOUT (layout)
         || gtk_orientable_get_orientation (GTK_ORIENTABLE (layout)) == GTK_ORIENTATION_VERTICAL;
}

static void
include (LoamWidths *all, LoamWidths one, int n_columns)
{
  all->least = n_columns ? MAX (all->least, n_columns * one.least) : all->least + one.least;
  all->firm = n_columns ? MAX (all->firm, n_columns * one.firm) : all->firm + one.firm;
  all->natural =
      n_columns ? MAX (all->natural, n_columns * one.natural) : all->natural + one.natural;
  all->is_loading |= one.is_loading;
}

/* A container's widths differ from GTK's by as much as its children's do. That leaves padding and
 * spacing to GTK. */
static LoamWidths
measure_container (GtkWidget *widget, const LoamPart *part)
{
  LoamWidths own = ask_gtk (widget), by_gtk = { 0 }, inside = { 0 };
  int n_columns = count_equal_columns (widget, part);

  LOAM_FOR_EACH_CHILD (child, widget) {
    GtkWidget *shown =
        LOAM_IS_SCROLLER (widget) ? loam_scroller_get_child (LOAM_SCROLLER (widget)) : child;

    if (gtk_widget_should_layout (shown)) {
      include (&by_gtk, ask_gtk (shown), n_columns);
      include (&inside, loam_widths_of (shown), n_columns);
    }
  }
  /* A recycler remembers rows that it no longer has. */
  if (LOAM_IS_RECYCLER (widget)) {
    gboolean was_browsed = loam_recycler_was_browsed (LOAM_RECYCLER (widget));

    return (LoamWidths){ inside.least, was_browsed ? inside.least : inside.firm, own.natural };
  }

  int around = own.natural - by_gtk.natural;

  /* A week could wrap, but is given the room to stay on one line. */
  if (part && loam_view_is_wide_board (part->node))
    inside.least =
        MIN (inside.firm,
             inside.least + LOAM_COMFORT * (n_columns ? n_columns : (int) part->node->n_children))
        + around;
  else
    inside.least += LOAM_IS_SCROLLER (widget) ? around : own.least - by_gtk.least;
  inside.firm = MAX (inside.firm + around, inside.least);
  inside.natural += around;
  return inside;
}

static LoamWidths
measure_elastic (GtkWidget *widget, int firm)
{
  LoamWidths widths = ask_gtk (widget);

  widths.firm = MIN (widths.natural, MAX (widths.least, firm));
  return widths;
}

static LoamWidths
measure_label (GtkWidget *label)
{
  gboolean is_title =
      gtk_widget_has_css_class (label, "heading") || gtk_widget_has_css_class (label, "view-hero");

  if (gtk_widget_has_css_class (label, "view-figure"))
    return measure_elastic (label, FIRM_FIGURE);
  return measure_elastic (label, is_title ? FIRM_TITLE : LOAM_FIT_FIRM_TEXT);
}

/* Scrolling and sorting bring wider rows into sight, but looking at a table must not move cards. */
static LoamWidths
measure_table (const LoamPart *part)
{
  int n_columns = (int) part->node->n_strings;
  gboolean is_long = LOAM_IS_RECYCLER (part->body);
  gboolean was_browsed = is_long ? loam_recycler_was_browsed (LOAM_RECYCLER (part->body))
                                 : loam_rows_are_sorted_by_user (part->node);
  LoamWidths widths = measure_elastic (part->widget, was_browsed ? 0 : LOAM_FIT_MAX_WIDTH);

  if (is_long && (part->node->rows.all > LOAM_LONG_TABLE || !loam_view_is_filtered (part->node)))
    widths.natural += SPARE_COLUMN * n_columns;
  return widths;
}

/* These fill up with text later, when the card no longer widens for it. */
static gboolean
is_roomy (const LoamView *node)
{
  return node->kind == LOAM_VIEW_LIST || node->kind == LOAM_VIEW_TEXT_AREA
         || (node->kind == LOAM_VIEW_EDITABLE && node->n_children > 0
             && node->children[0]->kind == LOAM_VIEW_MARKDOWN);
}

static gboolean
is_beside_others (const LoamPart *part)
{
  for (GtkWidget *widget = part->widget; widget; widget = gtk_widget_get_parent (widget))
    if (loam_part_of (widget) && loam_part_of (widget)->setting & (LOAM_IN_ROW | LOAM_IN_GRID))
      return TRUE;
  return FALSE;
}

static LoamWidths
measure_part (const LoamPart *part)
{
  const LoamView *node = part->node;
  LoamWidths widths;

  if (node->kind == LOAM_VIEW_FAILURE)
    return (LoamWidths){ 0 };
  if (node->kind == LOAM_VIEW_IMAGE)
    return measure_elastic (part->widget, 0);
  if (node->kind == LOAM_VIEW_TABLE)
    return measure_table (part);

  widths = measure_container (part->widget, part);
  widths.is_loading |= node->kind == LOAM_VIEW_SPINNER;
  /* Lists side by side, as in a planner, share the room that there is. */
  if (is_roomy (node) && !is_beside_others (part)) {
    widths.firm = MAX (widths.firm, LOAM_FIT_ROOMY);
    widths.natural = MAX (widths.natural, LOAM_FIT_ROOMY);
  }
  return widths;
}

LoamWidths
loam_widths_of (GtkWidget *widget)
{
  const LoamPart *part = loam_part_of (widget);

  if (gtk_widget_has_css_class (widget, "card-error")
      || gtk_widget_has_css_class (widget, "trust-bar"))
    return (LoamWidths){ 0 };
  if (GTK_IS_LABEL (widget))
    return measure_label (widget);
  return part ? measure_part (part) : measure_container (widget, NULL);
}
