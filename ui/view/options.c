/* Options that each have a button: segments, of which one is chosen, and chips, of which several
 * may be. */

#include "base/labels.h"
#include "base/util.h"
#include "view/group.h"
#include "view/part.h"
#include "view/wrap-layout.h"

#include <glib/gi18n.h>
#include <string.h>

/* With more options than this there is a search, and only so many of its matches have a chip. */
#define MAX_CHIPS 12
/* The builder makes a drop-down of far fewer. */
#define MAX_SEGMENTS 20
/* The room around a segment's name that it gives up before it shortens the name. */
#define SEGMENT_SLACK 18

static gboolean
has_new_options (const LoamView *old, const LoamView *node)
{
  return !old || old->n_strings != node->n_strings
         || (node->n_strings > 0
             && !g_strv_equal (loam_view_shown_strings (old), loam_view_shown_strings (node)));
}

static guint
index_of (GtkWidget *button)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "loam-option"));
}

static GtkToggleButton *
add_option (LoamPart *part, guint index, gboolean is_chosen, GCallback on_toggled)
{
  const char *name = loam_view_shown_strings (part->node)[index];
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "active", is_chosen, NULL);

  loam_label_offer_whole_text (label);
  loam_widget_set_accessible_label (button, name);
  g_object_set_data (G_OBJECT (button), "loam-option", GUINT_TO_POINTER (index));
  loam_part_connect (part, button, "toggled", on_toggled);
  return GTK_TOGGLE_BUTTON (loam_group_add (part->body, button));
}

/* ---- Segments ---- */

static GVariant *
get_segments (LoamPart *part)
{
  LOAM_FOR_EACH_CHILD (button, part->body) {
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      return g_variant_new_uint32 (index_of (button));
  }
  return g_variant_new_uint32 (G_MAXUINT);
}

static void
sync_segments (LoamPart *part)
{
  LOAM_FOR_EACH_CHILD (button, part->body) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  index_of (button) == part->node->value);
  }
}

static void
on_segment_toggled (LoamPart *part, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    loam_part_emit (part, LOAM_INPUT_ACTIVATE,
                    g_variant_new_uint32 (index_of (GTK_WIDGET (button))));
}

static void
measure_segments (GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *box = gtk_widget_get_first_child (frame);
  int slack = 0;

  gtk_widget_measure (box, orientation, -1, minimum, natural, NULL, NULL);
  LOAM_FOR_EACH_CHILD (button, box) {
    slack += orientation == GTK_ORIENTATION_HORIZONTAL ? SEGMENT_SLACK : 0;
  }
  /* Each name keeps a few letters, so a row wraps before they are all gone. */
  *minimum = MIN (*minimum + slack, *natural);
  *natural += slack;
}

static void
allocate_segments (GtkWidget *frame, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (frame), width, height, -1, NULL);
}

static GtkWidget *
build_segments (LoamPart *part)
{
  GtkWidget *frame = loam_group_new (
      gtk_custom_layout_new (NULL, measure_segments, allocate_segments), GTK_ACCESSIBLE_ROLE_GROUP);

  part->body = loam_group_new_box (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (part->body, "linked");
  gtk_widget_add_css_class (part->body, "view-segments");
  loam_group_add (frame, part->body);
  return loam_labelled_new (part, frame);
}

static void
update_segments (LoamPart *part, const LoamView *old)
{
  GtkToggleButton *first = NULL;

  loam_labelled_update (part, FALSE);
  if (!has_new_options (old, part->node))
    return;

  loam_widget_remove_children (part->body);
  for (guint i = 0; i < MIN (part->node->n_strings, MAX_SEGMENTS); i++) {
    GtkToggleButton *button =
        add_option (part, i, i == part->node->value, G_CALLBACK (on_segment_toggled));

    gtk_widget_set_hexpand (GTK_WIDGET (button), TRUE);
    if (first)
      gtk_toggle_button_set_group (button, first);
    else
      first = button;
  }
}

const LoamPartClass loam_segments_class = { build_segments, update_segments, sync_segments,
                                            get_segments };

/* ---- Chips. The part's data has a boolean for each option, and its extra is the search. ---- */

static GVariant *
get_several (LoamPart *part)
{
  GVariantBuilder indexes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));
  const gboolean *chosen = part->data;

  for (guint i = 0; i < part->node->n_strings; i++)
    if (chosen[i])
      g_variant_builder_add (&indexes, "u", i);
  return g_variant_builder_end (&indexes);
}

