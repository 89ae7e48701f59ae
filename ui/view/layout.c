/* Rows, columns and the other containers, with the rules that make a card look right although it
 * says nothing about alignment. */

#include "base/labels.h"
#include "base/util.h"
#include "loam-composition.h"
#include "view/grid-layout.h"
#include "view/group.h"
#include "view/part.h"
#include "view/room.h"
#include "view/scroller.h"

#define SCROLL_HEIGHT 320
/* Between tabs and their page, as between any two sections. */
#define TABS_GAP (LOAM_SPACING + 6)
/* This many cells across are a board or a calendar. */
#define MANY_ACROSS 5
#define FEW_ROWS 12
/* More than these are no summary, and are not compared with each other. */
#define MANY_FIGURES 12

/* The children of those kinds, whose list ends in LOAM_VIEW_N_KINDS. */
static guint
count_kinds (const LoamView *node, const LoamViewKind *kinds)
{
  guint count = 0;

  for (; *kinds != LOAM_VIEW_N_KINDS; kinds++)
    for (guint i = 0; i < node->n_children; i++)
      count += node->children[i]->kind == *kinds;
  return count;
}

#define COUNT(node, ...) count_kinds (node, (LoamViewKind[]){ __VA_ARGS__, LOAM_VIEW_N_KINDS })

static guint
count_among (const LoamView *node, LoamViewTraits traits)
{
  guint count = 0;

  for (guint i = 0; i < node->n_children; i++)
    count += loam_view_is (node->children[i], traits);
  return count;
}

static gboolean
is_wide (const LoamView *node)
{
  return loam_view_is (node, LOAM_IS_WIDE) || node->flags & LOAM_VIEW_EXPAND;
}

static gboolean
has_wide_child (const LoamView *row)
{
  for (guint i = 0; i < row->n_children; i++)
    if (is_wide (row->children[i]))
      return TRUE;
  return FALSE;
}

/* A row of buttons, or of columns, shares its width evenly. */
static gboolean
is_even (const LoamPart *row)
{
  const LoamView *node = row->node;

  if (count_among (node, LOAM_IS_BUTTON) == node->n_children)
    return !(row->setting & (LOAM_IN_ITEM | LOAM_IN_ROW)) && !loam_part_is_centered (row)
           && !has_wide_child (node);
  if (COUNT (node, LOAM_VIEW_PROPERTY) == node->n_children)
    return !(row->setting & LOAM_IN_ITEM);
  return COUNT (node, LOAM_VIEW_COLUMN, LOAM_VIEW_PANEL) == node->n_children;
}

/* In a row of words and then controls, the words take up the slack, so that the controls of several
 * rows line up. Answers the index of that child, or -1. */
static int
find_filler (const LoamPart *row)
{
  const LoamView *node = row->node;
  const LoamView *last = node->n_children > 0 ? node->children[node->n_children - 1] : NULL;

  if (!last || has_wide_child (node) || loam_part_is_centered (row))
    return -1;
  if (!(row->setting & LOAM_IN_ITEM) && node->kind != LOAM_VIEW_ITEM
      && !loam_view_is (last, LOAM_IS_CONTROL) && last->kind != LOAM_VIEW_BADGE)
    return -1;

  for (guint i = 0; i < node->n_children; i++) {
    const LoamView *child = node->children[i];

    if ((loam_view_is (child, LOAM_IS_WORDS) || child->kind == LOAM_VIEW_HERO
         || child->kind == LOAM_VIEW_COLUMN)
        && !(child->flags & LOAM_VIEW_LABEL_HIDDEN))
      return (int) i;
  }
  return -1;
}

static void
center_text (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_xalign (GTK_LABEL (widget), 0.5f);
}

/* The rows of a long list and of a table have a fixed height. */
static gboolean
may_wrap (const LoamPart *row)
{
  return !(row->setting & LOAM_ON_ONE_LINE);
}

