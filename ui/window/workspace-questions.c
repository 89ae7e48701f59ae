/* The questions that requests wait for, in a corner of the canvas, and in the window of the card
 * that asks if it has one. */
#include "access/question-row.h"
#include "base/util.h"
#include "window/workspace-private.h"

/* The rest wait their turn, so that a world cannot cover the canvas with them. */
#define MAX_SHOWN 3

static GtkWidget *
ensure_box (LoamWorkspace *self)
{
  if (!self->questions) {
    self->questions = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                    GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);
    gtk_overlay_add_overlay (self->overlay, self->questions);
    g_signal_connect_object (self->canvas, "laid-out", G_CALLBACK (loam_workspace_place_map), self,
                             G_CONNECT_SWAPPED);
  }
  return self->questions;
}

static gboolean
covers_card_in_use (LoamWorkspace *self, GtkAlign across)
{
  LoamRect place = loam_workspace_locate_corner (self, self->questions, across, GTK_ALIGN_END);

  return loam_canvas_is_in_use_at (self->canvas, &place);
}

/* They move only to get out of the way, and never from under the pointer. */
void
loam_workspace_place_questions (LoamWorkspace *self)
{
  if (!self->questions || !gtk_widget_get_first_child (self->questions)
      || gtk_widget_get_state_flags (self->questions) & GTK_STATE_FLAG_PRELIGHT)
    return;

  GtkAlign here = gtk_widget_get_halign (self->questions);
  GtkAlign there = here == GTK_ALIGN_START ? GTK_ALIGN_END : GTK_ALIGN_START;

  if (!covers_card_in_use (self, here) || covers_card_in_use (self, there))
    return;
  gtk_widget_set_halign (self->questions, there);
  gtk_widget_queue_allocate (GTK_WIDGET (self->overlay));
}

/* Rows stay where they are for as long as they are open, with what has been typed in them. New ones
 * go on top, so that none slides under a pointer that was aiming at another. */
static void
fill_box (LoamWorkspace *self, GtkWidget *box, GPtrArray *questions, GtkWidget *card)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (GtkWidget *row = gtk_widget_get_first_child (box), *next; row; row = next) {
    LoamQuestion *question = loam_question_row_get_question (LOAM_QUESTION_ROW (row));

    next = gtk_widget_get_next_sibling (row);
    if (g_ptr_array_find (questions, question, NULL)) {
      g_ptr_array_add (shown, question);
      continue;
    }
    if (loam_widget_contains_focus (row) && card)
      gtk_widget_grab_focus (card);
    else if (loam_widget_contains_focus (row))
      loam_canvas_focus_selection (self->canvas);
    gtk_box_remove (GTK_BOX (box), row);
  }
  for (guint i = 0; i < questions->len && shown->len < MAX_SHOWN; i++) {
    LoamQuestion *question = questions->pdata[i];

    if (g_ptr_array_find (shown, question, NULL))
      continue;
    g_ptr_array_add (shown, question);
    gtk_box_prepend (GTK_BOX (box),
                     loam_question_row_new (self->session, question,
                                            loam_workspace_get_card_title (self, question->card)));
  }
}

void
loam_workspace_show_card_questions (LoamWorkspace *self, LoamCardWindow *window)
{
  g_autoptr (GPtrArray) own = g_ptr_array_new ();

  for (guint i = 0; self->asked && i < self->asked->len; i++)
    if (((LoamQuestion *) self->asked->pdata[i])->card == loam_card_window_get_card (window))
      g_ptr_array_add (own, self->asked->pdata[i]);
  fill_box (self, loam_card_window_get_question_box (window), own,
            GTK_WIDGET (loam_card_window_get_frame (window)));
}

void
loam_workspace_show_questions (LoamWorkspace *self, GPtrArray *questions)
{
  gboolean was_empty = !gtk_widget_get_first_child (ensure_box (self));

  g_clear_pointer (&self->asked, g_ptr_array_unref);
  self->asked = g_ptr_array_ref (questions);
  fill_box (self, self->questions, questions, NULL);
  if (was_empty)
    gtk_widget_set_halign (self->questions, GTK_ALIGN_START);
  loam_workspace_place_questions (self);
  loam_workspace_place_map (self);
  for (GList *l = self->card_windows; l; l = l->next)
    loam_workspace_show_card_questions (self, l->data);
}
