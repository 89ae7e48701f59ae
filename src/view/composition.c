#include "loam-composition.h"

#include "loam-card-size.h"

#define MANY_LANES 5
#define MANY_SECTIONS 24

#define SECTION_GAP 6
/* The class view-attached has this margin. */
#define ATTACHED_GAP (-6)

gboolean
loam_view_is_lane (const LoamView *node)
{
  return node->kind == LOAM_VIEW_COLUMN || node->kind == LOAM_VIEW_PANEL;
}

static guint
count_kind (const LoamView *node, LoamViewKind kind)
{
  guint count = 0;

  for (guint i = 0; i < node->n_children; i++)
    count += node->children[i]->kind == kind;
  return count;
}

static guint
count_lanes (const LoamView *node)
{
  return count_kind (node, LOAM_VIEW_COLUMN) + count_kind (node, LOAM_VIEW_PANEL);
}

static gboolean
is_side_by_side (const LoamView *node)
{
  return node->kind == LOAM_VIEW_ROW || (node->kind == LOAM_VIEW_GRID && node->value > 1);
}

/* One property, and nothing but trimmings with it. */
static gboolean
is_tile (const LoamView *lane)
{
  return count_kind (lane, LOAM_VIEW_PROPERTY) == 1
         && count_kind (lane, LOAM_VIEW_CAPTION) + count_kind (lane, LOAM_VIEW_PROGRESS)
                    + count_kind (lane, LOAM_VIEW_BADGE) + count_kind (lane, LOAM_VIEW_ICON)
                == lane->n_children - 1;
}

gboolean
loam_view_child_is_figure (const LoamView *parent, gboolean parent_is_figure, const LoamView *child)
{
  gboolean is_hero = child->kind == LOAM_VIEW_HERO;

  if (!is_hero && child->kind != LOAM_VIEW_PROPERTY && !loam_view_is_lane (child))
    return FALSE;
  if (loam_view_is_lone_figure (parent, child))
    return TRUE;
  if (loam_view_is_lane (parent))
    return parent_is_figure && (child->kind != LOAM_VIEW_PROPERTY || is_tile (parent));
  if (!is_side_by_side (parent))
    return FALSE;
  /* The marks of a game are heroes in cells that can be clicked, and stay large. */
  if (loam_view_is_lane (child))
    return count_lanes (parent) > 1
           && !(child->flags & LOAM_VIEW_CLICKABLE && child->n_children == 1);
  return !is_hero && parent->n_children > 1
         && count_kind (parent, LOAM_VIEW_PROPERTY) == parent->n_children;
}