static void
arrange_row (LoamPart *row, GtkWidget *box)
{
  gboolean even = is_even (row);
  int filler = find_filler (row), index = 0;

  /* Equal widths would make many buttons as wide as the widest, and the row too wide for a card. */
  loam_line_set_even (
      box, even && (row->node->n_children <= 3 || count_among (row->node, LOAM_IS_BUTTON) == 0));

  loam_line_set_wraps (box, may_wrap (row));

  LOAM_FOR_EACH_CHILD (child, box) {
    const LoamView *node = loam_part_of (child)->node;
    gboolean is_tall =
        loam_view_is (node, LOAM_IS_TALL) || node->kind == LOAM_VIEW_PANEL
        || node->kind == LOAM_VIEW_SEPARATOR
        || (even && (loam_view_is (node, LOAM_IS_BOX) || node->kind == LOAM_VIEW_PROPERTY));

    gtk_widget_set_hexpand (child, even || is_wide (node) || index == filler);
    gtk_widget_set_valign (child, is_tall ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    if (node->kind == LOAM_VIEW_EXPANDER && node->flags & LOAM_VIEW_LABEL_HIDDEN)
      gtk_widget_set_valign (child, GTK_ALIGN_START);
    if (index == filler && index > 0
        && loam_view_is (row->node->children[index - 1], LOAM_IS_BUTTON))
      center_text (child);
    if (node->kind == LOAM_VIEW_ICON)
      gtk_image_set_pixel_size (GTK_IMAGE (child), COUNT (row->node, LOAM_VIEW_HERO) > 0 ? 40 : 16);
    index++;
  }
}

static GtkAlign
align_in_column (const LoamPart *column, const LoamPart *part)
{
  gboolean centered = loam_part_is_centered (part);

  if (loam_part_has (part, LOAM_VIEW_EXPAND))
    return GTK_ALIGN_FILL;
  if (loam_view_is (part->node, LOAM_IS_PICTURE))
    return GTK_ALIGN_CENTER;
  if (part->node->kind == LOAM_VIEW_ROW && centered && !has_wide_child (part->node))
    return GTK_ALIGN_CENTER;
  if (!loam_view_is (part->node, LOAM_IS_COMPACT))
    return GTK_ALIGN_FILL;
  if (centered)
    return GTK_ALIGN_CENTER;

  /* Under a big figure, a lone button is the card's main control, and spans it. */
  return loam_view_is (part->node, LOAM_IS_BUTTON)
                 && COUNT (column->node, LOAM_VIEW_HERO, LOAM_VIEW_DRAWING) > 0
             ? GTK_ALIGN_FILL
             : GTK_ALIGN_START;
}

static const LoamView *
node_of (GtkWidget *widget)
{
  return widget ? loam_part_of (widget)->node : NULL;
}

static gboolean
is_row_like (GtkWidget *other, const LoamView *row)
{
  const LoamView *node = node_of (other);

  return node && node->kind == LOAM_VIEW_ROW && node->n_children == row->n_children;
}

/* Long rows of one length make a board or a keypad, where a cell's place has a meaning. */
static gboolean
is_line_of_board (const LoamPart *row)
{
  return row->node->n_children >= MANY_ACROSS - 1
         && (is_row_like (gtk_widget_get_prev_sibling (row->widget), row->node)
             || is_row_like (gtk_widget_get_next_sibling (row->widget), row->node));
}

/* A few lines of words beside something else are read as one thing. */
static gboolean
is_tight (const LoamPart *part)
{
  return part->node->kind == LOAM_VIEW_COLUMN && part->setting & (LOAM_IN_ROW | LOAM_IN_ITEM)
         && COUNT (part->node, LOAM_VIEW_TEXT, LOAM_VIEW_CAPTION, LOAM_VIEW_HEADING, LOAM_VIEW_HERO)
                == part->node->n_children;
}

/* What belongs together is closer than the usual spacing, and a new section is further away. */
static void
space_in_column (const LoamPart *column, const LoamPart *part)
{
  const LoamView *above = node_of (gtk_widget_get_prev_sibling (part->widget));
  const LoamView *below = node_of (gtk_widget_get_next_sibling (part->widget));
  gboolean is_close = column->node->kind == LOAM_VIEW_ITEM || is_tight (column);
  gboolean is_banner = !is_close && loam_view_is_banner (above, part->node, below);
  int gap = above && !is_close ? loam_view_extra_gap (above, part->node, below) : 0;

  gtk_widget_set_margin_top (part->widget, MAX (gap, 0));
  loam_widget_set_css_class (part->widget, "view-attached", gap < 0);
  loam_widget_set_css_class (part->widget, "view-title",
                             loam_view_is_picture_title (above, part->node, below));
  loam_widget_set_css_class (part->widget, "view-banner", is_banner);
  if (is_banner)
    gtk_widget_set_halign (part->widget, GTK_ALIGN_FILL);
}

static void
arrange_column (LoamPart *column, GtkWidget *box)
{
  /* A big figure stands in the middle, unless there are words beside it to line up with. */
  gboolean has_margin = count_among (column->node, LOAM_IS_WORDS) > 0
                        || COUNT (column->node, LOAM_VIEW_BADGE, LOAM_VIEW_ICON) > 0;

  LOAM_FOR_EACH_CHILD (child, box) {
    LoamPart *part = loam_part_of (child);

    gtk_widget_set_halign (child, align_in_column (column, part));
    space_in_column (column, part);
    if (part->node->kind == LOAM_VIEW_ROW)
      loam_line_set_wraps (child, may_wrap (part) && !is_line_of_board (part));
    if (loam_view_is (part->node, LOAM_IS_TALL)
        || (loam_part_has (part, LOAM_VIEW_EXPAND) && !loam_view_is (part->node, LOAM_IS_COMPACT)))
      gtk_widget_set_vexpand (child, TRUE);
    else
      gtk_widget_set_vexpand_set (child, FALSE);

    if (part->node->kind == LOAM_VIEW_HERO && !loam_part_is_centered (part))
      gtk_label_set_xalign (GTK_LABEL (child), has_margin ? 0 : 0.5f);
  }
  loam_line_up_rows (box);
}

/* A chart can use spare height, while a few rows would only leave a hole below them. */
static void
leave_height_to_charts (const LoamPart *column, GtkWidget *box)
{
  if (COUNT (column->node, LOAM_VIEW_CHART) == 0)
    return;
  LOAM_FOR_EACH_CHILD (child, box) {
    const LoamView *node = loam_part_of (child)->node;

    if (loam_view_holds (node) == LOAM_HOLDS_ROWS && node->rows.total <= FEW_ROWS
        && !(node->flags & LOAM_VIEW_EXPAND))
      gtk_widget_set_vexpand (child, FALSE);
  }
}

static LoamSetting
setting_inside (const LoamPart *part)
{
  return (part->setting & LOAM_INHERITED)
         | (loam_part_has (part, LOAM_VIEW_CENTER) ? LOAM_CENTERED : 0);
}

static LoamSetting
setting_for (const LoamView *child, LoamSetting shared, gpointer data)
{
  const LoamPart *parent = data;
  gboolean is_figure =
      !(shared & LOAM_IN_ITEM)
      && loam_view_child_is_figure (parent->node, parent->setting & LOAM_AS_FIGURE, child);

  if (!(parent->setting & (LOAM_IN_ROW | LOAM_IN_ITEM | LOAM_IN_GRID))
      && loam_view_is_between_sections (parent->node, child))
    return shared | LOAM_BETWEEN_SECTIONS;
  if (!is_figure)
    return shared;
  if (loam_view_is_lone_figure (parent->node, child))
    return shared | LOAM_AS_FIGURE | LOAM_AS_LONE_FIGURE;
  if (loam_view_is_lane (parent->node))
    return shared | LOAM_AS_FIGURE | (parent->setting & LOAM_AMONG_LONG_FIGURES);
  return shared | LOAM_AS_FIGURE
         | (parent->node->n_children <= MANY_FIGURES && loam_view_has_long_figure (parent->node)
                ? LOAM_AMONG_LONG_FIGURES
                : 0);
}

void
loam_fill_box (LoamPart *part, GtkWidget *box, GtkOrientation orientation)
{
  gboolean is_row = orientation == GTK_ORIENTATION_HORIZONTAL;

  loam_line_set_orientation (box, orientation);
  loam_reconcile_each (box, part->node, setting_inside (part) | (is_row ? LOAM_IN_ROW : 0),
                       setting_for, part);
  if (is_row)
    arrange_row (part, box);
  else
    arrange_column (part, box);
  loam_room_arrange_box (part, box, orientation);
  if (!is_row)
    leave_height_to_charts (part, box);
}

/* ---- Rows, columns and panels ---- */

static GtkWidget *
build_box (LoamPart *part)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_VERTICAL, LOAM_SPACING);

  if (part->node->kind == LOAM_VIEW_PANEL)
    gtk_widget_add_css_class (box, "view-panel");
  return box;
}

