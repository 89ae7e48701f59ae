/* The controls that are not typed in: buttons, toggles, sliders, choices and dates. */

#include "base/compat.h"
#include "base/labels.h"
#include "base/util.h"
#include "loam-locale.h"
#include "view/group.h"
#include "view/part.h"
#include "view/pickers.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* A choice with more options than this can be searched. */
#define MANY_OPTIONS 12

static gboolean
hides_label (const LoamPart *part)
{
  return loam_part_has (part, LOAM_VIEW_LABEL_HIDDEN) || part->setting & LOAM_IN_TABLE
         || !*loam_part_label (part);
}

GtkWidget *
loam_labelled_new (LoamPart *part, GtkWidget *control)
{
  part->widget = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, LOAM_SPACING);
  part->label = loam_group_add (part->widget, loam_wrapping_label_new (NULL, NULL));
  part->control = loam_group_add (part->widget, control);
  gtk_label_set_wrap_mode (GTK_LABEL (part->label), PANGO_WRAP_WORD);
  return part->widget;
}

/* In a form every label stands above its control, so that short fields can share a line. */
static void
update_form_label (LoamPart *part)
{
  gboolean is_required = loam_part_has (part, LOAM_VIEW_REQUIRED);
  g_autofree char *text = g_strconcat (loam_part_label (part), is_required ? "\u00a0*" : "", NULL);

  gtk_label_set_label (GTK_LABEL (part->label), text);
  gtk_label_set_max_width_chars (GTK_LABEL (part->label), 30);
  gtk_widget_set_tooltip_text (part->label, is_required ? _ ("Required") : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (part->control), GTK_ACCESSIBLE_PROPERTY_REQUIRED,
                                  is_required, -1);
}

void
loam_labelled_update (LoamPart *part, gboolean is_wide)
{
  GtkWidget *line = gtk_widget_get_parent (part->label);
  GtkWidget *control = gtk_widget_get_next_sibling (part->label);
  gboolean in_form = part->setting & LOAM_IN_FORM;
  /* In a grid, a label beside its control would seem to belong to the one in the cell before. */
  gboolean in_cell = part->setting & LOAM_IN_GRID && part->node->kind != LOAM_VIEW_SWITCH;
  gboolean is_above = is_wide || in_form || in_cell;
  gboolean shows_label = !hides_label (part) && !(is_wide && part->setting & LOAM_IN_ROW);
  gboolean is_switch = part->node->kind == LOAM_VIEW_SWITCH;
  gboolean fills = is_wide || (!is_switch && !in_form && !shows_label);

  loam_line_set_orientation (line,
                             is_above ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  loam_line_set_spacing (line, is_above ? 4 : 12);
  gtk_label_set_label (GTK_LABEL (part->label), loam_part_label (part));
  gtk_widget_set_visible (part->label, shows_label);
  gtk_widget_set_hexpand (part->label, !fills && !in_form);
  loam_widget_set_css_class (part->label, "view-caption", is_above);
  loam_widget_set_css_class (line, "view-control-row",
                             part->setting & LOAM_BETWEEN_SECTIONS && shows_label && !is_above);
  gtk_widget_set_hexpand (control, fills);
  gtk_widget_set_halign (control, in_form && is_switch ? GTK_ALIGN_START : GTK_ALIGN_FILL);
  gtk_widget_set_valign (control, is_above && !is_switch ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  loam_widget_set_accessible_label (part->control, loam_part_label (part));
  if (in_form)
    update_form_label (part);
}

/* Scrolling pans the canvas, and must not change whatever number passes under the pointer. */
void
loam_ignore_scrolling (GtkWidget *control)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (control);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

/* GTK 4.8 places a popover by its parent's size before zooming, but gets a single point right. */
void
loam_anchor_popover (GtkWidget *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (popover);
  int width = gtk_widget_get_width (parent), height = gtk_widget_get_height (parent);
  gboolean at_start = gtk_widget_get_halign (popover) == GTK_ALIGN_START;
  gboolean is_rtl = gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL;
  GdkRectangle point = { at_start ? (is_rtl ? width : 0) : width / 2, height, 1, 1 };
  graphene_rect_t bounds;
  gboolean is_zoomed =
      gtk_widget_compute_bounds (parent, GTK_WIDGET (gtk_widget_get_root (parent)), &bounds)
      && fabsf (bounds.size.height - (float) height) > 1;

  gtk_popover_set_pointing_to (GTK_POPOVER (popover), is_zoomed ? &point : NULL);
  loam_compat_close_when_unmapped (popover);
}

/* ---- Buttons ---- */

static void
on_clicked (LoamPart *part)
{
  if (part->node->kind == LOAM_VIEW_BUTTON)
    loam_part_emit (part, LOAM_INPUT_ACTIVATE, NULL);
  else if (strcmp (loam_part_text (part), "reply") == 0)
    gtk_widget_activate_action (part->widget, "card.reply", NULL);
}

static GtkWidget *
build_button (LoamPart *part)
{
  part->widget = gtk_button_new ();
  loam_part_connect (part, part->widget, "clicked", G_CALLBACK (on_clicked));
  return part->widget;
}

static GtkWidget *
new_button_face (const char *icon, const char *label)
{
  GtkWidget *face = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 6);

  loam_set_icon (loam_group_add (face, gtk_image_new ()), icon);
  if (label)
    loam_group_add (face, gtk_label_new (label));
  gtk_widget_set_halign (face, GTK_ALIGN_CENTER);
  return face;
}

static void
update_button_face (LoamPart *part, gboolean is_icon_only)
{
  const char *label = loam_part_label (part);

  if (part->node->icon) {
    gtk_button_set_child (GTK_BUTTON (part->widget),
                          new_button_face (part->node->icon, is_icon_only ? NULL : label));
  } else {
    GtkLabel *face;

    gtk_button_set_label (GTK_BUTTON (part->widget), label);
    face = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (part->widget)));
    gtk_label_set_wrap (face,
                        g_utf8_strlen (label, -1) > 24 && !(part->setting & LOAM_ON_ONE_LINE));
    gtk_label_set_justify (face, GTK_JUSTIFY_CENTER);
    gtk_label_set_max_width_chars (face, 40);
  }
  loam_widget_set_accessible_label (part->widget, label);
}