gboolean
loam_view_has_long_figure (const LoamView *node)
{
  for (guint i = 0; i < node->n_children; i++) {
    const LoamView *child = node->children[i];

    if (loam_view_is_lane (child) && loam_view_has_long_figure (child))
      return TRUE;
    if (!loam_view_is_lane (child) && loam_view_child_is_figure (node, TRUE, child)
        && g_utf8_strlen (loam_view_shown_text (child), -1) > LOAM_FIGURE_LENGTH)
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_picture (const LoamView *node)
{
  return node->kind == LOAM_VIEW_CHART || node->kind == LOAM_VIEW_HEATMAP
         || node->kind == LOAM_VIEW_MAP || loam_view_holds (node) == LOAM_HOLDS_EVENTS;
}

static gboolean
is_table (const LoamView *node)
{
  return node->kind == LOAM_VIEW_TABLE || node->kind == LOAM_VIEW_RECORDS;
}

static gboolean
shows (const LoamView *node, gboolean (*test) (const LoamView *node))
{
  if (test (node))
    return TRUE;
  for (guint i = 0; loam_view_is (node, LOAM_IS_CONTAINER) && i < node->n_children; i++)
    if (shows (node->children[i], test))
      return TRUE;
  return FALSE;
}

static gboolean
has_table_and_picture (const LoamView *node)
{
  for (guint i = 0; i < node->n_children; i++) {
    const LoamView *child = node->children[i];

    for (guint page = 0; child->kind == LOAM_VIEW_TABS && page < child->n_children; page++)
      if (has_table_and_picture (child->children[page]))
        return TRUE;
  }
  return shows (node, is_table) && shows (node, is_picture);
}

int
loam_view_max_height (const LoamView *root)
{
  return root && has_table_and_picture (root) ? LOAM_FIT_TALLEST : LOAM_FIT_MAX_HEIGHT;
}

static gboolean
is_block (const LoamView *node)
{
  return is_picture (node) || is_table (node) || node->kind == LOAM_VIEW_TABS
         || node->kind == LOAM_VIEW_FORM || loam_view_holds (node) == LOAM_HOLDS_ROWS
         || (is_side_by_side (node) && node->n_children > 1
             && count_lanes (node) + count_kind (node, LOAM_VIEW_PROPERTY) == node->n_children);
}

/* A heading, by itself or at the start of a row. */
static gboolean
is_title (const LoamView *node)
{
  return node->kind == LOAM_VIEW_HEADING
         || (node->kind == LOAM_VIEW_ROW && node->n_children > 0
             && node->children[0]->kind == LOAM_VIEW_HEADING);
}

static gboolean
is_section (const LoamView *node)
{
  return is_picture (node) || is_table (node) || node->kind == LOAM_VIEW_TABS;
}

gboolean
loam_view_is_lone_figure (const LoamView *parent, const LoamView *child)
{
  guint top;

  if (child->kind != LOAM_VIEW_PROPERTY || parent->kind != LOAM_VIEW_COLUMN)
    return FALSE;
  top = is_title (parent->children[0]);
  return top + 1 < parent->n_children && parent->children[top] == child
         && parent->children[top + 1]->kind != LOAM_VIEW_PROPERTY
         && g_utf8_strlen (loam_view_shown_text (child), -1) <= LOAM_FIGURE_LENGTH
         && shows (parent, is_section);
}

static gboolean
goes_with (const LoamView *node, const LoamView *neighbour)
{
  if (node->kind == LOAM_VIEW_PROGRESS)
    return neighbour->kind == LOAM_VIEW_TEXT || neighbour->kind == LOAM_VIEW_CAPTION;
  return loam_view_is (neighbour, LOAM_IS_CONTROL) && !loam_view_is (neighbour, LOAM_IS_BUTTON)
         && !is_block (neighbour);
}

gboolean
loam_view_is_between_sections (const LoamView *parent, const LoamView *child)
{
  if (parent->kind != LOAM_VIEW_COLUMN || parent->n_children > MANY_SECTIONS
      || (child->kind != LOAM_VIEW_PROGRESS && child->kind != LOAM_VIEW_NUMBER
          && child->kind != LOAM_VIEW_CHOICE))
    return FALSE;
  for (guint i = 1; i < parent->n_children; i++) {
    const LoamView *above = parent->children[i - 1], *below = parent->children[i];

    if ((above == child && goes_with (child, below))
        || (below == child && goes_with (child, above)))
      return FALSE;
  }
  return shows (parent, is_section);
}

gboolean
loam_view_is_banner (const LoamView *above, const LoamView *node, const LoamView *below)
{
  return node->kind == LOAM_VIEW_BADGE && below && is_block (below)
         && (!above || is_block (above) || above->kind == LOAM_VIEW_PROPERTY
             || above->kind == LOAM_VIEW_PROGRESS);
}

static gboolean
is_captioned (const LoamView *node)
{
  return node->kind == LOAM_VIEW_HERO || node->kind == LOAM_VIEW_HEADING
         || node->kind == LOAM_VIEW_TEXT || node->kind == LOAM_VIEW_PROPERTY;
}

gboolean
loam_view_is_picture_title (const LoamView *above, const LoamView *node, const LoamView *below)
{
  return node->kind == LOAM_VIEW_CAPTION && below && is_picture (below)
         && !(above && (is_captioned (above) || is_title (above)));
}

int
loam_view_extra_gap (const LoamView *above, const LoamView *node, const LoamView *below)
{
  if (node->kind == LOAM_VIEW_CAPTION && is_captioned (above))
    return ATTACHED_GAP;
  if (node->kind == LOAM_VIEW_HERO && above->kind == LOAM_VIEW_CAPTION)
    return ATTACHED_GAP;
  if (is_title (above) || above->kind == LOAM_VIEW_SEPARATOR)
    return 0;
  if (above->kind == LOAM_VIEW_CAPTION && is_picture (node))
    return 0;
  if (is_title (node) || loam_view_is_picture_title (above, node, below))
    return SECTION_GAP;
  return is_block (above) || is_block (node) ? SECTION_GAP : 0;
}

/* It says what it is by itself, so it needs no title above its column. */
static gboolean
stands_alone (const LoamView *grid, const LoamView *cell)
{
  if (loam_view_is_lane (cell))
    return grid->value < MANY_LANES && !(cell->flags & LOAM_VIEW_CLICKABLE && cell->n_children < 2);
  if (loam_view_is (cell, LOAM_IS_CONTROL))
    return !loam_view_is (cell, LOAM_IS_BUTTON) && !(cell->flags & LOAM_VIEW_LABEL_HIDDEN)
           && cell->label && *cell->label;
  return cell->kind == LOAM_VIEW_PROPERTY || cell->kind == LOAM_VIEW_CHART
         || cell->kind == LOAM_VIEW_IMAGE;
}

gboolean
loam_view_grid_may_wrap (const LoamView *grid)
{
  if (grid->n_children <= grid->value)
    return grid->n_children > 1;
  for (guint i = 0; i < grid->n_children; i++)
    if (!stands_alone (grid, grid->children[i]))
      return FALSE;
  return TRUE;
}

gboolean
loam_view_is_wide_board (const LoamView *node)
{
  return count_lanes (node) >= MANY_LANES
         && (node->kind == LOAM_VIEW_ROW
             || (node->kind == LOAM_VIEW_GRID && node->value >= MANY_LANES));
}
