#include "view/room.h"

#include "base/util.h"
#include "loam-composition.h"
#include "loam-picture.h"
#include "view/line-layout.h"

/* A smaller picture is an icon or a mark, which belongs with the words beside it. */
#define MIN_ENLARGED_SIDE 96

/* This many columns are a week or a board, whatever they hold. */
#define MANY_COLUMNS 5

static gboolean
is_large_picture (const LoamView *node)
{
  double width = 0, height = 0;

  if (node->kind == LOAM_VIEW_IMAGE) {
    loam_picture_measure (node->bytes, &width, &height);
  } else if (node->kind == LOAM_VIEW_DRAWING) {
    width = node->numbers[0];
    height = node->numbers[1];
  }
  return MAX (width, height) >= MIN_ENLARGED_SIDE && MIN (width, height) >= 1;
}

static gboolean
is_fitted (const LoamPart *part)
{
  return part->setting & LOAM_ROOMY && !(part->setting & LOAM_IN_GRID)
         && is_large_picture (part->node);
}

gboolean
loam_part_is_enlarged (const LoamPart *part)
{
  return loam_part_has (part, LOAM_VIEW_EXPAND) || is_fitted (part);
}

/* ---- What a node can use ---- */

typedef gboolean (*NodeTest) (const LoamView *node);

/* The rows of a list or a table are not looked at, since they never grow. */
static gboolean
has_any (const LoamView *node, NodeTest test)
{
  gboolean has_parts = loam_view_is (node, LOAM_IS_CONTAINER) || node->kind == LOAM_VIEW_TABS;

  if (test (node))
    return TRUE;
  for (guint i = 0; has_parts && i < node->n_children; i++)
    if (has_any (node->children[i], test))
      return TRUE;
  return FALSE;
}

static guint
count_lanes (const LoamView *node)
{
  guint count = 0;

  for (guint i = 0; i < node->n_children; i++)
    count += loam_view_is_lane (node->children[i]);
  return count;
}

static gboolean
is_row_of_lanes (const LoamView *node)
{
  return node->kind == LOAM_VIEW_ROW && node->n_children > 1
         && count_lanes (node) == node->n_children;
}

static gboolean
holds_entries (const LoamView *node)
{
  return node->kind == LOAM_VIEW_LIST || node->flags & LOAM_VIEW_DROP_TARGET;
}

/* Such as a calendar, or columns of tasks. A few figures side by side are none. */
static gboolean
is_board (const LoamView *node)
{
  if (node->kind == LOAM_VIEW_GRID)
    return count_lanes (node) > 0
           && (node->value >= MANY_COLUMNS || (node->value > 1 && has_any (node, holds_entries)));
  return is_row_of_lanes (node)
         && (node->n_children >= MANY_COLUMNS || has_any (node, holds_entries));
}

static gboolean
is_spread (const LoamView *node)
{
  switch (node->kind) {
  case LOAM_VIEW_LIST:
  case LOAM_VIEW_SCROLL:
  case LOAM_VIEW_SPACER:
  case LOAM_VIEW_TEXT_AREA:
    return FALSE;
  case LOAM_VIEW_HEATMAP:
    return TRUE;
  default:
    return loam_view_is (node, LOAM_IS_TALL) || is_large_picture (node) || is_board (node);
  }
}

static gboolean
stands_in_middle (const LoamView *node)
{
  return is_large_picture (node) || node->flags & LOAM_VIEW_CENTER;
}

/* ---- Arranging ---- */

/* Above a table or a chart, words line up with its edge. With none, or with a picture, they are in
 * the middle of the window. */
static LoamPlace
place_for_words (const LoamPart *column)
{
  if (!has_any (column->node, is_spread) || loam_part_is_centered (column))
    return LOAM_PLACE_MIDDLE;
  for (guint i = 0; i < column->node->n_children; i++)
    if (stands_in_middle (column->node->children[i]))
      return LOAM_PLACE_MIDDLE;
  return LOAM_PLACE_START;
}

