#include "spotlight/spotlight.h"

#include <glib/gi18n.h>

#include "base/toasts.h"
#include "base/util.h"
#include "canvas/canvas-focus.h"
#include "preferences/profile-editor.h"
#include "spotlight/chips.h"
#include "spotlight/profile-button.h"
#include "spotlight/request-entry.h"
#include "spotlight/stream-view.h"

#define MAX_EARLIER_REQUESTS 100
#define PANEL_WIDTH 660

struct _LoamSpotlight {
  AdwBin parent_instance;
  GtkWidget *panel;
  GtkBox *chips;
  LoamRequestEntry *entry;
  GtkWidget *send_button;
  GtkWidget *stop_button;
  LoamStreamView *stream;
  GtkWidget *problem;
  GtkLabel *problem_text;
  GtkWidget *undo_button;
  GtkWidget *set_up_button;
  GtkSpinner *spinner;
  GtkLabel *step;
  GtkLabel *cost;
  LoamProfileButton *profile_button;

  LoamSession *session;
  LoamBoard *board;
  LoamCanvas *canvas;
  GCancellable *running; /* While a request is. */
  gint64 reply_to;
  GError *error;            /* Why the last request failed; NULL if it was stopped. */
  gint64 unfinished_action; /* What the request that failed or was stopped had done. */
};

G_DEFINE_FINAL_TYPE (LoamSpotlight, loam_spotlight, ADW_TYPE_BIN)

static void
update_controls (LoamSpotlight *self)
{
  g_autofree char *text = loam_request_entry_dup_text (self->entry);
  gboolean running = self->running != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "spotlight.send", !running && *text != '\0');
  gtk_widget_set_visible (self->send_button, !running);
  gtk_widget_set_visible (self->stop_button, running);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), running);
  gtk_spinner_set_spinning (self->spinner, running);
  gtk_widget_set_sensitive (GTK_WIDGET (self->chips), !running);
  gtk_widget_set_sensitive (GTK_WIDGET (self->profile_button), !running);
  loam_request_entry_set_editable (self->entry, !running);
  if (!running)
    gtk_label_set_text (self->step, _ ("Enter sends, Shift+Enter starts a new line"));
}

/* The cards that the last request selected are not the subject of the next until the user says so.
 */
static GArray *
dup_subject (LoamSpotlight *self)
{
  return loam_board_is_selection_chosen (self->board) ? loam_board_dup_selection (self->board)
                                                      : loam_ids_new ();
}

