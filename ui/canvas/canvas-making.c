/* New Note, New Fact and New Table. What waits for the world's answer holds a reference to the
 * canvas. */
#include "canvas/canvas-making.h"

#include "base/toasts.h"
#include "base/util.h"
#include "canvas/canvas-focus.h"
#include "canvas/canvas-private.h"
#include "canvas/cards/card-frame.h"
#include "loam-hand.h"

/* ---- Where ---- */

static gboolean
forget_menu_point (gpointer self)
{
  LOAM_CANVAS (self)->has_menu_point = FALSE;
  return G_SOURCE_REMOVE;
}

/* A menu closes just before its item acts. */
static void
menu_closed (LoamCanvas *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, forget_menu_point, g_object_ref (self), g_object_unref);
}

void
loam_canvas_note_menu (LoamCanvas *self, double x, double y)
{
  self->has_menu_point = TRUE;
  self->menu_point = (LoamPoint){ x, y };
  g_signal_connect_swapped (self->menu, "closed", G_CALLBACK (menu_closed), self);
}

static const LoamRect *
place_at (LoamCanvas *self, LoamPoint seen, LoamRect *place)
{
  LoamPoint point = loam_camera_to_canvas (&self->camera, seen.x, seen.y);

  *place = (LoamRect){ point.x, point.y };
  return place;
}

const LoamRect *
loam_canvas_get_place (LoamCanvas *self, LoamRect *place)
{
  if (self->has_menu_point)
    return place_at (self, self->menu_point, place);
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT)
    return place_at (self, self->pointer, place);
  return NULL;
}

void
loam_canvas_prompt (LoamCanvas *self, GtkWidget *popover, LoamPoint point,
                    GtkShortcutFunc cancelled, gpointer data)
{
  g_clear_pointer (&self->prompt, gtk_widget_unparent);
  self->prompt = popover;
  loam_widget_capture_key (popover, GDK_KEY_Escape, 0, cancelled, data);
  loam_canvas_pop_up (self, popover, point.x, point.y);
}

/* ---- Selecting what was made ---- */

LoamItem *
loam_canvas_finish_making (LoamCanvas *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) ids = loam_session_finish (result, &error);

  if (loam_widget_is_gone (self))
    return NULL;
  if (!ids) {
    loam_toast_show_text (GTK_WIDGET (self), error->message);
    return NULL;
  }
  if (loam_canvas_select_made (self, ids, TRUE))
    loam_canvas_reveal (self, ids);
  return loam_board_lookup (self->board, g_array_index (ids, gint64, 0));
}

/* ---- Notes ---- */

void
loam_canvas_start_wanted_edit (LoamCanvas *self)
{
  LoamItem *item = loam_board_lookup (self->board, self->edit_wanted);

  if (!item || (item->selected && !loam_item_is_shown (item)))
    return;
  self->edit_wanted = 0;
  if (item->selected)
    loam_card_frame_enter (LOAM_CARD_FRAME (item->frame));
  else
    loam_session_abandon_edit (self->session, item->card->id);
}

/* A new note or table takes the keyboard, so that it can be typed into at once. */
static void
enter_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamCanvas) self = data;
  LoamItem *item = loam_canvas_finish_making (self, result);

  if (!item)
    return;
  if (self->edit_wanted != 0)
    loam_session_abandon_edit (self->session, self->edit_wanted);
  self->edit_wanted = item->card->id;
  loam_canvas_queue_sync (self);
}