static void
update_button (LoamPart *part, const LoamView *old)
{
  const LoamView *node = part->node;
  gboolean is_icon_only =
      node->icon && (loam_part_has (part, LOAM_VIEW_LABEL_HIDDEN) || !*loam_part_label (part));
  gboolean is_loud = loam_part_has (part, LOAM_VIEW_SUGGESTED) || part->color_class;
  gboolean is_short = is_icon_only || g_utf8_strlen (loam_part_label (part), -1) <= 2;
  /* Buttons in list rows are flat, because a column of framed ones would dominate the rows. */
  gboolean is_flat = loam_part_has (part, LOAM_VIEW_FLAT)
                     || (part->setting & LOAM_IN_ITEM && !is_loud && !(part->setting & LOAM_IN_GRID)
                         && (is_short || loam_part_has (part, LOAM_VIEW_DESTRUCTIVE)));

  if (!old || old->flags != node->flags || g_strcmp0 (old->label, node->label) != 0
      || g_strcmp0 (old->icon, node->icon) != 0)
    update_button_face (part, is_icon_only);
  if (is_icon_only && !node->tooltip)
    gtk_widget_set_tooltip_text (part->widget, loam_part_label (part));

  loam_widget_set_css_class (part->widget, "flat", is_flat);
  loam_widget_set_css_class (part->widget, "view-short", is_short || part->setting & LOAM_IN_GRID);
  loam_widget_set_css_class (part->widget, "suggested-action",
                             loam_part_has (part, LOAM_VIEW_SUGGESTED) && !is_flat);
  loam_widget_set_css_class (part->widget, "destructive-action",
                             loam_part_has (part, LOAM_VIEW_DESTRUCTIVE) && !is_flat);
  loam_widget_set_css_class (part->widget, "error",
                             loam_part_has (part, LOAM_VIEW_DESTRUCTIVE) && is_flat);
}

const LoamPartClass loam_button_class = { build_button, update_button };

/* ---- Checkboxes and switches ---- */

static GtkWidget *
build_toggle (LoamPart *part)
{
  if (part->node->kind == LOAM_VIEW_SWITCH) {
    loam_labelled_new (part, gtk_switch_new ());
  } else {
    part->widget = part->control = gtk_check_button_new ();
    part->label = loam_wrapping_label_new (NULL, NULL);
    gtk_check_button_set_child (GTK_CHECK_BUTTON (part->widget), part->label);
  }
  loam_part_connect (part, part->control, "notify::active", G_CALLBACK (loam_part_emit_value));
  return part->widget;
}