/* While a request runs, the chips go on showing what it is about. */
static void
update_subject (LoamSpotlight *self)
{
  g_autoptr (GArray) ids = NULL;
  LoamItem *note = loam_board_lookup (self->board, self->reply_to);

  if (self->running || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (!note || !note->selected)
    self->reply_to = 0;
  ids = dup_subject (self);
  loam_chips_fill (self->chips, self->board);
  loam_request_entry_set_placeholder (
      self->entry, self->reply_to != 0 ? _ ("Reply to this note…")
                   : ids->len > 0
                       ? ngettext ("Ask about this card…", "Ask about these cards…", ids->len)
                       : _ ("Ask for something…"));
}

static void
close_panel (LoamSpotlight *self)
{
  if (loam_widget_contains_focus (GTK_WIDGET (self)))
    loam_canvas_focus_selection (self->canvas);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  self->reply_to = 0;
}

/* The progress of a request */

static void
show_cost (LoamSpotlight *self, guint calls, const LoamUsage *usage)
{
  gulong count = usage->input + usage->output;
  g_autofree char *number = g_strdup_printf ("%'lu", count);
  g_autofree char *tokens = g_strdup_printf (ngettext ("%s token", "%s tokens", count), number);
  /* Translators: the cost of a request; %s is a number of tokens, with the word. */
  g_autofree char *cost =
      g_strdup_printf (ngettext ("%u call, %s", "%u calls, %s", calls), calls, tokens);

  gtk_label_set_text (self->cost, count > 0 ? cost : "");
}

static void
request_progressed (LoamProgress *progress, gpointer data)
{
  LoamSpotlight *self = data;

  if (progress->kind == LOAM_PROGRESS_STEP && !g_cancellable_is_cancelled (self->running))
    gtk_label_set_text (self->step, progress->text);
  loam_stream_view_add (self->stream, progress->kind, progress->text);
  show_cost (self, progress->model_calls, &progress->usage);
}

/* The answer's first line, without Markdown's marks. A note says the answer itself. */
static char *
summarize (const LoamOutcome *outcome)
{
  const char *start = outcome->answer + strspn (outcome->answer, "#> \n");
  g_autoptr (GString) line = g_string_new_len (start, (gssize) strcspn (start, "\n"));

  g_string_replace (line, "**", "", 0);
  g_string_replace (line, "`", "", 0);
  return g_strdup (outcome->note != 0 ? _ ("Answered in a note")
                   : line->len > 0    ? line->str
                                      : _ ("Done"));
}

/* The answer stays in the panel, for whoever opens it again to read all of it. */
static void
show_success (LoamSpotlight *self, const LoamOutcome *outcome)
{
  g_autofree char *summary = summarize (outcome);

  loam_request_entry_set_text (self->entry, "");
  loam_stream_view_clear (self->stream);
  if (outcome->note == 0)
    loam_stream_view_add (self->stream, LOAM_PROGRESS_TEXT, outcome->answer);
  close_panel (self);
  if (loam_canvas_select_made (self->canvas, outcome->cards, FALSE))
    loam_canvas_reveal (self->canvas, outcome->cards);
  loam_toast_show (GTK_WIDGET (self),
                   &(LoamToast){ summary, gtk_label_get_text (self->cost), outcome->action });
}

static gboolean
is_cured_by_set_up (const GError *error)
{
  return error && error->code != LOAM_REQUEST_ERROR_REFUSED
         && error->code != LOAM_REQUEST_ERROR_INVALID;
}

static gboolean
lacks_key (const GError *error)
{
  return g_error_matches (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_NO_KEY)
         || g_error_matches (error, LOAM_REQUEST_ERROR, LOAM_REQUEST_ERROR_KEYRING);
}

static const char *
describe_problem (const LoamOutcome *outcome)
{
  if (lacks_key (outcome->error))
    return _ ("This request needs a model. It is sent once you have set one up.");
  if (outcome->error)
    return outcome->error->message;
  return outcome->action != 0 ? _ ("Stopped. What was finished has been kept.")
                              : _ ("Stopped. Nothing was changed.");
}

static void
show_problem (LoamSpotlight *self, const LoamOutcome *outcome)
{
  const GError *error = outcome->error;

  self->unfinished_action = outcome->action;
  g_clear_error (&self->error);
  self->error = error ? g_error_copy (error) : NULL;
  gtk_label_set_text (self->problem_text, describe_problem (outcome));
  loam_widget_set_css_class (self->problem, "failed", error && !lacks_key (error));
  gtk_widget_set_visible (self->undo_button, outcome->action != 0);
  gtk_widget_set_visible (self->set_up_button, is_cured_by_set_up (error));
  gtk_widget_set_visible (self->problem, TRUE);
  update_subject (self);
  if (lacks_key (error))
    gtk_widget_activate_action (GTK_WIDGET (self), "spotlight.set-up", NULL);
}

static void
earlier_requests_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (LoamSpotlight) self = data;
  g_autoptr (GPtrArray) texts = loam_session_finish (result, NULL);

  if (texts && !loam_widget_is_gone (self))
    loam_request_entry_set_earlier (self->entry, g_steal_pointer (&texts));
}

static void
list_earlier_requests (LoamSpotlight *self)
{
  loam_session_list_requests (self->session, MAX_EARLIER_REQUESTS, earlier_requests_listed,
                              g_object_ref (self));
}