static void
update_box (LoamPart *part, const LoamView *old)
{
  loam_line_set_spacing (part->widget, is_tight (part) ? 2 : LOAM_SPACING);
  loam_fill_box (part, part->widget,
                 part->node->kind == LOAM_VIEW_ROW ? GTK_ORIENTATION_HORIZONTAL
                                                   : GTK_ORIENTATION_VERTICAL);
}

const LoamPartClass loam_box_class = { build_box, update_box };

static void
update_body (LoamPart *part, const LoamView *old)
{
  loam_fill_box (part, part->body, GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
build_scroll (LoamPart *part)
{
  part->body = loam_group_new_box (GTK_ORIENTATION_VERTICAL, LOAM_SPACING);
  return loam_scroller_new (part->body, SCROLL_HEIGHT);
}

const LoamPartClass loam_scroll_class = { build_scroll, update_body };

/* ---- Grids ---- */

static GtkWidget *
build_grid (LoamPart *part)
{
  return loam_group_new (loam_grid_layout_new (), GTK_ACCESSIBLE_ROLE_GROUP);
}

/* Whether it has lines that are read from their start, such as checkboxes or rows. */
static gboolean
has_lines (const LoamView *node)
{
  if (COUNT (node, LOAM_VIEW_ROW, LOAM_VIEW_LIST, LOAM_VIEW_PROPERTY, LOAM_VIEW_PROMPT) > 0)
    return TRUE;
  for (guint i = 0; i < node->n_children; i++) {
    const LoamView *child = node->children[i];

    if (child->kind == LOAM_VIEW_CHECKBOX && child->label && *child->label
        && !(child->flags & LOAM_VIEW_LABEL_HIDDEN))
      return TRUE;
    if (loam_view_is_lane (child) && has_lines (child))
      return TRUE;
  }
  return FALSE;
}

static void
align_in_grid (const LoamPart *part)
{
  gboolean is_small = loam_view_is (part->node, LOAM_IS_COMPACT | LOAM_IS_PICTURE)
                      && !loam_view_is (part->node, LOAM_IS_BUTTON);

  if (is_small)
    gtk_widget_set_halign (part->widget,
                           loam_part_is_centered (part) ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
  if (is_small || part->node->kind == LOAM_VIEW_PROGRESS)
    gtk_widget_set_valign (part->widget, GTK_ALIGN_CENTER);
  if (part->node->kind == LOAM_VIEW_CHART)
    gtk_widget_set_vexpand (part->widget, TRUE);
}

/* Cells with a ground of their own can be close, while others need room to be told apart. */
static int
spacing_of_grid (const LoamView *grid)
{
  if (COUNT (grid, LOAM_VIEW_CHART) > 0)
    return 2 * LOAM_SPACING;
  return grid->value >= MANY_ACROSS || count_among (grid, LOAM_IS_BUTTON) > 0 ? 6 : LOAM_SPACING;
}

static void
update_grid (LoamPart *part, const LoamView *old)
{
  const LoamView *node = part->node;
  /* The cells of a board or a calendar are centred under their titles, unless they have lines. */
  gboolean is_centered = node->value >= MANY_ACROSS && !has_lines (node);

  loam_grid_set_shape (part->widget, (int) node->value, spacing_of_grid (node),
                       loam_view_grid_may_wrap (node));
  loam_widget_set_css_class (part->widget, "view-board", node->value >= MANY_ACROSS);
  loam_reconcile_each (part->widget, node,
                       setting_inside (part) | LOAM_IN_GRID | (is_centered ? LOAM_CENTERED : 0),
                       setting_for, part);
  LOAM_FOR_EACH_CHILD (child, part->widget) {
    align_in_grid (loam_part_of (child));
  }
  loam_room_arrange_grid (part);
}

const LoamPartClass loam_grid_class = { build_grid, update_grid };

/* ---- Expanders and tabs ---- */

/* An expander without its label is a button with a popover, and so never makes its card grow. */
static GtkWidget *
build_details (LoamPart *part)
{
  GtkWidget *button = gtk_menu_button_new ();
  GtkWidget *popover = gtk_popover_new ();

  gtk_widget_add_css_class (part->body, "view-details-body");
  gtk_popover_set_child (GTK_POPOVER (popover), part->body);
  g_signal_connect (popover, "show", G_CALLBACK (loam_anchor_popover), NULL);
  part->control = gtk_image_new ();
  gtk_menu_button_set_child (GTK_MENU_BUTTON (button), part->control);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (button), popover);
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (button), FALSE);
  gtk_widget_add_css_class (button, "view-details");
  gtk_widget_set_valign (button, GTK_ALIGN_START);
  part->widget = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 0);
  part->label = loam_group_add (part->widget, button);
  return part->widget;
}