static void
new_note (GSimpleAction *action, GVariant *point, gpointer data)
{
  LoamCanvas *self = data;
  LoamPoint seen;
  LoamRect place;

  /* This ends an edit that is under way, and takes the keyboard from any panel. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (point)
    g_variant_get (point, "(dd)", &seen.x, &seen.y);
  loam_session_add_note (self->session, "",
                         point ? place_at (self, seen, &place)
                               : loam_canvas_get_place (self, &place),
                         enter_made, g_object_ref (self));
}

/* ---- Facts ---- */

/* It lasts as long as its popover. */
typedef struct {
  LoamCanvas *canvas;
  GtkWidget *popover, *add;
  GtkEditable *name, *value;
  GtkLabel *problem;
  gboolean has_place;
  LoamRect place;
} FactForm;

#define FACT_FORM "fact-form"
#define FACT_DRAFT "fact-draft"

/* The form closes when the user goes to look a value up, so the next one starts with its text. */
static void
keep_draft (FactForm *form)
{
  const char *texts[] = { gtk_editable_get_text (form->name), gtk_editable_get_text (form->value),
                          NULL };

  g_object_set_data_full (G_OBJECT (form->canvas), FACT_DRAFT, g_strdupv ((char **) texts),
                          (GDestroyNotify) g_strfreev);
}

static void
restore_draft (FactForm *form)
{
  char **texts = g_object_get_data (G_OBJECT (form->canvas), FACT_DRAFT);

  gtk_editable_set_text (form->name, texts ? texts[0] : "");
  gtk_editable_set_text (form->value, texts ? texts[1] : "");
}

static gboolean
cancel_fact (GtkWidget *popover, GVariant *arguments, gpointer self)
{
  gtk_popover_popdown (GTK_POPOVER (popover));
  g_object_set_data (self, FACT_DRAFT, NULL);
  return GDK_EVENT_STOP;
}

static void
show_problem (FactForm *form, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;

  loam_session_finish (result, &error);
  gtk_label_set_text (form->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (form->problem), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (form->name), "error");
  gtk_widget_grab_focus (GTK_WIDGET (form->name));
}

static void
fact_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) popover = data;
  FactForm *form = g_object_get_data (data, FACT_FORM);
  g_autoptr (LoamCanvas) self = form->canvas;

  if (gtk_widget_get_mapped (popover) && g_task_had_error (G_TASK (result))) {
    show_problem (form, result);
    return;
  }
  if (gtk_widget_get_mapped (popover))
    gtk_popover_popdown (GTK_POPOVER (popover));
  if (loam_canvas_finish_making (self, result))
    g_object_set_data (G_OBJECT (self), FACT_DRAFT, NULL);
}

static void
add_fact (FactForm *form)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (form->name)));
  g_autofree char *value = g_strstrip (g_strdup (gtk_editable_get_text (form->value)));

  if (*name == '\0')
    gtk_widget_grab_focus (GTK_WIDGET (form->name));
  else
    loam_session_add_fact (g_object_ref (form->canvas)->session, name, value,
                           form->has_place ? &form->place : NULL, fact_made,
                           g_object_ref (form->popover));
}

static void
name_changed (FactForm *form)
{
  gtk_widget_set_sensitive (form->add, !loam_is_blank (gtk_editable_get_text (form->name)));
  gtk_widget_set_visible (GTK_WIDGET (form->problem), FALSE);
  gtk_widget_remove_css_class (GTK_WIDGET (form->name), "error");
}

static void
name_entered (FactForm *form)
{
  if (loam_is_blank (gtk_editable_get_text (form->value)))
    gtk_widget_grab_focus (GTK_WIDGET (form->value));
  else
    add_fact (form);
}

static FactForm *
fact_form_new (LoamCanvas *self, GtkBuilder *builder)
{
  FactForm *form = g_new (FactForm, 1);

  *form = (FactForm){ self,
                      loam_builder_get (builder, "popover"),
                      loam_builder_get (builder, "add"),
                      loam_builder_get (builder, "name"),
                      loam_builder_get (builder, "value"),
                      loam_builder_get (builder, "problem") };
  form->has_place = loam_canvas_get_place (self, &form->place) != NULL;
  g_object_set_data_full (G_OBJECT (form->popover), FACT_FORM, form, g_free);
  g_signal_connect_swapped (form->name, "changed", G_CALLBACK (name_changed), form);
  g_signal_connect_swapped (form->name, "activate", G_CALLBACK (name_entered), form);
  g_signal_connect_swapped (form->value, "activate", G_CALLBACK (add_fact), form);
  g_signal_connect_swapped (form->add, "clicked", G_CALLBACK (add_fact), form);
  g_signal_connect_swapped (form->popover, "closed", G_CALLBACK (keep_draft), form);
  restore_draft (form);
  return form;
}

static void
new_fact (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  g_autoptr (GtkBuilder) builder = loam_builder_new ("/canvas/new-fact.ui");
  FactForm *form = fact_form_new (self, builder);
  LoamRect seen = form->has_place ? loam_camera_to_view (&self->camera, &form->place)
                                  : (LoamRect){ self->width / 2.0, self->height / 3.0 };

  loam_canvas_prompt (self, form->popover, (LoamPoint){ seen.x, seen.y }, cancel_fact, self);
  gtk_widget_grab_focus (GTK_WIDGET (form->name));
}

/* ---- Tables ---- */

static void
new_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  LoamCanvas *self = data;
  LoamRect place;

  loam_session_add_table (self->session, loam_canvas_get_place (self, &place), enter_made,
                          g_object_ref (self));
}

void
loam_canvas_init_making (LoamCanvas *self)
{
  static const GActionEntry entries[] = {
    { "new-note", new_note },
    { "new-note-at", new_note, "(dd)" },
    { "new-fact", new_fact },
    { "new-table", new_table },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}