static void
request_ended (LoamOutcome *outcome, gpointer data)
{
  LoamSpotlight *self = data;

  g_clear_object (&self->running);
  update_controls (self);
  show_cost (self, outcome->model_calls, &outcome->usage);
  list_earlier_requests (self);
  if (outcome->status == LOAM_REQUEST_DONE)
    show_success (self, outcome);
  else
    show_problem (self, outcome);
}

static LoamRequest *
make_request (LoamSpotlight *self)
{
  g_autofree char *text = loam_request_entry_dup_text (self->entry);
  g_autoptr (GArray) ids = dup_subject (self);
  LoamRect viewport = loam_canvas_get_free_viewport (self->canvas);
  LoamRequest *request = loam_request_new (text);

  g_array_append_vals (request->selection, ids->data, ids->len);
  request->reply_to = self->reply_to;
  request->view_x = viewport.x;
  request->view_y = viewport.y;
  request->view_width = viewport.width;
  request->view_height = viewport.height;
  return request;
}

static void
send_request (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const LoamRequestListener listener = { request_progressed, request_ended };
  LoamSpotlight *self = LOAM_SPOTLIGHT (widget);
  g_autoptr (LoamRequest) request = make_request (self);

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  self->running = g_cancellable_new ();
  gtk_widget_set_visible (self->problem, FALSE);
  loam_stream_view_clear (self->stream);
  gtk_label_set_text (self->step, _ ("Starting"));
  gtk_label_set_text (self->cost, "");
  update_controls (self);
  loam_session_ask (self->session, request, self->running, &listener, self);
}

static void
stop_request (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamSpotlight *self = LOAM_SPOTLIGHT (widget);

  gtk_label_set_text (self->step, _ ("Stopping"));
  g_cancellable_cancel (self->running);
}