static void
update_details (LoamPart *part)
{
  loam_set_icon (part->control, part->node->icon ? part->node->icon : "view-more");
  loam_widget_set_tooltip_and_label (part->label, loam_part_label (part));
  loam_widget_set_accessible_label (gtk_widget_get_first_child (part->label),
                                    loam_part_label (part));
}

static GtkWidget *
build_expander (LoamPart *part)
{
  part->body = loam_group_new_box (GTK_ORIENTATION_VERTICAL, LOAM_SPACING);
  if (loam_part_has (part, LOAM_VIEW_LABEL_HIDDEN))
    return build_details (part);

  GtkWidget *expander = gtk_expander_new ("");

  gtk_widget_set_margin_top (part->body, LOAM_SPACING);
  gtk_expander_set_child (GTK_EXPANDER (expander), part->body);
  return expander;
}

static void
update_expander (LoamPart *part, const LoamView *old)
{
  if (!GTK_IS_EXPANDER (part->widget)) {
    update_details (part);
  } else if (!old || g_strcmp0 (old->label, part->node->label) != 0) {
    gtk_expander_set_label (GTK_EXPANDER (part->widget), loam_part_label (part));
    loam_widget_set_accessible_label (part->widget, loam_part_label (part));
  }
  update_body (part, old);
}