static void
on_chip_toggled (LoamPart *part, GtkToggleButton *button)
{
  ((gboolean *) part->data)[index_of (GTK_WIDGET (button))] = gtk_toggle_button_get_active (button);
  loam_part_emit_value (part);
}

static void
show_chips (LoamPart *part)
{
  const char *sought = gtk_editable_get_text (GTK_EDITABLE (part->extra));
  const gboolean *chosen = part->data;
  guint n_matches = 0;

  loam_widget_remove_children (part->body);
  for (guint i = 0; i < part->node->n_strings; i++) {
    const char *name = loam_view_shown_strings (part->node)[i];

    if (!chosen[i] && (n_matches == MAX_CHIPS || !g_str_match_string (sought, name, TRUE)))
      continue;
    n_matches += !chosen[i];
    gtk_widget_add_css_class (
        GTK_WIDGET (add_option (part, i, chosen[i], G_CALLBACK (on_chip_toggled))), "view-chip");
  }
}

static void
set_several (LoamPart *part, GVariant *value)
{
  gsize count;
  const guint32 *indexes = g_variant_get_fixed_array (value, &count, sizeof *indexes);
  gboolean *chosen = part->data;

  memset (chosen, 0, part->node->n_strings * sizeof *chosen);
  for (gsize i = 0; i < count; i++)
    if (indexes[i] < part->node->n_strings)
      chosen[indexes[i]] = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (part->extra), "");
  show_chips (part);
}

static void
sync_several (LoamPart *part)
{
  GVariantBuilder indexes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("au"));

  for (guint i = 0; i < part->node->n_numbers; i++)
    g_variant_builder_add (&indexes, "u", (guint) MAX (part->node->numbers[i], 0));
  loam_part_set_value (part, g_variant_builder_end (&indexes));
}

static GtkWidget *
build_several (LoamPart *part)
{
  loam_labelled_new (part, loam_group_new_box (GTK_ORIENTATION_VERTICAL, 6));
  part->extra = loam_group_add (part->control, gtk_entry_new ());
  part->body = loam_group_add (
      part->control, loam_group_new (loam_wrap_layout_new (6, FALSE), GTK_ACCESSIBLE_ROLE_GROUP));
  part->free_data = g_free;
  g_object_set (part->extra, "placeholder-text", _ ("Search"), "primary-icon-name",
                "edit-find-symbolic", "width-chars", 6, NULL);
  loam_part_connect (part, part->extra, "changed", G_CALLBACK (show_chips));
  return part->widget;
}

/* What the user has chosen stays chosen when other options come or go. */
static gboolean *
carry_choices (const gboolean *chosen, const LoamView *old, const LoamView *node)
{
  gboolean *carried = g_new0 (gboolean, node->n_strings + 1);

  for (guint i = 0; old && i < old->n_strings; i++)
    for (guint j = 0; chosen[i] && j < node->n_strings; j++)
      carried[j] |= g_str_equal (old->strings[i], node->strings[j]);
  return carried;
}

static void
update_several (LoamPart *part, const LoamView *old)
{
  g_autofree gboolean *chosen = NULL;

  loam_labelled_update (part, TRUE);
  loam_widget_set_accessible_label (part->extra, loam_part_label (part));
  gtk_widget_set_visible (part->extra, part->node->n_strings > MAX_CHIPS);
  if (!has_new_options (old, part->node))
    return;

  chosen = part->data;
  part->data = carry_choices (chosen, old, part->node);
  show_chips (part);
}

const LoamPartClass loam_several_class = { build_several, update_several, sync_several, get_several,
                                           set_several };
