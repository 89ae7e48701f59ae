/* Guesses a tree's size from the window's usual font and spacing. It errs on the large side, since
 * cards that are placed too far apart do less harm than cards that overlap. */

#include "loam-picture.h"
#include "view/outline.h"

#include <math.h>

#define GLYPH_WIDTH 8.0
#define LINE_HEIGHT 21.0
#define SPACING 8.0
#define WRAP_WIDTH 430.0
#define SCROLL_HEIGHT 400.0

typedef struct {
  double width;
  double height;
} Size;

static Size measure (const LoamView *node);

static Size
measure_string (const char *text, double scale)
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
measure_nothing (const LoamView *node)
{
  return (Size){ 0, 0 };
}

static Size
measure_text (const LoamView *node)
{
  double scale = loam_view_kinds[node->kind].text_scale;

  return measure_string (node->text, scale > 0 ? scale : 1);
}

static Size
measure_label (const LoamView *node)
{
  if (node->kind == LOAM_VIEW_EXPANDER && node->flags & LOAM_VIEW_LABEL_HIDDEN)
    return (Size){ 0, 0 };
  return measure_string (node->label, 1);
}

static Size
measure_property (const LoamView *node)
{
  Size text = measure_text (node);

  return (Size){ measure_label (node).width + text.width, text.height };
}

/* The label beside a control. */
static Size
measure_control (const LoamView *node)
{
  return (Size){ node->flags & LOAM_VIEW_LABEL_HIDDEN ? 0 : measure_label (node).width, 0 };
}

/* Children in a column, or in the rows of a grid. */
static Size
measure_children (const LoamView *node)
{
  guint n_columns = node->kind == LOAM_VIEW_GRID ? (guint) node->value : 1;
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
  Size size = measure_children (node);

  return (Size){ size.width + 24.0 * node->n_strings,
                 CLAMP (size.height, LINE_HEIGHT, SCROLL_HEIGHT) };
}

static Size
measure_tabs (const LoamView *node)
{
  Size size = { 0, 0 };

  for (guint i = 0; i < node->n_children; i++) {
    Size page = measure (node->children[i]);

    size = (Size){ MAX (size.width, page.width), MAX (size.height, page.height) };
  }
  return (Size){ MAX (size.width, 100.0 * node->n_children), size.height };
}

static Size
measure_image (const LoamView *node)
{
  Size size;

  loam_picture_measure (node->bytes, &size.width, &size.height);
  return size;
}

static Size
measure_drawing (const LoamView *node)
{
  return (Size){ node->numbers[0], node->numbers[1] };
}

static Size
measure (const LoamView *node)
{
#define RULE(ID, name, widget, content, width, height, ...) { measure_##content, width, height },
  static const struct {
    Size (*content) (const LoamView *node);
    double width, height;
  } rules[] = { LOAM_VIEW_KINDS (RULE) };
  Size size = rules[node->kind].content (node);

  return (Size){ size.width + rules[node->kind].width, size.height + rules[node->kind].height };
}

void
loam_view_estimate_size (const LoamView *root, double *width, double *height)
{
  Size size = measure (root);

  *width = ceil (size.width);
  *height = ceil (size.height);
}