static void
update_toggle (LoamPart *part, const LoamView *old)
{
  gboolean on_one_line = part->setting & LOAM_ON_ONE_LINE;

  if (part->node->kind == LOAM_VIEW_SWITCH) {
    loam_labelled_update (part, FALSE);
    return;
  }

  gtk_label_set_label (GTK_LABEL (part->label), loam_part_label (part));
  gtk_label_set_wrap (GTK_LABEL (part->label), !on_one_line);
  gtk_label_set_ellipsize (GTK_LABEL (part->label),
                           on_one_line ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  if (on_one_line && !old)
    loam_label_offer_whole_text (part->label);
  gtk_widget_set_visible (part->label, !hides_label (part));
  loam_widget_set_accessible_label (part->widget, loam_part_label (part));
}

static GVariant *
get_toggle (LoamPart *part)
{
  gboolean active;

  g_object_get (part->control, "active", &active, NULL);
  return g_variant_new_boolean (active);
}

static void
set_toggle (LoamPart *part, GVariant *value)
{
  g_object_set (part->control, "active", g_variant_get_boolean (value), NULL);
}

static void
sync_toggle (LoamPart *part)
{
  loam_part_set_value (part, g_variant_new_boolean (part->node->value != 0));
}

const LoamPartClass loam_toggle_class = { build_toggle, update_toggle, sync_toggle, get_toggle,
                                          set_toggle };

/* ---- Sliders ---- */

static double
slider_step (const LoamView *node)
{
  return node->step > 0 ? node->step
                        : pow (10, floor (log10 (MAX (node->max - node->min, 1e-9))) - 2);
}

static GVariant *
get_slider (LoamPart *part)
{
  const LoamView *node = part->node;
  double step = slider_step (node), value = gtk_range_get_value (GTK_RANGE (part->control));
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* Printing to 12 digits removes rounding noise, as in 0.30000000000000004. */
  value = value < node->max ? node->min + round ((value - node->min) / step) * step : value;
  g_ascii_formatd (digits, sizeof digits, "%.12g", CLAMP (value, node->min, node->max));
  return g_variant_new_double (g_ascii_strtod (digits, NULL));
}

static void
on_slid (LoamPart *part)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (get_slider (part));
  double last = part->pending ? g_variant_get_double (part->pending->value) : part->node->value;

  if (g_variant_get_double (value) != last)
    loam_part_emit (part, LOAM_INPUT_ACTIVATE, value);
}

static GtkWidget *
build_slider (LoamPart *part)
{
  GtkWidget *caption = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, LOAM_SPACING);

  part->widget = loam_group_new_box (GTK_ORIENTATION_VERTICAL, 0);
  part->body = loam_group_add (part->widget, caption);
  part->label = loam_group_add (caption, loam_wrapping_label_new (NULL, NULL));
  part->extra = loam_group_add (caption, gtk_label_new (NULL));
  part->control = loam_group_add (part->widget, gtk_scale_new (GTK_ORIENTATION_HORIZONTAL, NULL));
  gtk_widget_set_hexpand (part->label, TRUE);
  gtk_widget_add_css_class (part->extra, "view-label");
  gtk_widget_add_css_class (part->extra, "numeric");
  loam_ignore_scrolling (part->control);
  loam_part_connect (part, part->control, "value-changed", G_CALLBACK (on_slid));
  return part->widget;
}

static void
update_slider (LoamPart *part, const LoamView *old)
{
  gtk_label_set_label (GTK_LABEL (part->label), loam_part_label (part));
  gtk_label_set_label (GTK_LABEL (part->extra), loam_part_text (part));
  gtk_widget_set_visible (part->body, !hides_label (part));
  gtk_range_set_range (GTK_RANGE (part->control), part->node->min, part->node->max);
  gtk_range_set_increments (GTK_RANGE (part->control), slider_step (part->node),
                            10 * slider_step (part->node));
  loam_widget_set_accessible_label (part->control, loam_part_label (part));
}

static void
sync_slider (LoamPart *part)
{
  gtk_range_set_value (GTK_RANGE (part->control), part->node->value);
}

const LoamPartClass loam_slider_class = { build_slider, update_slider, sync_slider, get_slider };

/* ---- Choices ---- */

/* A drop-down always has something selected, so "nothing yet" is an extra, last option. */
static GVariant *
get_choice (LoamPart *part)
{
  return g_variant_new_uint32 (gtk_drop_down_get_selected (GTK_DROP_DOWN (part->control)));
}

static void
set_choice (LoamPart *part, GVariant *value)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (part->control),
                              MIN (g_variant_get_uint32 (value), part->node->n_strings));
}

static void
sync_choice (LoamPart *part)
{
  loam_part_set_value (
      part, g_variant_new_uint32 (part->node->value < 0 ? G_MAXUINT : (guint) part->node->value));
}

static void
on_chosen (LoamPart *part)
{
  if (gtk_drop_down_get_selected (GTK_DROP_DOWN (part->control)) < part->node->n_strings
      || part->setting & LOAM_IN_FORM)
    loam_part_emit_value (part);
}

static void
set_up_short_option (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0f, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand",
                                               TRUE, NULL));
}

static void
bind_short_option (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_label (GTK_LABEL (gtk_list_item_get_child (item)),
                       gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* In a form, the button has one width whatever is chosen, so that the other fields stay put. */
static void
shorten_chosen_option (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_short_option), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_short_option), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);
}