/* A spacer sends what follows it to the far edge, which is that of the table or the chart. */
static gboolean
is_row_with_spacer (const LoamView *node)
{
  for (guint i = 0; node->kind == LOAM_VIEW_ROW && i < node->n_children; i++)
    if (node->children[i]->kind == LOAM_VIEW_SPACER)
      return TRUE;
  return FALSE;
}

static LoamPlace
place_in_column (const LoamView *node, LoamPlace for_words)
{
  gboolean lines_up = node->kind == LOAM_VIEW_HERO || node->kind == LOAM_VIEW_LIST
                      || node->kind == LOAM_VIEW_SEPARATOR || node->kind == LOAM_VIEW_PROGRESS
                      || node->kind == LOAM_VIEW_EMPTY || is_row_of_lanes (node)
                      || is_row_with_spacer (node)
                      || (node->kind == LOAM_VIEW_GRID && count_lanes (node) > 0);

  return has_any (node, is_spread) || (lines_up && for_words == LOAM_PLACE_START) ? LOAM_PLACE_FILL
                                                                                  : for_words;
}

static gboolean
takes_height (const LoamView *node)
{
  if (node->kind == LOAM_VIEW_HEATMAP)
    return FALSE;
  return is_spread (node) || node->kind == LOAM_VIEW_LIST || node->kind == LOAM_VIEW_TEXT_AREA;
}

static void
let_grow (GtkWidget *widget)
{
  gtk_widget_set_halign (widget, GTK_ALIGN_FILL);
  gtk_widget_set_valign (widget, GTK_ALIGN_FILL);
  gtk_widget_set_vexpand (widget, TRUE);
}

static void
arrange_row (LoamPart *row, GtkWidget *box)
{
  gboolean is_tall = has_any (row->node, takes_height);

  LOAM_FOR_EACH_CHILD (child, box) {
    const LoamPart *part = loam_part_of (child);
    gboolean is_form = part->node->kind == LOAM_VIEW_FORM;

    loam_line_set_place (box, child,
                         is_fitted (part) ? LOAM_PLACE_FITTED
                         : is_form        ? LOAM_PLACE_START
                                          : LOAM_PLACE_FILL);
    if (has_any (part->node, takes_height))
      let_grow (child);
    else if (is_tall && loam_view_is (part->node, LOAM_IS_BOX))
      gtk_widget_set_valign (child, GTK_ALIGN_FILL);
    if (has_any (part->node, is_spread))
      gtk_widget_set_hexpand (child, TRUE);
  }
}

static void
arrange_column (LoamPart *column, GtkWidget *box)
{
  LoamPlace for_words = place_for_words (column);
  gboolean follows_picture = FALSE;

  LOAM_FOR_EACH_CHILD (child, box) {
    const LoamPart *part = loam_part_of (child);

    loam_line_set_place (
        box, child, is_fitted (part) ? LOAM_PLACE_FITTED : place_in_column (part->node, for_words));
    if (is_spread (part->node) && takes_height (part->node))
      let_grow (child);
    if (follows_picture && part->node->kind == LOAM_VIEW_CAPTION)
      gtk_label_set_xalign (GTK_LABEL (child), 0.5f);
    follows_picture = is_fitted (part);
  }
}

void
loam_room_arrange_box (LoamPart *part, GtkWidget *box, GtkOrientation orientation)
{
  if (!(part->setting & LOAM_ROOMY))
    return;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    arrange_row (part, box);
  else
    arrange_column (part, box);
}

/* The days of a calendar share the height, and the names above them do not. */
void
loam_room_arrange_grid (LoamPart *part)
{
  if (!(part->setting & LOAM_ROOMY) || !is_board (part->node))
    return;
  LOAM_FOR_EACH_CHILD (cell, part->widget) {
    if (loam_view_is_lane (loam_part_of (cell)->node))
      let_grow (cell);
  }
}

void
loam_room_arrange_tabs (LoamPart *part)
{
  gboolean lines_up = has_any (part->node, is_spread) && !loam_part_is_centered (part);

  if (part->setting & LOAM_ROOMY)
    loam_line_set_place (part->widget, part->control,
                         lines_up ? LOAM_PLACE_START : LOAM_PLACE_MIDDLE);
}
