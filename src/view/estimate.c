/* Guesses a tree's size from the window's usual font and spacing. It errs on the large side, since
 * cards that are placed too far apart do less harm than cards that overlap. */

#include "loam-picture.h"
#include "view/outline.h"

#include <math.h>

#define GLYPH_WIDTH 8.0
#define LINE_HEIGHT 21.0
#define CONTROL_HEIGHT 34.0
#define SPACING 8.0
#define WRAP_WIDTH 430.0
#define SCROLL_HEIGHT 400.0

typedef struct {
  double width;
  double height;
} Size;

static Size measure (const LoamView *node);

static Size
measure_text (const char *text, double scale)
{
  Size size = { 0, 0 };
  double line = 0;

  for (const char *p = text ? text : "";; p = g_utf8_next_char (p)) {
    if (*p != '\n' && *p != '\0') {
      line += GLYPH_WIDTH * scale * (g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1);
      continue;
    }
    size.width = MAX (size.width, MIN (line, WRAP_WIDTH));
    size.height += MAX (ceil (line / WRAP_WIDTH), 1) * LINE_HEIGHT * scale;
    line = 0;
    if (*p == '\0')
      return size;
  }
}

static Size
pad (Size size, double width, double height)
{
  return (Size){ size.width + width, size.height + height };
}

/* Children in rows of that many: one for a column. */
static Size
measure_grid (const LoamView *node, guint n_columns)
{
  Size size = { 0, 0 }, row = { 0, 0 };

  for (guint i = 0; i < node->n_children; i++) {
    Size child = measure (node->children[i]);

    row.width += child.width + SPACING;
    row.height = MAX (row.height, child.height);
    if ((i + 1) % n_columns == 0 || i + 1 == node->n_children) {
      size.width = MAX (size.width, row.width - SPACING);
      size.height += row.height + (size.height > 0 && row.height > 0 ? SPACING : 0);
      row = (Size){ 0, 0 };
    }
  }
  return size;
}

/* Columns side by side are all as wide as the widest. */
static Size
measure_row (const LoamView *node)
{
  Size size = { 0, 0 };
  double widest = 0;
  gboolean is_even = TRUE;

  for (guint i = 0; i < node->n_children; i++) {
    LoamViewKind kind = node->children[i]->kind;
    Size child = measure (node->children[i]);

    size = (Size){ size.width + child.width + SPACING, MAX (size.height, child.height) };
    widest = MAX (widest, child.width + SPACING);
    is_even = is_even && (kind == LOAM_VIEW_COLUMN || kind == LOAM_VIEW_PANEL);
  }
  return (Size){ MAX ((is_even ? widest * node->n_children : size.width) - SPACING, 0),
                 size.height };
}

static Size
measure_scrolled (const LoamView *node)
{
  Size size = measure_grid (node, 1);

  return (Size){ size.width, CLAMP (size.height, LINE_HEIGHT, SCROLL_HEIGHT) };
}

static Size
measure_tabs (const LoamView *node)
{
  Size size = { 0, 0 };

  for (guint i = 0; i < node->n_children; i++) {
    Size page = measure_grid (node->children[i], 1);

    size = (Size){ MAX (size.width, page.width), MAX (size.height, page.height) };
  }
  return (Size){ MAX (size.width, 100.0 * node->n_children),
                 size.height + CONTROL_HEIGHT + SPACING };
}

static Size
measure_control (const LoamView *node)
{
  double label = node->flags & LOAM_VIEW_LABEL_HIDDEN ? 0 : measure_text (node->label, 1).width;

  switch (node->kind) {
  case LOAM_VIEW_BUTTON:
  case LOAM_VIEW_COMMAND:
  case LOAM_VIEW_CHECKBOX:
    return (Size){ label + 44, CONTROL_HEIGHT };
  case LOAM_VIEW_SWITCH:
    return (Size){ label + 60, CONTROL_HEIGHT };
  case LOAM_VIEW_TEXT_AREA:
    return (Size){ 280, 140 };
  case LOAM_VIEW_SLIDER:
    return (Size){ label + 200, CONTROL_HEIGHT + LINE_HEIGHT };
  case LOAM_VIEW_EDITABLE:
    return pad (measure_grid (node, 1), CONTROL_HEIGHT, SPACING);
  case LOAM_VIEW_FORM:
    return pad (measure_grid (node, 1), 0, CONTROL_HEIGHT + SPACING);
  default:
    return (Size){ label + 180, CONTROL_HEIGHT };
  }
}

static Size
picture_size (const LoamView *node)
{
  Size size;

  loam_picture_measure (node->bytes, &size.width, &size.height);
  return size;
}

static Size
measure (const LoamView *node)
{
  if (loam_view_is_control (node))
    return measure_control (node);

  switch (node->kind) {
  case LOAM_VIEW_HERO:
    return pad (measure_text (node->text, 2.6), 16, 0);
  case LOAM_VIEW_CODE:
    return pad (measure_text (node->text, 1), 24, 0);
  case LOAM_VIEW_HEADING:
    return measure_text (node->text, 1.3);
  case LOAM_VIEW_PROPERTY:
    return pad (measure_text (node->text, 1), measure_text (node->label, 1).width + 24, 0);
  case LOAM_VIEW_LINK:
  case LOAM_VIEW_SPINNER:
    return measure_text (node->label, 1);
  case LOAM_VIEW_FAILURE:
    return pad (measure_text (node->text, 1), 24, 24 + CONTROL_HEIGHT + SPACING);
  case LOAM_VIEW_ROW:
  case LOAM_VIEW_ITEM:
    return measure_row (node);
  case LOAM_VIEW_COLUMN:
    return measure_grid (node, 1);
  case LOAM_VIEW_GRID:
    return measure_grid (node, (guint) node->value);
  case LOAM_VIEW_PANEL:
    return pad (measure_grid (node, 1), 24, 24);
  case LOAM_VIEW_SCROLL:
  case LOAM_VIEW_LIST:
    return measure_scrolled (node);
  case LOAM_VIEW_TABLE:
    return pad (measure_scrolled (node), 24.0 * node->n_strings, CONTROL_HEIGHT);
  case LOAM_VIEW_TABS:
    return measure_tabs (node);
  case LOAM_VIEW_EXPANDER:
    return pad (measure_text (node->label, 1), 24, 0);
  case LOAM_VIEW_CHART:
    return (Size){ 360, 220 };
  case LOAM_VIEW_IMAGE:
    return picture_size (node);
  case LOAM_VIEW_DRAWING:
    return (Size){ node->numbers[0], node->numbers[1] };
  case LOAM_VIEW_ICON:
    return (Size){ 32, 32 };
  case LOAM_VIEW_PROGRESS:
    return (Size){ 150, SPACING };
  case LOAM_VIEW_SEPARATOR:
    return (Size){ 1, 1 };
  case LOAM_VIEW_SPACER:
  case LOAM_VIEW_TICK:
  case LOAM_VIEW_KEY:
    return (Size){ 0, 0 };
  default:
    return measure_text (node->text, 1);
  }
}

void
loam_view_estimate_size (const LoamView *root, double *width, double *height)
{
  Size size = measure (root);

  *width = ceil (size.width);
  *height = ceil (size.height);
}