static int
guess_options_width (const LoamView *node)
{
  glong longest = 0;

  for (guint i = 0; i < node->n_strings; i++)
    longest = MAX (longest, g_utf8_strlen (loam_view_shown_strings (node)[i], -1));
  return (int) CLAMP (longest, 5, 16) * 8 + 44;
}

static GtkWidget *
build_choice (LoamPart *part)
{
  GtkExpression *text = gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  loam_labelled_new (part, gtk_drop_down_new (NULL, text));
  loam_compat_search_substrings (GTK_DROP_DOWN (part->control));
  if (part->setting & LOAM_IN_FORM)
    shorten_chosen_option (GTK_DROP_DOWN (part->control));
  LOAM_FOR_EACH_CHILD (child, part->control) {
    if (GTK_IS_POPOVER (child))
      g_signal_connect (child, "show", G_CALLBACK (loam_anchor_popover), NULL);
  }
  loam_part_connect (part, part->control, "notify::selected", G_CALLBACK (on_chosen));
  return part->widget;
}

/* A field of a form that may be left empty has a minimum of -1. */
static gboolean
offers_nothing (const LoamView *node)
{
  return node->value < 0 || node->min < 0;
}

static gboolean
has_same_options (const LoamView *a, const LoamView *b)
{
  return a->n_strings == b->n_strings && offers_nothing (a) == offers_nothing (b)
         && (a->n_strings == 0
             || g_strv_equal ((const char **) a->strings, (const char **) b->strings));
}

static void
update_choice (LoamPart *part, const LoamView *old)
{
  g_autoptr (GtkStringList) options = NULL;

  loam_labelled_update (part, (part->setting & LOAM_IN_FORM) != 0);
  if (old && has_same_options (old, part->node))
    return;

  options = gtk_string_list_new (loam_view_shown_strings (part->node));
  if (part->setting & LOAM_IN_FORM)
    gtk_widget_set_size_request (part->control, guess_options_width (part->node), -1);
  if (offers_nothing (part->node))
    gtk_string_list_append (options, "—");
  gtk_drop_down_set_model (GTK_DROP_DOWN (part->control), G_LIST_MODEL (options));
  gtk_drop_down_set_enable_search (GTK_DROP_DOWN (part->control),
                                   part->node->n_strings > MANY_OPTIONS);
  sync_choice (part);
}

const LoamPartClass loam_choice_class = { build_choice, update_choice, sync_choice, get_choice,
                                          set_choice };

/* ---- Dates. The part's data is the day that is shown, as text. ---- */

static GVariant *
get_date (LoamPart *part)
{
  return g_variant_new_string (part->data);
}

static void
set_date (LoamPart *part, GVariant *value)
{
  g_autoptr (GDateTime) day = loam_view_parse_date (g_variant_get_string (value, NULL));
  g_autofree char *words = day ? loam_locale_format_time (day, LOAM_SHOW_DATE) : NULL;

  g_free (part->data);
  part->data = g_variant_dup_string (value, NULL);
  gtk_label_set_label (GTK_LABEL (part->body), words ? words : _ ("Pick a Day"));
}

static void
sync_date (LoamPart *part)
{
  loam_part_set_value (part, g_variant_new_string (loam_part_text (part)));
}

static void
on_day_picked (LoamPart *part, GDateTime *day)
{
  g_autofree char *text =
      g_strdup_printf ("%04d-%02d-%02d", g_date_time_get_year (day), g_date_time_get_month (day),
                       g_date_time_get_day_of_month (day));

  if (strcmp (text, part->data) != 0) {
    loam_part_set_value (part, g_variant_new_string (text));
    loam_part_emit_value (part);
  }
}

static void
prepare_calendar (GtkMenuButton *button, gpointer data)
{
  LoamPart *part = data;
  g_autoptr (GDateTime) day = loam_view_parse_date (part->data);

  loam_prepare_day_picker (button, day, on_day_picked, part);
}

static GtkWidget *
build_date (LoamPart *part)
{
  loam_labelled_new (part, gtk_menu_button_new ());
  part->body =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0f, "hexpand", TRUE, "margin-end", 6, NULL);
  gtk_menu_button_set_child (GTK_MENU_BUTTON (part->control), part->body);
  gtk_menu_button_set_always_show_arrow (GTK_MENU_BUTTON (part->control), TRUE);
  gtk_widget_set_halign (gtk_widget_get_parent (part->body), GTK_ALIGN_FILL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (part->control), prepare_calendar, part,
                                         NULL);
  part->free_data = g_free;
  return part->widget;
}

static void
update_date (LoamPart *part, const LoamView *old)
{
  loam_labelled_update (part, FALSE);
}

const LoamPartClass loam_date_class = { build_date, update_date, sync_date, get_date, set_date };
