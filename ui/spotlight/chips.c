#include "spotlight/chips.h"

#include <glib/gi18n.h>

#include "base/util.h"

#define CHIPS_PER_ROW 4
#define MAX_CHIPS 12
#define MAX_OFFER_CHARS 48

static GtkWidget *
chip_new (const char *title, const char *style, gint64 card)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/spotlight/chip.ui");
  GtkWidget *chip = loam_builder_take_root (builder);
  g_autofree char *name = g_strdup_printf (_ ("Leave Out “%s”"), title);

  gtk_label_set_text (loam_builder_get (builder, "title"), title);
  gtk_widget_add_css_class (chip, style);
  loam_widget_set_tooltip_and_label (chip, name);
  loam_widget_set_action (chip, "spotlight.deselect", g_variant_new_int64 (card));
  return chip;
}

static void
append (GtkBox *box, guint position, GtkWidget *chip)
{
  if (position % CHIPS_PER_ROW == 0)
    gtk_box_append (box, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append (GTK_BOX (gtk_widget_get_last_child (GTK_WIDGET (box))), chip);
}

static GtkWidget *
offer_new (LoamBoard *board, guint count)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/spotlight/chip.ui");
  GtkWidget *chip = loam_builder_take_root (builder);
  GtkLabel *title = loam_builder_get (builder, "title");
  LoamItem *only = loam_board_get_only_selected (board);
  g_autofree char *text =
      only ? g_strdup_printf (_ ("Ask Only About “%s”"), only->card->title)
           : g_strdup_printf (ngettext ("Ask Only About the %u Selected Card",
                                        "Ask Only About the %u Selected Cards", count),
                              count);

  gtk_label_set_text (title, text);
  gtk_label_set_max_width_chars (title, MAX_OFFER_CHARS);
  gtk_image_set_from_icon_name (loam_builder_get (builder, "icon"), "list-add-symbolic");
  gtk_widget_add_css_class (chip, "offer");
  loam_widget_set_accessible_label (chip, text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (chip), "spotlight.narrow");
  return chip;
}

void
loam_chips_fill (GtkBox *box, LoamBoard *board)
{
  g_autoptr (GArray) ids = loam_board_dup_selection (board);

  loam_widget_remove_children (GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (box), ids->len > 0);
  if (ids->len > 0 && !loam_board_is_selection_chosen (board)) {
    append (box, 0, offer_new (board, ids->len));
    return;
  }
  if (ids->len > MAX_CHIPS) {
    g_autofree char *all = g_strdup_printf (ngettext ("%u card", "%u cards", ids->len), ids->len);

    append (box, 0, chip_new (all, "widget", 0));
    return;
  }
  for (guint i = 0; i < ids->len; i++) {
    LoamCard *card = loam_board_lookup (board, g_array_index (ids, gint64, i))->card;

    append (box, i, chip_new (card->title, loam_card_kind_name (card->kind), card->id));
  }
}
