/* Guesses a tree's size from the window's usual font and spacing. It errs on the large side, since
 * cards that are placed too far apart do less harm than cards that overlap. */

#include "loam-card-size.h"
#include "loam-chart.h"
#include "loam-composition.h"
#include "loam-picture.h"
#include "loam-qr-code.h"
#include "view/outline.h"

#include <math.h>

#define GLYPH_WIDTH 8.0
#define LINE_HEIGHT 21.0
#define SPACING 8.0
#define WRAP_WIDTH 430.0
#define FORM_WIDTH 340.0
#define FIGURE_SCALE 1.7
#define TABLE_ROW_HEIGHT 35.0
/* What the frame of a lone control, or the percentage of a bar, adds to its height. */
#define LONE_EXTRA 10.0
#define TILE_WIDTH 24.0
#define TILE_HEIGHT 16.0
/* In the widest card that follows its content, more fields than this may wrap. */
#define MAX_FIELDS_ACROSS 4

typedef struct {
  double width;
  double height;
} Size;

/* The widths at which text wraps, and to which a picture shrinks. */
typedef struct {
  double text;
  double picture;
  gboolean is_figure; /* The node stands beside others: see loam-composition.h. */
} Room;

static Size measure (const LoamView *node, Room room);

static Size
measure_string (const char *text, double scale, Room room)
{
  Size size = { 0, 0 };
  double line = 0;

  for (const char *p = text ? text : "";; p = g_utf8_next_char (p)) {
    if (*p != '\n' && *p != '\0') {
      line += GLYPH_WIDTH * scale * (g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1);
      continue;
    }
    size.width = MAX (size.width, MIN (line, room.text));
    size.height += MAX (ceil (line / room.text), 1) * LINE_HEIGHT * scale;
    line = 0;
    if (*p == '\0')
      return size;
  }
}

static Size
measure_nothing (const LoamView *node, Room room)
{
  return (Size){ 0, 0 };
}

static Size
measure_text (const LoamView *node, Room room)
{
  double scale = loam_view_kinds[node->kind].text_scale;

  return measure_string (node->text, scale > 0 ? scale : 1, room);
}

static Size
measure_label (const LoamView *node, Room room)
{
  if (node->kind == LOAM_VIEW_EXPANDER && node->flags & LOAM_VIEW_LABEL_HIDDEN)
    return (Size){ 0, 0 };
  return measure_string (node->label, 1, room);
}

static Size
measure_property (const LoamView *node, Room room)
{
  Size text = measure_text (node, room);

  return (Size){ measure_label (node, room).width + text.width, text.height };
}

static Size
measure_empty (const LoamView *node, Room room)
{
  Size title = measure_label (node, room), hint = measure_text (node, room);

  return (Size){ MAX (title.width, hint.width),
                 title.height + hint.height + (node->icon ? 40 : 0) };
}

static Size
measure_chart (const LoamView *node, Room room)
{
  return (Size){ 0, loam_chart_natural_height (node) };
}

/* One that stands beside others is smaller than a hero, and a property has its label above it. */
static Size
measure_figure (const LoamView *node, Room room)
{
  Size value = measure_string (node->text, FIGURE_SCALE, room);
  Size label = node->label ? measure_label (node, room) : (Size){ 0, 0 };

  return (Size){ MAX (value.width, label.width) + TILE_WIDTH,
                 value.height + label.height + TILE_HEIGHT };
}

static Size
measure_child (const LoamView *parent, guint index, Room room)
{
  const LoamView *child = parent->children[index];

  room.is_figure = loam_view_child_is_figure (parent, room.is_figure, child);
  return room.is_figure && !loam_view_is_lane (child) ? measure_figure (child, room)
                                                      : measure (child, room);
}

/* The label beside a control. */
static Size
measure_control (const LoamView *node, Room room)
{
  return (Size){ node->flags & LOAM_VIEW_LABEL_HIDDEN ? 0 : measure_label (node, room).width, 0 };
}

static guint
count_columns (const LoamView *node)
{
  if (node->kind != LOAM_VIEW_GRID)
    return 1;
  if (loam_view_grid_may_wrap (node) && loam_view_is (node->children[0], LOAM_IS_FIELD))
    return MIN ((guint) node->value, MAX_FIELDS_ACROSS);
  return (guint) node->value;
}