static void
undo_unfinished (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamSpotlight *self = LOAM_SPOTLIGHT (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_widget_set_visible (self->problem, FALSE);
  gtk_widget_activate_action (widget, "world.undo-action", "x", self->unfinished_action);
}

static void
send_after_set_up (GtkWidget *self)
{
  gtk_widget_activate_action (self, "spotlight.send", NULL);
}

static void
set_up_closed (LoamSpotlight *self)
{
  if (!self->running && !loam_widget_is_gone (self))
    gtk_widget_set_visible (self->problem, TRUE);
}

/* The dialog says what is wrong, so the panel behind it does not, until the dialog is cancelled. */
static void
set_up (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamSpotlight *self = LOAM_SPOTLIGHT (widget);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkWidget *editor = self->error ? loam_profile_editor_set_up (window, self->error) : NULL;

  if (!editor)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_widget_set_visible (self->problem, FALSE);
  g_signal_connect_object (editor, "saved", G_CALLBACK (send_after_set_up), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "unmap", G_CALLBACK (set_up_closed), self, G_CONNECT_SWAPPED);
}

static void
deselect (GtkWidget *widget, const char *name, GVariant *card)
{
  LoamSpotlight *self = LOAM_SPOTLIGHT (widget);
  LoamItem *item = loam_board_lookup (self->board, g_variant_get_int64 (card));

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  if (item)
    loam_board_set_selected (self->board, item, FALSE);
  else
    loam_board_select_only (self->board, NULL);
}

static void
narrow (GtkWidget *widget, const char *name, GVariant *parameter)
{
  LoamSpotlight *self = LOAM_SPOTLIGHT (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  loam_board_choose_selection (self->board);
}

/* Opening and closing */

void
loam_spotlight_open (LoamSpotlight *self, const char *text)
{
  if (text && *text != '\0') {
    if (self->running)
      loam_toast_show_text (GTK_WIDGET (self), _ ("Wait for this request to end, or stop it"));
    else
      loam_request_entry_set_text (self->entry, text);
  }
  if (!gtk_widget_get_visible (GTK_WIDGET (self))) {
    loam_profile_button_refresh (self->profile_button);
    list_earlier_requests (self);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  update_subject (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

void
loam_spotlight_reply (LoamSpotlight *self, gint64 note)
{
  loam_board_select_only (self->board, loam_board_lookup (self->board, note));
  self->reply_to = note;
  loam_spotlight_open (self, NULL);
}

void
loam_spotlight_fix (LoamSpotlight *self, gint64 card, const char *error)
{
  /* Translators: requests to the model; %s is an error message. */
  g_autofree char *text = g_strdup_printf (card != 0 ? _ ("Fix this card. It failed with: %s")
                                                     : _ ("Fix this code. It failed with: %s"),
                                           error);

  loam_board_select_only (self->board, loam_board_lookup (self->board, card));
  loam_spotlight_open (self, text);
  gtk_widget_activate_action (GTK_WIDGET (self), "spotlight.send", NULL);
}

void
loam_spotlight_escape (LoamSpotlight *self)
{
  if (self->running) {
    stop_request (GTK_WIDGET (self), NULL, NULL);
    return;
  }
  close_panel (self);
  gtk_widget_set_visible (self->problem, FALSE);
  gtk_label_set_text (self->cost, "");
  loam_stream_view_clear (self->stream);
}

/* Layout. It spans the canvas, and centres the panel at a width that does not follow the text. */

static void
loam_spotlight_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (LOAM_SPOTLIGHT (widget)->panel, orientation, MIN (for_size, PANEL_WIDTH),
                      minimum, natural, NULL, NULL);
}

static void
loam_spotlight_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int panel_width = MIN (width, PANEL_WIDTH);

  gtk_widget_size_allocate (LOAM_SPOTLIGHT (widget)->panel,
                            &(GtkAllocation){ (width - panel_width) / 2, 0, panel_width, height },
                            -1);
}

static GtkSizeRequestMode
loam_spotlight_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Beside the panel, the pointer reaches the canvas. */
static gboolean
loam_spotlight_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

static void
loam_spotlight_finalize (GObject *object)
{
  g_clear_object (&LOAM_SPOTLIGHT (object)->running);
  g_clear_error (&LOAM_SPOTLIGHT (object)->error);
  G_OBJECT_CLASS (loam_spotlight_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (LOAM_TYPE_PROFILE_BUTTON);
  g_type_ensure (LOAM_TYPE_REQUEST_ENTRY);
  g_type_ensure (LOAM_TYPE_STREAM_VIEW);
  loam_widget_class_set_template (widget_class, "/spotlight/spotlight.ui");
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, panel);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, chips);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, entry);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, send_button);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, stop_button);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, stream);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, problem);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, problem_text);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, undo_button);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, set_up_button);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, spinner);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, step);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, cost);
  gtk_widget_class_bind_template_child (widget_class, LoamSpotlight, profile_button);
  gtk_widget_class_bind_template_callback (widget_class, update_controls);
}

static void
loam_spotlight_class_init (LoamSpotlightClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = loam_spotlight_finalize;
  widget_class->measure = loam_spotlight_measure;
  widget_class->size_allocate = loam_spotlight_size_allocate;
  widget_class->get_request_mode = loam_spotlight_get_request_mode;
  widget_class->contains = loam_spotlight_contains;
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "spotlight.send", NULL, send_request);
  gtk_widget_class_install_action (widget_class, "spotlight.stop", NULL, stop_request);
  gtk_widget_class_install_action (widget_class, "spotlight.undo", NULL, undo_unfinished);
  gtk_widget_class_install_action (widget_class, "spotlight.set-up", NULL, set_up);
  gtk_widget_class_install_action (widget_class, "spotlight.deselect", "x", deselect);
  gtk_widget_class_install_action (widget_class, "spotlight.narrow", NULL, narrow);
}

static void
loam_spotlight_init (LoamSpotlight *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  update_controls (self);
}

LoamSpotlight *
loam_spotlight_new (LoamSession *session, LoamBoard *board, LoamCanvas *canvas)
{
  LoamSpotlight *self = g_object_new (LOAM_TYPE_SPOTLIGHT, NULL);

  self->session = session;
  self->board = board;
  self->canvas = canvas;
  g_signal_connect_object (board, "selection-changed", G_CALLBACK (update_subject), self,
                           G_CONNECT_SWAPPED);
  return self;
}
