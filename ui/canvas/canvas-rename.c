/* Renaming a card or a group, in a popover below its title. However the popover is left, the
 * name is kept, except by Escape. */
#include "base/util.h"
#include "canvas/canvas-making.h"
#include "canvas/canvas-private.h"
#include "loam-hand.h"

#define RENAMED_CARD "renamed-card"

/* Where the popover points, from the card's first corner, in canvas units. */
#define TITLE_INSET 72
#define TITLE_BOTTOM 34

static void
keep_name (GtkPopover *popover, LoamCanvas *self)
{
  GtkEditable *entry = GTK_EDITABLE (gtk_popover_get_child (popover));
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  g_autoptr (LoamCard) card = g_object_steal_data (G_OBJECT (popover), RENAMED_CARD);

  if (card && !g_str_equal (name, card->title))
    loam_session_rename (self->session, card->id, name);
}

static gboolean
cancel (GtkWidget *popover, GVariant *arguments, gpointer data)
{
  g_object_set_data (G_OBJECT (popover), RENAMED_CARD, NULL);
  gtk_popover_popdown (GTK_POPOVER (popover));
  return GDK_EVENT_STOP;
}

/* Where the title will be once the camera and the cards have come to rest. */
static LoamPoint
find_title (LoamCanvas *self, LoamItem *item)
{
  const LoamCamera *camera = loam_canvas_get_destination (self);
  LoamRect rect = loam_item_get_destination (item), seen = loam_camera_to_view (camera, &rect);
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  double inset = TITLE_INSET * camera->zoom;

  return (LoamPoint){ seen.x + (mirrored ? seen.width - inset : inset),
                      seen.y + TITLE_BOTTOM * camera->zoom };
}

void
loam_canvas_rename (LoamCanvas *self, LoamItem *item)
{
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/renamer.ui");
  GtkEditable *entry = loam_builder_get (builder, "entry");
  GtkWidget *popover = loam_builder_get (builder, "popover");

  gtk_editable_set_text (entry, item->card->title);
  g_object_set_data_full (G_OBJECT (popover), RENAMED_CARD, loam_card_ref (item->card),
                          (GDestroyNotify) loam_card_unref);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (gtk_popover_popdown), popover);
  g_signal_connect (popover, "closed", G_CALLBACK (keep_name), self);
  loam_canvas_prompt (self, popover, find_title (self, item), cancel, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (entry));
}

static void
rename_selected (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  LoamItem *item = loam_board_get_only_selected (self->board);

  loam_canvas_pan_to_item (self, item);
  loam_canvas_rename (self, item);
}

static void
update_action (LoamCanvas *self)
{
  loam_action_set_enabled (G_ACTION_MAP (self->actions), "rename",
                           loam_board_get_only_selected (self->board) != NULL);
}

void
loam_canvas_init_rename (LoamCanvas *self)
{
  static const GActionEntry entry = { "rename", rename_selected };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &entry, 1, self);
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (update_action), self);
  update_action (self);
}