/* Children in a column, or in the rows of a grid. */
static Size
measure_children (const LoamView *node, Room room)
{
  guint n_columns = count_columns (node);
  Size size = { 0, 0 }, row = { 0, 0 };

  for (guint i = 0; i < node->n_children; i++) {
    Size child = measure_child (node, i, room);

    if (i > 0 && node->kind != LOAM_VIEW_GRID)
      child.height += loam_view_extra_gap (node->children[i - 1], node->children[i],
                                           i + 1 < node->n_children ? node->children[i + 1] : NULL);
    if (loam_view_is_between_sections (node, node->children[i]))
      child.height += LONE_EXTRA;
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
measure_row (const LoamView *node, Room room)
{
  Size size = { 0, 0 };
  double widest = 0;
  gboolean is_even = TRUE;

  for (guint i = 0; i < node->n_children; i++) {
    Size child = measure_child (node, i, room);

    size = (Size){ size.width + child.width + SPACING, MAX (size.height, child.height) };
    widest = MAX (widest, child.width + SPACING);
    is_even =
        is_even
        && (loam_view_is_lane (node->children[i]) || node->children[i]->kind == LOAM_VIEW_PROPERTY);
  }
  return (Size){ MAX ((is_even ? widest * node->n_children : size.width) - SPACING, 0),
                 size.height };
}

static Size
measure_scrolled (const LoamView *node, Room room)
{
  Size size = measure_children (node, room);
  double around = (node->rows.filter ? 37 : 0) + (node->rows.totals ? 35 : 0);

  if (node->kind == LOAM_VIEW_TABLE)
    size.height = MAX (size.height, TABLE_ROW_HEIGHT * node->n_children);

  return (Size){ MAX (size.width + 28.0 * node->n_strings,
                      node->kind == LOAM_VIEW_LIST ? LOAM_FIT_ROOMY : 0),
                 CLAMP (size.height, LINE_HEIGHT, LOAM_FIT_MAX_HEIGHT) + around };
}

/* A label, and options that each have a button. Of many, only some are shown. */
static Size
measure_options (const LoamView *node, Room room)
{
  Size size = measure_control (node, room);

  for (guint i = 0; i < node->n_strings && size.width < WRAP_WIDTH; i++)
    size.width += measure_string (node->strings[i], 1, room).width + 24;
  return size;
}

/* Fields stand under their labels, as many on a line as fit. The row adds the button. */
static Size
measure_form (const LoamView *node, Room room)
{
  Size size = { FORM_WIDTH, 0 };
  double left = 0;

  if (node->flags & LOAM_VIEW_FOLDED)
    return (Size){ measure_label (node, room).width + 60, 0 };

  for (guint i = 0; i < node->n_children; i++) {
    Size field = measure (node->children[i], room);
    double width = field.width - measure_control (node->children[i], room).width + SPACING;

    if (width > left) {
      size.height += field.height + LINE_HEIGHT + SPACING;
      left = FORM_WIDTH;
    }
    left -= width;
  }
  return size;
}

static Size
measure_tabs (const LoamView *node, Room room)
{
  Size size = { 0, 0 };

  for (guint i = 0; i < node->n_children; i++) {
    Size page = measure (node->children[i], room);

    size = (Size){ MAX (size.width, page.width), MAX (size.height, page.height) };
  }
  return (Size){ MAX (size.width, 100.0 * node->n_children), size.height };
}

static Size
measure_timeline (const LoamView *node, Room room)
{
  return (Size){ 0, 28.0 * CLAMP (node->n_strings, 3, 12) };
}

static Size
measure_image (const LoamView *node, Room room)
{
  Size size;

  loam_picture_measure (node->bytes, &size.width, &size.height);
  return size.width > room.picture ? (Size){ room.picture, size.height * room.picture / size.width }
                                   : size;
}

/* A year takes one band where the card may be as wide as it likes. */
static Size
measure_heatmap (const LoamView *node, Room room)
{
  double n_weeks = CLAMP (node->max - node->min, 0, 3660) / 7 + 2;
  double n_bands = ceil (n_weeks / CLAMP ((room.picture - 32) / 11, 11, 55));
  double pitch = CLAMP (300 * n_bands / n_weeks, 12, 26);

  return (Size){ MAX (32 + pitch * n_weeks / n_bands, 160), n_bands * (7 * pitch + 28) + 20 };
}

static Size
measure_qr_code (const LoamView *node, Room room)
{
  return (Size){ loam_qr_code_side (node->bytes), loam_qr_code_side (node->bytes) };
}

static Size
measure_drawing (const LoamView *node, Room room)
{
  return (Size){ node->numbers[0], node->numbers[1] };
}

static Size
measure (const LoamView *node, Room room)
{
#define RULE(ID, name, widget, content, width, height, ...) { measure_##content, width, height },
  static const struct {
    Size (*content) (const LoamView *node, Room room);
    double width, height;
  } rules[] = { LOAM_VIEW_KINDS (RULE) };
  Size size = rules[node->kind].content (node, room);

  return (Size){ size.width + rules[node->kind].width, size.height + rules[node->kind].height };
}

void
loam_view_estimate_size (const LoamView *root, double kept_width, double *width, double *height)
{
  Size size;

  if (kept_width > 0) {
    double kept = MAX (kept_width, measure (root, (Room){ LOAM_FIT_FIRM_TEXT, 0 }).width);

    size = (Size){ kept, measure (root, (Room){ MIN (kept, WRAP_WIDTH), kept }).height };
  } else {
    size = measure (root, (Room){ WRAP_WIDTH, INFINITY });
  }

  *width = ceil (size.width);
  *height = ceil (size.height);
}