const LoamPartClass loam_expander_class = { build_expander, update_expander };

static GtkWidget *
build_tabs (LoamPart *part)
{
  GtkWidget *box = loam_group_new_box (GTK_ORIENTATION_VERTICAL, TABS_GAP);

  part->control = loam_group_add (box, gtk_stack_switcher_new ());
  part->body = loam_group_add (box, gtk_stack_new ());
  gtk_widget_remove_css_class (part->control, "linked");
  gtk_stack_set_vhomogeneous (GTK_STACK (part->body), FALSE);
  gtk_stack_switcher_set_stack (GTK_STACK_SWITCHER (part->control), GTK_STACK (part->body));
  return box;
}

/* In a narrow card, titles are cut short so that every tab stays in sight. */
static void
shorten_titles (GtkWidget *switcher)
{
  LOAM_FOR_EACH_CHILD (button, switcher) {
    GtkWidget *title = GTK_IS_BUTTON (button) ? gtk_button_get_child (GTK_BUTTON (button)) : NULL;

    if (GTK_IS_LABEL (title)
        && gtk_label_get_ellipsize (GTK_LABEL (title)) == PANGO_ELLIPSIZE_NONE) {
      gtk_label_set_ellipsize (GTK_LABEL (title), PANGO_ELLIPSIZE_END);
      gtk_label_set_width_chars (GTK_LABEL (title), 4);
      loam_label_offer_whole_text (title);
    }
  }
}

/* Pages are kept by position, since a title often holds a count that changes. */
static void
update_tabs (LoamPart *part, const LoamView *old)
{
  GtkStack *stack = GTK_STACK (part->body);
  GtkWidget *page = gtk_widget_get_first_child (part->body);

  for (guint i = 0; i < part->node->n_children; i++) {
    LoamView *tab = part->node->children[i];

    if (page) {
      loam_part_patch (loam_part_of (page), tab, setting_inside (part));
    } else {
      page = loam_part_build (tab, setting_inside (part));
      gtk_stack_add_child (stack, page);
    }
    gtk_stack_page_set_title (gtk_stack_get_page (stack, page),
                              loam_part_label (loam_part_of (page)));
    page = gtk_widget_get_next_sibling (page);
  }

  while (page) {
    GtkWidget *next = gtk_widget_get_next_sibling (page);

    gtk_stack_remove (stack, page);
    page = next;
  }
  shorten_titles (part->control);
  loam_room_arrange_tabs (part);
}

const LoamPartClass loam_tabs_class = { build_tabs, update_tabs };

/* ---- Gaps ---- */

static GtkWidget *
build_spacer (LoamPart *part)
{
  return loam_group_new (NULL, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

const LoamPartClass loam_spacer_class = { build_spacer };

static GtkWidget *
build_separator (LoamPart *part)
{
  return gtk_separator_new (part->setting & LOAM_IN_ROW ? GTK_ORIENTATION_VERTICAL
                                                        : GTK_ORIENTATION_HORIZONTAL);
}

const LoamPartClass loam_separator_class = { build_separator };
