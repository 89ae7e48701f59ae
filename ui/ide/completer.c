#include "ide/completer.h"

#include "base/util.h"
#include "ide/code-editor.h"
#include "ide/ide-page.h"
#include "ide/proposal.h"

/* Unasked, the popup waits until a word has this many characters. */
#define MIN_TYPED 2

struct _LoamCompleter {
  GObject parent_instance;
};

static void provider_init (GtkSourceCompletionProviderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (LoamCompleter, loam_completer, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      provider_init))

/* Asking the world */

typedef struct {
  GListStore *store;
  GtkTextView *view;
} PendingQuery;

/* A popup that points outside the screen is an error to GTK. */
static gboolean
shows_cursor (GtkTextView *view)
{
  GdkRectangle cursor, visible;

  if (!gtk_widget_get_mapped (GTK_WIDGET (view)))
    return FALSE;
  gtk_text_view_get_cursor_locations (view, NULL, &cursor, NULL);
  gtk_text_view_get_visible_rect (view, &visible);
  return cursor.y + cursor.height > visible.y && cursor.y < visible.y + visible.height;
}

static void
answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree PendingQuery *pending = data;
  g_autoptr (GListStore) store = pending->store;
  g_autoptr (GtkTextView) view = pending->view;
  g_autoptr (GPtrArray) completions = loam_session_finish (result, NULL);
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func (g_object_unref);
  guint count = completions && shows_cursor (view) ? completions->len : 0;

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (proposals, loam_proposal_new (completions->pdata[i]));
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), proposals->pdata,
                       proposals->len);
}

/* Fills the store later. Answers FALSE where there is nothing to ask. */
static gboolean
ask (GtkSourceCompletionContext *context, GListStore *store)
{
  GtkWidget *view = GTK_WIDGET (gtk_source_completion_context_get_view (context));
  LoamSession *session = view ? loam_ide_page_get_session (view) : NULL;
  g_autofree char *word = gtk_source_completion_context_get_word (context);
  gboolean is_asked = gtk_source_completion_context_get_activation (context)
                      == GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
  LoamCodeEditor *editor;
  LoamCodeQuery query;

  if (!session || !gtk_text_view_get_editable (GTK_TEXT_VIEW (view))
      || (!is_asked && g_utf8_strlen (word, -1) < MIN_TYPED))
    return FALSE;
  editor = LOAM_CODE_EDITOR (gtk_widget_get_ancestor (view, LOAM_TYPE_CODE_EDITOR));
  query = loam_code_editor_make_query (editor);
  loam_session_complete (
      session, &query, loam_code_editor_get_variables (editor), answered,
      g_memdup2 (&(PendingQuery){ g_object_ref (store), g_object_ref (GTK_TEXT_VIEW (view)) },
                 sizeof (PendingQuery)));
  g_free ((char *) query.text);
  return TRUE;
}

/* A list holds only the likeliest few, so a longer word is asked about afresh. */
static void
refilter (GtkSourceCompletionProvider *self, GtkSourceCompletionContext *context, GListModel *model)
{
  if (!ask (context, G_LIST_STORE (model)))
    g_list_store_remove_all (G_LIST_STORE (model));
}

static void
populate_async (GtkSourceCompletionProvider *self, GtkSourceCompletionContext *context,
                GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);
  GListStore *store = g_list_store_new (LOAM_TYPE_PROPOSAL);

  ask (context, store);
  g_task_return_pointer (task, store, g_object_unref);
}

static GListModel *
populate_finish (GtkSourceCompletionProvider *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* The popup */

static void
display (GtkSourceCompletionProvider *self, GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  const LoamCompletion *completion = loam_proposal_get_completion (LOAM_PROPOSAL (proposal));
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);

  if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
    gtk_source_completion_cell_set_text (cell, completion->text);
  else
    gtk_source_completion_cell_set_text (
        cell, column == GTK_SOURCE_COMPLETION_COLUMN_AFTER ? completion->origin : NULL);
}

/* Leaves room for each argument, with the cursor at the first. */
static void
activate (GtkSourceCompletionProvider *self, GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context));
  g_autoptr (GString) text =
      g_string_new (loam_proposal_get_completion (LOAM_PROPOSAL (proposal))->text);
  GtkTextIter start, end;
  const char *colon;

  if (!gtk_source_completion_context_get_bounds (context, &start, &end))
    return;
  if (g_string_replace (text, ":", ":  ", 0) > 0)
    g_string_truncate (text, text->len - 1);
  colon = strchr (text->str, ':');
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text->str, -1);
  if (colon)
    gtk_text_iter_backward_chars (&start, (int) g_utf8_strlen (colon + 2, -1));
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_text_buffer_end_user_action (buffer);
}

/* GtkSourceView closes its popup on Esc but lets the key through, which would then leave the tool.
 */
static gboolean
close_popup (GtkWidget *parent, GVariant *arguments, gpointer view)
{
  LOAM_FOR_EACH_CHILD (child, view)
    if (GTK_IS_POPOVER (child) && !GTK_IS_POPOVER_MENU (child) && gtk_widget_get_visible (child)) {
      gtk_source_completion_hide (gtk_source_view_get_completion (GTK_SOURCE_VIEW (view)));
      return TRUE;
    }
  return FALSE;
}

static void
provider_init (GtkSourceCompletionProviderInterface *interface)
{
  interface->populate_async = populate_async;
  interface->populate_finish = populate_finish;
  interface->refilter = refilter;
  interface->display = display;
  interface->activate = activate;
}

static void
loam_completer_class_init (LoamCompleterClass *klass)
{
}

static void
loam_completer_init (LoamCompleter *self)
{
}

void
loam_completer_attach (GtkSourceView *view)
{
  g_autoptr (LoamCompleter) self = g_object_new (LOAM_TYPE_COMPLETER, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (view);

  loam_widget_capture_key (gtk_widget_get_parent (GTK_WIDGET (view)), GDK_KEY_Escape, 0,
                           close_popup, view);
  g_object_set (completion, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (self));
}
